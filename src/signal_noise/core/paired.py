"""Two models on the same cases: differences, first minus second, with intervals and p-values."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from math import ceil, erfc, floor, frexp, sqrt
from operator import add, mul, sub
from typing import NamedTuple

from . import binomial
from .estimate import Estimate, Z, undefined, within
from .metrics import absent_class, scarce_class
from .sweep import Sweep

# How many cases have each (truth, flagged by the first model, flagged by the second), in 1s and 0s.
Cells = Mapping[tuple[int, int, int], int]
# Each metric's numerator and denominator, for one case with a given truth and flag.
RATIOS: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "precision": lambda truth, flag: (truth * flag, flag),
    "recall": lambda truth, flag: (truth * flag, truth),
    "f1": lambda truth, flag: (2 * truth * flag, truth + flag),
}
# Enough rows that each model's searches stay in the processor's cache, and few enough that the results do.
_BLOCK = 16_384
# For each score, twice the cases of the other class that it beats, plus those that it ties.
Placing = Callable[[Sequence[float]], list[int]]


class Gap(NamedTuple):
    estimate: Estimate
    p: float | None = None


def accuracy(only_first: int, only_second: int, n: int) -> Gap:
    """From the cases that only one model gets right. Exact McNemar (1947); interval of Bonett and Price (2012)."""
    split = only_first + only_second
    centre = (only_first - only_second) / (n + 2)
    return Gap(
        _around((only_first - only_second) / n, centre, ((split + 2) / (n + 2) - centre**2) / (n + 2)),
        _mcnemar(only_first, only_second),
    )


def ratio(key: str, cells: Cells) -> Gap:
    """Precision, recall or F1, by the delta method, with half a case added wherever the flags differ."""
    parts = RATIOS[key]

    def metric(counts: Mapping[tuple[int, int, int], float], model: int) -> tuple[float, float]:
        top, bottom = (sum(n * parts(cell[0], cell[model])[half] for cell, n in counts.items()) for half in (0, 1))
        return top / (bottom or 1), bottom

    (first, first_base), (second, second_base) = metric(cells, 1), metric(cells, 2)
    if not first_base or not second_base:
        return Gap(undefined("It is undefined for one of the models."))
    padded = {cell: n + (cell[1] != cell[2]) / 2 for cell, n in cells.items()}
    fitted = {model: metric(padded, model) for model in (1, 2)}

    def gradient(cell: tuple[int, int, int], model: int) -> float:
        (top, bottom), (value, base) = parts(cell[0], cell[model]), fitted[model]
        return (top - value * bottom) / base

    variance = sum(n * (gradient(cell, 1) - gradient(cell, 2)) ** 2 for cell, n in padded.items())
    centre = fitted[1][0] - fitted[2][0]
    if key == "recall":
        p = _mcnemar(cells[1, 1, 0], cells[1, 0, 1])
    else:
        p = 1.0 if first == second else _p(centre, variance)
    return Gap(_around(first - second, centre, variance), p)


def of_positives(sweep: Sweep) -> Placing:
    """Every positive's score is one of the sweep's steps, so its placement is known already."""
    levels, _, _, tn, tied = sweep.steps
    known = dict(zip(levels, map(add, tn, tn)))
    for step, ties in tied.items():
        known[levels[step]] += ties
    return lambda scores: list(map(known.__getitem__, scores))


def of_negatives(sweep: Sweep) -> Placing:
    levels, sizes, fn, _, tied = sweep.steps
    by_place = [*map(add, fn, fn), 2 * sweep.positives.total]
    ties = {levels[step]: sizes[step] for step in tied}
    search = _searcher(levels, max(map(abs, sweep.ends)))

    def placing(scores: Sequence[float]) -> list[int]:
        beaten = map(by_place.__getitem__, search(scores))
        return list(map(add, beaten, map(ties.get, scores, repeat(0))) if ties else beaten)

    return placing


def _searcher(levels: list[float], largest: float) -> Callable[[Sequence[float]], Iterable[int]]:
    """`bisect_left` for many scores of at most this size. An even grid narrows each search to a few levels."""
    # A power of two, so that scaling is exact.
    scale = 2.0 ** min(1000, min(len(levels), _BLOCK).bit_length() - frexp(largest)[1])
    reach = ceil(largest * scale) + 1
    # Negative cells come last, where a negative index finds them.
    cells = [*range(reach), *range(-reach, 0)]
    starts, ends = ([bisect_left(levels, (cell + side) / scale) for cell in cells] for side in (0, 1))

    def search(scores: Sequence[float]) -> Iterable[int]:
        at = list(map(floor, map(mul, scores, repeat(scale))))
        return map(bisect_left, repeat(levels), scores, map(starts.__getitem__, at), map(ends.__getitem__, at))

    return search


class Shift(NamedTuple):
    """Over one class's cases, the sum and the sum of squares of the change in placement between two models."""

    cases: int
    total: int
    squares: int

    @classmethod
    def of(cls, models: Sequence[tuple[Placing, Sequence[float]]], weights: Sequence[int] | None) -> "Shift":
        """Takes each of the two models' placing, with its scores in row order."""
        total, squares, size = 0, 0, len(models[0][1])
        for start in range(0, size, _BLOCK):
            rows = slice(start, start + _BLOCK)
            changes = list(map(sub, *(placing(scores[rows]) for placing, scores in models)))
            weighted = changes if weights is None else list(map(mul, changes, weights[rows]))
            total, squares = total + sum(weighted), squares + sum(map(mul, weighted, changes))
        return cls(size if weights is None else sum(weights), total, squares)

    @property
    def spread(self) -> float:
        return (self.cases * self.squares - self.total**2) / (self.cases - 1)


def roc_auc(positives: Shift, negatives: Shift) -> Gap:
    """DeLong, DeLong and Clarke-Pearson (1988), with a slightly padded variance."""
    p, n = positives.cases, negatives.cases
    if absent := absent_class(p, n):
        return Gap(absent)
    value = positives.total / (2 * p * n)
    if scarce := scarce_class(value, p, n):
        return Gap(scarce)
    variance = (positives.spread + negatives.spread) / (2 * p * n) ** 2 + (p**-2 + n**-2) / 16
    return Gap(_around(value, value, variance), _p(value, variance))


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """P-values adjusted for how many there are (Holm 1979).

    >>> holm([0.01, None, 0.04, 0.03])
    [0.03, None, 0.06, 0.06]
    """
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted, highest = list(p_values), 0.0
    for rank, (p, index) in enumerate(ranked):
        adjusted[index] = highest = max(highest, min(1.0, (len(ranked) - rank) * p))
    return adjusted


def _mcnemar(b: int, c: int) -> float:
    return 1.0 if b == c else min(1.0, 2 * binomial.lower_tail(min(b, c), b + c, 0.5))


def _around(value: float, centre: float, variance: float) -> Estimate:
    reach = Z * sqrt(max(variance, 0))
    return within(value, max(-1.0, centre - reach), min(1.0, centre + reach))


def _p(value: float, variance: float) -> float:
    return erfc(abs(value) / sqrt(2 * variance))
