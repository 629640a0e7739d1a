"""The counts at enough thresholds to draw every curve, so that a result need not keep its scores."""

from itertools import pairwise
from typing import NamedTuple

from .axis import Axis
from .counts import Counts
from .prevalence import ClassWeights
from .sweep import Scores, Sweep

BARS = 25
AXIS_POINTS = 100
RANK_POINTS = 120


class Curves(NamedTuple):
    axis: Axis
    # Whether some scores lie beyond the axis.
    is_cropped: bool
    # At even places along the axis, each with its place.
    along_axis: tuple[tuple[float, Counts], ...]
    # At thresholds spread evenly through each class, and at its top scores, where precision swings.
    along_ranks: tuple[Counts, ...]
    # For the positives and the negatives, the cases in each bar from left to right.
    bars: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, sweep: Sweep, axis: Axis) -> "Curves":
        cuts = axis.cuts(AXIS_POINTS)
        counts = sweep.at_each(cuts)
        ranked = sorted({score for scores in sweep.classes for score in _spread_through(scores)})
        inner_edges = counts[:: AXIS_POINTS // BARS][1:-1]
        below = (
            [0, *(c.fn for c in inner_edges), sweep.positives.total],
            [0, *(c.tn for c in inner_edges), sweep.negatives.total],
        )
        order = -1 if axis.flipped else 1
        return cls(
            axis,
            not axis.low <= sweep.ends[0] <= sweep.ends[1] <= axis.high,
            tuple(zip(map(axis.place, cuts), counts)),
            tuple(sweep.at_each(ranked)),
            tuple(tuple(high - low for low, high in pairwise(each))[::order] for each in below),
        )


def _spread_through(scores: Scores) -> list[float]:
    even = (scores.lowest(scores.total * i / RANK_POINTS) for i in range(RANK_POINTS))
    return [*even, *scores.values[-RANK_POINTS:]]


class Benefit(NamedTuple):
    """What acting on the model is worth, in true positives for each case, beside acting on every case."""

    threshold: float
    model: float
    flag_everything: float


def net_benefit(probabilities: Sweep, weights: ClassWeights) -> list[Benefit]:
    """At thresholds 0.01 to 0.99, where each also sets the price of a false alarm (Vickers and Elkin 2006)."""
    thresholds = [percent / 100 for percent in range(1, 100)]
    catch, alarm = (float(weight) / probabilities.n for weight in weights)
    found = []
    for t, c in zip(thresholds, probabilities.at_each(thresholds)):
        price = alarm * t / (1 - t)
        found.append(Benefit(t, catch * c.tp - price * c.fp, catch * c.positives - price * c.negatives))
    return found
