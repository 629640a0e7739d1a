"""How well scores rank positives above negatives, whatever the threshold."""

from itertools import chain, repeat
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
    _, sizes, fn, tn, tied = sweep.steps
    weighted = list(map(mul, sizes, tn))
    wins = 2 * sum(weighted) + sum(sizes[step] * ties for step, ties in tied.items())
    value = wins / (2 * p * n)
    if scarce := scarce_class(value, p, n):
        return scarce

    # A negative is placed by the positives under it. First count as if none tied, then correct for those that do.
    between = map(sub, tn, chain([0], tn))
    positive_squares = 4 * sum(map(mul, weighted, tn))
    negative_squares = 4 * (sum(map(mul, between, map(mul, fn, fn))) + (n - tn[-1]) * p * p)
    for step, ties in tied.items():
        positive_squares += sizes[step] * ties * (4 * tn[step] + ties)
        negative_squares -= sizes[step] * ties * (4 * fn[step] + 3 * sizes[step])
    of_positives = (p * positive_squares - wins**2) / (p - 1)
    of_negatives = (n * negative_squares - (2 * p * n - wins) ** 2) / (n - 1)
    variance = (of_positives + of_negatives) / (2 * p * n) ** 2
    fewer = min(p, n)
    padded = effective_count(value, (fewer * value + 0.5) / (fewer + 1), variance + (p**-2 + n**-2) / 4, floor=0)
    return padded._replace(se=sqrt(variance))


def average_precision(sweep: Sweep) -> Estimate:
    """The mean precision at each positive's score. Interval: Wilson's, after Boyd, Eng and Page (2013)."""
    p, n = sweep.positives.total, sweep.negatives.total
    if absent := absent_class(p, n):
        return absent
    _, sizes, fn, tn, _ = sweep.steps
    flagged = map(sub, repeat(p + n), map(add, fn, tn))
    value = fsum(map(truediv, map(mul, sizes, sweep.caught()), flagged)) / p
    return scarce_class(value, p, n) or within(value, *wilson(p * value, p))
