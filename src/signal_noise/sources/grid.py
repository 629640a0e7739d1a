"""Rows of cells, from text or from a sheet, made into a table: which rows are cases, and which are something else."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress
from typing import NoReturn

from ..errors import InputError
from ..words.prose import quoted
from . import header
from .limits import Limits, check_columns
from .numerals import is_numeral
from .shape import Columns, extent, filled, folded, is_decoration
from .table import JOINT, Rows, Table

# The rows from which the header and the look of a case are learned.
OPENING_ROWS = 1000
_TOTAL = re.compile(
    r"(\S+ ){0,2}(sub-?)?totals?( \S+){0,2}:?|(sum|summe|summary|average|mean|gesamt\w*):?", re.IGNORECASE
)
# Every totals row and every drawn line has one of these in its first cell.
_SIGNS = ("total", *(JOINT + word for word in ("sum", "average", "mean", "gesamt", "```")), "--", "==", ":-", "-:")


def read(blocks: Iterator[Rows], limits: Limits, unit: str = "line", delimiter: str = "") -> Table:
    """`delimiter` is empty for a sheet."""
    lines, cells = first_rows = opening(blocks)
    if not cells:
        raise InputError("There are no rows in this file.")
    found = header.find(first_rows)
    block = Rows(lines[found.start :], cells[found.start :])
    table = Table(header.column_names(found.cells, block.cells, delimiter), unit)
    table.has_header, table.semicolons = bool(found.cells), delimiter == ";"
    if found.has_units:
        table.left_out["units"] += 1

    sieve = _Sieve(table, found.cells, block.cells, delimiter)
    for following in blocks:
        sieve.add(block)
        limits.check_rows(table.size)
        block = following
    sieve.add_last(block)
    limits.check_rows(table.size)
    if not table.size:
        raise InputError("This file has a header, but no rows of data under it.")
    return table


def opening(blocks: Iterator[Rows]) -> Rows:
    """The first rows that hold anything. The blocks after them are left unread."""
    lines: list[int] = []
    cells: list[list[str]] = []
    for block in blocks:
        kept = [not is_decoration(row) for row in block.cells]
        lines += compress(block.lines, kept)
        cells += compress(block.cells, kept)
        check_columns(max(map(extent, block.cells), default=0))
        if len(cells) >= OPENING_ROWS:
            break
    return Rows(lines, cells)


class _Sieve:
    """Adds the cases to a table, and counts the rows that are not cases."""

    def __init__(self, table: Table, header_cells: list[str], first_rows: list[list[str]], delimiter: str) -> None:
        self.table, self.delimiter = table, delimiter
        self.width = len(table.names)
        self.header = [folded(cell) for cell in filled(header_cells)]
        self.header_names = set(self.header)
        self.cases = Columns([row for row in first_rows if not _reads_like_totals(filled(row))])
        # How often each word such as `total` has begun a row.
        self.total_words: Counter[str] = Counter()
        self.at_end = False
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

    def add_last(self, block: Rows) -> None:
        self.at_end = True
        self._add_row_by_row(block)

    def _add_row_by_row(self, block: Rows) -> None:
        numbered = [(line, row, filled(row)) for line, row in zip(*block) if not is_decoration(row)]
        self.total_words.update(folded(cells[0]) for _, _, cells in numbered if _reads_like_totals(cells))
        lines, rows = [], []
        for line, row, cells in numbered:
            if reason := self._why_no_case(line, row, cells):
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

    def _why_no_case(self, line: int, row: list[str], cells: list[str]) -> str:
        """`cells` are those of the row that are not empty. The answer is empty for a case."""
        first = folded(cells[0])
        if first in self.header_names and self._is_header(line, row):
            return "the header again"
        if first in self.total_words and _reads_like_totals(cells) and not self._is_case(row):
            return "totals"
        is_lone_phrase = len(cells) == 1 < self.width and " " in cells[0]
        return "a note" if is_lone_phrase and self.cases[_first_filled(row)].values[first] < 2 else ""

    def _is_header(self, line: int, row: list[str]) -> bool:
        cells = [folded(cell) for cell in filled(row)]
        if cells != self.header and sorted(cells) == sorted(self.header):
            self._refuse(line, row, "is the header again, in another order", "Give every part the same columns")
        return cells == self.header

    def _is_case(self, row: list[str]) -> bool:
        """`Total loss` or `average` may be a class, or a text, if the rest of the row is like any other."""
        index = _first_filled(row)
        if len(row) < self.width or not self.cases.admit(row, but=index):
            return False
        is_beside_labels = any(self.cases[other].holds_labels for other in range(index + 1, self.width))
        return is_beside_labels or self.total_words[folded(row[index])] > 1 or not self.at_end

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


def _reads_like_totals(cells: Sequence[str]) -> bool:
    return bool(_TOTAL.fullmatch(cells[0])) and all(map(is_numeral, cells[1:]))


def _first_filled(row: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(row) if cell.strip())
