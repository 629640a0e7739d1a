"""Rules that pick a threshold. All comparisons are in integers, so rounding never breaks a tie."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, compress, pairwise
from math import inf
from operator import ne
from typing import NamedTuple

from .counts import Counts
from .sweep import Sweep


class Corner(NamedTuple):
    """A threshold on the ROC curve's upper hull: the cheapest for cost ratios above `low`, up to `high`."""

    threshold: float
    tp: int
    fp: int
    low: Fraction
    high: Fraction | float


class Hull:
    """The few thresholds that are cheapest at some cost ratio, from the highest down (Provost and Fawcett 2001)."""

    def __init__(
        self, levels: Sequence[float], fn: Sequence[int], tn: Sequence[int], positives: int, negatives: int
    ) -> None:
        """Takes the thresholds in ascending order, each with the cases under it, and the sizes of the classes."""
        points = [(inf, 0, 0)]
        # The last corner, and the rise and run of the edge into it. This loop may see a million thresholds.
        y1 = x1 = rise = run = 0
        for level, missed, cleared in zip(reversed(levels), reversed(fn), reversed(tn)):
            y, x = positives - missed, negatives - cleared
            if y == y1:
                continue
            while rise and run * (y - y1) >= (x - x1) * rise:
                points.pop()
                _, y1, x1 = points[-1]
                _, y0, x0 = points[-2] if y1 else points[0]
                rise, run = y1 - y0, x1 - x0
            points.append((level, y, x))
            rise, run, y1, x1 = y - y1, x - x1, y, x
        ratios = [Fraction(x1 - x0, y1 - y0) for (_, y0, x0), (_, y1, x1) in pairwise(points)]
        highs: list[Fraction | float] = [*ratios, inf]
        self.positives = positives
        self.corners = [Corner(*point, low, high) for point, low, high in zip(points, [Fraction(0), *ratios], highs)]

    @classmethod
    def of(cls, sweep: Sweep) -> "Hull":
        levels, _, fn, tn, _ = sweep.steps
        # A step is no corner if the one under it adds no false alarm. Sifting those out runs in C.
        kept = bytes(map(ne, tn, chain([-1], tn)))
        sifted_fn, sifted_tn = list(compress(fn, kept)), list(compress(tn, kept))
        return cls(list(compress(levels, kept)), sifted_fn, sifted_tn, sweep.positives.total, sweep.negatives.total)

    def cheapest(self, cost_ratio: Fraction) -> Corner:
        """The least of ratio × FN + FP; the highest threshold on a tie."""
        return next(corner for corner in self.corners if cost_ratio <= corner.high)

    def around(self, c: Counts) -> list[Corner]:
        """The corner with these counts; or one that makes no more of either mistake; or the two on either side."""
        above = next(index for index, corner in enumerate(self.corners) if corner.tp >= c.tp and corner.high > 0)
        if self.corners[above].fp <= c.fp:
            return [[corner for corner in self.corners[above:] if corner.fp <= c.fp][-1]]
        return self.corners[above - 1 : above + 1]

    def most_precise(self) -> Corner:
        return self.corners[1]

    def best_f1(self) -> Corner:
        """Equal F1 is a straight line in ROC space, so the best lies on the hull. The highest threshold on a tie."""
        return max(self.corners, key=lambda corner: Fraction(corner.tp, corner.tp + corner.fp + self.positives or 1))
