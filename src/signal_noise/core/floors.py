"""Thresholds that keep a floor or a budget. Infinity flags nothing; None means that no threshold will do."""

from bisect import bisect_right
from fractions import Fraction
from itertools import compress, repeat
from math import ceil, inf
from operator import add, ge, mul, truediv

from .estimate import wilson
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


def for_precision(sweep: Sweep, floor: Fraction, *, confidently: bool = False) -> float | None:
    """The threshold that catches most with this precision; or, `confidently`, with this low end of its interval."""
    tp, fp = list(sweep.caught()), list(sweep.false_alarms())
    reaches = map(ge, map(mul, tp, repeat(floor.denominator - floor.numerator)), map(mul, fp, repeat(floor.numerator)))
    for step in compress(range(len(tp)), reaches):
        if not confidently or wilson(tp[step], tp[step] + fp[step])[0] >= float(floor):
            return sweep.steps.levels[step]
    return None


def most_precise(sweep: Sweep) -> float:
    precisions = list(map(truediv, sweep.caught(), map(add, sweep.caught(), sweep.false_alarms())))
    return sweep.steps.levels[precisions.index(max(precisions))]


def for_alerts(sweep: Sweep, most: int) -> float:
    """The lowest threshold that flags no more than so many. Tied scores are never split."""
    if most >= sweep.n:
        return sweep.lowest(1)
    unflagged = sweep.lowest(sweep.n - most)
    cleared = sweep.positives.up_to(unflagged) + sweep.negatives.up_to(unflagged)
    return sweep.lowest(cleared + 1) if cleared < sweep.n else inf
