"""A block of figures with its labels, and the rows and columns in it that only sum up the others."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import nan
from typing import NamedTuple

from ...cases.typed import parse_count
from ...errors import InputError
from ...words.prose import quoted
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
# A line with one of these names and with empty cells is a footer, such as `Accuracy  95`.
_FOOTER = re.compile(r"(?i)^n$|\b(totals?|accuracy|kappa|percent\w*|overall)\b|(?<![\d ]) ?%|[:=]$")
# These words drop nothing. They only stop a line that no sum explains from passing for a class.
_TOTAL = re.compile(r"(?i)((grand|row|col|column) )?(totals?|sum|all)\W*|[σ∑]")
MEASURE = re.compile(
    rf"{_FOOTER.pattern}|\b(sum|support|precision|recall|f1|sensitivity|specificity|correct|errors?|rate|count)\b"
)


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
        if any(map(_is_rate, texts)) or (not all(texts) and _FOOTER.search(label)):
            continue
        if UNPLACED in texts:
            return False
        tests = [_is_total, _is_percent_right, *([_is_mistakes] if "err" in label.lower() else [])]
        if not any(all(test(row[at], row[:columns], own) for own, row in enumerate(body)) for test in tests):
            return False
    return True


def ends_like_mistakes(table: Table) -> bool:
    """Whether the last column could give each row's mistakes, as a count or in percent. A class can do so by chance."""
    rows = list(enumerate(table.cells))
    has_some = any(_value(row[-1]) for row in table.cells)
    tests = (_is_mistakes, _is_percent_wrong)
    return has_some and any(all(test(row[-1], row[:-1], own) for own, row in rows) for test in tests)


def _is_rate(text: str) -> bool:
    return not (text.isdecimal() or WHOLE.fullmatch(text) or NO_CASES.fullmatch(text) or text == UNPLACED)


def _is_total(text: str, row: Sequence[str], _: int = 0) -> bool:
    return _value(text) == sum(map(_value, row))


def _is_mistakes(text: str, row: Sequence[str], own: int) -> bool:
    return own < len(row) and _value(text) == sum(map(_value, row)) - _value(row[own])


def _is_percent_right(text: str, row: Sequence[str], own: int) -> bool:
    whole_part = re.split(r"[.,]", text)[0]
    return abs(_value(whole_part) - _percent_right(row, own)) <= (0.5 if text == whole_part else 1)


def _is_percent_wrong(text: str, row: Sequence[str], own: int) -> bool:
    return abs(100 - _value(text) - _percent_right(row, own)) <= 0.5


def _percent_right(row: Sequence[str], own: int) -> float:
    right = _value(row[own]) if own < len(row) else 0
    return 100 * right / sum(map(_value, row)) if right else nan


def _value(text: str) -> float:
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
        half = sum(map(_value, column)) / 2
        if not (totals := {at for at in totals if _value(column[at]) == half}):
            return table
    order = sorted(places, key=totals.__contains__)
    return table._replace(row_labels=[table.row_labels[at] for at in order], cells=[table.cells[at] for at in order])


def check_no_totals_remain(table: Table) -> None:
    """Totals with a slip in them would pass for one more class."""
    both_ways = [*table.cells, *table.transposed().cells]
    fitting = sum(len(line) > 2 and _value(line[-1]) > 0 and _is_total(line[-1], line[:-1]) for line in both_ways)
    named = next(filter(_TOTAL.fullmatch, (table.row_labels[-1], table.column_labels[-1])), "")
    if (named and len(both_ways) > 4) or 2 * fitting > len(both_ways):
        raise InputError(
            f"The counts under {quoted(named or table.column_labels[-1])} look like totals, but they do not add up. "
            "Check them, or give the matrix without its totals."
        )
