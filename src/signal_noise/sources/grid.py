"""Rows of cells, from text or from a sheet, made into a table: which rows are cases, and which are something else."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress
from typing import NoReturn

from ..errors import InputError
from ..words.prose import quoted
from . import header, totals
from .limits import Limits, check_columns
from .shape import Columns, extent, filled, folded, is_blank, is_drawn
from .source import HEADER_AGAIN, without
from .table import Rows, Table
from .text_column import JOINT

# The rows from which the header and the look of a case are learned.
OPENING_ROWS = 1000
# A table has a drawn line at most above its header, under it, and at its end.
_MOST_DRAWN_LINES = 3
_CUT_SHORT, _SAVE_WHOLE = "stands for rows that were not printed", "Save the whole table as CSV"
_ROW_NUMBER = re.compile("[0-9]{1,9}")
_ELLIPSES = {"...", "..", "…", "⋮"}
# Every drawn line, fence and ellipsis has one of these in its first cell.
_SIGNS = ("--", "==", ":-", "-:", *(JOINT + start for start in ("```", *_ELLIPSES)))


def read(blocks: Iterator[Rows], limits: Limits, unit: str = "line", delimiter: str = "") -> Table:
    """`delimiter` is empty for a sheet."""
    lines, cells = first_rows = opening(blocks)
    if not cells:
        raise InputError("There are no rows in this file.")
    found = header.find(first_rows)
    block = Rows(lines[found.start :], cells[found.start :])
    table = Table(header.column_names(found.cells, block.cells, delimiter), unit)
    table.has_header, table.semicolons = bool(found.cells), delimiter == ";"
    table.left_out.update(["units"] * found.units)

    sieve = _Sieve(table, found.cells, block.cells, delimiter)
    for rows in chain([block], blocks):
        sieve.add(rows)
        limits.check_rows(table.size)
    if not table.size:
        raise InputError("This file has a header, but no rows of data under it.")
    return without(table, totals.marked(table), "totals")


def opening(blocks: Iterator[Rows]) -> Rows:
    """The first rows that hold anything. The blocks after them are left unread."""
    lines: list[int] = []
    cells: list[list[str]] = []
    for block in blocks:
        kept = [not is_blank(row) for row in block.cells]
        lines += compress(block.lines, kept)
        cells += compress(block.cells, kept)
        check_columns(max(map(extent, block.cells), default=0))
        if len(cells) >= OPENING_ROWS:
            break
    _check_is_not_cut_short(lines, cells)
    labels = _strokes_that_are_labels(cells)
    kept = [not is_drawn(row) or labels.issuperset(filled(row)) for row in cells]
    return Rows(list(compress(lines, kept)), list(compress(cells, kept)))


def _check_is_not_cut_short(lines: list[int], rows: list[list[str]]) -> None:
    """A printout may draw a line in place of the rows that it leaves out. Then the rows' numbers jump there."""
    drawn = [index for index in range(3, len(rows) - 1) if is_drawn(rows[index])]
    if len(drawn) == 1:
        before, last, _, after = (filled(row)[0].rstrip(":") for row in rows[drawn[0] - 2 : drawn[0] + 2])
        if all(map(_ROW_NUMBER.fullmatch, (before, last, after))) and int(before) + 1 == int(last) < int(after) - 1:
            raise InputError(f"Line {lines[drawn[0]]:,} {_CUT_SHORT}. {_SAVE_WHOLE}.")


def _strokes_that_are_labels(rows: list[list[str]]) -> set[str]:
    """`--` may be a class. Then it also stands beside other labels, or in more rows than a table has drawn lines."""
    drawn = Counter(tuple(filled(row)) for row in rows if is_drawn(row))
    strokes = set(chain.from_iterable(drawn))
    beside_labels = (strokes.intersection(filled(row)) for row in rows if strokes and not is_drawn(row))
    frequent = (row for row, count in drawn.items() if len(row) > 1 and count > _MOST_DRAWN_LINES)
    return set().union(*beside_labels, *frequent)


