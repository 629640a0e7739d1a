"""The same test in a population where positives have another share, if recall and specificity carry over."""

from collections.abc import Mapping
from fractions import Fraction
from math import inf
from typing import NamedTuple

from .counts import Counts, ratio_of
from .estimate import Estimate, combined


class ClassWeights(NamedTuple):
    """What each positive and each negative here stands for there."""

    positive: Fraction = Fraction(1)
    negative: Fraction = Fraction(1)

    @classmethod
    def toward(cls, prevalence: Fraction | None, positives: float, negatives: float) -> "ClassWeights":
        """The weights that give as many cases at this prevalence. Without one, or with one class, nothing changes."""
        if prevalence is None or not positives or not negatives:
            return cls()
        n = positives + negatives
        return cls(prevalence * ratio_of(n, positives), (1 - prevalence) * ratio_of(n, negatives))

    @property
    def of_alarms(self) -> Fraction:
        """The weight of a negative, where a positive has 1."""
        return self.negative / self.positive

    def applied(self, c: Counts) -> Counts:
        """Whole numbers stay whole."""
        if self.positive == self.negative == 1:
            return c
        cells = (Fraction(count) * weight for count, weight in zip(c, [self.positive, self.negative] * 2))
        return Counts._make(cell.numerator if cell.denominator == 1 else float(cell) for cell in cells)


def estimates(here: Mapping[str, Estimate], prevalence: float) -> dict[str, Estimate]:
    """The metrics that move with the prevalence, from the estimates here of those that do not."""
    recall, specificity = here["recall"], here["specificity"]
    return {
        "accuracy": _accuracy(recall, specificity, prevalence),
        "precision": precision(here["lr_positive"], prevalence),
        "f1": _f1(recall, specificity, prevalence),
        "npv": npv(here["lr_negative"], prevalence),
    }


def precision(lr_positive: Estimate, prevalence: float) -> Estimate:
    return lr_positive.mapped(lambda ratio: chance_after(prevalence, ratio))


def npv(lr_negative: Estimate, prevalence: float) -> Estimate:
    falling = lr_negative.mapped(lambda ratio: 1 - chance_after(prevalence, ratio))
    return falling._replace(low=falling.high, high=falling.low)


def chance_after(prevalence: float, likelihood_ratio: float) -> float:
    """Bayes' rule: the chance of being positive after an answer with this likelihood ratio."""
    weighted = prevalence * likelihood_ratio
    return 1.0 if weighted == inf else weighted / (weighted + 1 - prevalence)


def _accuracy(recall: Estimate, specificity: Estimate, prevalence: float) -> Estimate:
    return combined(lambda r, s: prevalence * r + (1 - prevalence) * s, recall, specificity)


def _f1(recall: Estimate, specificity: Estimate, prevalence: float) -> Estimate:
    def f1(r: float, s: float) -> float:
        return 2 * prevalence * r / (prevalence * (r + 1) + (1 - prevalence) * (1 - s))

    return combined(f1, recall, specificity)
