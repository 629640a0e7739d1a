"""Words for comparing two models."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..core.counts import Counts, ratio_of
from ..core.estimate import Estimate
from .costs import false_alarms
from .glossary import TERMS
from .numbers import percent
from .prose import Finding, Phrase, counted, listed, quoted, strong
from .rules import setting
from .vocabulary import FALSE_ALARM, MISS

SIGNIFICANT = 0.05
READINGS = {"clear": "Clear", "borderline": "Borderline", "luck": "Could be luck", "unknown": "Cannot be judged"}
THRESHOLDS_CHOSEN = Finding(
    "thresholds_chosen",
    "The rule chose the thresholds on these same cases. On new cases they would differ. The intervals allow for that.",
)


class Difference(NamedTuple):
    """The first model's metric minus the second's. `p` allows for the rivals, and `p_adjusted` for every look."""

    first: str
    second: str
    metric: str
    estimate: Estimate
    p: float | None
    p_adjusted: float | None

    @property
    def verdict(self) -> str:
        """A key of `READINGS`. Where the interval and the test disagree, the result is borderline."""
        _, low, high, *_ = self.estimate
        if low is None or high is None or self.p_adjusted is None:
            return "unknown"
        return ("luck", "borderline", "clear")[(low > 0 or high < 0) + (self.p_adjusted < SIGNIFICANT)]

    @property
    def leader(self) -> str:
        return self.first if (self.estimate.value or 0) > 0 else self.second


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
    """For one pair of models, from the differences that decide."""
    lead = _lead(differences)
    borderline, luck, unknown = (_metrics(differences, verdict) for verdict in ("borderline", "luck", "unknown"))
    differ = any(d.verdict == "clear" for d in differences)
    sentences = [
        strong(lead),
        borderline and f"The gap in {borderline} is borderline.",
        luck and f"Any gap in {luck} could be luck.",
        unknown and f"There are too few cases to judge {unknown}.",
        "" if differ else "That does not make them equal: a real gap could be hiding in the uncertainty.",
    ]
    return Finding("models_differ" if differ else "models_not_told_apart", " ".join(filter(None, sentences)))


def headline(pairs: Sequence[Sequence[Difference]], is_fair: bool) -> str:
    """From the differences that decide, for each rival."""
    if not is_fair:
        return "These models cannot be compared yet: some scores point the wrong way."
    if len(pairs) == 1:
        return _lead(pairs[0])
    apart = sum(any(d.verdict == "clear" for d in pair) for pair in pairs)
    first = quoted(pairs[0][0].first)
    if not apart:
        return f"This file cannot tell {first} from any of the {len(pairs)} other models."
    return f"{first} clearly differs from {apart} of the {len(pairs)} other models."


def _lead(differences: Sequence[Difference]) -> str:
    first, second, *_ = differences[0]
    leads = {name: _metrics([d for d in differences if d.leader == name], "clear") for name in (first, second)}
    ahead = [f"{quoted(name)} is clearly ahead on {metrics}" for name, metrics in leads.items() if metrics]
    return f"{'; '.join(ahead)}." if ahead else f"This file cannot tell {quoted(first)} and {quoted(second)} apart."


def _metrics(differences: Sequence[Difference], verdict: str) -> str:
    return listed(TERMS[d.metric].in_sentence for d in differences if d.verdict == verdict)


def what_is_flagged(flags: Mapping[str, str]) -> list[str]:
    """From each model's name to the cases that it flags, in words; those are empty where its labels say."""
    if len(set(flags.values())) == 1:
        return [f"Cases {words} are flagged." for words in set(flags.values()) if words]
    return [f"{quoted(name)} flags cases {words}." for name, words in flags.items() if words]


def unfair(backwards: Mapping[str, Estimate]) -> Finding:
    """In place of a conclusion, where a model's scores run the other way."""
    areas = listed(f"{TERMS['roc_auc'].value(auc.value)} for {quoted(name)}" for name, auc in backwards.items())
    return Finding(
        "scores_reversed",
        f"{strong('This is no fair contest: scores point the wrong way.')} ROC AUC is {areas}, under the 0.5 of a "
        "coin. Check the positive class. If only one model runs the other way, say that its low scores mean positive.",
    )


def break_even(models: Mapping[str, Counts], prevalence: float | None) -> Finding:
    """Of two models, each at its own threshold."""
    by_misses = sorted(models.items(), key=lambda model: (model[1].fn, model[1].fp))
    (sharp, a), (blunt, b) = ((quoted(name), counts) for name, counts in by_misses)
    misses, alarms = b.fn - a.fn, a.fp - b.fp
    here = f"{setting(prevalence)},"
    if not misses and not alarms:
        return Finding("same_mistakes", f"{here} {sharp} and {blunt} make as many misses, and as many false alarms.")
    fewer = [_fewer(count, phrase) for count, phrase in ((misses, MISS), (-alarms, FALSE_ALARM)) if count > 0]
    if alarms <= 0:
        return Finding("cheaper_at_any_cost", f"{here} {sharp} is cheaper at any cost, with {listed(fewer)}.")
    return Finding(
        "break_even",
        f"{here} {sharp} makes {fewer[0]}, and {blunt} {_fewer(alarms, FALSE_ALARM)}. They break even when a miss is "
        f"worth {strong(false_alarms(ratio_of(alarms, misses)))}: above that, {sharp} is cheaper.",
    )


def many_comparisons(looks: int, is_open: bool) -> Finding:
    """`is_open` where no metric was named to decide."""
    advice = " Naming the one metric that matters, before you look, makes the test sharper." if is_open else ""
    return Finding(
        "many_comparisons",
        f"Among {looks} comparisons, one could stand out by luck, so the p-values allow for their number (Holm). "
        f"The intervals do not, and a gap counts as clear only where both agree.{advice}",
    )


def _fewer(count: int, phrase: Phrase) -> str:
    return f"{counted(count)} fewer {phrase.agreeing(count)}"
