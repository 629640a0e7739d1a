"""The binomial distribution's lower tail, and what it says about order statistics."""

from bisect import bisect_right
from fractions import Fraction
from math import ceil, erfc, exp, lgamma, log, log1p, sqrt

RISK = 0.05
_Z_OF_RISK = 1.6448536269514722
# Past this variance the sum would be long, and the normal curve is as good.
_NORMAL_FROM = 1e7


def lower_tail(k: int, n: int, p: float) -> float:
    """Pr(Binomial(n, p) ≤ k), for k up to about the mean: the largest term, then those below until they stop counting.

    >>> round(lower_tail(1, 4, 0.5), 6)
    0.3125
    """
    if (variance := n * p * (1 - p)) > _NORMAL_FROM:
        return erfc((n * p - k - 0.5) / sqrt(2 * variance)) / 2
    term = total = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log1p(-p))
    while k and term > total * 1e-17:
        term *= k * (1 - p) / ((n - k + 1) * p)
        total, k = total + term, k - 1
    return total


def safe_rank(cases: int, floor: Fraction) -> int:
    """The largest j for which a cut at the j-th worst of the cases keeps the floor with 95% confidence (Wilks 1941).

    It is 0 where there are too few cases.

    >>> safe_rank(100, Fraction(9, 10)), safe_rank(28, Fraction(9, 10))
    (5, 0)
    """
    if floor == 1:
        return 0
    slack = float(1 - floor)
    # The normal curve is never more than a few cases out, which leaves only those to search.
    guess = int(cases * slack - _Z_OF_RISK * sqrt(cases * slack * (1 - slack)))
    low, high = max(0, guess - 4), min(ceil(cases * slack), guess + 5)
    return low + bisect_right(range(low, high), RISK, key=lambda k: lower_tail(k, cases, slack))


def cases_needed(floor: Fraction) -> int:
    """How many cases it takes before `safe_rank` has an answer."""
    return ceil(log(RISK) / log1p(float(floor - 1)))
