"""A table of text, held by column in blocks of rows: compact, and quick to turn into labels or numbers."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial
from itertools import chain, compress, islice
from operator import indexOf
from typing import NamedTuple, Self

from ..cases.labels import Labels
from ..errors import InputError
from ..words.prose import quoted
from .source import Numbers, location
from .text_column import JOINT, TextColumn

# Small enough that a block's cells stay in the processor's cache.
BLOCK_ROWS = 256
# Stands for the value of a formula that was never calculated.
UNCALCULATED = "\ufffe"
_SAMPLED_BLOCKS = 6


class Rows(NamedTuple):
    """Some rows as they were parsed, and the line on which each begins."""

    lines: Sequence[int]
    cells: list[list[str]]


class Table:
    """The `Source` for delimited text, JSON and workbooks."""

    def __init__(self, names: Sequence[str], unit: str = "line") -> None:
        self.names: list[str] = []
        self.unit = unit
        self.size = 0
        self.has_header = True
        self.left_out: Counter[str] = Counter()
        # Hints that the file's maker writes decimals with a comma.
        self.semicolons = False
        self.sheet = ""
        self.sheets: list[str] = []
        self._columns: dict[str, list[str]] = {}
        self._starts: list[int] = []
        self._lines: list[Sequence[int]] = []
        self._labels: dict[str, Labels] = {}
        for name in names:
            self.add_column(name)

    def add_column(self, name: str) -> None:
        """Every column gets a name of its own, and is empty in the rows so far."""
        name = " ".join(name.split()) or f"column {len(self.names) + 1}"
        while name in self._columns:
            name = f"{name} (column {len(self.names) + 1})"
        self.names.append(name)
        self._columns[name] = [JOINT * (len(lines) - 1) for lines in self._lines]

    def add_block(self, lines: Sequence[int], columns: Iterable[Iterable[str]]) -> None:
        if lines:
            self._add_joined(lines, map(JOINT.join, columns))

    def column(self, name: str) -> TextColumn:
        return TextColumn(name, self._columns[name], partial(location, self), self.semicolons)

    def cell(self, name: str, row: int) -> str:
        block = bisect_right(self._starts, row) - 1
        return self._columns[name][block].split(JOINT)[row - self._starts[block]]

    def sample(self, name: str) -> list[str]:
        """From all through the column, as files are often sorted by class."""
        joined = self._columns[name]
        step = max(1, len(joined) // _SAMPLED_BLOCKS)
        return JOINT.join(chain(islice(joined, 0, len(joined) - 1, step), joined[-1:])).split(JOINT)

    def labels(self, name: str) -> Labels:
        if name not in self._labels:
            self._labels[name] = self._calculated(name).labels()
        return self._labels[name]

    def numbers(self, name: str, mark: str | None) -> Numbers:
        return self._calculated(name).numbers(mark)

    def counts(self, name: str, mark: str | None) -> list[int | None]:
        return self._calculated(name).counts(mark)

    def holding(self, name: str, keys: frozenset[str]) -> bytes:
        return self._calculated(name).holding(keys)

    def only(self, kept: bytes) -> Self:
        part = copy(self)
        part.size, part._starts, part._lines, part._labels = 0, [], [], {}
        part._columns = {name: [] for name in self.names}
        part.left_out = self.left_out.copy()
        for start, lines, *blocks in zip(self._starts, self._lines, *self._columns.values()):
            marks = kept[start : start + len(lines)]
            if 0 not in marks:
                part._add_joined(lines, blocks)
            elif 1 in marks:
                columns = (compress(block.split(JOINT), marks) for block in blocks)
                part.add_block(array("q", compress(lines, marks)), columns)
        return part

    def place(self, row: int) -> int:
        block = bisect_right(self._starts, row) - 1
        return self._lines[block][row - self._starts[block]]

    def _add_joined(self, lines: Sequence[int], blocks: Iterable[str]) -> None:
        for column, block in zip(self._columns.values(), blocks):
            column.append(block)
        self._starts.append(self.size)
        self._lines.append(lines)
        self.size += len(lines)

    def _calculated(self, name: str) -> TextColumn:
        column = self.column(name)
        if self.sheet and any(UNCALCULATED in block for block in column.joined):
            raise InputError(
                f"{location(self, indexOf(column.cells(), UNCALCULATED))}, column {quoted(name)}: this formula was "
                "never calculated, so the workbook holds no value for it. Open the workbook in a spreadsheet, have "
                "it recalculate, and save it again."
            )
        return column
