"""Statistics of a whole K × K table (rows actual), with delta-method intervals: kappa, MCC and averaged F1."""

from collections.abc import Callable, Iterator, Sequence
from math import copysign, fsum, isqrt, sqrt
from operator import mul
from typing import Any, NamedTuple

from .estimate import MIN_FOR_INTERVAL, NO_CASES, Estimate, effective_count, too_few, undefined
from .sampling import Cells

Grid = Sequence[Sequence[int]]


class Margins(NamedTuple):
    """A table's sums, as integers: float shares would push MCC past 1 on huge counts."""

    actual: list[int]
    predicted: list[int]
    diagonal: list[int]
    n: int

    @classmethod
    def of(cls, grid: Grid) -> "Margins":
        actual = [sum(row) for row in grid]
        return cls(actual, [sum(column) for column in zip(*grid)], [row[k] for k, row in enumerate(grid)], sum(actual))

    @property
    def agreement_over_luck(self) -> int:
        return self.n * sum(self.diagonal) - sum(map(mul, self.actual, self.predicted))

    @property
    def outside_largest(self) -> int:
        return self.n - max(self.actual + self.predicted)

    def spread(self, first: list[int], second: list[int]) -> int:
        return self.n**2 - sum(map(mul, first, second))


class Slope(NamedTuple):
    """A statistic, and n times its gradient at cell (i, j): by_row[i] + by_column[j], plus on_diagonal[i] if i = j."""

    value: float
    by_row: list[float]
    by_column: list[float]
    on_diagonal: list[float]


def kappa(grid: Grid, cells: Cells | None = None) -> Estimate:
    """Cohen's kappa. Variance: Fleiss, Cohen and Everitt (1969)."""
    sums = Margins.of(grid)
    if not sums.spread(sums.actual, sums.predicted):
        return undefined("Every case is in one cell, so luck alone would agree as often." if sums.n else NO_CASES)
    return with_interval(grid, sums, cells, _kappa, floor=-1)


def mcc(grid: Grid, cells: Cells | None = None) -> Estimate:
    """Matthews correlation, for any number of classes (Gorodkin 2004)."""
    sums = Margins.of(grid)
    if not sums.n:
        return undefined(NO_CASES)
    if sums.n in sums.actual:
        return undefined("Only one class occurs in the truth.")
    if sums.n in sums.predicted:
        return undefined("Every case got the same prediction.")
    return with_interval(grid, sums, cells, _mcc, floor=-1)


def _kappa(sums: Margins) -> Slope:
    room = sums.spread(sums.actual, sums.predicted)
    value, scale = sums.agreement_over_luck / room, sums.n**2 / room
    pull = (value - 1) * scale / sums.n
    return Slope(value, [pull * c for c in sums.predicted], [pull * r for r in sums.actual], [scale] * len(sums.actual))


def _mcc(sums: Margins) -> Slope:
    n, excess = sums.n, sums.agreement_over_luck
    a, b = sums.spread(sums.actual, sums.actual), sums.spread(sums.predicted, sums.predicted)
    value, root = copysign(min(1.0, sqrt(excess**2 / (a * b))), excess), sqrt(a * b)
    totals = list(zip(sums.actual, sums.predicted))
    return Slope(
        value,
        [n * (value * r / a - c / root) for r, c in totals],
        [n * (value * c / b - r / root) for r, c in totals],
        [n * n / root] * len(totals),
    )


Statistic = Callable[[Margins], Slope]


def with_interval(grid: Grid, sums: Margins, cells: Cells | None, statistic: Statistic, floor: float) -> Estimate:
    value = statistic(sums).value
    outside = (Margins.of(square(cells.cases)) if cells else sums).outside_largest
    if outside < MIN_FOR_INTERVAL:
        return too_few(value, outside, "cases outside the largest row or column")
    return padded_interval(grid, cells, value, statistic, floor)


def padded_interval(grid: Grid, cells: Cells | None, value: float, statistic: Statistic, floor: float) -> Estimate:
    if cells:
        return _sampled_interval(cells, value, statistic, floor)
    # Scaling by K² keeps the padding of 1/K² a cell in integers.
    scale = len(grid) ** 2
    padded = [[scale * count + 1 for count in row] for row in grid]
    padded_sums = Margins.of(padded)
    slope = statistic(padded_sums)
    return effective_count(value, slope.value, scale * _variance(padded, padded_sums, slope), floor)


def _sampled_interval(cells: Cells, value: float, statistic: Statistic, floor: float) -> Estimate:
    """Clusters that lie wholly in a cell with most of the weight say little about the variance, and are not counted."""
    half = sum(cells.totals) / 2
    clusters = cells.clusters_in([total <= half for total in cells.totals])
    if clusters < MIN_FOR_INTERVAL:
        return too_few(value, clusters, cells.unit)
    cases_each = 2 / cells.size
    padded = square(cells.padded(cases_each))
    sums = Margins.of(padded)
    slope = statistic(sums)
    gradient = [deviation / sums.n for row in _deviations(sums, slope) for deviation in row]
    return effective_count(value, slope.value, cells.variance(gradient, clusters, cases_each), floor)


def square(flat: Sequence[Any]) -> Grid:
    side = isqrt(len(flat))
    return [flat[start : start + side] for start in range(0, len(flat), side)]


def _variance(grid: Grid, sums: Margins, slope: Slope) -> float:
    squares = (sum(map(mul, row, map(mul, each, each))) for row, each in zip(grid, _deviations(sums, slope)))
    return fsum(squares) / sums.n**2


def _deviations(sums: Margins, slope: Slope) -> Iterator[list[float]]:
    """Row by row, each cell's gradient less the mean gradient."""
    parts = zip((sums.actual, sums.predicted, sums.diagonal), (slope.by_row, slope.by_column, slope.on_diagonal))
    mean = fsum(fsum(map(mul, counts, gradient)) for counts, gradient in parts) / sums.n
    for i, by_row in enumerate(slope.by_row):
        deviations = [by_row - mean + by_column for by_column in slope.by_column]
        deviations[i] += slope.on_diagonal[i]
        yield deviations
