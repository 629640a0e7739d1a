"""Columns on the standard library. Every loop that can runs in C; masks and small codes are bytes."""

import math
import operator
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, compress, count, islice, repeat
from typing import Any, Self

from .base import DIGITS_OF_A_SINGLE, Column, Operation

_BYTE = 256
# Cells in the grid that narrows a search: few enough to stay in the processor's cache.
_GRID = 16_384
_STRETCH = 64
_sumprod = getattr(math, "sumprod", lambda first, second: sum(map(operator.mul, first, second)))


class PlainColumn(Column):
    """`values` is a list, a range, an array or bytes."""

    __slots__ = ()

    @classmethod
    def of(cls, values: Iterable[float] | Column) -> Self:
        if isinstance(values, Column):
            return values if isinstance(values, cls) else cls(values.tolist())
        return cls(values if isinstance(values, list | range | array | bytes) else list(values))

    @classmethod
    def widened(cls, singles: Any) -> Self:
        values = array("d", singles)
        rows: Sequence[int] = range(len(values))
        for digits in DIGITS_OF_A_SINGLE:
            exact = list(map(values.__getitem__, rows))
            short = list(map(float, map(f"%.{digits}g".__mod__, exact)))
            fits = bytes(map(operator.eq, array("f", short), exact))
            for row, value in compress(zip(rows, short), fits):
                values[row] = value
            rows = list(compress(rows, map(operator.not_, fits)))
        return cls(values)

    @classmethod
    def leaders(cls, columns: Sequence[Self]) -> tuple[Self, Self]:
        each = [column.values for column in columns]
        greatest = array("d", map(max, zip(*each)))
        return cls(_compact(map(operator.indexOf, zip(*each), greatest), len(each))), cls(greatest)

    def _item(self, at: int) -> Any:
        return self.values[at]

    def _calculate(self, operation: Operation, left: Column | float, right: Column | float) -> Self:
        if operation is operator.sub and isinstance(left, int) and isinstance(steps := self.values, range):
            return type(self)(range(left - steps.start, left - steps.stop, -steps.step))
        return type(self)(list(map(operation, _each(left), _each(right))))

    def _compare(self, operation: Operation, other: Column | float) -> Self:
        if isinstance(self.values, bytes) and not isinstance(other, Column):
            return type(self)(self.values.translate(bytes(map(operation, range(_BYTE), repeat(other)))))
        return type(self)(bytes(map(operation, self.values, _each(other))))

    def _combine(self, operation: Operation, mask: Column) -> Self:
        bits = operation(int.from_bytes(self.values), int.from_bytes(mask.values))
        return type(self)(bits.to_bytes(len(self)))

    def tolist(self) -> list[Any]:
        return list(self.values)

    def log(self) -> Self:
        return type(self)(array("d", map(math.log, self.values)))

    def rounded(self) -> Self:
        return type(self)(list(map(round, self.values)))

    def where(self, mask: Column, otherwise: Column) -> Self:
        return self._alike(map(tuple.__getitem__, zip(otherwise.values, self.values), mask.values))

    def sum(self) -> Any:
        if isinstance(self.values, bytes) and not self.values.translate(None, b"\0\1"):
            return self.values.count(1)
        return sum(self.values)

    def dot(self, other: Column) -> Any:
        is_ones = isinstance(self.values, bytes) and self.values.count(1) == len(self)
        return sum(other.values) if is_ones else _sumprod(self.values, other.values)

    def ends(self) -> tuple[Any, Any]:
        return min(self.values), max(self.values)

    def running(self) -> Self:
        return type(self)(list(accumulate(self.values, initial=0)))

    def padded(self, before: Sequence[float] = (), after: Sequence[float] = ()) -> Self:
        return type(self)([*before, *self.values, *after])

    def sorted(self) -> Self:
        return type(self)(sorted(self.values))

    def compacted(self) -> Self:
        return type(self)(array("d", self.values).tolist())

    def order(self) -> Self:
        return type(self)(sorted(range(len(self)), key=self.values.__getitem__))

    def distinct(self) -> tuple[Self, Self]:
        found = sorted(set(self.values))
        places = dict(zip(found, count()))
        return type(self)(found), type(self)(_compact(map(places.__getitem__, self.values), len(found)))

    def place(self, value: float, *, after_equals: bool = False) -> int:
        return (bisect_right if after_equals else bisect_left)(self.values, value)

    def search(self, values: Column, *, after_equals: bool = False) -> Self:
        """A stretch of values at a time, each within the places of its ends."""
        find = bisect_right if after_equals else bisect_left
        places: list[int] = []
        for start in range(0, len(values), _STRETCH):
            stretch = values.values[start : start + _STRETCH]
            near = repeat(places[-1] if places else 0), repeat(find(self.values, stretch[-1]))
            places += map(find, repeat(self.values), stretch, *near)
        return type(self)(places)

    def search_unsorted(self, values: Column) -> Self:
        """An even grid narrows each search to a few values."""
        largest = max(map(abs, values.ends())) if len(values) else 0
        # A power of two, so that scaling is exact.
        scale = 2.0 ** min(1000, min(len(self), _GRID).bit_length() - math.frexp(largest)[1])
        reach = math.ceil(largest * scale) + 1
        edges = self.search(self.of(range(-reach, reach + 1)) / scale).values
        # Negative cells come last, where a negative index finds them.
        starts, ends = edges[reach:-1] + edges[:reach], edges[reach + 1 :] + edges[1 : reach + 1]
        at = array("i", map(math.floor, map(operator.mul, values.values, repeat(scale))))
        bounds = map(starts.__getitem__, at), map(ends.__getitem__, at)
        return type(self)(array("i", map(bisect_left, repeat(self.values), values.values, *bounds)))

    def select(self, mask: Column) -> Self:
        """Floats are boxed here once, and not again by each pass that follows."""
        chosen = compress(self.values, mask.values)
        return type(self)(bytes(chosen) if isinstance(self.values, bytes) else list(chosen))

    def take(self, rows: Column) -> Self:
        if isinstance(self.values, range) and self.values == range(len(self)):
            return type(self)(rows.values)
        return self._alike(map(self.values.__getitem__, rows.values))

    def recoded(self, numbers: Sequence[int]) -> Self:
        size = max(numbers, default=0) + 1
        if isinstance(self.values, bytes) and size <= _BYTE:
            return type(self)(self.values.translate(bytes(numbers[:_BYTE]).ljust(_BYTE)))
        return type(self)(_compact(map(numbers.__getitem__, self.values), size))

    def rows(self, most: int | None = None) -> Self:
        if (marked := self.sum()) == len(self):
            return type(self)(range(marked)[:most])
        are_few = most is not None or marked < len(self) // 8
        found = _found_in(self.values) if are_few else compress(count(), self.values)
        return type(self)(array("i", islice(found, most)))

    def tally(self, size: int, amounts: Column | None = None) -> Self:
        if amounts is not None:
            totals = [0] * size
            for code, amount in zip(self.values, amounts.values):
                totals[code] += amount
            return type(self)(totals)
        if isinstance(self.values, bytes) and size <= 32:
            return type(self)(list(map(self.values.count, range(size))))
        return type(self)(list(map(Counter(self.values).get, range(size), repeat(0))))

    def paired(self, other: Column, size: int) -> Self:
        fits = isinstance(self.values, bytes) and isinstance(other.values, bytes) and size < _BYTE
        if fits and not self.values.translate(None, bytes(range(_BYTE // size))):
            # No byte carries into the next, so the columns can be added as two long numbers.
            whole = int.from_bytes(self.values) * size + int.from_bytes(other.values)
            return type(self)(whole.to_bytes(len(self)))
        return type(self)(array("q", map(operator.add, map(operator.mul, self.values, repeat(size)), other.values)))

    def _alike(self, values: Iterable[Any]) -> Self:
        """Stored as compactly as this column is."""
        if isinstance(self.values, array):
            return type(self)(array(self.values.typecode, values))
        return type(self)(bytes(values) if isinstance(self.values, bytes) else list(values))


def _each(operand: Column | float) -> Iterable[Any]:
    return operand.values if isinstance(operand, Column) else repeat(operand)


def _compact(codes: Iterable[int], size: int) -> "bytes | array[int]":
    return bytes(codes) if size <= _BYTE else array("i", codes)


def _found_in(mask: bytes) -> Iterator[int]:
    row = -1
    while (row := mask.find(1, row + 1)) >= 0:
        yield row
