"""A test known only by its rates, as a paper gives them; and how many cases a study of it would need."""

from fractions import Fraction
from math import ceil, floor, lcm
from typing import NamedTuple

from .counts import MAX_COUNT, Counts, ratio_of
from .estimate import Z

SMALLEST_CROWD = 1000
FEWEST_OF_A_CLASS = 10
# How far rounding to whole cases may move precision, recall or specificity in a crowd.
ROUNDING_ALLOWED = 0.01


class Plan(NamedTuple):
    """A study needs so many real `positives` and `negatives`, and so many `cases` taken as they come to find both."""

    positives: int
    negatives: int
    cases: int


class Rates(NamedTuple):
    """Sensitivity and specificity, from 0 to 1, where the prevalence is above 0 and under 1."""

    sensitivity: Fraction
    specificity: Fraction
    prevalence: Fraction

    @classmethod
    def of(cls, c: Counts) -> "Rates":
        """Of counts that have both classes."""
        return cls(ratio_of(c.tp, c.positives), ratio_of(c.tn, c.negatives), ratio_of(c.positives, c.n))

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """Each cell's share of all cases, in the order of `Counts`."""
        tp = self.prevalence * self.sensitivity
        tn = (1 - self.prevalence) * self.specificity
        return tp, 1 - self.prevalence - tn, self.prevalence - tp, tn

    def exact_counts(self) -> Counts:
        """The fewest cases that have exactly these rates. They give the metrics' values, but are no sample."""
        n = lcm(*(share.denominator for share in self.shares))
        return Counts._make(int(n * share) for share in self.shares)

    def expected(self, n: int) -> Counts:
        """The counts among so many cases, as fractions."""
        return Counts._make(n * share for share in self.shares)

    def crowd(self) -> Counts:
        """The counts among 1,000 cases, rounded; or among 10,000 and so on, where 1,000 would mislead.

        >>> Rates(Fraction("0.9"), Fraction("0.91"), Fraction("0.01")).crowd()
        Counts(tp=9, fp=89, fn=1, tn=901)
        """
        n = SMALLEST_CROWD
        while n < MAX_COUNT and not self._is_true_to(self._among(n)):
            n *= 10
        return self._among(n)

    def plan(self, margin: Fraction) -> Plan:
        """The cases that measure both sensitivity and specificity to within the margin.

        >>> Rates(Fraction("0.9"), Fraction("0.91"), Fraction("0.01")).plan(Fraction("0.05"))
        Plan(positives=196, negatives=186, cases=19600)
        """
        positives = cases_to_measure(self.sensitivity, margin)
        negatives = cases_to_measure(self.specificity, margin)
        return Plan(positives, negatives, ceil(max(positives / self.prevalence, negatives / (1 - self.prevalence))))

    def _among(self, n: int) -> Counts:
        positives = _rounded(n * self.prevalence)
        tp = _rounded(positives * self.sensitivity)
        tn = _rounded((n - positives) * self.specificity)
        return Counts(tp=tp, fp=n - positives - tn, fn=positives - tp, tn=tn)

    def _is_true_to(self, crowd: Counts) -> bool:
        exact = self.exact_counts()
        loses_a_cell = any(share and not count for share, count in zip(exact, crowd))
        if loses_a_cell or min(crowd.positives, crowd.negatives) < FEWEST_OF_A_CLASS:
            return False
        gaps = [crowd.recall - exact.recall, crowd.specificity - exact.specificity]
        if crowd.flagged:
            gaps.append(crowd.precision - exact.precision)
        return max(map(abs, gaps)) < ROUNDING_ALLOWED


def prevalence_from_flagged(sensitivity: Fraction, specificity: Fraction, flagged: Fraction) -> Fraction:
    """Rogan and Gladen (1978). The test must differ from chance. Outside 0 to 1, the three cannot all be true.

    >>> float(prevalence_from_flagged(Fraction("0.9"), Fraction("0.91"), Fraction("0.0981")))
    0.01
    """
    return (flagged + specificity - 1) / (sensitivity + specificity - 1)


def cases_to_measure(rate: Fraction, margin: Fraction) -> int:
    """The fewest cases at which Wilson's 95% interval around the rate lies within the margin on both sides.

    The interval ends at the value `end` that is Z × √(end × (1 − end) / n) from the rate, which solves for n.
    """
    ends = (rate - margin, rate + margin)
    variance = max(end * (1 - end) for end in ends)
    return max(1, ceil(Fraction(Z) ** 2 * variance / margin**2))


def _rounded(cases: Fraction) -> int:
    """A half rounds up, as people do it by hand."""
    return floor(cases + Fraction(1, 2))
