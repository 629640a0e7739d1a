"""Columns on NumPy, for large inputs. Only this module of the core needs more than the standard library."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

import numpy as np

from .base import DIGITS_OF_A_SINGLE, Column, Operation

# Rows at a time, where that keeps a step's scratch arrays in the processor's cache.
_PIECE = 32_768
# Up to so many codes, counting each by comparison is quicker than widening them all.
_FEW_CODES = 8


class FastColumn(Column):
    """`values` is a flat array. Masks and codes may be narrow, so they are widened before any arithmetic."""

    __slots__ = ()

    @classmethod
    def of(cls, values: Iterable[float] | Column) -> Self:
        given: Any = values.values if isinstance(values, Column) else values
        if isinstance(given, range):
            return cls(np.arange(given.start, given.stop, given.step))
        if isinstance(given, bytes):
            return cls(np.frombuffer(given, np.uint8))
        found = np.asarray(given if hasattr(given, "__len__") else list(given))
        return cls(found if len(found) else np.zeros(0, np.int64))

    @classmethod
    def widened(cls, singles: Any) -> Self:
        singles = np.asarray(singles)
        values = singles.astype(float)
        with np.errstate(all="ignore"):
            for narrow, wide in zip(_pieces(singles), _pieces(values)):
                exact, units = wide.copy(), 10 ** -np.ceil(np.log10(abs(wide)))
                for digits in reversed(DIGITS_OF_A_SINGLE):
                    # Whole powers of ten are exact, and their inverses are not.
                    scale = units * 10**digits
                    up, down = np.rint(np.maximum(scale, 1)), np.rint(np.maximum(1 / scale, 1))
                    short = np.rint(exact * up / down) * down / up
                    np.copyto(wide, short, where=short.astype(np.float32) == narrow)
        return cls(values)

    @classmethod
    def leaders(cls, columns: Sequence[Self]) -> tuple[Self, Self]:
        greatest, which = columns[0].values.copy(), np.zeros(len(columns[0]), np.int32)
        for number, column in enumerate(columns[1:], 1):
            which[column.values > greatest] = number
            np.maximum(greatest, column.values, out=greatest)
        return cls(which), cls(greatest)

    def _item(self, at: int) -> Any:
        return _codes(self).item(at)

    def _calculate(self, operation: Operation, left: Column | float, right: Column | float) -> Self:
        return type(self)(operation(_wide(left), _wide(right)))

    def _compare(self, operation: Operation, other: Column | float) -> Self:
        return type(self)(operation(self.values, other.values if isinstance(other, Column) else other))

    def _combine(self, operation: Operation, mask: Column) -> Self:
        return type(self)(operation(_mask(self), _mask(mask)))

    def __invert__(self) -> Self:
        return type(self)(~_mask(self))

    def tolist(self) -> list[Any]:
        found: list[Any] = _codes(self).tolist()
        return found

    def log(self) -> Self:
        return type(self)(np.log(_wide(self)))

    def rounded(self) -> Self:
        return type(self)(np.rint(_wide(self)))

    def where(self, mask: Column, otherwise: Column) -> Self:
        return type(self)(np.where(mask.values, self.values, otherwise.values))

    def sum(self) -> Any:
        with np.errstate(all="ignore"):
            return int(np.count_nonzero(self.values)) if self.values.dtype == bool else self.values.sum().item()

    def dot(self, other: Column) -> Any:
        # BLAS would start threads, which cost more than they save here.
        return np.einsum("i,i", _wide(self), _wide(other)).item()

    def ends(self) -> tuple[Any, Any]:
        return _codes(self).min().item(), _codes(self).max().item()

    def running(self) -> Self:
        values = _wide(self)
        sums = np.zeros(len(values) + 1, values.dtype)
        np.cumsum(values, out=sums[1:])
        return type(self)(sums)

    def padded(self, before: Sequence[float] = (), after: Sequence[float] = ()) -> Self:
        return type(self)(np.concatenate([part for part in (before, self.values, after) if len(part)] or [self.values]))

    def sorted(self) -> Self:
        return type(self)(np.sort(self.values))

    def order(self) -> Self:
        return type(self)(np.argsort(self.values, kind="stable"))

    def distinct(self) -> tuple[Self, Self]:
        found, places = np.unique(self.values, return_inverse=True)
        return type(self)(found), type(self)(places)

    def place(self, value: float, *, after_equals: bool = False) -> int:
        side: Any = "right" if after_equals else "left"
        if self.values.dtype.kind != "f" and math.isfinite(value):
            # To meet a fraction, the whole column would first be converted.
            value = math.floor(value) if after_equals else math.ceil(value)
        return int(self.values.searchsorted(value, side))

    def search(self, values: Column, *, after_equals: bool = False) -> Self:
        return type(self)(self.values.searchsorted(values.values, "right" if after_equals else "left"))

    def search_unsorted(self, values: Column) -> Self:
        """Sorting first is quicker than a search that jumps about in memory."""
        order = np.argsort(values.values)
        places = np.empty(len(order), np.int32)
        places[order] = self.values.searchsorted(values.values[order])
        return type(self)(places)

    def select(self, mask: Column) -> Self:
        return type(self)(np.compress(_mask(mask), self.values))

    def take(self, rows: Column) -> Self:
        return type(self)(self.values.take(_codes(rows)))

    def recoded(self, numbers: Sequence[int]) -> Self:
        table = np.asarray(numbers, np.min_scalar_type(max(numbers, default=0)))
        codes = _codes(self)
        found = np.empty(len(codes), table.dtype)
        for old, new in zip(_pieces(codes), _pieces(found)):
            table.take(old, out=new, mode="clip")
        return type(self)(found)

    def rows(self, most: int | None = None) -> Self:
        return type(self)(np.flatnonzero(self.values)[:most])

    def tally(self, size: int, amounts: Column | None = None) -> Self:
        codes = _codes(self)
        if amounts is not None:
            totals = np.bincount(codes, amounts.values, size)
            return type(self)(totals if amounts.values.dtype.kind == "f" else totals.astype(np.int64))
        if size <= _FEW_CODES:
            return self.of([int(np.count_nonzero(codes == code)) for code in range(size)])
        parts = (np.bincount(piece, minlength=size) for piece in _pieces(codes, max(_PIECE, 8 * size)))
        return type(self)(sum(parts, np.zeros(size, np.int64)))

    def paired(self, other: Column, size: int) -> Self:
        kind = np.min_scalar_type((int(self.values.max(initial=0)) + 1) * size)
        wide_enough = np.int64 if kind.itemsize > 4 else kind
        return type(self)(self.values.astype(wide_enough) * size + other.values.astype(wide_enough, copy=False))


def _wide(operand: Column | float) -> Any:
    if not isinstance(operand, Column):
        return operand
    return operand.values if operand.values.dtype.kind == "f" else operand.values.astype(np.int64, copy=False)


def _pieces(values: Any, rows: int = _PIECE) -> Iterator[Any]:
    return (values[start : start + rows] for start in range(0, len(values), rows))


def _mask(column: Column) -> Any:
    return column.values.astype(bool, copy=False)


def _codes(column: Column) -> Any:
    """With yes and no as 1 and 0."""
    return column.values.view(np.uint8) if column.values.dtype == bool else column.values
