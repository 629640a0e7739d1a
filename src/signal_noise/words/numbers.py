"""How numbers are written. Rounding never turns "almost" into "all" or "none"."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import copysign, floor, inf, log10, nextafter, ulp

from ..core.estimate import Estimate

Format = Callable[[float, int], str]
MOST_DIGITS = 4
UNDEFINED = "undefined"


def percent(share: float, digits: int = 0) -> str:
    """A share as a percentage, with more digits where fewer would show 0% or 100%.

    >>> percent(0.348), percent(0.9996), percent(0.00004), percent(1e-12), percent(1, 1)
    ('35%', '99.96%', '0.004%', '<0.0001%', '100%')
    """
    if share in (0, 1):
        return f"{share:.0%}"
    return _short_of(100 * share, digits if 0.01 <= share <= 0.99 else max(1, digits), (0, 100)) + "%"


def percent_against(share: float, goal: int) -> str:
    """A share that is judged against a goal in percent. It looks like the goal only where it is the goal.

    >>> percent_against(0.9496, 95), percent_against(0.95, 95), percent_against(0.9, 95)
    ('94.96%', '95.0%', '90.0%')
    """
    if share in (0, goal / 100, 1):
        return percent(share, 1)
    return _short_of(100 * share, 1, (0, goal, 100)) + "%"


def decimal(value: float, digits: int = 2) -> str:
    """A correlation, an area or a loss.

    >>> decimal(0.5104), decimal(-0.9996), decimal(0)
    ('0.51', '−0.9996', '0')
    """
    if value == inf:
        return "∞"
    return (f"{value + 0:.0f}" if value in (-1, 0, 1) else _short_of(value, digits, (-1, 0, 1))).replace("-", "−")


def ratio(value: float | Fraction, digits: int = 2) -> str:
    """A multiplier, to so many significant digits. Whole parts are never cut.

    >>> ratio(4.8), ratio(0.05), ratio(1234.5678), ratio(1.004)
    ('4.8', '0.05', '1,235', '1.004')
    """
    value = float(value)
    if value in (0, 1, inf):
        return decimal(value)
    text = _short_of(value, max(0, digits - 1 - floor(log10(value))), (1,))
    return text.rstrip("0").rstrip(".") if "." in text else text


def amount(value: float | Fraction, digits: int = 0) -> str:
    """A cost: whole where it is whole, and otherwise to two decimals or more.

    >>> amount(1234), amount(Fraction(7, 20)), amount(1e-5)
    ('1,234', '0.35', '<0.0001')
    """
    return f"{int(value):,}" if value == int(value) else _short_of(float(value), max(2, digits), (0,))


def exact(score: float) -> str:
    """A score with just enough digits that typing it back gives the same number. A lab's `<5` comes back as that.

    >>> exact(0.123456789), exact(4.0), exact(nextafter(5, 0))
    ('0.123456789', '4', '<5')
    """
    own = repr(score + 0.0)
    for sign, side in (("<", inf), (">", -inf)):
        limit = nextafter(score, side) + 0.0
        if len(repr(limit)) + 8 < len(own) or (score and not limit):
            return sign + repr(limit).removesuffix(".0")
    return own.removesuffix(".0")


def interval(estimate: Estimate, written: Format, digits: int) -> str:
    """Both ends, with enough digits to tell them apart; empty where there is no interval.

    >>> interval(Estimate(0.85, 0.8499, 0.8501), percent, 1), interval(Estimate(0.1, -0.05, 0.3), decimal, 2)
    ('84.99–85.01%', '−0.05 to 0.30')
    """
    if estimate.low is None or estimate.high is None:
        return ""
    low, high = apart(estimate.low, estimate.high, written, digits)
    if low == high:
        return f"{low} at both ends"
    if low[0].isdigit() and high[0].isdigit():
        return f"{low.removesuffix('%')}–{high}"
    return f"{low} to {high}"


def with_interval(estimate: Estimate, written: Format, digits: int) -> tuple[str, str]:
    """A value and its interval. The value takes the interval's digits where rounding would put it outside.

    >>> with_interval(Estimate(0.99925, 0.9991, 0.9994), percent, 1)
    ('99.93%', '99.91–99.94%')
    """
    if estimate.value is None:
        return UNDEFINED, ""
    value = written(estimate.value, digits)
    if estimate.low is not None and estimate.high is not None:
        finer = _digits_apart(estimate.low, estimate.high, written, digits)
        low, high = (as_read(written(end, finer)) for end in (estimate.low, estimate.high))
        if not low <= as_read(value) <= high:
            value = written(estimate.value, finer)
    return value, interval(estimate, written, digits)


def as_read(text: str) -> float:
    """The number that a reader sees in what this module wrote.

    >>> as_read("13.8%"), as_read("−1,200"), as_read("∞")
    (13.8, -1200.0, inf)
    """
    return float(text.strip("<>%").replace(",", "").replace("−", "-").replace("∞", "inf"))


def apart(first: float, second: float, written: Format = percent, digits: int = 0) -> tuple[str, str]:
    """Two numbers that a sentence contrasts, with more digits while they differ but look the same."""
    digits = _digits_apart(first, second, written, digits)
    return written(first, digits), written(second, digits)


def _digits_apart(first: float, second: float, written: Format, digits: int) -> int:
    while first != second and digits < MOST_DIGITS and written(first, digits) == written(second, digits):
        digits += 1
    return digits


# One answer writes the same number several times, and the next answer repeats many of them.
@lru_cache(maxsize=256)
def _short_of(value: float, digits: int, landmarks: tuple[int, ...]) -> str:
    # A half rounds up, as people do it by hand: 6.25 is 6.3, whichever side of it the float fell on.
    nudged = value + copysign(min(1e-9, 8 * ulp(value)), value)
    for shown in range(digits, max(digits, MOST_DIGITS) + 1):
        if (rounded := round(nudged, shown)) not in landmarks:
            return f"{rounded:,.{shown}f}"
    step = 10.0**-shown
    return f"<{rounded + step:.{shown}f}" if value > rounded else f">{rounded - step:.{shown}f}"
