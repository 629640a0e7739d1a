"""Whole lines of delimited text, split and converted by pyarrow. It knows no rule for what a row or a cell means."""

import re
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

import pyarrow as pa
from pyarrow import compute, csv

from .. import numerals
from ..typed_column import Coded
from . import buffers

# A column's index, and its decimal mark if it is wanted as numbers, or else None for labels.
Wanted = Mapping[int, str | None]

_LABELS = pa.dictionary(pa.int32(), pa.string())
# Other marks of a missing number are left to the rules for text.
_USUAL_MARKS = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "?", ".", "-", "\\N")
_MISSING = [space + mark for mark in _USUAL_MARKS if numerals.is_missing(mark) for space in ("", " ")]


class Split(NamedTuple):
    rows: int
    columns: dict[int, "Coded | array[float]"]


class Splitter:
    def __init__(self, delimiter: str, width: int) -> None:
        self.delimiter, self.width = delimiter, width
        self._names = list(map(str, range(width)))
        mark = re.escape(delimiter)
        bare = rf'[^"\r\n{mark}]{"+" if delimiter == " " else "*"}'
        cell = rf'(?:"(?:[^"\r\n]|"")*"|{bare})'
        self._strict = rf"\A(?:(?:{cell}(?:{mark}{cell})*)?(?:\r\n?|\n|\z))*\z"

    def is_strict(self, lines: bytes) -> bool:
        """Whether every quote encloses a whole cell within one line, so that any reader splits these lines alike."""
        return bool(compute.match_substring_regex(buffers.as_one_text(lines), self._strict)[0].as_py())

    def split(self, lines: bytes, wanted: Wanted) -> Split | None:
        """None if a line has another width, or a cell is no plain number. An empty line is a row of empty cells."""
        types = {str(index): pa.float64() if mark else _LABELS for index, mark in wanted.items()}
        conversion = csv.ConvertOptions(
            column_types=types,
            include_columns=list(types),
            null_values=_MISSING,
            decimal_point=next(filter(None, wanted.values()), "."),
            check_utf8=False,
        )
        reading = csv.ReadOptions(use_threads=False, block_size=len(lines) + 1, column_names=self._names)
        parsing = csv.ParseOptions(delimiter=self.delimiter, ignore_empty_lines=False)
        try:
            table = csv.read_csv(pa.py_buffer(lines), reading, parsing, conversion).combine_chunks()
        except pa.ArrowInvalid:
            return None
        found: dict[int, Coded | array[float]] = {}
        for index, mark in wanted.items():
            column = table.column(str(index)).chunk(0)
            if mark and compute.any(compute.is_nan(column)).as_py():
                return None  # pyarrow also takes such text as `nan(1)` for a number.
            found[index] = buffers.floats(column) if mark else _labels(column)
        return Split(table.num_rows, found)


def _labels(column: Any) -> Coded:
    return buffers.coded(column, [cell.lstrip(" ") for cell in column.dictionary.to_pylist()])
