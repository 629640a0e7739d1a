"""What every table shares, however its columns are held: the sample, the rules for cells, and a memory of answers."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from operator import indexOf
from typing import Any, NamedTuple, Self, TypeVar

from ..cases.labels import Labels
from ..errors import InputError
from ..words.prose import quoted
from .source import Numbers, location
from .text_column import JOINT, TextColumn

T = TypeVar("T")

# Small enough that a block's cells stay in the processor's cache.
BLOCK_ROWS = 256
# Stands for the value of a formula that was never calculated.
UNCALCULATED = "\ufffe"
_FIRST_SAMPLED, _SAMPLED_BLOCKS = 4 * BLOCK_ROWS, 6


class Rows(NamedTuple):
    """Some rows as they were parsed, and the line on which each begins."""

    lines: Sequence[int]
    cells: list[list[str]]


class Places:
    """Each row's line, for a table that is held in parts. It is apart from the cells, as it outlives them."""

    def __init__(self) -> None:
        self.size = 0
        self.starts: list[int] = []
        self.lines: list[Sequence[int]] = []

    def __call__(self, row: int) -> int:
        part = bisect_right(self.starts, row) - 1
        return self.lines[part][row - self.starts[part]]

    def add(self, lines: Sequence[int]) -> None:
        self.starts.append(self.size)
        self.lines.append(lines)
        self.size += len(lines)

    def spans(self, rows: range) -> Iterator[tuple[int, slice]]:
        """Each part that has some of these rows, and where they are in it."""
        row, part = rows.start, bisect_right(self.starts, rows.start) - 1
        while row < rows.stop:
            start = self.starts[part]
            end = min(rows.stop, start + len(self.lines[part]))
            yield part, slice(row - start, end - start)
            row, part = end, part + 1


class Table(ABC):
    """A `Source` that reads each column once, however often the roles change."""

    size: int
    place: Callable[[int], int]

    def __init__(self, unit: str) -> None:
        self.names: list[str] = []
        self.unit = unit
        self.has_header = True
        self.left_out: Counter[str] = Counter()
        # Hints that the file's maker writes decimals with a comma.
        self.semicolons = False
        self.sheet = ""
        self.sheets: list[str] = []
        self._known: dict[Hashable, Any] = {}

    @abstractmethod
    def _blocks(self, name: str, rows: range) -> Iterable[str]:
        """The text of these rows, in blocks that are each joined by `JOINT`."""

    @abstractmethod
    def _keep(self, kept: bytes) -> None:
        """Drop the other rows from this copy of a table, and leave the original as it is."""

    def cell(self, name: str, row: int) -> str:
        return next(iter(self._blocks(name, range(row, row + 1))))

    def column(self, name: str, first: int | None = None) -> TextColumn:
        """All of it, or its `first` rows."""
        rows = range(self.size)[:first]
        return TextColumn(name, list(self._blocks(name, rows)), partial(location, self), self.semicolons)

    def sample(self, name: str) -> list[str]:
        """From all through the column, as files are often sorted by class."""
        blocks = (block for rows in _sampled(self.size) for block in self._blocks(name, rows))
        return self._once(("sample", name), lambda: JOINT.join(blocks)).split(JOINT)

    def labels(self, name: str) -> Labels:
        self._check(name)
        return self.labels_as_written(name)

    def labels_as_written(self, name: str) -> Labels:
        """Even of a column that could not be used."""
        return self._once(("labels", name), lambda: self._labels(name))

    def numbers(self, name: str, mark: str | None) -> Numbers:
        self._check(name)
        return self._once(("numbers", name, mark), lambda: self._numbers(name, mark))

    def counts(self, name: str, mark: str | None) -> list[int | None]:
        self._check(name)
        return self._once(("counts", name, mark), lambda: self.column(name).counts(mark))

    def holding(self, name: str, keys: frozenset[str]) -> bytes:
        self._check(name)
        return self._once(("holding", name, keys), lambda: self._holding(name, keys))

    def rough_values(self, name: str, first: int) -> "array[float]":
        """The numbers in the first rows, read without a question: NaN stands for any other cell."""
        return self.column(name, first).rough_values()

    def only(self, kept: bytes) -> Self:
        """The last choice of rows is remembered, with all that has been read from it."""
        last_kept, last = self._known.get("only", (None, self))
        if kept != last_kept:
            last = copy(self)
            last._known = {}
            last._keep(kept)
            self._known["only"] = kept, last
        part: Self = copy(last)
        part.left_out = self.left_out.copy()
        return part

    def _add_name(self, name: str) -> str:
        """Every column gets a name of its own."""
        name = " ".join(name.split()) or f"column {len(self.names) + 1}"
        while name in self.names:
            name = f"{name} (column {len(self.names) + 1})"
        self.names.append(name)
        return name

    def _check(self, name: str) -> None:
        if self.sheet and any(UNCALCULATED in block for block in self._blocks(name, range(self.size))):
            row = indexOf(self.column(name).cells(), UNCALCULATED)
            raise InputError(
                f"{location(self, row)}, column {quoted(name)}: this formula was never calculated, so the workbook "
                "holds no value for it. Open the workbook in a spreadsheet, have it recalculate, and save it again."
            )

    def _labels(self, name: str) -> Labels:
        return self.column(name).labels()

    def _numbers(self, name: str, mark: str | None) -> Numbers:
        return self.column(name).numbers(mark)

    def _holding(self, name: str, keys: frozenset[str]) -> bytes:
        return self.column(name).holding(keys)

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        found: T = self._known[key]
        return found


def _sampled(size: int) -> list[range]:
    """The first rows, and then blocks at even steps up to the last row."""
    rest = size - _FIRST_SAMPLED
    if rest <= _SAMPLED_BLOCKS * BLOCK_ROWS:
        return [range(size)]
    ends = (_FIRST_SAMPLED + rest * step // _SAMPLED_BLOCKS for step in range(1, _SAMPLED_BLOCKS + 1))
    return [range(_FIRST_SAMPLED), *(range(end - BLOCK_ROWS, end) for end in ends)]
