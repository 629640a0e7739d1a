"""What is the same for Parquet whoever decodes it: pyarrow, or hyparquet in the page."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from ..errors import InputError
from .limits import Limits, check_columns
from .typed_column import TypedColumn
from .typed_table import TypedTable

DAMAGED = "This Parquet file is damaged, cut short or encrypted. Copy or save it again."


class Shape(NamedTuple):
    """The file's own account of itself, which is checked before anything is unpacked."""

    rows: int
    columns: int
    unpacked: int

    def check(self, limits: Limits) -> None:
        limits.check_rows(self.rows)
        check_columns(self.columns)
        # However well it packs, a cell takes a byte at least.
        limits.check_size(max(self.unpacked, self.rows * self.columns), "Unpacked, this Parquet file")


class Decoded(NamedTuple):
    """Past a limit, there are no columns."""

    shape: Shape
    columns: Sequence[tuple[str, TypedColumn]]


def is_parquet(content: bytes) -> bool:
    """A header of text may begin with the same letters, such as those of the gene PAR1."""
    return content.startswith((b"PAR1", b"PARE")) and (len(content) < 12 or b"\0" in content[:1000] + content[-8:])


def read(content: bytes | Decoded, limits: Limits) -> TypedTable:
    shape, columns = content if isinstance(content, Decoded) else _decoded(content, limits)
    shape.check(limits)
    if shape.rows <= 0 or not columns:
        raise InputError("There are no rows in this file.")
    # pandas saves an index that has no name under one of its own.
    return TypedTable((own for own in columns if not own[0].startswith("__index_level_")), shape.rows)


def _decoded(content: bytes, limits: Limits) -> Decoded:
    if len(content) < 12 or not content.endswith(b"PAR1"):
        raise InputError(DAMAGED)
    if not find_spec("pyarrow"):
        raise InputError("Reading this Parquet file needs pyarrow. Install it with: pip install 'signal-noise[fast]'")
    from .arrow import columns

    return columns.of_parquet(content, limits)
