"""The few thresholds that are cheapest at some cost. All comparisons are exact, so rounding never breaks a tie."""

from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from .columns import Column
from .counts import Counts, ratio_of
from .sweep import Sweep

# So few points are not worth another pass of sifting.
_FEW = 200


class Corner(NamedTuple):
    """A threshold on the ROC curve's upper hull: the cheapest for cost ratios above `low`, up to `high`."""

    threshold: float
    counts: Counts
    low: Fraction
    high: Fraction | float


class Hull(NamedTuple):
    """The corners, from the highest threshold down (Provost and Fawcett 2001). The first flags nothing."""

    corners: list[Corner]

    @classmethod
    def of(cls, sweep: Sweep) -> "Hull":
        levels, _, fn, tn, _ = sweep.steps
        return cls.around_points(levels, fn, tn, sweep.positives.total, sweep.negatives.total)

    @classmethod
    def around_points(cls, levels: Column, fn: Column, tn: Column, positives: int, negatives: int) -> "Hull":
        """Takes the thresholds in ascending order, each with the cases under it, and the sizes of the classes."""
        points = [(inf, 0, 0)]
        for level, missed, cleared in zip(*(reversed(column.tolist()) for column in _sifted(levels, fn, tn))):
            point = level, positives - missed, negatives - cleared
            if point[1] > points[-1][1]:
                while len(points) > 1 and not _bends(points[-2], points[-1], point):
                    points.pop()
                points.append(point)
        ratios = [ratio_of(x1 - x0, y1 - y0) for (_, y0, x0), (_, y1, x1) in pairwise(points)]
        highs: list[Fraction | float] = [*ratios, inf]
        return cls(
            [
                Corner(level, Counts(tp, fp, positives - tp, negatives - fp), low, high)
                for (level, tp, fp), low, high in zip(points, [Fraction(0), *ratios], highs)
            ]
        )

    def cheapest(self, cost_ratio: Fraction) -> Corner:
        """The least of ratio × FN + FP; the highest threshold on a tie."""
        return next(corner for corner in self.corners if cost_ratio <= corner.high)

    def around(self, c: Counts) -> list[Corner]:
        """The corner with these counts; or one that makes no more of either mistake; or the two on either side."""
        above = next(i for i, corner in enumerate(self.corners) if corner.counts.tp >= c.tp and corner.high > 0)
        if no_worse := [corner for corner in self.corners[above:] if corner.counts.fp <= c.fp]:
            return no_worse[-1:]
        return self.corners[above - 1 : above + 1]

    def most_precise(self) -> Corner:
        return self.corners[1]

    def best_f1(self, alarm_weight: Fraction = Fraction(1)) -> Corner:
        """Equal F1 is a straight line in ROC space, so the best lies on the hull. The highest threshold on a tie."""

        def half_of_f1(corner: Corner) -> Fraction:
            c = corner.counts
            return ratio_of(c.tp, Fraction(c.tp + c.positives) + alarm_weight * Fraction(c.fp) or 1)

        return max(self.corners, key=half_of_f1)


def _sifted(levels: Column, fn: Column, tn: Column) -> tuple[Column, Column, Column]:
    """Without most of the points that are no corners, which leaves few for the loop that finds the hull."""
    # A point is none if the one under it adds no false alarm, or if it is not above the line between its neighbours.
    rows = tn.differs(tn.padded(before=[-1])[:-1]).rows()
    fn, tn = fn.take(rows), tn.take(rows)
    while len(rows) > _FEW:
        rise, run = fn[1:] - fn[:-1], tn[1:] - tn[:-1]
        bends = run[:-1] * rise[1:] > run[1:] * rise[:-1]
        kept = (bends.rows() + 1).padded(before=[0], after=[len(rows) - 1])
        is_worth_another = 4 * len(kept) < 3 * len(rows)
        rows, fn, tn = rows.take(kept), fn.take(kept), tn.take(kept)
        if not is_worth_another:
            break
    return levels.take(rows), fn, tn


def _bends(*points: tuple[float, int, int]) -> bool:
    """Whether the middle point lies above the line between the other two."""
    (_, y0, x0), (_, y1, x1), (_, y2, x2) = points
    return (x1 - x0) * (y2 - y1) < (x2 - x1) * (y1 - y0)
