"""Which of a file's first rows is the header, and what the columns are called."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..cases.labels import is_fraction, key_of
from . import names
from .numerals import is_missing, is_numeral
from .shape import Columns, commonest, extent, filled, folded
from .table import Rows

SEARCHED_ROWS = 30
_MOST_ROWS_OF_UNITS = 2
_UNIT = re.compile(r"\(.*\)|\[.*\]|%|[^\W\d]{1,4}/[^\W\d]{1,3}")


class Header(NamedTuple):
    """`cells` is empty where there is no header. The data begin at the index `start`, under any rows of `units`."""

    cells: list[str]
    start: int
    units: int = 0


def find(opening: Rows) -> Header:
    """`opening` holds the first rows that are not empty."""
    top = _Top(opening)
    index = top.header()
    if index is None:
        return Header([], 0)
    below = range(index + 1, min(index + 1 + _MOST_ROWS_OF_UNITS, len(opening.cells) - 1))
    units = len(list(takewhile(top.describes_columns, below)))
    return Header([cell.strip() for cell in opening.cells[index]], index + 1 + units, units)


def column_names(header: list[str], rows: Sequence[Sequence[str]], delimiter: str) -> list[str]:
    """A name, perhaps empty, for each column that the rows have."""
    extents = Counter(map(extent, rows))
    width = commonest(extents.elements())
    if not header:
        return [""] * max([width, *(wider for wider, rows_with in extents.items() if 5 * rows_with > len(rows))])
    if header[0] == "#" and width == extent(header) - 1 and delimiter == " ":
        return header[1 : width + 1]  # NumPy writes its header as a comment.
    # R gives row names no cell in the header. Between commas, the extra cell may as well be half of `0,73`.
    if width == len(header) + 1 and delimiter != "," and len({row[0] for row in rows}) == len(rows) > 1:
        return ["", *header]
    return [header[0].removeprefix("# "), *header[1 : max(width, extent(header))]]


class _Top:
    """The rows that might be a title, the header or the first data, judged by the rows under them."""

    def __init__(self, opening: Rows) -> None:
        self.lines, self.rows = opening
        self.indexes = range(min(len(self.rows), SEARCHED_ROWS))
        self.width = commonest(len(filled(row)) for row in self.rows)
        self.columns = Columns(self.rows[1:])

    def header(self) -> int | None:
        first_data = next(filter(self._is_data, self.indexes), len(self.indexes))
        by_place = self._by_place(first_data)
        by_names = self._by_usual_names(first_data, by_place)
        return by_place if by_names is None else by_names

    def describes_columns(self, index: int) -> bool:
        """Units, or types: words above numbers, in a row that has no number, and no label of the rows under it."""
        cells = {column: cell for column, cell in enumerate(self.rows[index]) if not is_missing(cell)}
        if any(map(is_numeral, cells.values())) or not any(self.columns[column].is_numeric for column in cells):
            return False
        return not any(key_of(cell) in _keys(self.rows[index + 1 :], [column]) for column, cell in cells.items())

    def _is_units(self, index: int) -> bool:
        """Such as `(mg/L)` or `ng/mL`, above a column of numbers. These are never the columns' names."""
        cells = {column: cell.strip() for column, cell in enumerate(self.rows[index]) if cell.strip()}
        return all(map(_UNIT.fullmatch, cells.values())) and any(self.columns[column].is_numeric for column in cells)

    def _by_usual_names(self, first_data: int, by_place: int | None) -> int | None:
        """The row with the most names such as `y_true`."""
        best, most = None, 0
        for index in self.indexes:
            usual = self._usual_names(index, first_data) if self._spans_table(index) or by_place is None else 0
            # Under a row of words, one with numbers in it is data, even with a gap and an id such as `pred 7`.
            if usual and index < first_data and (by_place is None or index <= by_place):
                is_better = usual > most or (usual == most and not self._may_be_data(index))
            else:
                # Classes as names make a header look like data, and so do settings such as `Threshold, 0.5` above it.
                is_first_row = index == first_data and by_place is None
                is_mostly_names = 2 * usual >= max(self.width, len(filled(self.rows[index]))) and index + 1 < len(
                    self.rows
                )
                is_better = usual > most and (is_first_row or is_mostly_names)
            if is_better:
                best, most = index, usual
        return best

    def _by_place(self, first_data: int) -> int | None:
        """The last row of words above the data."""
        if self._numbers_columns():
            return 0
        found = [index for index in range(first_data) if self._spans_table(index) and self._is_words(index)]
        while len(found) > 1 and found[-2] + 1 == found[-1] and self._may_be_data(found[-1]):
            found.pop()
        return found[-1] if found else None

    def _numbers_columns(self) -> bool:
        """pandas calls unnamed columns 0, 1 and so on, and they may stand beside an index and named columns."""
        row = [cell.strip() for cell in self.rows[0]]
        numbers = list(filter(is_numeral, row))
        if not numbers or numbers != list(map(str, range(len(numbers)))):
            return False
        words = [column for column, cell in enumerate(row) if not is_numeral(cell) and not is_missing(cell)]
        if not words:
            return row == ["", *numbers]
        is_new = [key_of(cell) not in _keys(self.rows[1:], [column]) for column, cell in enumerate(row[:SEARCHED_ROWS])]
        return any(self.columns[column].is_numeric for column in words) or (all(is_new) and len(self.rows) > 20)

    def _may_be_data(self, index: int) -> bool:
        """In a table without numbers, a row of words right under another may be a case with rare labels."""
        has_numbers = any(self.columns[column].is_numeric for column in range(len(self.rows[index])))
        return not has_numbers and self.lines[index - 1] + 1 == self.lines[index]

    def _spans_table(self, index: int) -> bool:
        """An index column may have no name."""
        return len(filled(self.rows[index])) >= min(self.width, max(2, self.width - 1))

    def _is_data(self, index: int) -> bool:
        row = self.rows[index]
        return len(filled(row)) >= self.width and not self._is_words(index) and not self._is_units(index)

    def _is_words(self, index: int) -> bool:
        """Whether the row could name columns: words over numbers, or else words that do not occur under it."""
        row = self.rows[index]
        words = filled(row)
        if any(map(is_numeral, words)) or 2 * len(set(words)) <= len(words) or self._is_units(index):
            return False
        if over_numbers := filled([cell for column, cell in enumerate(row) if self.columns[column].is_numeric]):
            return not all(map(is_missing, over_numbers))
        below = _keys(self._other_rows(index, index + 1), range(len(row)))
        return below.isdisjoint(map(key_of, words))

    def _usual_names(self, index: int, first_data: int) -> int:
        """A label such as `real` or `high risk` reads like a name, but recurs in its column."""
        row = self.rows[index]
        usual = [column for column, cell in enumerate(row) if names.is_usual(cell)][:SEARCHED_ROWS]
        fractions = [cell for cell in row if is_fraction(key_of(cell)) and not (len(usual) > 1 and "%" in cell)]
        if len(filled(row)) < 2 or fractions:
            return 0
        data = self._other_rows(index, min(index + 1, first_data))
        return sum(key_of(row[column]) not in _keys(data, [column]) for column in usual)

    def _other_rows(self, index: int, start: int) -> list[list[str]]:
        """The rows from `start` on. A few with this row's cells may be the header again, and go; many are data."""
        own, rows = set(map(folded, self.rows[index])), self.rows[start:]
        others = [row for row in rows if folded(row[0]) not in own or set(map(folded, row)) != own]
        return others if 2 * (len(others) + (start <= index)) >= len(rows) else rows


def _keys(rows: list[list[str]], columns: Sequence[int]) -> set[str]:
    return set(map(key_of, {row[column] for row in rows for column in columns if column < len(row)}))
