"""The four cells of a two-class confusion matrix."""

from typing import NamedTuple

MAX_COUNT = 10**15
CELLS = ("tp", "fp", "fn", "tn")


class Counts(NamedTuple):
    """True and false positives, false and true negatives."""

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

    @property
    def f1(self) -> float:
        """The bare value, given a positive or a flag. `metrics.f1` adds the interval and the undefined case."""
        return 2 * self.tp / (self.flagged + self.positives)

    @property
    def beats_chance(self) -> bool:
        """Whether positives are flagged more often than negatives."""
        return self.tp * self.tn > self.fp * self.fn

    def by_actual(self) -> list[list[int]]:
        """The cells as a table whose rows are the actual classes."""
        return [[self.tp, self.fn], [self.fp, self.tn]]
