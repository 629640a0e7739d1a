"""Rules that pick a threshold. All comparisons are in integers, so rounding never breaks a tie."""

from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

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
        points = [(inf, 0, 0)]
        for point in zip(reversed(levels), reversed(tp), reversed(fp)):
            _, y, x = point
            if y == points[-1][1]:
                continue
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

    def best_f1(self) -> Corner:
        """Equal F1 is a straight line in ROC space, so the best lies on the hull. The highest threshold on a tie."""
        return max(self.corners, key=lambda corner: Fraction(corner.tp, corner.tp + corner.fp + self.positives or 1))
