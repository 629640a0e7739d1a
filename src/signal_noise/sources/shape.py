"""What rows of cells look like, before any column has a name or a role."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from ..cases.labels import is_fraction, key_of
from .numerals import is_numeral, is_share

# Enough cells to tell a column of numbers from one of words.
_GLANCE = 25
_STROKE = re.compile("--|==|:-|-:")


def extent(row: Sequence[str]) -> int:
    """How wide a row is, empty cells at its end aside."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def filled(row: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, row)))


def commonest(widths: Iterable[int]) -> int:
    return next((width for width, _ in Counter(widths).most_common(1)), 0)


def folded(cell: str) -> str:
    """A cell without its case or its spaces."""
    return cell.lower().replace(" ", "")


def is_blank(row: Sequence[str]) -> bool:
    """An empty row, or the fence that Markdown puts around pasted text."""
    first = next(filter(None, map(str.strip, row)), "")
    return not first or (first.startswith("```") and len(filled(row)) == 1)


def is_drawn(row: Sequence[str]) -> bool:
    """Whether a row could be a line drawn by Markdown or a database.

    >>> [is_drawn(row) for row in ([":--", "--:"], ["+---+---+"], ["+", "--"], ["-", "-"])]
    [True, True, False, False]
    """
    return all(_STROKE.search(cell) and not cell.strip(" :+|=-") for cell in filter(None, map(str.strip, row)))


class Column:
    """One column of some rows."""

    def __init__(self, rows: Sequence[Sequence[str]], index: int) -> None:
        self._cells = [row[index] for row in rows if len(row) > index]

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * len(self._numbers) > len(self._some_cells)

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(map(folded, self._cells))

    @cached_property
    def holds_labels(self) -> bool:
        """Words that recur, or no more than two whole numbers."""
        if self.is_numeric and (any(map(_has_decimals, self._numbers)) or len(self.values.keys() - {""}) > 2):
            return False
        return bool(self._some_cells) and 3 * len(self.values) <= 2 * len(self._cells)

    def admits(self, cell: str) -> bool:
        if self.holds_labels:
            return folded(cell) in self.values or (self.is_numeric and folded(cell) in ("0", "1"))
        if not self.is_numeric:
            return True
        return is_share(cell) if self._holds_shares else is_numeral(cell)

    @cached_property
    def _holds_shares(self) -> bool:
        return all(map(is_share, self._numbers))

    @cached_property
    def _some_cells(self) -> list[str]:
        """From the end, well clear of any title."""
        return list(islice(filter(str.strip, reversed(self._cells)), _GLANCE))

    @cached_property
    def _numbers(self) -> list[str]:
        return list(filter(is_numeral, self._some_cells))


def _has_decimals(number: str) -> bool:
    return is_fraction(key_of(number))


class Columns(dict[int, Column]):
    """The columns of some rows, by position. Each is looked at only when asked for, as tables can be very wide."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows = rows

    def __missing__(self, index: int) -> Column:
        return self.setdefault(index, Column(self.rows, index))

    def admit(self, row: Sequence[str], but: int) -> bool:
        """Whether a row could be one of these, whatever it has in one column."""
        return all(self[index].admits(cell) for index, cell in enumerate(row) if index != but)
