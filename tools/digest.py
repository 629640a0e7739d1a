"""A digest of all that the page is built from. Run this module to see whether the built page is current."""

import hashlib
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "dist" / "signal-vs-noise.html"
SOURCES = (
    "LICENSE",
    "build.py",
    "licenses/*",
    "package-lock.json",
    "pyproject.toml",
    "requirements/page.txt",
    "src/signal_noise/**/*",
    "templates/**/*",
    "tools/*",
)


def digest(root: Path = ROOT) -> str:
    files = {path.relative_to(root).as_posix(): path for glob in SOURCES for path in root.glob(glob) if path.is_file()}
    summed = hashlib.sha256()
    for name, path in sorted(files.items()):
        if path.suffix != ".pyc" and not path.name.startswith("."):
            summed.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return summed.hexdigest()


def is_current() -> bool:
    return PAGE.exists() and f'<meta name="source-digest" content="{digest()}">'.encode() in PAGE.read_bytes()


if __name__ == "__main__" and not is_current():
    sys.exit(f"{PAGE.name} was built from other sources. Run `python3 check.py build` and commit the result.")
