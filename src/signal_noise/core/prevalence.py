"""The same test in a population where positives have another share, if recall and specificity carry over."""

from collections.abc import Mapping
from fractions import Fraction
from math import inf, sqrt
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


def estimates(here: Mapping[str, Estimate], prevalence: float, beta: float | None = None) -> dict[str, Estimate]:
    """The metrics that move with the prevalence, from the estimates here of those that do not."""
    recall, specificity = here["recall"], here["specificity"]
    found = {
        "accuracy": _accuracy(recall, specificity, prevalence),
        "precision": precision(here["lr_positive"], prevalence),
        "f1": _f_beta(recall, specificity, prevalence, 1),
        "npv": npv(here["lr_negative"], prevalence),
        "mcc": _agreement(here, "mcc", prevalence),
        "kappa": _agreement(here, "kappa", prevalence),
    }
    return found if beta is None else found | {"f_beta": _f_beta(recall, specificity, prevalence, beta)}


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


def _f_beta(recall: Estimate, specificity: Estimate, prevalence: float, beta: float) -> Estimate:
    def f_beta(r: float, s: float) -> float:
        return (1 + beta**2) * prevalence * r / (prevalence * (r + beta**2) + (1 - prevalence) * (1 - s))

    return combined(f_beta, recall, specificity)


def _agreement(here: Mapping[str, Estimate], key: str, prevalence: float) -> Estimate:
    """MCC or kappa: the covariance of truth and flag, over two measures of their spread."""

    def as_share(r: float, s: float) -> float:
        flagged = prevalence * r + (1 - prevalence) * (1 - s)
        spreads = prevalence * (1 - flagged), flagged * (1 - prevalence)
        spread = sqrt(max(0, spreads[0] * spreads[1])) if key == "mcc" else sum(spreads) / 2
        return (1 + (spread and prevalence * (1 - prevalence) * (r + s - 1) / spread)) / 2

    if here[key].value is None:
        return here[key]
    return combined(as_share, here["recall"], here["specificity"]).mapped(lambda share: 2 * share - 1)
