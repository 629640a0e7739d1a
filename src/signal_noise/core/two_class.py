"""The metrics of four counts. `cells` says how the cases were drawn, where they are not equal and independent."""

from math import inf, sqrt
from operator import mul
from typing import NamedTuple

from .counts import Counts
from .estimate import MIN_FOR_INTERVAL, NO_CASES, Estimate, combined, proportion, too_few, undefined, within
from .sampling import Cells

NO_POSITIVES = "There are no real positives."
NO_NEGATIVES = "There are no real negatives."
NOTHING_FLAGGED = "Nothing was flagged."
ALL_FLAGGED = "Everything was flagged."
_NOTHING_TO_FIND = "There are no real positives, and nothing was flagged."


class Share(NamedTuple):
    """What each of TP, FP, FN and TN counts for above the line and below it, and why there may be nothing below."""

    top: tuple[float, float, float, float]
    bottom: tuple[float, float, float, float]
    if_none: str

    def parts(self, c: Counts) -> tuple[float, float]:
        return sum(map(mul, self.top, c)), sum(map(mul, self.bottom, c))

    def __call__(self, c: Counts, cells: Cells | None = None) -> Estimate:
        hits, tries = self.parts(c)
        if cells and tries:
            return cells.share(self.top, self.bottom)
        return proportion(hits, tries, self.if_none)


accuracy = Share((1, 0, 0, 1), (1, 1, 1, 1), NO_CASES)
precision = Share((1, 0, 0, 0), (1, 1, 0, 0), NOTHING_FLAGGED)
recall = Share((1, 0, 0, 0), (1, 0, 1, 0), NO_POSITIVES)
specificity = Share((0, 0, 0, 1), (0, 1, 0, 1), NO_NEGATIVES)
_npv = Share((0, 0, 0, 1), (0, 0, 1, 1), ALL_FLAGGED)
_miss_rate = Share((0, 0, 1, 0), (1, 0, 1, 0), NO_POSITIVES)
_alarm_rate = Share((0, 1, 0, 0), (0, 1, 0, 1), NO_NEGATIVES)
_overlap = Share((1, 0, 0, 0), (1, 1, 1, 0), _NOTHING_TO_FIND)


# The metrics that are one count out of another.
SHARES = {"accuracy": accuracy, "precision": precision, "recall": recall, "specificity": specificity, "npv": _npv}


def npv(c: Counts, cells: Cells | None = None) -> Estimate:
    return _npv(c, cells) if c.n else undefined(NO_CASES)


def f1(c: Counts, cells: Cells | None = None) -> Estimate:
    """F1 rises with the proportion TP / (TP + FP + FN), so that proportion's interval maps onto it.

    >>> f1(Counts(tp=3, fp=1, fn=1, tn=95)).value
    0.75
    """
    found = _overlap(c, cells).mapped(lambda overlap: 2 * overlap / (1 + overlap))
    return found if found.value is None else found.around(c.f1)


def f_beta(c: Counts, beta: float, cells: Cells | None = None) -> Estimate:
    """Like F1, where recall matters `beta` times as much as precision. The interval is F1's, with mistakes weighted.

    >>> f_beta(Counts(tp=6, fp=6, fn=0, tn=5), 2).value
    0.8333333333333334
    """
    if not c.flagged + c.fn:
        return undefined(_NOTHING_TO_FIND)
    of_miss = beta**2 / (1 + beta**2)
    value = c.tp / (c.tp + of_miss * c.fn + (1 - of_miss) * c.fp)
    # Scaled so that no mistake counts as more than one case, which keeps the interval on the safe side.
    scale = max(of_miss, 1 - of_miss)
    overlap = Share((1, 0, 0, 0), (1, (1 - of_miss) / scale, of_miss / scale, 0), _NOTHING_TO_FIND)(c, cells)
    return overlap.mapped(lambda share: share / (share + scale * (1 - share))).around(value)


def balanced_accuracy(c: Counts, cells: Cells | None = None) -> Estimate:
    if absent := absent_class(c.positives, c.negatives):
        return absent
    value = (c.tp * c.negatives + c.tn * c.positives) / (2 * c.positives * c.negatives)
    if not cells and (scarce := scarce_class(value, c.positives, c.negatives)):
        return scarce
    return combined(lambda a, b: (a + b) / 2, recall(c, cells), specificity(c, cells)).around(value)


def lr_positive(c: Counts, cells: Cells | None = None) -> Estimate:
    reasons = NOTHING_FLAGGED, "With no false alarms, the ratio is infinite."
    return _likelihood_ratio(c, cells, recall, _alarm_rate, *reasons)


def lr_negative(c: Counts, cells: Cells | None = None) -> Estimate:
    reasons = ALL_FLAGGED, "With no true negatives, the ratio is infinite."
    return _likelihood_ratio(c, cells, _miss_rate, specificity, *reasons)


def absent_class(positives: float, negatives: float) -> Estimate | None:
    """Why a metric that needs both classes has no value, if so."""
    return None if positives and negatives else undefined(NO_NEGATIVES if positives else NO_POSITIVES)


def scarce_class(value: float, positives: int, negatives: int) -> Estimate | None:
    """The value alone, if either class is too small for an interval."""
    count, name = min((positives, "real positives"), (negatives, "real negatives"))
    return too_few(value, count, name) if count < MIN_FOR_INTERVAL else None


def _likelihood_ratio(
    c: Counts, cells: Cells | None, of_positives: Share, of_negatives: Share, if_neither: str, if_infinite: str
) -> Estimate:
    """Interval by MOVER-R (Donner and Zou 2012)."""
    if absent := absent_class(c.positives, c.negatives):
        return absent
    top, bottom = of_positives.parts(c)[0], of_negatives.parts(c)[0]
    if not top + bottom:
        return undefined(if_neither)
    value = top * c.negatives / (bottom * c.positives) if bottom else inf
    a, a_low, a_high, a_reason, _ = of_positives(c, cells)
    b, b_low, b_high, b_reason, _ = of_negatives(c, cells)
    scarce = None if cells else scarce_class(value, c.positives, c.negatives)
    if scarce or a_low is None or a_high is None or b_low is None or b_high is None:
        reason = scarce.reason if scarce else a_reason or b_reason
        return Estimate(value, reason=reason if bottom else f"{if_infinite} {reason}")
    low = _lowest_ratio(a, a_low, b or 0, b_high) if a else 0.0
    if not b:
        return within(value, low, inf, if_infinite)
    return within(value, low, 1 / _lowest_ratio(b, b_low, a or 0, a_high))


def _lowest_ratio(a: float, a_low: float, b: float, b_high: float) -> float:
    # Arranged with no subtraction of near-equal products, so that large counts lose no digits.
    q = a_low * (2 * a - a_low)
    return q / (a * b + sqrt(q * (b_high - b) ** 2 + (b * (a - a_low)) ** 2))
