"""A table of text, held by column in blocks of rows: compact, and quick to turn into labels or numbers."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import chain, compress, islice
from typing import NamedTuple

from ..errors import InputError
from ..words.prose import quoted

# Small enough that a block's cells stay in the processor's cache.
BLOCK_ROWS = 256
# Joins a block's cells. Text that holds it is refused.
JOINT = "\0"
# Stands for the value of a formula that was never calculated.
UNCALCULATED = "\ufffe"


class Rows(NamedTuple):
    """Some rows as they were parsed, and the line on which each begins."""

    lines: Sequence[int]
    cells: list[list[str]]


class Table:
    def __init__(self, names: Sequence[str], unit: str = "line") -> None:
        """`unit` is what a row's place in the file is called."""
        self.names: list[str] = []
        self.unit = unit
        self.size = 0
        self.has_header = True
        self.left_out: Counter[str] = Counter()
        # Hints that the file's maker writes decimals with a comma.
        self.semicolons = False
        self.sheet = ""
        self.sheets: list[str] = []
        self._columns: list[list[str]] = []
        self._starts: list[int] = []
        self._lines: list[Sequence[int]] = []
        self._positions: dict[str, int] = {}
        for name in names:
            self.add_column(name)

    def add_column(self, name: str) -> None:
        """Every column gets a name of its own, and is empty in the rows so far."""
        name = " ".join(name.split()) or f"column {len(self.names) + 1}"
        while name in self._positions:
            name = f"{name} (column {len(self.names) + 1})"
        self._positions[name] = len(self.names)
        self.names.append(name)
        self._columns.append([JOINT * (len(lines) - 1) for lines in self._lines])

    def add_block(self, lines: Sequence[int], columns: Iterable[Iterable[str]]) -> None:
        if lines:
            self._add_joined(lines, map(JOINT.join, columns))

    def _add_joined(self, lines: Sequence[int], blocks: Iterable[str]) -> None:
        for column, block in zip(self._columns, blocks):
            column.append(block)
        self._starts.append(self.size)
        self._lines.append(lines)
        self.size += len(lines)

    def joined(self, name: str) -> list[str]:
        return self._columns[self._positions[name]]

    def blocks(self, name: str) -> Iterator[list[str]]:
        return (block.split(JOINT) for block in self.joined(name))

    def check_calculated(self, name: str) -> None:
        if self.sheet and any(UNCALCULATED in block for block in self.joined(name)):
            row = list(chain.from_iterable(self.blocks(name))).index(UNCALCULATED)
            raise InputError(
                f"{self.where(row)}, column {quoted(name)}: this formula was never calculated, so the workbook holds "
                "no value for it. Open the workbook in a spreadsheet, let it calculate, and save it again."
            )

    def sample(self, name: str, blocks: int = 6) -> list[str]:
        """Cells from all through the column, as files are often sorted by class."""
        joined = self.joined(name)
        spread = chain(islice(joined, 0, len(joined) - 1, max(1, len(joined) // blocks)), joined[-1:])
        return JOINT.join(spread).split(JOINT)

    def cell(self, name: str, row: int) -> str:
        block = bisect_right(self._starts, row) - 1
        return self.joined(name)[block].split(JOINT)[row - self._starts[block]]

    def only(self, kept: bytes) -> "Table":
        """The rows for which `kept` holds 1."""
        part = copy(self)
        part.size, part._starts, part._lines, part._columns = 0, [], [], [[] for _ in self.names]
        part.left_out = self.left_out.copy()
        for start, lines, *blocks in zip(self._starts, self._lines, *self._columns):
            marks = kept[start : start + len(lines)]
            if 0 not in marks:
                part._add_joined(lines, blocks)
            elif 1 in marks:
                part.add_block(array("q", compress(lines, marks)), (compress(b.split(JOINT), marks) for b in blocks))
        return part

    def without(self, rows: set[int], reason: str) -> "Table":
        if not rows:
            return self
        kept = bytearray([1]) * self.size
        for row in rows:
            kept[row] = 0
        part = self.only(bytes(kept))
        part.left_out[reason] += len(rows)
        return part

    def line(self, row: int) -> int:
        block = bisect_right(self._starts, row) - 1
        return self._lines[block][row - self._starts[block]]

    def where(self, row: int) -> str:
        return f"{self.unit.capitalize()} {self.line(row):,}"
