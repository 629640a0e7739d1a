"""A table whose columns can give their labels or numbers without going through text.

Those are short cuts. Wherever one might answer otherwise than the rules for text, the text is read.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf, isfinite, isnan

from ..cases.labels import Labels, key_of
from ..core.columns import Column, PlainColumn, kind_for
from ..errors import InputError
from . import numerals
from .source import Numbers
from .table import BLOCK_ROWS, Table
from .text_column import JOINT, TextColumn
from .typed_column import Coded, TypedColumn, as_floats

# The rows whose text settles the decimal mark.
_OPENING = 4 * BLOCK_ROWS


class TypedTable(Table):
    """For Parquet, data frames, and large delimited files. By default, rows are counted from 1."""

    def __init__(
        self,
        columns: Iterable[tuple[str, TypedColumn]],
        size: int,
        unit: str = "row",
        place: Callable[[int], int] = (1).__add__,
    ) -> None:
        super().__init__(unit)
        self.size, self.place = size, place
        self._columns = {self._add_name(name): column for name, column in columns}
        # Each row's index in the columns, once some are gone.
        self._rows: Column | None = None

    def rough_values(self, name: str, first: int) -> "array[float]":
        values = self._floats(name, None) if first > _OPENING else None
        return super().rough_values(name, first) if values is None else values

    def _blocks(self, name: str, rows: range) -> Iterator[str]:
        for start in rows[::BLOCK_ROWS]:
            cells = self._cells(name, range(start, min(start + BLOCK_ROWS, rows.stop)))
            block = JOINT.join(cells)
            yield block if block.count(JOINT) < len(cells) else JOINT.join(cell.replace(JOINT, " ") for cell in cells)

    def _cells(self, name: str, rows: range) -> list[str]:
        if self._rows is None:
            return self._columns[name].cells(rows)
        wanted = self._rows[rows.start : rows.stop].tolist()
        cells = self._columns[name].cells(range(wanted[0], wanted[-1] + 1))
        return [cells[row - wanted[0]] for row in wanted]

    def _keep(self, kept: bytes) -> None:
        rows, place = kind_for(self.size).of(kept).rows(), self.place
        self.size, self.place = len(rows), lambda row: place(rows[row])
        self._rows = self._rows.take(self._rows.of(rows)) if self._rows else rows

    def _labels(self, name: str) -> Labels:
        coded = self._coded(name)
        return Labels.coded(name, PlainColumn.of(coded.codes), coded.spellings) if coded else super()._labels(name)

    def _numbers(self, name: str, mark: str | None) -> Numbers:
        values = self._floats(name, mark)
        return super()._numbers(name, mark) if values is None else Numbers(values)

    def _holding(self, name: str, keys: frozenset[str]) -> bytes:
        sample = self.sample(name)
        if 2 * len(set(sample)) <= len(sample) and (coded := self._coded(name)):
            spellings = TextColumn(name, [spelling.replace(JOINT, " ") for spelling in coded.spellings], str)
            return bytes(PlainColumn.of(coded.codes).recoded(spellings.holding(keys)).values)
        # As floats, one mark of a missing value cannot be told from another.
        values = None if any(map(numerals.is_missing, keys)) else self._floats(name, ".")
        if values is None:
            return super()._holding(name, keys)
        wanted = {value for key in keys if not isnan(value := numerals.rough_value(key_of(key)))}
        return bytes(map(wanted.__contains__, values)) if wanted else bytes(self.size)

    def _coded(self, name: str) -> Coded | None:
        coded = self._once(("coded", name), self._columns[name].coded)
        if coded is None or self._rows is None:
            return coded
        left = Labels.of(name, [self._rows.of(coded.codes).take(self._rows).tolist()])
        return Coded(left.codes.values, [coded.spellings[int(code)] for code in left.spellings])

    def _floats(self, name: str, mark: str | None) -> "array[float] | None":
        mark = mark or self._opening_mark(name)
        values = self._columns[name].floats(mark) if mark else None
        if values is None:
            return None
        column = kind_for(len(values)).of(values)
        if self._rows:
            column = column.take(column.of(self._rows))
            values = as_floats(column.values)
        has_infinity = not isfinite(column.sum()) and (column.equals(inf) | column.equals(-inf)).sum()
        return None if has_infinity else values

    def _opening_mark(self, name: str) -> str | None:
        """The decimal mark, where the opening rows settle it for a column that has no other."""
        opening = self.column(name, _OPENING)
        with suppress(InputError):
            mark = opening.decimal_mark()
            return mark if not self.semicolons or any(mark in block for block in opening.joined) else None
        return None
