"""When to use NumPy or pyarrow, which the `fast` extra installs."""

import sys
from importlib.util import find_spec


def is_worth(package: str, size: int, importing: float, calling: float) -> bool:
    """Whether the package is installed, and an input is large enough to repay importing it, or only calling it."""
    if sys.modules.get(package):
        return size >= calling
    return size >= importing and find_spec(package) is not None