class _Sieve:
    """Adds the cases to a table, and counts the rows that are not cases."""

    def __init__(self, table: Table, header_cells: list[str], first_rows: list[list[str]], delimiter: str) -> None:
        self.table, self.delimiter = table, delimiter
        self.width = len(table.names)
        self.header = [folded(cell) for cell in filled(header_cells)]
        self.header_names = set(self.header)
        self.cases = Columns(first_rows)
        # Borders and margins leave columns empty on the left.
        self.margin = min((_first_filled(row) for row in first_rows), default=0)
        self.signs = [*_SIGNS, *(JOINT + name + JOINT for name in ["", *self.header[: header.SEARCHED_ROWS]])]

    def add(self, block: Rows) -> None:
        """Nearly every block holds cases alone, and is taken whole."""
        try:
            columns = list(zip(*block.cells, strict=True))
        except ValueError:
            columns = []
        if self._holds_only_cases(columns):
            self.table.add_block(block.lines, columns)
        else:
            self._add_row_by_row(block)

    def _add_row_by_row(self, block: Rows) -> None:
        lines, rows = [], []
        for line, row in zip(*block):
            if is_blank(row) or (is_drawn(row) and not self._is_like_cases(row)):
                continue
            if reason := self._why_no_case(line, row):
                self.table.left_out[reason] += 1
                continue
            if len(row) != self.width:
                self._check_width(line, row)
            lines.append(line)
            rows.append(row + [""] * (self.width - len(row)))
        self.table.add_block(lines, zip(*rows))

    def _holds_only_cases(self, columns: Sequence[Sequence[str]]) -> bool:
        if len(columns) < max(self.width, self.margin + 1):
            return False
        if "".join(chain(*columns[: self.margin], *columns[self.width :])).strip():
            return False
        first_cells = folded(JOINT.join(("", *columns[self.margin], "")))
        return not any(sign in first_cells for sign in self.signs)

    def _why_no_case(self, line: int, row: list[str]) -> str:
        """The answer is empty for a case."""
        cells = filled(row)
        if len(cells) > 1 and _ELLIPSES.issuperset(cells) and self.cases[_first_filled(row)].values[cells[0]] < 2:
            self._refuse(line, row, _CUT_SHORT, _SAVE_WHOLE)
        first = folded(cells[0])
        if first in self.header_names and self._is_header(line, row):
            return HEADER_AGAIN
        is_lone_phrase = len(cells) == 1 < self.width and " " in cells[0]
        return "a note" if is_lone_phrase and self.cases[_first_filled(row)].values[first] < 2 else ""

    def _is_header(self, line: int, row: list[str]) -> bool:
        cells = [folded(cell) for cell in filled(row)]
        if cells != self.header and sorted(cells) == sorted(self.header):
            self._refuse(line, row, "is the header again, in another order", "Give every part the same columns")
        return cells == self.header

    def _is_like_cases(self, row: list[str]) -> bool:
        return all(folded(cell) in self.cases[index].values for index, cell in enumerate(row))

    def _check_width(self, line: int, row: list[str]) -> None:
        fault = f"has {extent(row):,} cells where the table has {self.width:,} columns"
        if extent(row) > self.width:
            quotes = (
                "Put quotes around any cell that holds the separator" if self.delimiter else "Empty the extra cells"
            )
            self._refuse(line, row, fault, f"{quotes}, or name every column")
        if len(row) < self.width and self.delimiter == " ":
            self._refuse(line, row, fault, "Spaces do not show which cell is empty, so save the table as CSV")

    def _refuse(self, line: int, row: list[str], fault: str, remedy: str) -> NoReturn:
        raise InputError(f"{self.table.unit.capitalize()} {line:,} {fault}: {quoted(' | '.join(row))}. {remedy}.")


def _first_filled(row: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(row) if cell.strip())
