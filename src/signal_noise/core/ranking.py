"""How well scores rank positives above negatives, whatever the threshold."""

from math import sqrt
from typing import NamedTuple

from .columns import Column
from .estimate import MIN_FOR_INTERVAL, Estimate, effective_count, too_few, wilson, within
from .sampling import Sampling, small_sample_factor
from .sweep import Sweep
from .two_class import absent_class, scarce_class


class Ranking(NamedTuple):
    """Scores in row order beside their sweep. `sampling` is None where the cases are equal and independent."""

    sweep: Sweep
    scores: Column
    is_positive: Column
    sampling: Sampling | None = None

    def effective_sizes(self) -> tuple[float, float]:
        """How many equal and independent positives, and negatives, these amount to."""
        if self.sampling is None:
            return self.sweep.positives.total, self.sweep.negatives.total
        return self.sampling.guarded_cases(self.is_positive), self.sampling.guarded_cases(~self.is_positive)

    def fewer_clusters(self) -> int:
        """How many clusters, or else cases, the class with fewer has."""
        if self.sampling is None:
            return min(self.sweep.positives.total, self.sweep.negatives.total)
        return min(self.sampling.clusters_in(self.is_positive), self.sampling.clusters_in(~self.is_positive))

    def scarce(self, value: float) -> Estimate | None:
        """The value alone, if either class is too small for an interval."""
        if self.sampling is None:
            return scarce_class(value, self.sweep.positives.total, self.sweep.negatives.total)
        if (fewer := self.fewer_clusters()) >= MIN_FOR_INTERVAL:
            return None
        return too_few(value, fewer, "clusters with each class" if self.sampling.clusters else "cases of each class")

    def placements(self) -> tuple[Column, Column]:
        """For the positives and the negatives, in row order: the share of each one's pairs that rank rightly."""
        p, n = self.sweep.positives.total, self.sweep.negatives.total
        levels, sizes, fn, tn, tied = self.sweep.steps
        beaten = tn if tied is None else tn + tied / 2
        of_positives = (beaten / n).take(levels.search_unsorted(self.scores.select(self.is_positive)))
        scores = self.scores.select(~self.is_positive)
        steps = levels.search_unsorted(scores)
        of_negatives = ((p - fn) / p).padded(after=[0.0]).take(steps)
        if tied is not None:
            is_tie = levels.padded(after=[levels[0]]).take(steps).equals(scores)
            of_negatives -= is_tie * (sizes / (2 * p)).padded(after=[0.0]).take(steps)
        return of_positives, of_negatives

    def sampled_variance(self, sampling: Sampling, of_positives: Column, of_negatives: Column) -> float:
        """Of a mean placement, from each row's distance from that mean (after Obuchowski 1997)."""
        p, n = self.sweep.positives.total, self.sweep.negatives.total
        both = of_positives.of([*(of_positives / p), *(of_negatives / n)])
        # The rows of the positives come first in `both`, then those of the negatives.
        influence = both.take((~self.is_positive).order().order())
        return sampling.scatter(influence) * small_sample_factor(self.fewer_clusters())


def area(sweep: Sweep) -> float:
    """The chance that a positive outscores a negative, where there are both. A tie counts as half."""
    _, sizes, _, tn, tied = sweep.steps
    wins = 2 * sizes.dot(tn) + (sizes.dot(tied) if tied else 0)
    return min(1.0, float(wins / (2 * sweep.positives.total * sweep.negatives.total)))


def roc_auc(ranking: Ranking) -> Estimate:
    """The area under the ROC curve, with the variance of DeLong et al. (1988)."""
    sweep = ranking.sweep
    if absent := absent_class(sweep.positives.total, sweep.negatives.total):
        return absent
    value = area(sweep)
    if scarce := ranking.scarce(value):
        return scarce
    if ranking.sampling is None:
        variance = _delong_variance(sweep, value)
    else:
        variance = ranking.sampled_variance(ranking.sampling, *(column - value for column in ranking.placements()))
    p, n = ranking.effective_sizes()
    fewer = min(p, n)
    padded = effective_count(value, (fewer * value + 0.5) / (fewer + 1), variance + (p**-2 + n**-2) / 4, floor=0)
    return padded._replace(se=sqrt(variance))


def _delong_variance(sweep: Sweep, value: float) -> float:
    """Both classes' placements follow from the positives' steps alone."""
    p, n = sweep.positives.total, sweep.negatives.total
    _, sizes, fn, tn, tied = sweep.steps
    up_to = tn + tied if tied else tn
    of_positives = _squares((tn + tied / 2 if tied else tn) - value * n, sizes) / n**2

    # A negative lies between two steps, or on one, or above them all.
    between = tn - up_to[:-1].padded(before=[0])
    distance = (1 - value) * p - fn
    of_negatives = _squares(distance, between) / p**2 + (n - up_to[-1]) * value**2
    if tied:
        of_negatives += _squares(distance - sizes / 2, tied) / p**2
    return float(of_positives / (p * (p - 1)) + of_negatives / (n * (n - 1)))


def _squares(distances: Column, cases: Column) -> float:
    return float((distances * cases).dot(distances))


def average_precision(ranking: Ranking, alarm_weight: float = 1) -> Estimate:
    """The mean precision at each positive's score. Interval: Wilson's, after Boyd, Eng and Page (2013).

    In another population, each false alarm has another weight.
    """
    sweep = ranking.sweep
    p, n = sweep.positives.total, sweep.negatives.total
    if absent := absent_class(p, n):
        return absent
    _, sizes, fn, tn, _ = sweep.steps
    tp, fp = p - fn, n - tn
    value = min(1.0, sizes.dot(tp / (tp + (fp if alarm_weight == 1 else fp * alarm_weight))) / p)
    if alarm_weight != 1 or (ranking.sampling and ranking.sampling.is_weighted):
        return Estimate(value, reason="There is no sound interval for this under weights or at another prevalence.")
    cases, _ = ranking.effective_sizes()
    return ranking.scarce(value) or within(value, *wilson(cases * value, cases))
