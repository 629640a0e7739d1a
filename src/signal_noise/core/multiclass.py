"""Metrics of three classes or more. Averages run over the classes in the truth."""

from functools import partial
from math import fsum

from . import agreement
from .agreement import NO_CASES, Grid, Margins, Slope
from .counts import Counts
from .estimate import MIN_FOR_INTERVAL, Estimate, proportion, too_few


def against_the_rest(sums: Margins) -> list[Counts]:
    cells = zip(sums.diagonal, sums.actual, sums.predicted)
    return [Counts(tp, flagged - tp, real - tp, sums.n - real - flagged + tp) for tp, real, flagged in cells]


def estimates(grid: Grid) -> dict[str, Estimate]:
    """Of a table whose rows are the actual classes, and which holds at least one case."""
    sums = Margins.of(grid)
    real = [c for c in against_the_rest(sums) if c.positives]
    recall = Estimate(fsum(c.tp / c.positives for c in real) / len(real))
    return {
        "accuracy": proportion(sum(sums.diagonal), sums.n, NO_CASES),
        "balanced_accuracy": recall,
        # A class that is never predicted counts as 0.
        "macro_precision": Estimate(fsum(c.tp / (c.flagged or 1) for c in real) / len(real)),
        "macro_recall": recall,
        "macro_f1": _macro_f1(grid, sums),
        "weighted_f1": agreement.with_interval(grid, sums, partial(_averaged_f1, None), floor=0),
        "mcc": agreement.mcc(grid),
        "kappa": agreement.kappa(grid),
    }


def _macro_f1(grid: Grid, sums: Margins) -> Estimate:
    sizes = [size for size in sums.actual if size]
    statistic = partial(_averaged_f1, [1 / len(sizes) if size else 0 for size in sums.actual])
    if min(sizes) < MIN_FOR_INTERVAL:
        return too_few(statistic(sums).value, min(sizes), "cases of every class")
    return agreement.padded_interval(grid, statistic(sums).value, statistic, floor=0)


def _averaged_f1(fixed_weights: list[float] | None, sums: Margins) -> Slope:
    """With no fixed weights, each class weighs as its share of the truth. After Takahashi et al. (2022)."""
    weights = fixed_weights or [size / sums.n for size in sums.actual]
    spans = [(real + flagged) or 1 for real, flagged in zip(sums.actual, sums.predicted)]
    f1 = [2 * tp / span for tp, span in zip(sums.diagonal, spans)]
    value = fsum(weight * f for weight, f in zip(weights, f1)) / fsum(weights)
    pull = [-sums.n * weight * f / span for weight, f, span in zip(weights, f1, spans)]
    by_row = pull if fixed_weights else [x + f - value for x, f in zip(pull, f1)]
    return Slope(value, by_row, pull, [2 * sums.n * weight / span for weight, span in zip(weights, spans)])
