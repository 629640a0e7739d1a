"""What one matrix implies about costs, and about the same test in another population."""

from fractions import Fraction
from math import inf

from . import metrics
from .counts import Counts
from .estimate import Estimate


def worthwhile_ratios(c: Counts) -> tuple[Fraction, Fraction | float] | None:
    """The ratios strictly between which the model costs less than flagging nothing and than flagging everything."""
    if not c.beats_chance:
        return None
    return Fraction(c.fp, c.tp), Fraction(c.tn, c.fn) if c.fn else inf


def precision_at(c: Counts, prevalence: float) -> Estimate:
    """Precision where positives have this share, if recall and specificity carry over."""
    return metrics.lr_positive(c).mapped(lambda ratio: chance_after(prevalence, ratio))


def npv_at(c: Counts, prevalence: float) -> Estimate:
    falling = metrics.lr_negative(c).mapped(lambda ratio: 1 - chance_after(prevalence, ratio))
    return falling._replace(low=falling.high, high=falling.low)


def chance_after(prevalence: float, likelihood_ratio: float) -> float:
    """Bayes' rule: the chance of being positive after an answer with this likelihood ratio."""
    weighted = prevalence * likelihood_ratio
    return 1.0 if weighted == inf else weighted / (weighted + 1 - prevalence)
