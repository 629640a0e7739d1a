"""Whether scores between 0 and 1 can be read as probabilities."""

from itertools import pairwise
from math import inf, nextafter
from typing import NamedTuple

from .estimate import Estimate, proportion
from .sweep import Sweep

MOST_BINS = 10
CASES_PER_BIN = 20


class Bin(NamedTuple):
    """The cases scored from `low` to `high`: how many, their mean score, and how many are positive."""

    low: float
    high: float
    cases: int
    mean: float
    positives: int
    # Under weights or clusters, how many of `cases` tell as much as one independent case.
    redundancy: float = 1

    @property
    def independent_cases(self) -> float:
        return self.cases / self.redundancy

    @property
    def observed(self) -> Estimate:
        return proportion(self.positives / self.redundancy, self.independent_cases, "The bin is empty.")


def brier(sweep: Sweep) -> Estimate:
    """The mean squared gap between probability and outcome (Brier 1950)."""
    positives, negatives = sweep.classes
    total = positives.sum_of_squares(1 - positives.unsorted) + negatives.sum_of_squares(negatives.unsorted)
    return Estimate(total / sweep.n)


def log_loss(sweep: Sweep) -> Estimate:
    """Never clipped: being certain and wrong costs infinity."""
    positives, negatives = sweep.classes
    if certain := positives.up_to(0) + negatives.total - negatives.below(1):
        return certain_and_wrong(certain)
    total = positives.sum_of(positives.unsorted.log()) + negatives.sum_of((1 - negatives.unsorted).log())
    return Estimate(abs(total) / sweep.n)


def certain_and_wrong(cases: float) -> Estimate:
    some = "1 case was" if cases == 1 else f"{cases:,} cases were" if isinstance(cases, int) else "some cases were"
    return Estimate(inf, reason=f"It is infinite: {some} given a probability of 0 for what really happened.")


def bins(sweep: Sweep, redundancy: float = 1) -> list[Bin]:
    """Groups of about equal size. Tied scores are never split."""
    wanted = min(MOST_BINS, max(1, int(sweep.n / redundancy) // CASES_PER_BIN))
    ends = sorted({sweep.ends[1], *(sweep.lowest(i * sweep.n / wanted) for i in range(1, wanted))})
    found = (between(sweep, nextafter(start, inf), end, redundancy) for start, end in pairwise([-inf, *ends]))
    return list(filter(None, found))


def between(sweep: Sweep, low: float, high: float, redundancy: float = 1) -> Bin | None:
    cases, total, edges = [], 0.0, []
    for scores in sweep.classes:
        start, end = scores.values.place(low), scores.values.place(high, after_equals=True)
        cases.append(scores.cases_before(end) - scores.cases_before(start))
        if start < end:
            total += scores.sum_between(start, end)
            edges += [scores.values[start], scores.values[end - 1]]
    return Bin(min(edges), max(edges), sum(cases), min(1, total / sum(cases)), cases[0], redundancy) if edges else None
