"""A block of figures with its labels, and the rows and columns in it that only sum up the others."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import nan
from typing import NamedTuple

from ...cases.typed import parse_count
from ...errors import InputError
from .lines import NO_CASES, WHOLE

SHARES = (
    "These are shares, not counts. Precision and the intervals need the number of cases in each cell, so print the "
    "matrix without normalising it."
)

# Stands for figures whose columns are not known.
UNPLACED = "\0"
_MOST_SUMMARIES = 5
_SHARE = re.compile(r".*%|0?[.,]\d*|1[.,]0*|[01]\.0*e\+00|.*\de-\d+")
# Three zeros are left, as they could be thousands.
_NO_DECIMALS = re.compile(r"(?<=\d)[.,](0{0,2}|0{4,})$")
_PERCENT = re.compile(r"(?i)\bpercent|(?<![\d ]) ?%")
# A line with one of these names and with empty cells is a footer, such as `Accuracy  95`.
FOOTER = re.compile(rf"{_PERCENT.pattern}|^n$|\b(totals?|accuracy|kappa|overall)\b|[:=]$")


class Table(NamedTuple):
    """An empty cell is "". `side` is what stands left of the row labels, and `corner` what stands above them."""

    row_labels: Sequence[str]
    column_labels: Sequence[str]
    cells: Sequence[Sequence[str]]
    corner: str = ""
    side: str = ""

    def transposed(self) -> "Table":
        return self._replace(row_labels=self.column_labels, column_labels=self.row_labels, cells=list(zip(*self.cells)))

    def cut(self, rows: int, columns: int) -> "Table":
        cells = [row[:columns] for row in self.cells[:rows]]
        return self._replace(row_labels=self.row_labels[:rows], column_labels=self.column_labels[:columns], cells=cells)


def counts_of(cells: Sequence[Sequence[str]]) -> list[list[int]]:
    texts = {text for row in cells for text in row if not NO_CASES.fullmatch(text)}
    if UNPLACED in texts:
        raise InputError("A row of this matrix is shorter than the others. Put 0 where there are no cases.")
    with_marks = [text for text in texts if not text.isdecimal()]
    if with_marks and all(map(_SHARE.fullmatch, with_marks)):
        raise InputError(SHARES)
    counts = {text: parse_count(_NO_DECIMALS.sub("", text)) for text in sorted(texts)}
    return [[counts.get(text, 0) for text in row] for row in cells]


def sizes(table: Table) -> Iterator[tuple[int, int]]:
    """Each number of rows and columns after which all the others could be summaries, the smallest first."""
    across = table.transposed()
    heights, widths = (range(max(1, len(t.cells) - _MOST_SUMMARIES), len(t.cells) + 1) for t in (table, across))
    for rows, columns in sorted(product(heights, widths), key=sum):
        if _ends_in_summaries(table, rows, columns) and _ends_in_summaries(across, columns, rows):
            yield rows, columns


def _ends_in_summaries(table: Table, rows: int, columns: int) -> bool:
    """Whether each of the last columns holds the rows' totals, their mistakes, or rates."""
    body = table.cells[:rows]
    for at, label in enumerate(table.column_labels[columns:], columns):
        texts = [row[at] for row in body]
        if _are_rates(texts) or (not all(texts) and FOOTER.search(label)):
            continue
        if UNPLACED in texts:
            return False
        if _PERCENT.search(label) and max(map(value, texts)) <= 100:
            continue
        tests = [is_total, _is_percent_right, *([is_mistakes] if "err" in label.lower() else [])]
        if not any(all(test(row[at], row[:columns], own) for own, row in enumerate(body)) for test in tests):
            return False
    return True


def _are_rates(texts: Sequence[str]) -> bool:
    """Some are fractions, and none is a plain count, but for the rates that need no decimals."""
    return any(map(_is_rate, texts)) and not any(text.isdecimal() for text in set(texts) - {"0", "1", "100"})


def _is_rate(text: str) -> bool:
    return not (text.isdecimal() or WHOLE.fullmatch(text) or NO_CASES.fullmatch(text) or text == UNPLACED)


def is_total(text: str, row: Sequence[str], _: int = 0) -> bool:
    return value(text) == sum(map(value, row))


def is_mistakes(text: str, row: Sequence[str], own: int) -> bool:
    return own < len(row) and value(text) == sum(map(value, row)) - value(row[own])


def _is_percent_right(text: str, row: Sequence[str], own: int) -> bool:
    whole_part = re.split(r"[.,]", text)[0]
    return abs(value(whole_part) - _percent_right(row, own)) <= (0.5 if text == whole_part else 1)


def is_percent_wrong(text: str, row: Sequence[str], own: int) -> bool:
    return abs(100 - value(text) - _percent_right(row, own)) <= 0.5


def _percent_right(row: Sequence[str], own: int) -> float:
    right = value(row[own]) if own < len(row) else 0
    return 100 * right / sum(map(value, row)) if right else nan


def value(text: str) -> float:
    """A count, read loosely: only to test a sum."""
    if text.isdecimal():
        return float(text)
    if not WHOLE.fullmatch(text):
        return 0
    return float(text if "e" in text.lower() else re.sub(r"\D", "", _NO_DECIMALS.sub("", text)))


def with_totals_last(table: Table) -> Table:
    """Sorting a table, or a setting, can put its totals anywhere."""
    return _with_total_row_last(_with_total_row_last(table).transposed()).transposed()


def _with_total_row_last(table: Table) -> Table:
    places = range(len(table.cells))
    totals = set(places)
    for column in zip(*table.cells):
        half = sum(map(value, column)) / 2
        if not (totals := {at for at in totals if value(column[at]) == half}):
            return table
    order = sorted(places, key=totals.__contains__)
    return table._replace(row_labels=[table.row_labels[at] for at in order], cells=[table.cells[at] for at in order])
