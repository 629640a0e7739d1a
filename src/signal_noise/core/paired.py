"""Two models on the same cases: differences, first minus second, with intervals and p-values."""

from collections.abc import Sequence
from itertools import product
from math import erfc, sqrt
from typing import NamedTuple

from . import binomial, two_class
from .columns import Column
from .estimate import MIN_FOR_INTERVAL, Estimate, Z, too_few, undefined, within
from .prevalence import ClassWeights
from .ranking import Ranking, area
from .sampling import Cells, dot
from .two_class import Share, absent_class

# The metrics of counts that are compared, each as one sum of cells over another.
SHARES = {
    "accuracy": two_class.accuracy,
    "precision": two_class.precision,
    "recall": two_class.recall,
    "f1": Share((2, 0, 0, 0), (2, 1, 1, 0), ""),
    "specificity": two_class.specificity,
}
# The eight kinds of case, by the cell that each is in for the first model and for the second: 0 to 3, from TP to TN.
_KINDS = [(2 * first + truth, 2 * second + truth) for truth, first, second in product((0, 1), repeat=3)]
_DIFFER = [first != second for first, second in _KINDS]


class Gap(NamedTuple):
    estimate: Estimate
    p: float | None = None
    variance: float = 0

    @classmethod
    def normal(cls, value: float, centre: float, variance: float) -> "Gap":
        reach = Z * sqrt(max(variance, 0))
        p = erfc(abs(centre) / sqrt(2 * variance)) if value and variance > 0 else 1.0
        return cls(within(value, max(-1.0, centre - reach), min(1.0, centre + reach)), p, variance)

    def at_least_as_wide_as(self, variance: float) -> "Gap":
        """Where more is uncertain than the cases that the two flag differently."""
        value = self.estimate.value
        if value is None or self.p is None:
            return self
        wider = Gap.normal(value, value, max(variance, self.variance))
        return wider._replace(p=max(self.p, wider.p or 0))


def kinds_of(is_positive: Column, first_flags: Column, second_flags: Column) -> Column:
    """Which of the eight kinds each case is."""
    return (~is_positive).paired(~first_flags, 2).paired(~second_flags, 2)


def label_gap(key: str, totals: Sequence[float], cells: Cells | None, weights: ClassWeights) -> Gap:
    """From how many cases there are of each kind. Exact tests serve wherever cases are equal and independent."""
    gap = _by_delta_method(SHARES[key], totals, cells, weights)
    if cells or gap.p is None:
        return gap
    _, only_first_catches, only_second_catches, _, _, only_second_clears, only_first_clears, _ = map(int, totals)
    if key == "accuracy" and weights == ClassWeights():
        only_first, only_second = only_first_catches + only_first_clears, only_second_catches + only_second_clears
        return accuracy(only_first, only_second, int(sum(totals)))
    if key == "recall":
        return gap._replace(p=_mcnemar(only_first_catches, only_second_catches))
    if key == "specificity":
        return gap._replace(p=_mcnemar(only_first_clears, only_second_clears))
    return gap


def accuracy(only_first: int, only_second: int, n: int) -> Gap:
    """From the cases that only one model gets right. Exact McNemar (1947); interval of Bonett and Price (2012)."""
    centre = (only_first - only_second) / (n + 2)
    variance = ((only_first + only_second + 2) / (n + 2) - centre**2) / (n + 2)
    return Gap.normal((only_first - only_second) / n, centre, variance)._replace(p=_mcnemar(only_first, only_second))


def _by_delta_method(share: Share, totals: Sequence[float], cells: Cells | None, weights: ClassWeights) -> Gap:
    """Half a case is added wherever the flags differ."""
    pads = [pad / 2 * differs for pad, differs in zip(cells.pads if cells else [1] * len(totals), _DIFFER)]
    padded = [total + pad for total, pad in zip(totals, pads)]
    of_class = list(map(float, weights))
    values, centres, slopes, bottoms = [], [], [], []
    for own_cells in zip(*_KINDS):
        top, bottom = ([half[cell] * of_class[cell % 2] for cell in own_cells] for half in share[:2])
        if not dot(bottom, totals):
            return Gap(undefined("It is undefined for one of the models."))
        base = dot(bottom, padded)
        values.append(dot(top, totals) / dot(bottom, totals))
        centres.append(dot(top, padded) / base)
        slopes.append([(a - centres[-1] * b) / base for a, b in zip(top, bottom)])
        bottoms.append(bottom)
    value, centre = values[0] - values[1], centres[0] - centres[1]
    slope = [first - second for first, second in zip(*slopes)]
    if cells is None:
        return Gap.normal(value, centre, dot(padded, [s * s for s in slope]))
    if (clusters := min(map(cells.clusters_in, bottoms))) < MIN_FOR_INTERVAL:
        return Gap(too_few(value, clusters, cells.unit))
    return Gap.normal(value, centre, cells.variance(slope, clusters, 0.5))


def roc_auc(first: Ranking, second: Ranking) -> Gap:
    """DeLong, DeLong and Clarke-Pearson (1988), with a slightly padded variance."""
    if absent := absent_class(first.sweep.positives.total, first.sweep.negatives.total):
        return Gap(absent)
    value = area(first.sweep) - area(second.sweep)
    if scarce := first.scarce(value):
        return Gap(scarce)
    shifts = [ours - theirs for ours, theirs in zip(first.placements(), second.placements())]
    if first.sampling:
        variance = first.sampled_variance(first.sampling, *(shift - value for shift in shifts))
    else:
        squares = (scores.sum_of_squares(shift) for scores, shift in zip(first.sweep.classes, shifts))
        sizes = (scores.total for scores in first.sweep.classes)
        variance = sum(max(0, total / size - value**2) / (size - 1) for total, size in zip(squares, sizes))
    p, n = first.effective_sizes()
    return Gap.normal(value, value, variance + (p**-2 + n**-2) / 16)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """P-values adjusted for how many there are (Holm 1979).

    >>> holm([0.01, None, 0.04, 0.03])
    [0.03, None, 0.06, 0.06]
    """
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted, highest = list(p_values), 0.0
    for rank, (p, index) in enumerate(ranked):
        highest = max(highest, min(1.0, (len(ranked) - rank) * p))
        adjusted[index] = highest
    return adjusted


def _mcnemar(b: int, c: int) -> float:
    return 1.0 if b == c else min(1.0, 2 * binomial.lower_tail(min(b, c), b + c, 0.5))
