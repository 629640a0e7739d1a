"""The two-class metrics. Each is declared once, in `METRICS`; its words are in `explain.glossary`."""

from collections.abc import Callable
from math import hypot, inf, sqrt
from typing import NamedTuple

from . import agreement
from .agreement import NO_CASES
from .counts import Counts
from .estimate import MIN_FOR_INTERVAL, Estimate, proportion, too_few, undefined, wilson, within

NO_POSITIVES = "There are no real positives."
NO_NEGATIVES = "There are no real negatives."
NOTHING_FLAGGED = "Nothing was flagged."
ALL_FLAGGED = "Everything was flagged."


class Metric(NamedTuple):
    """How to estimate a metric, what no skill would score where it is defined, and its range."""

    estimate: Callable[[Counts], Estimate]
    no_skill: Callable[[Counts], float]
    lowest: float = 0
    highest: float = 1


def accuracy(c: Counts) -> Estimate:
    return proportion(c.correct, c.n, NO_CASES)


def precision(c: Counts) -> Estimate:
    return proportion(c.tp, c.flagged, NOTHING_FLAGGED)


def recall(c: Counts) -> Estimate:
    return proportion(c.tp, c.positives, NO_POSITIVES)


def specificity(c: Counts) -> Estimate:
    return proportion(c.tn, c.negatives, NO_NEGATIVES)


def npv(c: Counts) -> Estimate:
    return proportion(c.tn, c.cleared, ALL_FLAGGED if c.n else NO_CASES)


def f1(c: Counts) -> Estimate:
    """F1 rises with the proportion TP / (TP + FP + FN), so that proportion's interval maps onto it.

    >>> f1(Counts(tp=3, fp=1, fn=1, tn=95)).value
    0.75
    """
    if not c.flagged + c.fn:
        return undefined("There are no real positives, and nothing was flagged.")
    low, high = wilson(c.tp, c.flagged + c.fn)
    return within(c.f1, 2 * low / (1 + low), 2 * high / (1 + high))


def balanced_accuracy(c: Counts) -> Estimate:
    """Interval by MOVER (Zou and Donner 2008)."""
    if absent := absent_class(c.positives, c.negatives):
        return absent
    value = (c.tp * c.negatives + c.tn * c.positives) / (2 * c.positives * c.negatives)
    if scarce := scarce_class(value, c.positives, c.negatives):
        return scarce
    a, a_low, a_high = _rate(c.tp, c.positives)
    b, b_low, b_high = _rate(c.tn, c.negatives)
    low, high = value - hypot(a - a_low, b - b_low) / 2, value + hypot(a_high - a, b_high - b) / 2
    return within(value, max(0, low), min(1, high))


def lr_positive(c: Counts) -> Estimate:
    return _likelihood_ratio(c, c.tp, c.fp, NOTHING_FLAGGED, "With no false alarms, the ratio is infinite.")


def lr_negative(c: Counts) -> Estimate:
    return _likelihood_ratio(c, c.fn, c.tn, ALL_FLAGGED, "With no true negatives, the ratio is infinite.")


def absent_class(positives: int, negatives: int) -> Estimate | None:
    """Why a metric that needs both classes has no value, if so."""
    return None if positives and negatives else undefined(NO_NEGATIVES if positives else NO_POSITIVES)


def scarce_class(value: float, positives: int, negatives: int) -> Estimate | None:
    """The value alone, if either class is too small for an interval."""
    count, name = min((positives, "real positives"), (negatives, "real negatives"))
    return too_few(value, count, name) if count < MIN_FOR_INTERVAL else None


def _rate(hits: int, tries: int) -> tuple[float, float, float]:
    return hits / tries, *wilson(hits, tries)


def _likelihood_ratio(c: Counts, of_positives: int, of_negatives: int, if_neither: str, if_infinite: str) -> Estimate:
    """Interval by MOVER-R (Donner and Zou 2012)."""
    if absent := absent_class(c.positives, c.negatives):
        return absent
    if not of_positives + of_negatives:
        return undefined(if_neither)
    value = of_positives * c.negatives / (of_negatives * c.positives) if of_negatives else inf
    if scarce := scarce_class(value, c.positives, c.negatives):
        return scarce if of_negatives else scarce._replace(reason=f"{if_infinite} {scarce.reason}")
    a, a_low, a_high = _rate(of_positives, c.positives)
    b, b_low, b_high = _rate(of_negatives, c.negatives)
    low = _lowest_ratio(a, a_low, b, b_high) if a else 0.0
    if not b:
        return within(value, low, inf, if_infinite)
    return within(value, low, 1 / _lowest_ratio(b, b_low, a, a_high))


def _lowest_ratio(a: float, a_low: float, b: float, b_high: float) -> float:
    # Arranged with no subtraction of near-equal products, so that large counts lose no digits.
    q = a_low * (2 * a - a_low)
    return q / (a * b + sqrt(q * (b_high - b) ** 2 + (b * (a - a_low)) ** 2))


# No skill means flagging as many cases at random; for accuracy, always giving the commoner answer.
METRICS = {
    "accuracy": Metric(accuracy, lambda c: max(c.positives, c.negatives) / c.n),
    "precision": Metric(precision, lambda c: c.positives / c.n),
    "recall": Metric(recall, lambda c: c.flagged / c.n),
    "f1": Metric(f1, lambda c: 2 * c.positives * c.flagged / (c.n * (c.positives + c.flagged))),
    "specificity": Metric(specificity, lambda c: c.cleared / c.n),
    "npv": Metric(npv, lambda c: c.negatives / c.n),
    "balanced_accuracy": Metric(balanced_accuracy, lambda c: 0.5),
    "mcc": Metric(lambda c: agreement.mcc(c.by_actual()), lambda c: 0, lowest=-1),
    "kappa": Metric(lambda c: agreement.kappa(c.by_actual()), lambda c: 0, lowest=-1),
    "lr_positive": Metric(lr_positive, lambda c: 1, highest=inf),
    "lr_negative": Metric(lr_negative, lambda c: 1, highest=inf),
}
HEADLINE = ("accuracy", "precision", "recall", "f1")


def estimates(counts: Counts) -> dict[str, Estimate]:
    return {key: metric.estimate(counts) for key, metric in METRICS.items()}


def no_skill(key: str, c: Counts) -> float | None:
    """What no skill would score on a metric that is defined, including those of scores."""
    if key in METRICS:
        return METRICS[key].no_skill(c)
    return {"roc_auc": 0.5, "average_precision": c.positives / c.n, "brier": c.positives * c.negatives / c.n**2}.get(
        key
    )
