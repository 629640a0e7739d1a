"""A table of text, held by column in blocks of rows: compact, and quick to turn into labels or numbers."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from .table import Places, Table
from .text_column import JOINT


class TextTable(Table):
    """For delimited text, JSON and workbooks."""

    place: Places

    def __init__(self, names: Sequence[str], unit: str = "line") -> None:
        super().__init__(unit)
        self._empty()
        for name in names:
            self.add_column(name)

    def add_column(self, name: str) -> None:
        """It is empty in the rows so far."""
        self._columns[self._add_name(name)] = [JOINT * (len(lines) - 1) for lines in self.place.lines]

    def add_block(self, lines: Sequence[int], columns: Iterable[Iterable[str]]) -> None:
        if lines:
            self._add_joined(lines, map(JOINT.join, columns))

    def _empty(self) -> None:
        self.size, self.place = 0, Places()
        self._columns: dict[str, list[str]] = {name: [] for name in self.names}

    def _add_joined(self, lines: Sequence[int], blocks: Iterable[str]) -> None:
        for column, block in zip(self._columns.values(), blocks):
            column.append(block)
        self.place.add(lines)
        self.size = self.place.size

    def _blocks(self, name: str, rows: range) -> Iterator[str]:
        for part, span in self.place.spans(rows):
            block, is_whole = self._columns[name][part], span == slice(0, len(self.place.lines[part]))
            yield block if is_whole else JOINT.join(block.split(JOINT)[span])

    def _keep(self, kept: bytes) -> None:
        parts = zip(self.place.starts, self.place.lines, *self._columns.values())
        self._empty()
        for start, lines, *blocks in parts:
            marks = kept[start : start + len(lines)]
            if 0 not in marks:
                self._add_joined(lines, blocks)
            elif 1 in marks:
                columns = (compress(block.split(JOINT), marks) for block in blocks)
                self.add_block(array("q", compress(lines, marks)), columns)
