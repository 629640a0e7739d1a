"""Metrics of three classes or more. Averages run over the classes in the truth."""

from functools import partial
from math import fsum
from typing import NamedTuple

from . import agreement
from .agreement import Grid, Margins, Slope
from .counts import Counts
from .estimate import MIN_FOR_INTERVAL, NO_CASES, Estimate, proportion, too_few
from .sampling import Cells


class ClassTable(NamedTuple):
    """A table whose rows are the actual classes, and which holds at least one case."""

    grid: Grid
    sums: Margins
    cells: Cells | None = None

    @classmethod
    def of(cls, grid: Grid, cells: Cells | None = None) -> "ClassTable":
        return cls(grid, Margins.of(grid), cells)

    def real_classes(self) -> list[Counts]:
        return [c for c in against_the_rest(self.sums) if c.positives]

    def cells_of(self, number: int) -> Cells | None:
        """The four cells of one class against the rest."""
        if self.cells is None:
            return None
        classes = range(len(self.grid))
        numbers = (2 * (predicted != number) + (actual != number) for actual in classes for predicted in classes)
        return self.cells.regrouped(list(numbers), 4)


def against_the_rest(sums: Margins) -> list[Counts]:
    cells = zip(sums.diagonal, sums.actual, sums.predicted)
    return [Counts(tp, flagged - tp, real - tp, max(0, sums.n - real - flagged + tp)) for tp, real, flagged in cells]


def accuracy(table: ClassTable) -> Estimate:
    if table.cells is None:
        return proportion(sum(table.sums.diagonal), table.sums.n, NO_CASES)
    classes = range(len(table.grid))
    right_or_wrong = table.cells.regrouped([int(actual != predicted) for actual in classes for predicted in classes], 2)
    return right_or_wrong.share((1, 0), (1, 1))


def macro_precision(table: ClassTable) -> Estimate:
    """A class that is never predicted counts as 0."""
    real = table.real_classes()
    return Estimate(fsum(c.precision for c in real if c.flagged) / len(real))


def macro_recall(table: ClassTable) -> Estimate:
    real = table.real_classes()
    return Estimate(fsum(c.recall for c in real) / len(real))


def macro_f1(table: ClassTable) -> Estimate:
    grid, sums, cells = table
    sizes = [size for size in sums.actual if size]
    statistic = partial(_averaged_f1, [1 / len(sizes) if size else 0 for size in sums.actual])
    if cells:
        sizes = [size for size in map(sum, agreement.square(cells.cases)) if size]
    if min(sizes) < MIN_FOR_INTERVAL:
        return too_few(statistic(sums).value, min(sizes), "cases of every class")
    return agreement.padded_interval(grid, cells, statistic(sums).value, statistic, floor=0)


def weighted_f1(table: ClassTable) -> Estimate:
    return agreement.with_interval(*table, partial(_averaged_f1, None), floor=0)


def _averaged_f1(fixed_weights: list[float] | None, sums: Margins) -> Slope:
    """With no fixed weights, each class weighs as its share of the truth. After Takahashi et al. (2022)."""
    weights = fixed_weights or [size / sums.n for size in sums.actual]
    spans = [(real + flagged) or 1 for real, flagged in zip(sums.actual, sums.predicted)]
    f1 = [2 * tp / span for tp, span in zip(sums.diagonal, spans)]
    value = fsum(weight * f for weight, f in zip(weights, f1)) / fsum(weights)
    pull = [-sums.n * weight * f / span for weight, f, span in zip(weights, f1, spans)]
    by_row = pull if fixed_weights else [x + f - value for x, f in zip(pull, f1)]
    return Slope(value, by_row, pull, [2 * sums.n * weight / span for weight, span in zip(weights, spans)])
