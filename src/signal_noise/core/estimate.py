"""A value with its 95% interval, or no value and the reason; and the intervals that metrics are built from."""

from collections.abc import Callable
from math import hypot, inf, sqrt
from typing import NamedTuple

Z = 1.959963984540054
MIN_FOR_INTERVAL = 5
NO_CASES = "There are no cases."


class Estimate(NamedTuple):
    """A metric's `value` and 95% interval. Where any of them is `None` or infinite, `reason` says why."""

    value: float | None
    low: float | None = None
    high: float | None = None
    reason: str | None = None
    se: float | None = None

    def mapped(self, rising: Callable[[float], float]) -> "Estimate":
        """The same estimate on another scale."""
        value, low, high = (None if x is None else rising(x) for x in (self.value, self.low, self.high))
        return Estimate(value, low, high, self.reason if low is None else None)

    def around(self, value: float) -> "Estimate":
        """The same interval around a value that was worked out with less rounding."""
        if self.low is None or self.high is None:
            return self._replace(value=value)
        return within(value, self.low, self.high, self.reason)

    def to_dict(self) -> dict[str, float | str | None]:
        """For JSON, which has no infinity."""
        fields = self._asdict().items()
        return {key: None if x == inf else x for key, x in fields if x is not None or key in ("value", "low", "high")}


def undefined(reason: str) -> Estimate:
    return Estimate(None, reason=reason)


def within(value: float, low: float, high: float, reason: str | None = None) -> Estimate:
    """An estimate whose interval is stretched, if need be, to hold its value."""
    return Estimate(value, min(low, value), max(high, value), reason)


def too_few(value: float, count: int, of_what: str) -> Estimate:
    return Estimate(value, reason=f"An interval needs {MIN_FOR_INTERVAL} {of_what}; this has {count}.")


def wilson(hits: float, tries: float) -> tuple[float, float]:
    """Wilson's (1927) score interval for a proportion.

    >>> [round(end, 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    if hits <= 0:
        return 0.0, Z * Z / (tries + Z * Z)
    if hits >= tries:
        return tries / (tries + Z * Z), 1.0
    centre = hits + Z * Z / 2
    reach = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4)
    return max(0.0, (centre - reach) / (tries + Z * Z)), min(1.0, (centre + reach) / (tries + Z * Z))


def proportion(hits: float, tries: float, if_none: str) -> Estimate:
    return within(hits / tries, *wilson(hits, tries)) if tries else undefined(if_none)


def effective_count(value: float, padded: float, variance: float, floor: float) -> Estimate:
    """Wilson's interval on [floor, 1], at the number of rows that a padded value and variance imply.

    Unlike Wald's interval, it does not collapse on a near-perfect model.
    """
    rows = (padded - floor) * (1 - padded) / variance if variance else 0
    if rows <= 0:  # Counts so large that the padding is lost in rounding.
        return Estimate(value, value, value)
    low, high = wilson(rows * (value - floor) / (1 - floor), rows)
    return within(value, floor + (1 - floor) * low, floor + (1 - floor) * high)


def combined(rising: Callable[[float, float], float], first: Estimate, second: Estimate) -> Estimate:
    """A share that rises with each of two independent ones. Interval by MOVER (Zou and Donner 2008)."""
    if first.value is None or second.value is None:
        return first if first.value is None else second
    value = rising(first.value, second.value)
    if first.low is None or first.high is None or second.low is None or second.high is None:
        return Estimate(value, reason=first.reason or second.reason)
    down = hypot(value - rising(first.low, second.value), value - rising(first.value, second.low))
    up = hypot(rising(first.high, second.value) - value, rising(first.value, second.high) - value)
    return within(value, max(0, value - down), min(1, value + up))
