"""Scores sorted once. Every curve, area and threshold rule reads this one structure."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, count, islice, repeat
from math import nan
from operator import eq, ne, sub
from typing import NamedTuple

from .counts import Counts


class Scores:
    """One class's scores, ascending. With weights, each score stands for that many cases.

    Sorting scatters floats in memory, so a pass that needs no order is quicker over `unsorted`.
    """

    def __init__(self, scores: Iterable[float], weights: Iterable[int] | None = None) -> None:
        self.weights: list[int] | None = None
        if weights is None:
            self.unsorted: Sequence[float] = array("d", scores)
            self.values = sorted(self.unsorted)
        else:
            merged: dict[float, int] = {}
            for score, weight in zip(scores, weights):
                if weight:
                    merged[score] = merged.get(score, 0) + weight
            self.values = self.unsorted = sorted(merged)
            self.weights = [merged[score] for score in self.values]
        # How many cases the first i values stand for.
        self.running: Sequence[int] = (
            range(len(self.values) + 1) if self.weights is None else list(accumulate(self.weights, initial=0))
        )
        self.total = self.running[-1]

    def below(self, threshold: float) -> int:
        return self.running[bisect_left(self.values, threshold)]

    def up_to(self, threshold: float) -> int:
        return self.running[bisect_right(self.values, threshold)]

    def lowest(self, rank: int) -> float:
        """The score of the case with this rank, counting from 1."""
        return self.values[bisect_left(self.running, rank) - 1]

    def each_below(self, thresholds: Iterable[float]) -> Iterable[int]:
        return self.cases_before(map(bisect_left, repeat(self.values), thresholds))

    def cases_before(self, places: Iterable[int]) -> Iterable[int]:
        return places if self.weights is None else map(self.running.__getitem__, places)


class Steps(NamedTuple):
    """The distinct scores of the positives, ascending: the only thresholds at which recall changes."""

    levels: list[float]
    sizes: list[int]
    fn: list[int]
    tn: list[int]
    # For the steps that some negatives share a score with, how many do.
    tied: dict[int, int]


class Sweep:
    """A case is flagged when its score is at least the threshold. Infinity flags nothing."""

    def __init__(self, positives: Scores, negatives: Scores) -> None:
        self.positives, self.negatives = positives, negatives
        self.n = positives.total + negatives.total
        self.has_both_classes = bool(positives.total and negatives.total)

    @cached_property
    def ends(self) -> tuple[float, float]:
        return self.lowest(1), self.lowest(self.n)

    def lowest(self, rank: int) -> float:
        """The score of the case with this rank among all cases, counting from 1."""
        classes = (self.positives, self.negatives)
        found = []
        for scores in classes:
            at = bisect_left(scores.values, rank, key=lambda score: sum(each.up_to(score) for each in classes))
            found += scores.values[at : at + 1]
        return min(found)

    def at(self, threshold: float) -> Counts:
        fn, tn = self.positives.below(threshold), self.negatives.below(threshold)
        return Counts(self.positives.total - fn, self.negatives.total - tn, fn, tn)

    @cached_property
    def steps(self) -> Steps:
        positives, negatives = self.positives, self.negatives
        is_first = bytes(map(ne, positives.values, chain([nan], positives.values)))
        levels, fn = (
            array("d", compress(positives.values, is_first)).tolist(),
            list(compress(positives.running, is_first)),
        )
        sizes = list(map(sub, chain(islice(fn, 1, None), [positives.total]), fn))
        places = list(map(bisect_left, repeat(negatives.values), levels))
        tn = list(negatives.cases_before(places))
        next_up = map(negatives.values.__getitem__, islice(places, bisect_left(places, len(negatives.values))))
        tied = {step: negatives.up_to(levels[step]) - tn[step] for step in compress(count(), map(eq, levels, next_up))}
        return Steps(levels, sizes, fn, tn, tied)

    def caught(self) -> Iterator[int]:
        """TP at each step."""
        return map(sub, repeat(self.positives.total), self.steps.fn)
