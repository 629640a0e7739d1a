"""The scale along which scores are drawn and a threshold slides."""

from math import floor
from typing import NamedTuple

from ..core.sweep import Sweep
from . import charts


class Axis(NamedTuple):
    """Ends are on the sweep's scale. Where low values mean positive, that is the negated one, and `flipped` is set."""

    low: float = 0
    high: float = 1
    flipped: bool = False

    @classmethod
    def around(cls, sweep: Sweep) -> "Axis":
        """Round ends that hold the scores. Where a few far ones would squash all the rest, those are cropped."""
        low, high = sweep.ends
        inner = sweep.lowest(1 + sweep.n // 100), sweep.lowest(sweep.n - sweep.n // 100)
        if 0 < inner[1] - inner[0] < (high - low) / 2:
            low, high = inner
        step = charts.round_up(max(high - low, 1e-6 * abs(high), 1e-300) / 20 if high > low else abs(high) / 10 or 1)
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

    @property
    def ticks(self) -> charts.Ticks:
        return [(place, charts.short(self.score(place) * (-1 if self.flipped else 1))) for place in (0, 0.5, 1)]
