"""Rules that pick a threshold. All comparisons are in integers, so rounding never breaks a tie."""

from fractions import Fraction
from itertools import compress, pairwise
from math import inf
from operator import gt, ne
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

    def __init__(self, levels: list[float], tp: list[int], fp: list[int]) -> None:
        """Takes the thresholds in ascending order, each with its counts."""
        # A threshold must add a positive, and the next one down must add a false alarm. Sifting for that runs in C.
        adds = list(map(gt, tp, [*tp[1:], 0]))
        levels, tp, fp = list(compress(levels, adds)), list(compress(tp, adds)), list(compress(fp, adds))
        points = [(inf, 0, 0)]
        for point in reversed(list(compress(zip(levels, tp, fp), map(ne, fp, [-1, *fp])))):
            _, y, x = point
            while len(points) > 1:
                (_, y0, x0), (_, y1, x1) = points[-2:]
                if (x1 - x0) * (y - y1) < (x - x1) * (y1 - y0):
                    break
                points.pop()
            points.append(point)
        ratios = [Fraction(x1 - x0, y1 - y0) for (_, y0, x0), (_, y1, x1) in pairwise(points)]
        highs: list[Fraction | float] = [*ratios, inf]
        self.positives = points[-1][1]
        self.corners = [Corner(*point, low, high) for point, low, high in zip(points, [Fraction(0), *ratios], highs)]

    @classmethod
    def of(cls, sweep: Sweep) -> "Hull":
        return cls(sweep.steps.levels, list(sweep.caught()), list(sweep.false_alarms()))

    def cheapest(self, cost_ratio: Fraction) -> Corner:
        """The least of ratio × FN + FP; the highest threshold on a tie."""
        return next(corner for corner in self.corners if cost_ratio <= corner.high)

    def around(self, c: Counts) -> list[Corner]:
        """The corner with these counts; or one that makes no more of either mistake; or the two on either side."""
        above = next(index for index, corner in enumerate(self.corners) if corner.tp >= c.tp and corner.high > 0)
        if self.corners[above].fp <= c.fp:
            return [[corner for corner in self.corners[above:] if corner.fp <= c.fp][-1]]
        return self.corners[above - 1 : above + 1]

    def best_f1(self) -> Corner:
        """Equal F1 is a straight line in ROC space, so the best lies on the hull. The highest threshold on a tie."""
        return max(self.corners, key=lambda corner: Fraction(corner.tp, corner.tp + corner.fp + self.positives or 1))
