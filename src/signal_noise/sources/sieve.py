"""Which rows under the header are cases. A row gets the same answer whatever block it comes in."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, NoReturn

from ..errors import InputError
from ..words.prose import quoted
from . import header
from .shape import Columns, extent, filled, folded, is_blank, is_drawn
from .source import HEADER_AGAIN
from .table import Rows
from .text_column import JOINT

CUT_SHORT, SAVE_WHOLE = "stands for rows that were not printed", "Save the whole table as CSV"
# A row of the right width is a case once the assurances of some of its cells add up to this.
SURE = 2
_ELLIPSES = {"...", "..", "…", "⋮"}
# Every drawn line, fence and ellipsis has one of these in its first cell.
_SIGNS = ("--", "==", ":-", "-:", *(JOINT + start for start in ("```", *_ELLIPSES)))


class Cases(NamedTuple):
    """The cases among some rows: their lines, and their cells by column."""

    lines: Sequence[int]
    columns: Sequence[Sequence[str]]


class Sieve:
    """Finds the cases, and counts the rows that are not cases."""

    def __init__(self, header_cells: list[str], first_rows: list[list[str]], unit: str, delimiter: str) -> None:
        self.unit, self.delimiter = unit, delimiter
        self.names = header.column_names(header_cells, first_rows, delimiter)
        self.width, self.has_header = len(self.names), bool(header_cells)
        self.left_out: Counter[str] = Counter()
        self.header = [folded(cell) for cell in filled(header_cells)]
        self.header_names = set(self.header)
        self.cases = Columns(first_rows)
        # Borders and margins leave columns empty on the left.
        self.margin = min((_first_filled(row) for row in first_rows), default=0)
        self.signs = [*_SIGNS, *(JOINT + name + JOINT for name in ["", *self.header[: header.SEARCHED_ROWS]])]

    def cases_in(self, block: Rows) -> Cases:
        """Nearly every block holds cases alone, and is taken whole."""
        try:
            columns = list(zip(*block.cells, strict=True))
        except ValueError:
            columns = []
        return Cases(block.lines, columns) if self._holds_only_cases(columns) else self._row_by_row(block)

    def assurance(self, cell: str) -> int:
        """How far one cell shows that its row is a case. A phrase goes half way, since alone it may be a note."""
        text = cell.strip()
        if is_blank([text]) or is_drawn([text]) or text in _ELLIPSES or folded(text) in self.header_names:
            return 0
        return SURE // 2 if " " in text else SURE

    def _row_by_row(self, block: Rows) -> Cases:
        lines, rows = [], []
        for line, row in zip(*block):
            if is_blank(row) or (is_drawn(row) and not self._is_like_cases(row)):
                continue
            if reason := self._why_no_case(line, row):
                self.left_out[reason] += 1
                continue
            if len(row) != self.width:
                self._check_width(line, row)
            lines.append(line)
            rows.append(row + [""] * (self.width - len(row)))
        return Cases(lines, list(zip(*rows)))

    def _holds_only_cases(self, columns: Sequence[Sequence[str]]) -> bool:
        if len(columns) < max(self.width, self.margin + 1):
            return False
        if "".join(chain(*columns[: self.margin], *columns[self.width :])).strip():
            return False
        first_cells = JOINT.join(("", *columns[self.margin], ""))
        has_phrases = len(first_cells.split(maxsplit=1)) > 1
        if has_phrases and not any(all(map(str.strip, column)) for column in columns[self.margin + 1 :]):
            return False
        return not any(map(folded(first_cells).__contains__, self.signs))

    def _why_no_case(self, line: int, row: list[str]) -> str:
        """The answer is empty for a case."""
        cells = filled(row)
        if len(cells) > 1 and _ELLIPSES.issuperset(cells) and self.cases[_first_filled(row)].values[cells[0]] < 2:
            self._refuse(line, row, CUT_SHORT, SAVE_WHOLE)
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
        raise InputError(f"{self.unit.capitalize()} {line:,} {fault}: {quoted(' | '.join(row))}. {remedy}.")


def _first_filled(row: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(row) if cell.strip())
