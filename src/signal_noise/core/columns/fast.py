"""Columns on NumPy, for large inputs. Only this module of the core needs more than the standard library."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np

from .base import Column, Operation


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
        return cls(np.asarray(given if hasattr(given, "__len__") else list(given)))

    @classmethod
    def leaders(cls, columns: Sequence[Self]) -> tuple[Self, Self]:
        greatest, which = columns[0].values.copy(), np.zeros(len(columns[0]), np.int32)
        for number, column in enumerate(columns[1:], 1):
            which[column.values > greatest] = number
            np.maximum(greatest, column.values, out=greatest)
        return cls(which), cls(greatest)

    def _item(self, at: int) -> Any:
        return self.values.item(at)

    def _calculate(self, operation: Operation, left: Column | float, right: Column | float) -> Self:
        return type(self)(operation(_wide(left), _wide(right)))

    def _compare(self, operation: Operation, other: Column | float) -> Self:
        return type(self)(operation(self.values, other.values if isinstance(other, Column) else other))

    def _combine(self, operation: Operation, mask: Column) -> Self:
        return type(self)(operation(_mask(self), _mask(mask)))

    def __invert__(self) -> Self:
        return type(self)(~_mask(self))

    def tolist(self) -> list[Any]:
        return list(self.values.tolist())

    def log(self) -> Self:
        return type(self)(np.log(self.values))

    def rounded(self) -> Self:
        return type(self)(np.rint(self.values))

    def where(self, mask: Column, otherwise: Column) -> Self:
        return type(self)(np.where(mask.values, self.values, otherwise.values))

    def sum(self) -> Any:
        with np.errstate(all="ignore"):
            return int(np.count_nonzero(self.values)) if self.values.dtype == bool else self.values.sum().item()

    def dot(self, other: Column) -> Any:
        # BLAS would start threads, which cost more than they save here.
        return np.einsum("i,i", _wide(self), _wide(other)).item()

    def ends(self) -> tuple[Any, Any]:
        return self.values.min().item(), self.values.max().item()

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
        return int(self.values.searchsorted(value, "right" if after_equals else "left"))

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
        return type(self)(self.values.take(rows.values) if len(rows) else self.values[:0])

    def recoded(self, numbers: Sequence[int]) -> Self:
        table = np.asarray(numbers, np.min_scalar_type(max(numbers, default=0)))
        return type(self)(table[_codes(self)])

    def rows(self, most: int | None = None) -> Self:
        return type(self)(np.flatnonzero(self.values)[:most])

    def tally(self, size: int, amounts: Column | None = None) -> Self:
        codes = _codes(self)
        if amounts is not None:
            totals = np.bincount(codes, amounts.values, size)
            return type(self)(totals if amounts.values.dtype.kind == "f" else totals.astype(np.int64))
        if size <= 8:  # Counting by comparison spares widening every code.
            return type(self)(np.array([np.count_nonzero(codes == code) for code in range(size)]))
        return type(self)(np.bincount(codes, minlength=size))

    def paired(self, other: Column, size: int) -> Self:
        kind = np.min_scalar_type((int(self.values.max(initial=0)) + 1) * size)
        wide_enough = np.int64 if kind.itemsize > 4 else kind
        return type(self)(self.values.astype(wide_enough) * size + other.values.astype(wide_enough, copy=False))


def _wide(operand: Column | float) -> Any:
    if not isinstance(operand, Column):
        return operand
    return operand.values if operand.values.dtype.kind == "f" else operand.values.astype(np.int64, copy=False)


def _mask(column: Column) -> Any:
    return column.values.astype(bool, copy=False)


def _codes(column: Column) -> Any:
    return column.values.view(np.uint8) if column.values.dtype == bool else column.values
