"""Thresholds that keep a floor or a budget. Infinity flags nothing; None means that no threshold will do."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from math import ceil, inf

from .estimate import wilson
from .hull import Hull
from .sweep import Sweep


def for_recall(sweep: Sweep, floor: Fraction) -> float:
    """The highest threshold that catches this share of the positives."""
    positives = sweep.positives
    return positives.lowest(positives.total - ceil(floor * positives.total) + 1)


def for_specificity(sweep: Sweep, floor: Fraction) -> float:
    return for_false_alarms(sweep, sweep.negatives.total - ceil(floor * sweep.negatives.total))


def for_false_alarms(sweep: Sweep, most: int) -> float:
    """The highest threshold that catches all that can be caught with so many false alarms."""
    negatives, positives = sweep.negatives, sweep.positives.values
    at = bisect_right(positives, negatives.lowest(negatives.total - most))
    return positives[at] if at < len(positives) else inf


def for_precision(sweep: Sweep, hull: Hull, floor: Fraction, *, confidently: bool = False) -> float | None:
    """The threshold that catches most with this precision; or, `confidently`, with this low end of its interval."""
    # Precision only falls along the hull, so nothing under the first corner that fails can pass.
    failing = next((c.threshold for c in hull.corners if c.tp < floor * (c.tp + c.fp)), -inf)
    levels, _, fn, tn, _ = sweep.steps
    top, bottom = floor.as_integer_ratio()
    for step in range(bisect_left(levels, failing), len(levels)):
        tp, flagged = sweep.positives.total - fn[step], sweep.n - fn[step] - tn[step]
        if tp * bottom >= flagged * top and (not confidently or wilson(tp, flagged)[0] >= top / bottom):
            return levels[step]
    return None


def for_alerts(sweep: Sweep, most: int) -> float:
    """The lowest threshold that flags no more than so many. Tied scores are never split."""
    if most >= sweep.n:
        return sweep.lowest(1)
    unflagged = sweep.lowest(sweep.n - most)
    cleared = sweep.positives.up_to(unflagged) + sweep.negatives.up_to(unflagged)
    return sweep.lowest(cleared + 1) if cleared < sweep.n else inf
