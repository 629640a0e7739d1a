"""A test known only by its rates. There is no sample, so nothing here has an interval."""

import re
from fractions import Fraction
from math import inf

from ..cases.typed import parse_ratio, parse_share, tidy
from ..core import metrics
from ..core.counts import MAX_COUNT
from ..core.estimate import Estimate
from ..core.rates import Plan, Rates, prevalence_from_flagged
from ..errors import InputError
from ..words import findings
from ..words import rates as sentences
from ..words.vocabulary import Vocabulary
from .confusion import Confusion
from .costs import Costs
from .result import plain_data

_ANY_TWO_CLASSES = Vocabulary()
_ZERO = re.compile(r"0*[.,]?0+ ?%?")


@plain_data
class FromRates(Confusion):
    """`counts` and `costs` are for a crowd of `n`: 1,000 where that is enough. Only the counts are rounded."""

    rates: Rates
    plan: Plan | None

    @property
    def prevalence(self) -> float:
        return float(self.rates.prevalence)


def from_rates(
    sensitivity: object,
    specificity: object,
    *,
    prevalence: object = None,
    flagged: object = None,
    cost_ratio: object = None,
    margin: object = None,
    words: Vocabulary = _ANY_TWO_CLASSES,
) -> FromRates:
    """Each share is a number from 0 to 1, or text such as "90%" or "1 in 50". Give `prevalence` or `flagged`.

    >>> result = from_rates("90%", 0.91, prevalence="1 in 100", margin="5%")
    >>> round(result.metrics["precision"].value, 3), result.counts.fp, result.plan.positives
    (0.092, 89, 196)
    """
    of_test = parse_rate(sensitivity, "sensitivity"), parse_rate(specificity, "specificity")
    rates = Rates(*of_test, _prevalence(*of_test, prevalence, flagged))
    exact, crowd = rates.exact_counts(), rates.crowd()
    ratio = None if cost_ratio is None else parse_ratio(cost_ratio)
    notes = [sentences.summary(rates, crowd, words), *findings.of_rates(exact, words)]
    plan = None
    if margin is not None:
        within = parse_margin(margin)
        plan = rates.plan(within)
        notes.append(sentences.plan_finding(rates, within, plan, words))
    return FromRates(
        n=crowd.n,
        metrics={key: _without_interval(estimate) for key, estimate in metrics.estimates(exact).items()},
        findings=notes,
        reading=sentences.reading(rates, is_worked_out=flagged is not None),
        rates=rates,
        counts=crowd,
        positive=None,
        words=words,
        at_prevalence=None,
        costs=Costs.of(rates.expected(crowd.n), words, ratio, None),
        plan=plan,
    )


def parse_rate(given: object, what: str) -> Fraction:
    """A share from 0 to 1, with both ends."""
    return Fraction(0) if _ZERO.fullmatch(tidy(str(given))) else _simplest(parse_share(given, what, whole=True))


def parse_margin(given: object) -> Fraction:
    margin = parse_share(given, "margin")
    if margin >= Fraction(1, 2):
        raise InputError(sentences.wide_margin(margin))
    return margin


def _prevalence(sensitivity: Fraction, specificity: Fraction, prevalence: object, flagged: object) -> Fraction:
    if (prevalence is None) == (flagged is None):
        raise InputError("Give either the prevalence or the share flagged, and not both.")
    if flagged is None:
        return _simplest(parse_share(prevalence, "prevalence"))
    share = parse_rate(flagged, "share flagged")
    if sensitivity + specificity == 1:
        raise InputError(sentences.SAME_FOR_BOTH)
    found = _simplest(prevalence_from_flagged(sensitivity, specificity, share))
    if not 0 < found < 1:
        raise InputError(sentences.impossible(sensitivity, specificity, share))
    return found


def _simplest(share: Fraction) -> Fraction:
    """Digits past the fifteenth change no answer, and would make the exact counts enormous."""
    return share.limit_denominator(MAX_COUNT)


def _without_interval(estimate: Estimate) -> Estimate:
    """A reason stays only where it explains the value."""
    if estimate.value == inf:
        return Estimate(inf, reason="The test never gives this answer for a negative, so the ratio is infinite.")
    return estimate if estimate.value is None else Estimate(estimate.value)
