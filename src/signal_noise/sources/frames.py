"""A pandas, Polars or Arrow table, as a source like any file."""

from array import array
from collections.abc import Mapping
from typing import Any

from ..errors import InputError
from .array_column import as_array, as_coded, as_list, as_numbers
from .limits import check_columns
from .typed_column import Coded, TypedColumn, spelling_of
from .typed_table import TypedTable


class FrameColumn(TypedColumn):
    def __init__(self, name: str, series: Any) -> None:
        self._name, self._series = name, series
        self._array = as_array(series)

    def cells(self, rows: range) -> list[str]:
        if self._array is not None:
            return list(map(spelling_of, self._array[rows.start : rows.stop]))
        part = getattr(self._series, "iloc", self._series)[rows.start : rows.stop]
        return list(map(spelling_of, as_list(self._name, part)))

    def coded(self) -> Coded | None:
        try:
            return as_coded(self._name, self._series)
        except TypeError:  # Such as lists of tags, which cannot be keys.
            return None

    def floats(self, mark: str) -> "array[float] | None":
        is_numeric = self._array is not None and self._array.dtype.kind != "b"
        return as_numbers(self._name, self._array) if is_numeric else None


def as_table(frame: Any) -> TypedTable:
    """Its rows are known by their position, from 0."""
    if hasattr(frame, "column_names"):
        from .arrow import columns

        found, sizes = columns.of_table(frame), {frame.num_rows}
    elif isinstance(frame, Mapping) or (hasattr(frame, "columns") and hasattr(frame, "shape")):
        each = list(frame.items() if hasattr(frame, "items") else zip(frame.columns, frame))
        found = [(str(name), FrameColumn(str(name), series)) for name, series in each]
        sizes = {len(series) if hasattr(series, "__len__") else -1 for _, series in each}
    else:
        raise InputError("Give data= a path, or a pandas, Polars or Arrow table. Call .collect() on a lazy one first.")
    check_columns(len(found))
    if len(sizes) > 1 or -1 in sizes:
        raise InputError("The columns of data= differ in length. Each needs one value for every case.")
    if not any(sizes):
        raise InputError("There are no rows in data=.")
    return TypedTable(found, sizes.pop(), "index", int)
