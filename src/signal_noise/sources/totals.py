"""Rows that sum up the rows above them. They are known by their sums, so their caption may be in any language."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import filterfalse
from math import isnan, nan

from ..core.columns import kind_for
from .numerals import is_missing, is_numeral, readings
from .shape import Columns
from .table import UNCALCULATED, Table

# With fewer terms than this, a number may be their sum by chance.
_FEWEST_TERMS = 4
_FEWEST_ROWS_WITHOUT_CAPTION = 20
_LAST_ROWS = 12
_FIRST_COLUMNS = 20
# Past this many values that prove to be labels, the search for subtotals ends.
_MOST_LABELS = 12
_QUARTILES = ("25%", "50%", "75%")
_SAYS_TOTAL = re.compile(r"\b(sub-?)?totals?\b", re.IGNORECASE)


def marked(table: Table) -> bytes:
    """1 for each such row. Adding up is slow, so only rows with a rare label, and odd ones at the end, are tried."""
    judge = _Judge(table)
    judge.try_rare_labels()
    judge.try_last_rows()
    marks = bytearray(table.size)
    for row in judge.found:
        marks[row] = 1
    return bytes(marks)


class _Judge:
    def __init__(self, table: Table) -> None:
        self.table, self.names = table, table.names[:_FIRST_COLUMNS]
        self.found: set[int] = set()
        self.footer = range(max(1, table.size - _LAST_ROWS), table.size)
        samples = [table.sample(name) for name in self.names]
        self.tallies = list(map(Counter, samples))
        self.cases = Columns([row for row in zip(*samples) if not _SAYS_TOTAL.search(" ".join(row))])
        self._values = cache(lambda index, first: table.rough_values(self.names[index], first))

    def try_rare_labels(self) -> None:
        varied = [index for index, tally in enumerate(self.tallies) if len(tally) > 1]
        index = min(varied, key=lambda index: len(self.tallies[index]), default=0)
        if len(self.tallies[index]) > _MOST_LABELS and self.tallies[index].total() < self.table.size:
            return
        _, codes, spellings = column = self.table.labels_as_written(self.names[index])
        rows_with = Counter(dict(zip(spellings, kind_for(len(codes)).of(codes).tally(len(spellings)))))
        labels, row = {spelling for spelling, _ in rows_with.most_common(2)}, -1
        while len(labels) <= _MOST_LABELS and len(labels) < len(rows_with):
            others = column.mask(spelling not in labels for spelling in spellings).values
            while (row := others.find(1, row + 1)) >= 0 and self._try(row):
                pass
            if row < 0:
                return
            labels.add(spellings[codes[row]])

    def try_last_rows(self) -> None:
        for row in self.footer:
            cells = self._cells(row)
            if row - 1 in self.found or self._has_gap(cells) or any(map(self._is_foreign, range(len(cells)), cells)):
                self._try(row)

    def _try(self, row: int) -> bool:
        if self._is_summary(row):
            self.found.add(row)
        return row in self.found

    def _is_summary(self, row: int) -> bool:
        cells = self._cells(row)
        if row in self.footer and self._holds_only_formulas(cells):
            return True
        numbers = {index: cell for index, cell in enumerate(cells) if is_numeral(cell)}
        if row - 1 in self.found and cells[0] in _QUARTILES:
            del numbers[0]
        captions = [index for index, cell in enumerate(cells) if index not in numbers and not is_missing(cell)]
        if not captions:
            is_unlike_cases = self._has_gap(cells) or row >= _FEWEST_ROWS_WITHOUT_CAPTION
            return is_unlike_cases and self._adds_up(row, numbers, averages=False)
        tally, caption = self.tallies[captions[0]], cells[captions[0]]
        if len(captions) > 1 or len(tally.keys() - {caption}) < 2:
            return False  # Two words are a truth and its prediction, and a column's second word is its second class.
        is_unique = tally[caption] < 2
        is_set_apart = _SAYS_TOTAL.search(caption) or (self._is_foreign(captions[0], caption) and self._is_below(row))
        if is_unique and is_set_apart and not any(map(self._fits, numbers, numbers.values())):
            return True
        return self._adds_up(row, numbers, averages=is_unique and row in self.footer)

    def _cells(self, row: int) -> list[str]:
        return [self.table.cell(name, row) for name in self.names]

    def _holds_only_formulas(self, cells: Sequence[str]) -> bool:
        """Formulas that were never calculated, under columns that have values, and at most a caption beside them."""
        formulas = [tally for cell, tally in zip(cells, self.tallies) if cell == UNCALCULATED]
        captions = [tally[cell] for cell, tally in zip(cells, self.tallies) if cell.strip() and cell != UNCALCULATED]
        are_few = all(2 * tally[UNCALCULATED] < min(tally.total(), 2 * _LAST_ROWS) for tally in formulas)
        return bool(formulas) and are_few and captions in ([], [1])

    def _has_gap(self, cells: Sequence[str]) -> bool:
        """Whether the row is empty where no case is."""
        return any(not cell.strip() and tally[cell] <= 1 + len(self.found) for cell, tally in zip(cells, self.tallies))

    def _is_below(self, row: int) -> bool:
        """Whether an empty line parts this row from the cases."""
        if row not in self.footer:
            return False
        first = self.footer.start - 1
        return 0 < (self.table.place(row) - self.table.place(first)) - (row - first) < 5

    def _is_foreign(self, index: int, cell: str) -> bool:
        """Whether the column's values recur, and this one does not."""
        tally = self.tallies[index]
        return tally[cell] < 2 and 2 * len(tally) <= min(tally.total(), 200)

    def _fits(self, index: int, number: str) -> bool:
        column = self.cases[index]
        return column.is_numeric and column.admits(number) and not self._is_foreign(index, number)

    def _adds_up(self, row: int, numbers: dict[int, str], averages: bool) -> bool:
        """Most of the numbers must, as a row of totals may also hold an accuracy."""
        explained = 0
        for index, cell in numbers.items():
            figures = self._figures(row, index, averages)
            explained += any(abs(value - figure) <= slack for figure in figures for value, slack in readings(cell))
        return 2 * explained > len(numbers)

    def _figures(self, row: int, index: int, averages: bool) -> Iterator[float]:
        """What a spreadsheet's user would work out from the cases since the last totals, or from all."""
        above = [other for other in self.found if other < row]
        for start in sorted({max(above, default=0), 0}, reverse=True):
            # Only so much of the column is read, in few enough sizes that it is seldom read again.
            column = self._values(index, 32 ** -(-row.bit_length() // 5))[start:row]
            summaries = [other for other in above if other >= start]
            for other in summaries:
                column[other - start] = nan
            values, cases = array("d", filterfalse(isnan, column)), len(column) - len(summaries)
            if cases < _FEWEST_TERMS:
                continue
            if max(values, default=0) < cases - 1:  # Else the column may number the rows.
                yield cases
            if len(values) - values.count(0) >= _FEWEST_TERMS and (total := sum(values)) > max(values):
                yield total
            if averages and values and min(values) < max(values):
                yield from _averages(values, follows_totals=row - 1 in self.found)


def _averages(values: Sequence[float], follows_totals: bool) -> Iterator[float]:
    """A case may well hold the median or the largest value, so those count only under another row of totals."""
    yield sum(values) / len(values)
    if follows_totals:
        from statistics import quantiles, stdev  # Slow to import, and seldom needed.

        yield from (min(values), max(values), *quantiles(values, method="inclusive"))
        yield stdev(values)
