"""A table of text, held by column in blocks of rows: compact, and quick to turn into labels or numbers."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

# Small enough that a block's cells stay in the processor's cache.
BLOCK_ROWS = 256
# Joins a block's cells. Text that holds it is refused.
JOINT = "\0"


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
            for column, cells in zip(self._columns, columns):
                column.append(JOINT.join(cells))
            self._starts.append(self.size)
            self._lines.append(lines)
            self.size += len(lines)

    def joined(self, name: str) -> list[str]:
        return self._columns[self._positions[name]]

    def blocks(self, name: str) -> Iterator[list[str]]:
        return (block.split(JOINT) for block in self.joined(name))

    def sample(self, name: str, blocks: int = 6) -> list[str]:
        """Cells from all through the column, as files are often sorted by class."""
        joined = self.joined(name)
        spread = chain(islice(joined, 0, len(joined) - 1, max(1, len(joined) // blocks)), joined[-1:])
        return JOINT.join(spread).split(JOINT)

    def line(self, row: int) -> int:
        block = bisect_right(self._starts, row) - 1
        return self._lines[block][row - self._starts[block]]

    def where(self, row: int) -> str:
        return f"{self.unit.capitalize()} {self.line(row):,}"
