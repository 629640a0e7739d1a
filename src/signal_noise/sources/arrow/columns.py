"""The columns of an Arrow table or a Parquet file."""

from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

import pyarrow as pa
from pyarrow import compute

from ...errors import InputError
from .. import parquet
from ..limits import Limits
from ..typed_column import GLANCE, Coded, Nested, TypedColumn, are_nested, spelling_of, widened
from . import buffers

# How many of a Parquet file's columns stay in memory once they are read.
_KEPT = 8


class ArrowColumn(TypedColumn):
    def __init__(self, load: Callable[[], Any]) -> None:
        self._load = load

    def cells(self, rows: range) -> list[str]:
        values = self._load()[rows.start : rows.stop]
        return list(map(spelling_of, _as_python(values)))

    def coded(self) -> Coded | None:
        values = self._load()
        if pa.types.is_null(values.type) or pa.types.is_float16(values.type):
            return None
        try:
            parts = [_plain(chunk).dictionary_encode("encode") for chunk in values.chunks if len(chunk)]
        except pa.ArrowNotImplementedError:
            return None
        return Coded.joined(buffers.coded(part, list(map(spelling_of, _as_python(part.dictionary)))) for part in parts)

    def floats(self, mark: str) -> "array[float] | None":
        values = self._load()
        if pa.types.is_float32(values.type):
            return widened(buffers.floats(values.combine_chunks(), "f"))
        if pa.types.is_float64(values.type) or pa.types.is_integer(values.type):
            return buffers.floats(compute.cast(values, pa.float64(), safe=False).combine_chunks())
        return None


def of_table(table: Any) -> list[tuple[str, TypedColumn]]:
    table = pa.table(table)
    return [(field.name, _column(field, partial(table.column, index))) for index, field in enumerate(table.schema)]


def of_parquet(content: bytes, limits: Limits) -> parquet.Decoded:
    """A column is unpacked when it is first asked for."""
    from pyarrow.parquet import ParquetFile

    with _undamaged():
        file = ParquetFile(pa.BufferReader(content))
        fields, about = list(file.schema_arrow), file.metadata
        groups = map(about.row_group, range(about.num_row_groups))
        parts = (group.column(index) for group in groups for index in range(group.num_columns))
        unread = tuple(f"{field.name}." for field in fields if _is_nested(field.type))
        unpacked = sum(part.total_uncompressed_size for part in parts if not part.path_in_schema.startswith(unread))
    shape = parquet.Shape(about.num_rows, len(fields), unpacked)
    shape.check(limits)

    @lru_cache(_KEPT)
    def load(index: int) -> Any:
        with _undamaged():
            values = file.reader.read_column(index)
            values.validate(full=True)
        if len(values) != about.num_rows:
            raise InputError(parquet.DAMAGED)
        return values

    columns = [(field.name, _column(field, partial(load, index))) for index, field in enumerate(fields)]
    return parquet.Decoded(shape, columns)


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise InputError(parquet.DAMAGED) from error


def _column(field: Any, load: Callable[[], Any]) -> TypedColumn:
    is_nested = _is_nested(field.type) or (_is_list(field.type) and are_nested(load()[:GLANCE].to_pylist()))
    return Nested(field.name) if is_nested else ArrowColumn(load)


def _is_nested(kind: Any) -> bool:
    """By its type alone. A list of words or of whole numbers may be tags."""
    if _is_list(kind):
        return bool(pa.types.is_nested(kind.value_type) or pa.types.is_floating(kind.value_type))
    return bool(pa.types.is_nested(getattr(kind, "storage_type", kind)))


def _is_list(kind: Any) -> bool:
    return bool(pa.types.is_list(kind) or pa.types.is_large_list(kind))


def _plain(values: Any) -> Any:
    """A dictionary's own order is not that of first use, and it may have entries that no row uses."""
    return values.dictionary_decode() if pa.types.is_dictionary(values.type) else values


def _as_python(values: Any) -> Any:
    if pa.types.is_float32(values.type):
        whole = values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values
        return widened(buffers.floats(whole, "f"))
    if pa.types.is_timestamp(values.type) or pa.types.is_date(values.type):
        values = values.cast(pa.string())  # Python's own dates have neither Arrow's range nor its precision.
    return values.to_pylist()
