"""The scale along which scores are drawn and a threshold slides."""

from collections.abc import Iterator
from itertools import count
from math import floor, log10
from typing import NamedTuple

from .sweep import Sweep


def round_numbers(start: float = 1) -> Iterator[float]:
    """1, 2, 5, 10, 20…, from the power of ten at or below `start`."""
    return (digit * 10**power for power in count(floor(log10(start))) for digit in (1, 2, 5))


def round_up(value: float) -> float:
    return next(number for number in round_numbers(value) if number >= value)


class Axis(NamedTuple):
    """Ends are on the sweep's scale. Where low values mean positive, that is the negated one, and `flipped` is set."""

    low: float = 0
    high: float = 1
    flipped: bool = False

    @classmethod
    def around(cls, sweep: Sweep) -> "Axis":
        """Round ends that hold the scores. Where a few far ones would squash all the rest, those are cropped."""
        low, high = sweep.ends
        tail = sweep.n // 100
        inner = sweep.lowest(tail + 1), sweep.lowest(sweep.n - tail)
        if 0 < inner[1] - inner[0] < (high - low) / 2:
            low, high = inner
        width = max(high - low, 1e-6 * abs(high), 1e-300) if high > low else 2 * abs(high) or 20
        step = round_up(width / 20)
        return cls(floor(low / step) * step, (floor(high / step) + 1) * step)

    def place(self, score: float) -> float:
        """From 0 at the left to 1 at the right. Scores beyond an end stay at that end."""
        share = min(1, max(0, (score - self.low) / (self.high - self.low)))
        return 1 - share if self.flipped else share

    def score(self, place: float) -> float:
        """A place's score, without the noise of binary fractions."""
        share = 1 - place if self.flipped else place
        return float(f"{self.low * (1 - share) + self.high * share:.12g}")

    def cuts(self, parts: int) -> list[float]:
        return sorted(self.score(i / parts) for i in range(parts + 1))
