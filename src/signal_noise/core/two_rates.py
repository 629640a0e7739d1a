"""One group's rate against that of all the others."""

from bisect import bisect_left
from math import erfc, exp, hypot, lgamma, sqrt
from statistics import NormalDist
from typing import NamedTuple

from .estimate import Estimate, wilson, within

_NORMAL_FROM = 1000
# Past so many cases the logarithms lose their digits, and more cases would change nothing.
_PLENTY = 10**8
_POWER = NormalDist().inv_cdf(0.8)


class Rate(NamedTuple):
    """A share, and how many equal and independent cases it rests on."""

    value: float
    cases: float

    @property
    def hits(self) -> float:
        return self.value * self.cases


def gap(own: Rate, others: Rate) -> Estimate:
    """With Newcombe's (1998) interval, from the two Wilson intervals.

    >>> [round(x, 4) for x in gap(Rate(22 / 50, 50), Rate(308 / 362, 362))[:3]]
    [-0.4108, -0.5434, -0.2681]
    """
    (own_low, own_high), (others_low, others_high) = (wilson(rate.hits, rate.cases) for rate in (own, others))
    value = own.value - others.value
    down, up = (
        hypot(own.value - own_low, others_high - others.value),
        hypot(own_high - own.value, others.value - others_low),
    )
    return within(value, value - down, value + up)


def p_value(own: Rate, others: Rate) -> float:
    """Fisher's exact two-sided test; or the normal curve, where every expected count is large."""
    total = own.cases + others.cases
    pooled = (own.hits + others.hits) / total
    if min(own.cases, others.cases) * min(pooled, 1 - pooled) > _NORMAL_FROM:
        return erfc(
            abs(own.value - others.value) / sqrt(2 * pooled * (1 - pooled) * total / (own.cases * others.cases))
        )
    first, second = (max(1, round(min(rate.cases, _PLENTY))) for rate in (own, others))
    return _fisher(round(own.value * first), first, round(others.value * second), second)


def missable_gap(own: Rate, others: Rate, level: float) -> float:
    """About the least shortfall that a test at this level would find four times in five."""
    errors = NormalDist().inv_cdf(1 - level / 2) + _POWER
    # Solves gap = errors × its standard error, at the lower rate that the gap implies.
    k, rate = errors**2 / own.cases, others.value
    linear, constant = k * (2 * rate - 1), rate * (1 - rate) * (k + errors**2 / others.cases)
    return min(rate, max(k / (1 + k), (linear + sqrt(linear**2 + 4 * (1 + k) * constant)) / (2 * (1 + k))))


def _fisher(hits: int, cases: int, other_hits: int, other_cases: int) -> float:
    """The chance of all tables with these margins that are no likelier than this one."""
    all_hits = hits + other_hits
    possible = range(max(0, all_hits - other_cases), min(cases, all_hits) + 1)
    whole = _log_ways(cases + other_cases, all_hits)

    def log_chance(x: int) -> float:
        return _log_ways(cases, x) + _log_ways(other_cases, all_hits - x) - whole

    limit = log_chance(hits) + 1e-7
    peak = (all_hits + 1) * (cases + 1) // (cases + other_cases + 2)
    total = 0.0
    for outwards in (range(peak, possible.start - 1, -1), range(peak + 1, possible.stop)):
        start = bisect_left(outwards, True, key=lambda x: log_chance(x) <= limit)
        for x in outwards[start:]:
            total += (chance := exp(log_chance(x)))
            if chance <= total * 1e-14:
                break
    return min(1.0, total)


def _log_ways(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
