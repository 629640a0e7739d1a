"""A pandas, Polars or Arrow table, as a source like any file."""

from array import array
from collections.abc import Mapping
from typing import Any

from ..errors import InputError
from ..words.prose import quoted
from .array_column import as_array, as_coded, as_list, as_numbers
from .limits import check_columns
from .typed_column import GLANCE, Coded, Nested, TypedColumn, are_nested, spelling_of
from .typed_table import TypedTable


class FrameColumn(TypedColumn):
    def __init__(self, name: str, series: Any) -> None:
        self._name, self._series = name, series
        self._array = as_array(series)

    def cells(self, rows: range) -> list[str]:
        if self._array is not None:
            return list(map(spelling_of, self._array[rows.start : rows.stop]))
        return list(map(spelling_of, _values(self._name, self._series, rows)))

    def coded(self) -> Coded:
        return as_coded(self._name, self._series)

    def floats(self, mark: str) -> "array[float] | None":
        is_numeric = self._array is not None and self._array.dtype.kind != "b"
        return as_numbers(self._name, self._array) if is_numeric else None


def as_table(frame: Any) -> TypedTable:
    """Its rows are known by their position, from 0."""
    if hasattr(frame, "column_names"):
        from .arrow import columns

        found, sizes = columns.of_table(frame), {frame.num_rows}
    elif isinstance(frame, Mapping) or (hasattr(frame, "shape") and hasattr(frame, "columns")):
        each = list(frame.items() if hasattr(frame, "items") else zip(frame.columns, frame))
        found = [(str(name), _column(str(name), series)) for name, series in each]
        sizes = {len(series) for _, series in each}
    else:
        raise InputError("Give data= a path, or a pandas, Polars or Arrow table. Call .collect() on a lazy one first.")
    check_columns(len(found))
    if len(sizes) > 1:
        raise InputError("The columns of data= differ in length. Each needs one value for every case.")
    if not any(sizes):
        raise InputError("There are no rows in data=.")
    return TypedTable(found, sizes.pop(), "index", int)


def _column(name: str, series: Any) -> TypedColumn:
    if isinstance(series, str | Mapping) or not hasattr(series, "__getitem__"):
        raise InputError(f"In data=, {quoted(name)} should be a list or a column, with one value for each case.")
    return Nested(name) if are_nested(_values(name, series, range(GLANCE))) else FrameColumn(name, series)


def _values(name: str, series: Any, rows: range) -> list[Any]:
    return as_list(name, getattr(series, "iloc", series)[rows.start : rows.stop])
