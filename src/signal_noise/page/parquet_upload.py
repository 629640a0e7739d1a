"""A Parquet file as the page's own decoder hands it over: floats as they are, and all else as codes and values."""

import json
from array import array
from collections.abc import Mapping
from typing import Any

from ..errors import InputError
from ..sources import parquet
from ..sources.limits import PAGE
from ..sources.typed_column import GLANCE, Coded, Nested, TypedColumn, are_nested, as_floats, spelling_of, widened


class _Floats(TypedColumn):
    def __init__(self, values: memoryview) -> None:
        self._values = values

    def cells(self, rows: range) -> list[str]:
        return list(map(spelling_of, _doubles(self._values[rows.start : rows.stop])))

    def floats(self, mark: str) -> "array[float]":
        return _doubles(self._values)


class _Codes(TypedColumn):
    def __init__(self, codes: memoryview, values: list[Any]) -> None:
        self._codes, self._values = codes, values

    def cells(self, rows: range) -> list[str]:
        return [spelling_of(self._values[code]) for code in self._codes[rows.start : rows.stop]]

    def coded(self) -> Coded:
        return Coded.joined([Coded(array("i", self._codes.tobytes()), list(map(spelling_of, self._values)))])


def is_within_limits(shape: Mapping[str, int]) -> bool:
    try:
        parquet.Shape(**shape).check(PAGE)
    except InputError:
        return False
    return True


def decoded(shape: Mapping[str, int], columns: list[dict[str, Any]]) -> parquet.Decoded:
    return parquet.Decoded(parquet.Shape(**shape), [(column["name"], _column(**column)) for column in columns])


def _column(name: str, floats: Any = None, codes: Any = None, values: str = "[]") -> TypedColumn:
    if floats is not None:
        return _Floats(floats)
    found = json.loads(values)
    is_nested = codes is None or are_nested([found[code] for code in codes[:GLANCE]])
    return Nested(name) if is_nested else _Codes(codes, found)


def _doubles(values: memoryview) -> "array[float]":
    return widened(values) if values.itemsize == 4 else as_floats(values)
