"""Whether scores between 0 and 1 can be read as probabilities."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise, repeat
from math import fsum, inf, log, log1p, nextafter
from operator import mul, neg, sub
from typing import NamedTuple

from .estimate import Estimate, proportion
from .sweep import Scores, Sweep

MOST_BINS = 10
CASES_PER_BIN = 20


class Bin(NamedTuple):
    """The cases scored from `low` to `high`: how many, their mean score, and how many are positive."""

    low: float
    high: float
    cases: int
    mean: float
    positives: int

    @property
    def observed(self) -> Estimate:
        return proportion(self.positives, self.cases, "The bin is empty.")


def brier(sweep: Sweep) -> Estimate:
    """The mean squared gap between probability and outcome (Brier 1950)."""
    positives, negatives = sweep.positives, sweep.negatives
    gaps = list(map(sub, repeat(1.0), positives.unsorted))
    total = _sum(positives, map(mul, gaps, gaps)) + _sum(negatives, map(mul, negatives.unsorted, negatives.unsorted))
    return Estimate(total / sweep.n)


def log_loss(sweep: Sweep) -> Estimate:
    """Never clipped: being certain and wrong costs infinity."""
    positives, negatives = sweep.positives, sweep.negatives
    if certain := positives.up_to(0) + negatives.total - negatives.below(1):
        cases = "1 case was" if certain == 1 else f"{certain:,} cases were"
        return Estimate(inf, reason=f"It is infinite: {cases} given a probability of 0 for what really happened.")
    total = _sum(positives, map(log, positives.unsorted)) + _sum(negatives, map(log1p, map(neg, negatives.unsorted)))
    return Estimate(abs(total) / sweep.n)


def bins(sweep: Sweep) -> list[Bin]:
    """Groups of about equal size. Tied scores are never split."""
    wanted = min(MOST_BINS, max(1, sweep.n // CASES_PER_BIN))
    ends = sorted({sweep.lowest(-(-i * sweep.n // wanted)) for i in range(1, wanted + 1)})
    return [found for start, end in pairwise([-inf, *ends]) if (found := between(sweep, nextafter(start, inf), end))]


def between(sweep: Sweep, low: float, high: float) -> Bin | None:
    cases, total, edges = [], 0.0, []
    for scores in (sweep.positives, sweep.negatives):
        part = slice(bisect_left(scores.values, low), bisect_right(scores.values, high))
        values = scores.values[part]
        cases.append(scores.running[part.stop] - scores.running[part.start])
        total += _sum(scores, values, part)
        edges += values[:1] + values[-1:]
    return Bin(min(edges), max(edges), sum(cases), min(1, total / sum(cases)), cases[0]) if edges else None


def _sum(scores: Scores, terms: Iterable[float], part: slice = slice(None)) -> float:
    return fsum(terms if scores.weights is None else map(mul, terms, scores.weights[part]))
