"""Rows that are not equal and independent: sampling weights, and clusters of rows that belong together.

One method serves both, as without clusters each row is its own. See "Weights and clusters" in docs/methods.md.
"""

from collections.abc import Sequence
from functools import cached_property
from operator import mul
from typing import NamedTuple

from .columns import Column
from .estimate import MIN_FOR_INTERVAL, Estimate, too_few, wilson, within


class Sampling(NamedTuple):
    """For each row: the cases that it stands for, their total weight, their total squared weight, and its cluster."""

    cases: Column
    mass: Column
    squares: Column
    clusters: Column | None = None
    # Every cluster's code is under this.
    size: int = 0

    @classmethod
    def of(cls, cases: Column, weights: Column | None, clusters: Column | None) -> "Sampling":
        mass = cases * (weights or 1.0)
        found, codes = clusters.distinct() if clusters else ((), None)
        return cls(cases, mass, mass * weights if weights else mass, codes, len(found))

    @property
    def is_weighted(self) -> bool:
        return self.squares is not self.mass

    def take(self, rows: Column) -> "Sampling":
        found, clusters = self.clusters.take(rows).distinct() if self.clusters else ((), None)
        mass = self.mass.take(rows)
        return Sampling(
            self.cases.take(rows), mass, self.squares.take(rows) if self.is_weighted else mass, clusters, len(found)
        )

    def scatter(self, influence: Column) -> float:
        """The sum of the clusters' squared totals, given the influence of a unit of weight in each row."""
        if self.clusters is None:
            return float((influence * influence).dot(self.squares))
        totals = self.clusters.tally(self.size, influence * self.mass)
        return float(totals.dot(totals))

    def clusters_in(self, mask: Column) -> int:
        weighed = mask & (self.mass > 0)
        if self.clusters is None:
            return int(self.cases.select(weighed).sum())
        return int((self.clusters.select(weighed).tally(self.size) > 0).sum())

    def typical_mass(self, mask: Column) -> float:
        """Σm² / Σm, over the masses that the clusters have among these rows."""
        total: float = self.mass.select(mask).sum()
        return total and self.scatter(mask) / total

    def effective_cases(self, mask: Column) -> float:
        total: float = self.mass.select(mask).sum()
        return total and total / self.typical_mass(mask)

    def guarded_cases(self, mask: Column) -> float:
        """The effective cases of a class, allowing for a heavy one that the sample may have missed.

        Where the other class's weights vary, this one's may vary as much: checking one unflagged case in fifty
        often finds no miss at all.
        """
        effective = self.effective_cases(mask)
        if not self.is_weighted:
            return effective
        weights, others = self.mass / self.cases, ~mask
        lightest, lightest_other = (weights.select(rows).ends()[0] for rows in (mask, others))
        typical_other = self.squares.select(others).sum() / self.mass.select(others).sum()
        unseen = typical_other * min(1, lightest / lightest_other)
        total = self.mass.select(mask).sum()
        is_much_heavier = unseen > 2 * total / self.cases.select(mask).sum()
        return float(min(effective, 1 + total / unseen)) if is_much_heavier else effective

    def by_cell(self, cells: Column, size: int) -> "Cells":
        """Rows of one cluster in one cell are merged, which leaves few to go through for each metric."""
        found, merged = (self.clusters.paired(cells, size) if self.clusters else cells).distinct()
        cases, mass, squares = (merged.tally(len(found), amounts) for amounts in self[:3])
        clusters = self.clusters and found.of([key // size for key in found])
        return Cells(Sampling(cases, mass, squares, clusters, self.size), found.of([key % size for key in found]), size)


def small_sample_factor(clusters: int) -> float:
    return clusters / (clusters - 2)


class Cells:
    """The cells of a table, numbered row by row, with the way that their cases were drawn."""

    def __init__(self, sampling: Sampling, cells: Column, size: int) -> None:
        self.sampling, self.cells, self.size = sampling, cells, size
        self.totals: list[float] = cells.tally(size, sampling.mass).tolist()
        self.cases: list[int] = cells.tally(size, sampling.cases).tolist()
        self.unit = "cases" if sampling.clusters is None else "clusters"

    def regrouped(self, numbers: Sequence[int], size: int) -> "Cells":
        return self.sampling.by_cell(self.cells.recoded(numbers), size)

    def clusters_in(self, marks: Sequence[float]) -> int:
        """How many clusters have weight in the cells that are marked."""
        return self.sampling.clusters_in(self.cells.recoded([int(mark > 0) for mark in marks]))

    @cached_property
    def pads(self) -> list[float]:
        """Each cell's typical mass. In a 2 × 2 table an empty cell borrows from its neighbours; else from any."""
        sampling = self.sampling
        squares = sampling.squares if sampling.clusters is None else sampling.mass * sampling.mass
        own = [total and square / total for square, total in zip(self.cells.tally(self.size, squares), self.totals)]
        largest = max(own)
        if self.size != 4:
            return [pad or largest for pad in own]
        return [pad or max(own[cell ^ 1], own[cell ^ 2]) or largest for cell, pad in enumerate(own)]

    def padded(self, cases_each: float) -> list[float]:
        return [total + cases_each * pad for total, pad in zip(self.totals, self.pads)]

    def variance(self, slope: Sequence[float], clusters: int, cases_each: float) -> float:
        """Of a statistic with this slope in each cell, where every cell is padded by so many typical cases."""
        scatter = self.sampling.scatter(self.cells.of(list(slope)).take(self.cells))
        padding = cases_each * sum((pad * s) ** 2 for pad, s in zip(self.pads, slope))
        return (scatter + padding) * small_sample_factor(clusters)

    def share(self, top: Sequence[float], bottom: Sequence[float]) -> Estimate:
        """The share top · cells / bottom · cells, where the bottom is not 0."""
        value = min(1.0, dot(top, self.totals) / dot(bottom, self.totals))
        if (cases := self.effective_cases(top, bottom)) is None:
            return too_few(value, self.clusters_in(bottom), self.unit)
        return within(value, *wilson(cases * value, cases))

    def effective_cases(self, top: Sequence[float], bottom: Sequence[float]) -> float | None:
        """How many equal and independent cases would tell as much about a share; None with too few clusters."""
        if (clusters := self.clusters_in(bottom)) < MIN_FOR_INTERVAL:
            return None
        padded = self.padded(0.5)
        base = dot(bottom, padded)
        centre = dot(top, padded) / base
        variance = self.variance([(a - centre * b) / base for a, b in zip(top, bottom)], clusters, 0.5)
        return min(centre * (1 - centre) / variance, dot(bottom, self.cases))


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total
