"""How well scores rank positives above negatives, whatever the threshold."""

from bisect import bisect_right
from itertools import accumulate, chain
from math import fsum, sqrt
from operator import add, mul, sub, truediv

from .estimate import Estimate, effective_count, wilson, within
from .metrics import absent_class, scarce_class
from .sweep import Sweep


def roc_auc(sweep: Sweep) -> Estimate:
    """The chance that a positive outscores a negative, with the variance of DeLong et al. (1988).

    Both classes' placements follow from the positives' steps alone. They are doubled, to keep half ties whole.
    """
    p, n = sweep.positives.total, sweep.negatives.total
    if absent := absent_class(p, n):
        return absent
    levels, sizes, fn, below = sweep.steps
    up_to = sweep.negatives.counted(levels, bisect_right)
    beaten = list(map(add, below, up_to))
    weighted = list(map(mul, sizes, beaten))
    wins = sum(weighted)
    value = wins / (2 * p * n)
    if scarce := scarce_class(value, p, n):
        return scarce

    # A negative is placed by the positives under it. It lies between two steps, or on one.
    through = list(accumulate(sizes))
    between, tied = map(sub, chain(below[1:], [n]), up_to), map(sub, up_to, below)
    on_step = list(map(add, fn, through))
    squares = 4 * sum(map(mul, between, map(mul, through, through))) + sum(map(mul, tied, map(mul, on_step, on_step)))
    of_positives = (p * sum(map(mul, weighted, beaten)) - wins**2) / (p - 1)
    of_negatives = (n * squares - (2 * p * n - wins) ** 2) / (n - 1)
    variance = (of_positives + of_negatives) / (2 * p * n) ** 2
    fewer = min(p, n)
    padded = effective_count(value, (fewer * value + 0.5) / (fewer + 1), variance + (p**-2 + n**-2) / 4, floor=0)
    return padded._replace(se=sqrt(variance))


def average_precision(sweep: Sweep) -> Estimate:
    """The mean precision at each positive's score. Interval: Wilson's, after Boyd, Eng and Page (2013)."""
    p, n = sweep.positives.total, sweep.negatives.total
    if absent := absent_class(p, n):
        return absent
    caught = list(sweep.caught())
    value = fsum(map(truediv, map(mul, sweep.steps.sizes, caught), map(add, caught, sweep.false_alarms()))) / p
    return scarce_class(value, p, n) or within(value, *wilson(p * value, p))
