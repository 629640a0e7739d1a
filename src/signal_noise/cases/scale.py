"""How a model's scores become scores of the positive class, and how a threshold passes between the two scales."""

from math import inf
from typing import NamedTuple

from ..core.columns import Column
from ..errors import InputError
from ..words.numbers import exact
from ..words.prose import quoted
from .cases import ScoreKind
from .typed import Threshold

_DECIMALS = 1e15


class Scale(NamedTuple):
    """A cut is a threshold on the oriented scores, where higher means positive."""

    # The score's name and its place among the model's scores, and its least and greatest value.
    name: str
    column: int
    low: float
    high: float
    kind: ScoreKind = "measure"
    # What stands for certainty: 1, or 100 for percentages.
    top: int = 1
    # Whether it is the probability of the other class; whether low values mean positive.
    is_complement: bool = False
    is_flipped: bool = False

    @property
    def gives_probabilities(self) -> bool:
        return self.kind != "measure" and not self.is_flipped

    @property
    def default_cut(self) -> float | None:
        return None if self.kind == "measure" else self.in_own_units(self.top / 2)

    def oriented(self, values: Column, says_positive: Column | None) -> Column:
        if self.kind == "confidence" and says_positive:
            return values.where(says_positive, self._complement(values))
        if self.is_complement:
            return self._complement(values)
        return 0.0 - values if self.is_flipped else values

    def in_own_units(self, cut: float) -> float:
        """A cut as a threshold on the column itself, or the reverse."""
        return 0.0 - cut if self.is_flipped else cut

    def cut_at(self, typed: Threshold) -> float:
        """A threshold is in the column's own units. Where `50` and `50%` could be confused, the user is asked."""
        value = typed.value
        if abs(value) == inf:
            return self.in_own_units(value)
        in_unit_range = self.low >= 0 and self.high <= 1
        may_be_percentages = self.low >= 0 and 10 < self.high <= 100
        if typed.percent is not None and not in_unit_range:
            if self.top == 100 or "%" in self.name:
                return self.in_own_units(typed.percent)
            raise self._doubt(f"{exact(typed.percent)}%", [exact(typed.percent)])
        if typed.percent is None and in_unit_range and self.kind != "measure" and 2 <= value <= 100:
            raise self._doubt(exact(value), [f"{exact(value)}%"])
        if may_be_percentages and 0 < value < min(1, self.low):
            raise self._doubt(exact(value), [f"{100 * value:.12g}"])
        return self.in_own_units(value)

    def _doubt(self, given: str, meant: list[str]) -> InputError:
        return InputError(
            f"{quoted(self.name)} runs from {self.low:.4g} to {self.high:.4g}, so a threshold of {given} is not in its "
            f"units. Did you mean {meant[0]}?",
            "threshold",
            meant,
        )

    def _complement(self, values: Column) -> Column:
        """To fifteen digits, so that 1 − 0.56 is the 0.44 that someone would type."""
        steps = _DECIMALS / self.top
        return (_DECIMALS - (values * steps).rounded()) / steps
