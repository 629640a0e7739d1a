"""Words for choosing a threshold."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.rules import RULES, Rule
from .costs import between, false_alarms, share
from .glossary import TERMS
from .numbers import exact, percent
from .prose import Finding, counted, listed, noun, strong


class RuleWords(NamedTuple):
    """A rule in the user's terms: the words before its value, and after it."""

    before: str
    after: str = ""
    example: str = ""


WORDS = {
    "cost_ratio": RuleWords("Least cost, where a miss is worth", "false alarms", "5"),
    "min_recall": RuleWords("Catch at least", "of the positives", "90%"),
    "min_precision": RuleWords("Be right at least", "of the times it flags", "80%"),
    "min_specificity": RuleWords("Clear at least", "of the negatives", "95%"),
    "max_alerts": RuleWords("Raise at most", "alerts", "100"),
    "best_f1": RuleWords("Best F1"),
    "youden": RuleWords("Best Youden’s index (both classes count the same)"),
}

TOO_FEW_TO_FORECAST = "A forecast takes at least 10 cases of each class."
FLAGS_NOTHING = "Nothing is flagged."
PRECISION_SLIPS = "A threshold picked for just keeping this rule keeps it on new data only about half the time."
HELD_OUT = "That comes from choosing on four fifths of the cases and counting on the other fifth, five times over."
PLENTY = "With this many cases, choosing on the file makes the result look only very slightly better."
IN_THE_TAIL = "Few cases lie on one side of this threshold, so it may do clearly worse on new data."
ROOM_TO_SPARE = "This threshold clears the floor with room to spare."
ON_THE_EDGE = "The threshold only just keeps the rule on this file, so new cases are a little more likely to break it."
BLIND = "This rule never looks at the truth, so this file is a fair guide. It keeps the share flagged, not the number."
NOT_UNDER_SAMPLING = "Under weights or clusters there is no sound forecast for this rule. Expect a little less."


def rule_in_words(rule: Rule) -> str:
    before, after, _ = WORDS[rule.kind]
    match RULES[rule.kind].takes:
        case "ratio":
            return f"{before} {false_alarms(rule.value)}"
        case "count":
            return f"{before} {noun('alert')(int(rule.value))}"
        case "share":
            return f"{before} {share(rule.value)} {after}"
        case "nothing":
            return before


def at(threshold: float | None) -> str:
    return "flagging nothing" if threshold is None else f"threshold {exact(threshold)}"


def setting(prevalence: Fraction | float | None) -> str:
    return "On this file" if prevalence is None else f"Where {share(prevalence)} are positive"


def chosen(rule: Rule, threshold: float | None, prevalence: Fraction | None) -> Finding:
    return Finding("rule", f"{rule_in_words(rule)}. {setting(prevalence)}, that means {strong(at(threshold))}.")


def forecast(expected: Mapping[str, Estimate], how: str, prevalence: Fraction | None) -> Finding:
    known = [f"{percent(e.value)} {TERMS[key].in_sentence}" for key, e in expected.items() if e.value is not None]
    data = "On new data" if prevalence is None else f"On new data where {share(prevalence)} are positive"
    return Finding("expected", f"{data}, expect about {strong(listed(known))}. {how}" if known else how)


def safer(metric: str, floor: Fraction, threshold: float | None, c: Counts) -> Finding:
    name = TERMS[metric].in_sentence
    goal = (
        f"For a {name} whose whole 95% interval is at least {share(floor)}"
        if metric == "precision"
        else f"To keep long-run {name} at {share(floor)} or more with 95% confidence"
    )
    return Finding(
        "safer_threshold",
        f"{goal}, go with {strong(at(threshold))}. Here that finds {counted(c.tp)} of {counted(c.positives)}, with "
        f"{noun('false alarm')(c.fp)}.",
    )


def no_safer(metric: str, floor: Fraction, needed: int | None, cases: int) -> Finding:
    name, kind = TERMS[metric].in_sentence, "positive" if metric == "recall" else "negative"
    if metric == "precision":
        text = f"No threshold has a {name} whose whole 95% interval is at least {share(floor)}."
    elif needed is None:
        text = f"No number of cases can promise 100% {name} on new data."
    else:
        text = (
            f"Promising {share(floor)} {name} with 95% confidence takes {strong(noun(kind)(needed))}; "
            f"this file has {cases:,}."
        )
    return Finding("no_safer_threshold", text)


def no_safer_under_sampling() -> Finding:
    return Finding(
        "no_safer_threshold",
        "No threshold is given that keeps this rule on new data: that promise needs equal, independent cases.",
    )


def out_of_reach(floor: Fraction, threshold: float | None, c: Counts, prevalence: Fraction | None) -> str:
    digits = 1
    while digits < 10 and round(100 * c.precision, digits) >= 100 * floor:
        digits += 1
    return (
        f"{setting(prevalence)}, no threshold is right {share(floor)} of the times it flags. The best there is, at "
        f"{at(threshold)}, is {percent(c.precision, digits)}: {counted(c.tp)} of {noun('alert')(c.flagged)}."
    )


def cheapest_when(low: Fraction, high: Fraction | float, prevalence: float | None) -> Finding:
    return Finding(
        "cost_range",
        f"{setting(prevalence)}, this threshold costs least when a miss is worth {strong(between(low, high))}.",
    )


def never_cheapest(better: list[float | None]) -> Finding:
    if len(better) == 1:
        text = f"On this file, {strong(at(better[0]))} is better at every cost: it makes no more of either mistake."
    else:
        text = (
            f"On this file, {strong('another threshold does at least as well')}. Whatever a miss is worth, "
            f"{listed(map(at, better), 'or')} costs the same or less."
        )
    return Finding("better_cut", text)
