"""The four cells of a two-class confusion matrix."""

from fractions import Fraction
from math import inf
from typing import NamedTuple

MAX_COUNT = 10**15
CELLS = ("tp", "fp", "fn", "tn")


def ratio_of(top: float | Fraction, bottom: float | Fraction) -> Fraction:
    """Exactly, even of weighted counts."""
    if isinstance(top, int) and isinstance(bottom, int):
        return Fraction(top, bottom)
    return Fraction(top) / Fraction(bottom)


class Counts(NamedTuple):
    """True and false positives, false and true negatives. Under weights, they are not whole."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def n(self) -> int:
        return self.tp + self.fp + self.fn + self.tn

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def flagged(self) -> int:
        return self.tp + self.fp

    @property
    def cleared(self) -> int:
        return self.fn + self.tn

    @property
    def correct(self) -> int:
        return self.tp + self.tn

    @property
    def has_both_classes(self) -> bool:
        return bool(self.positives and self.negatives)

    # Bare rates, for counts that have what each divides by. `metrics` adds the intervals and the undefined cases.
    @property
    def accuracy(self) -> float:
        return self.correct / self.n

    @property
    def precision(self) -> float:
        return self.tp / self.flagged

    @property
    def recall(self) -> float:
        return self.tp / self.positives

    @property
    def specificity(self) -> float:
        return self.tn / self.negatives

    @property
    def false_alarm_rate(self) -> float:
        return self.fp / self.negatives

    @property
    def npv(self) -> float:
        return self.tn / self.cleared

    @property
    def prevalence(self) -> float:
        return self.positives / self.n

    @property
    def f1(self) -> float:
        return 2 * self.tp / (self.flagged + self.positives)

    @property
    def beats_chance(self) -> bool:
        """Whether positives are flagged more often than negatives."""
        return self.tp * self.tn > self.fp * self.fn

    def cost(self, ratio: Fraction) -> Fraction:
        """The cost of the mistakes, counted in false alarms, when one miss is worth `ratio` of them."""
        return ratio * Fraction(self.fn) + Fraction(self.fp)

    def worthwhile_ratios(self) -> tuple[Fraction, Fraction | float] | None:
        """The ratios strictly between which this costs less than flagging nothing and than flagging everything."""
        if not self.beats_chance:
            return None
        return ratio_of(self.fp, self.tp), ratio_of(self.tn, self.fn) if self.fn else inf

    def by_actual(self) -> list[list[int]]:
        """The cells as a table whose rows are the actual classes."""
        return [[self.tp, self.fn], [self.fp, self.tn]]
