"""Words for comparing two models."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..core.counts import Counts
from ..core.estimate import Estimate
from .costs import false_alarms
from .glossary import TERMS
from .numbers import percent
from .prose import Finding, Phrase, listed, quoted, strong
from .vocabulary import FALSE_ALARM, MISS

SIGNIFICANT = 0.05
READINGS = {"clear": "Clear", "borderline": "Borderline", "luck": "Could be luck", "unknown": "Cannot be judged"}


class Difference(NamedTuple):
    """The first model's metric minus the second's. `p` allows for the number of models compared."""

    first: str
    second: str
    metric: str
    estimate: Estimate
    p: float | None

    @property
    def verdict(self) -> str:
        """A key of `READINGS`. Where the interval and the test disagree, the result is borderline."""
        _, low, high, *_ = self.estimate
        if low is None or high is None or self.p is None:
            return "unknown"
        return ("luck", "borderline", "clear")[(low > 0 or high < 0) + (self.p < SIGNIFICANT)]

    @property
    def leader(self) -> str:
        return self.first if (self.estimate.value or 0) > 0 else self.second

    def to_dict(self) -> dict[str, object]:
        names = {"first": self.first, "second": self.second, "metric": self.metric}
        return {**names, **self.estimate.to_dict(), "p": self.p, "verdict": self.verdict}


def points(difference: float | None, digits: int = 1) -> str:
    """
    >>> points(0.054), points(-0.0002), points(0)
    ('+5.4', '−0.02', '0')
    """
    if not difference:
        return "undefined" if difference is None else "0"
    return ("+" if difference > 0 else "−") + percent(abs(difference), digits).removesuffix("%")


def span(estimate: Estimate) -> str:
    return "" if estimate.low is None else f"{points(estimate.low)} to {points(estimate.high)}"


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.{4 if abs(p - SIGNIFICANT) < 0.001 else 3}f}"


def conclusion(differences: Sequence[Difference]) -> Finding:
    """For one pair of models."""
    first, second, *_ = differences[0]

    def on(verdict: str, leader: str = "") -> str:
        chosen = (d for d in differences if d.verdict == verdict and leader in ("", d.leader))
        return listed(TERMS[d.metric].in_sentence for d in chosen)

    ahead = [f"{quoted(name)} is clearly ahead on {on('clear', name)}" for name in (first, second) if on("clear", name)]
    lead = "; ".join(ahead) or f"This file cannot tell {quoted(first)} and {quoted(second)} apart"
    rest = [
        f"The gap in {on('borderline')} is borderline." * bool(on("borderline")),
        f"Any gap in {on('luck')} could be luck." * bool(on("luck")),
        f"There are too few cases to judge {on('unknown')}." * bool(on("unknown")),
        "" if ahead else "That does not make them equal: a real gap could be hiding in the uncertainty.",
    ]
    kind = "models_differ" if ahead else "models_not_told_apart"
    return Finding(kind, " ".join(filter(None, [strong(f"{lead}."), *rest])))


def unfair(backwards: Mapping[str, Estimate]) -> Finding:
    """In place of a conclusion, where a model's scores run the other way."""
    areas = listed(f"{TERMS['roc_auc'].value(auc.value)} for {quoted(name)}" for name, auc in backwards.items())
    return Finding(
        "scores_reversed",
        f"{strong('This is no fair contest: scores point the wrong way.')} ROC AUC is {areas}, under the 0.5 of a "
        "coin. Check the positive class. If only one model runs the other way, negate its column and compare again.",
    )


def break_even(names: tuple[str, str], first: Counts, second: Counts, rule: str) -> Finding:
    (sharp, a), (blunt, b) = sorted(zip(map(quoted, names), (first, second)), key=lambda m: (m[1].fn, m[1].fp))
    misses, alarms = b.fn - a.fn, a.fp - b.fp
    here = f"On this file, flagging cases {rule}," if rule else "On this file"
    if not misses and not alarms:
        return Finding("same_mistakes", f"{here} {sharp} and {blunt} make as many misses, and as many false alarms.")
    fewer = [_fewer(count, phrase) for count, phrase in ((misses, MISS), (-alarms, FALSE_ALARM)) if count > 0]
    if alarms <= 0:
        return Finding("cheaper_at_any_cost", f"{here} {sharp} is cheaper at any cost, with {listed(fewer)}.")
    return Finding(
        "break_even",
        f"{here} {sharp} makes {fewer[0]}, and {blunt} {_fewer(alarms, FALSE_ALARM)}. They break even when a miss is "
        f"worth {strong(false_alarms(Fraction(alarms, misses)))}: above that, {sharp} is cheaper.",
    )


def many_comparisons(pairs: int) -> Finding:
    return Finding(
        "many_comparisons",
        f"With {pairs} comparisons, one could stand out by luck, so the p-values are adjusted (Holm). "
        "The intervals are not, and a gap counts as clear only where both agree.",
    )


def _fewer(count: int, phrase: Phrase) -> str:
    return f"{count:,} fewer {phrase.agreeing(count)}"
