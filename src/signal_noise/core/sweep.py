"""Scores sorted once. Every curve, area and threshold rule reads this one structure."""

from bisect import bisect_left
from functools import cached_property
from math import ceil, inf, nan
from typing import NamedTuple

from .columns import Column
from .counts import Counts


class Scores:
    """One class's scores, ascending. With `amounts`, each score stands for that many cases, or has that weight.

    Sorting scatters floats in memory, so a pass that needs no order is quicker over `unsorted`.
    """

    def __init__(self, scores: Column, amounts: Column | None = None) -> None:
        self._running = None
        if amounts is None:
            self.values = scores.sorted()
        else:
            present = amounts > 0
            scores, amounts = scores.select(present), amounts.select(present)
            order = scores.order()
            self.values = scores.take(order)
            self._running = amounts.take(order).running()
        self.unsorted, self.amounts = scores, amounts
        self.total = self.cases_before(len(scores))

    def cases_before(self, place: int) -> int:
        """How many cases the first values stand for."""
        return place if self._running is None else self._running[place]

    def each_before(self, places: Column) -> Column:
        return places if self._running is None else self._running.take(places)

    def below(self, threshold: float) -> int:
        return self.cases_before(self.values.place(threshold))

    def up_to(self, threshold: float) -> int:
        return self.cases_before(self.values.place(threshold, after_equals=True))

    def each_below(self, thresholds: Column) -> Column:
        return self.each_before(self.values.search(thresholds))

    def levels(self) -> tuple[Column, Column, Column]:
        """The distinct scores, the cases under each, and the cases that have each."""
        scores = self.values.compacted()
        starts = scores.differs(scores[:-1].padded(before=[nan])).rows()
        if len(starts) == len(scores) and self.amounts is None:
            return scores, starts, scores.of(bytes([1]) * len(scores))
        under = self.each_before(starts)
        return scores.take(starts), under, under[1:].padded(after=[self.total]) - under

    def lowest(self, rank: float) -> float:
        """The score of the case with this rank, counting from 1."""
        place = ceil(rank) if self._running is None else self._running.place(rank)
        score: float = self.values[min(max(place, 1), len(self.values)) - 1]
        return score

    def sum_of(self, terms: Column) -> float:
        """Of one term for each of `unsorted`."""
        total: float = terms.sum() if self.amounts is None else terms.dot(self.amounts)
        return total

    def sum_of_squares(self, terms: Column) -> float:
        return float(terms.dot(terms if self.amounts is None else terms * self.amounts))

    def sum_between(self, start: int, end: int) -> float:
        """Of the scores of the cases between two places."""
        values = self.values[start:end]
        if self._running is None:
            return float(values.sum())
        return float(values.dot(self._running[start + 1 : end + 1] - self._running[start:end]))


class Steps(NamedTuple):
    """The distinct scores of the positives, ascending: the only thresholds at which recall changes."""

    levels: Column
    # The positives with that score, the positives under it, and the negatives under it.
    sizes: Column
    fn: Column
    tn: Column
    # The negatives with that score; None where no negative shares a score with a positive.
    tied: Column | None


class Sweep:
    """A case is flagged when its score is at least the threshold. Infinity flags nothing."""

    def __init__(self, positives: Scores, negatives: Scores) -> None:
        self.positives, self.negatives = positives, negatives
        self.classes = positives, negatives
        self.n = positives.total + negatives.total
        self.has_both_classes = bool(positives.total and negatives.total)

    @classmethod
    def of(cls, scores: Column, is_positive: Column, amounts: Column | None = None) -> "Sweep":
        masks = is_positive, ~is_positive
        return cls(*(Scores(scores.select(mask), amounts and amounts.select(mask)) for mask in masks))

    @cached_property
    def ends(self) -> tuple[float, float]:
        ends = [scores.values[end] for scores in self.classes if scores.total for end in (0, -1)]
        return min(ends), max(ends)

    def lowest(self, rank: float) -> float:
        """The score of the case with this rank among all cases, counting from 1."""
        found = [self.ends[1]]
        for scores in self.classes:
            place = bisect_left(scores.values, rank, key=self._up_to)
            found += scores.values[place : place + 1].tolist()
        return min(found)

    def next_below(self, threshold: float) -> float:
        """The highest score that the threshold does not flag."""
        places = ((scores.values, scores.values.place(threshold)) for scores in self.classes)
        return max((values[place - 1] for values, place in places if place), default=-inf)

    def at(self, threshold: float) -> Counts:
        fn, tn = self.positives.below(threshold), self.negatives.below(threshold)
        return Counts(self.positives.total - fn, self.negatives.total - tn, fn, tn)

    def at_each(self, thresholds: list[float]) -> list[Counts]:
        """Of thresholds in ascending order."""
        cuts = self.positives.values.of(thresholds)
        p, n = self.positives.total, self.negatives.total
        below = zip(self.positives.each_below(cuts), self.negatives.each_below(cuts))
        return [Counts(p - fn, n - tn, fn, tn) for fn, tn in below]

    @cached_property
    def steps(self) -> Steps:
        positives, negatives = self.positives, self.negatives
        levels, fn, sizes = positives.levels()
        places = negatives.values.search(levels)
        tn = negatives.each_before(places)
        inside = places.place(len(negatives.values))
        tied = None
        if negatives.values.take(places[:inside]).equals(levels[:inside]).sum():
            tied = negatives.each_before(negatives.values.search(levels, after_equals=True)) - tn
        return Steps(levels, sizes, fn, tn, tied)

    def _up_to(self, score: float) -> int:
        return self.positives.up_to(score) + self.negatives.up_to(score)
