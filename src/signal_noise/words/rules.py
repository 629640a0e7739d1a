"""Words for choosing a threshold."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.hull import Corner
from .costs import between, false_alarms
from .glossary import TERMS
from .numbers import exact, percent
from .prose import Finding, listed, noun, strong


class RuleWords(NamedTuple):
    """A rule in the user's terms: the words before its value, and after it."""

    before: str
    after: str = ""
    example: str = ""


RULES = {
    "cost_ratio": RuleWords("Least cost, where a miss is worth", "false alarms", "5"),
    "min_recall": RuleWords("Catch at least", "of the positives", "90%"),
    "min_precision": RuleWords("Be right at least", "of the times it flags", "80%"),
    "min_specificity": RuleWords("Clear at least", "of the negatives", "95%"),
    "max_alerts": RuleWords("Raise at most", "alerts", "100"),
    "best_f1": RuleWords("Best F1"),
    "youden": RuleWords("Best Youden’s index (recall + specificity − 1)"),
}

TOO_FEW_TO_FORECAST = "A forecast takes at least 10 cases of each class."
FLAGS_NOTHING = "Nothing is flagged."
PRECISION_SLIPS = "A cut picked for just reaching a precision reaches it on new data only about half the time."
HELD_OUT = "That comes from choosing on four fifths of the cases and counting on the other fifth, five times over."
PLENTY = "With this many cases, tuning on the file flatters it very little."
IN_THE_TAIL = "Few cases lie on one side of this cut, so it may do clearly worse on new data."
ROOM_TO_SPARE = "This cut clears the floor with room to spare."
ON_THE_EDGE = "The cut sits exactly on a case of this file, so the next case is a little likelier to fall outside."
BLIND = "This rule never looks at the truth, so it flatters nothing. It keeps the share flagged, not the number."


def rule_in_words(kind: str, value: Fraction) -> str:
    before, after, example = RULES[kind]
    if kind == "cost_ratio":
        return f"{before} {false_alarms(value)}"
    if kind == "max_alerts":
        return f"{before} {noun('alert')(int(value))}"
    return f"{before} {share(value)} {after}" if example else before


def share(floor: Fraction) -> str:
    return f"{Decimal(f'{float(100 * floor):.15g}'):f}%"


def at(threshold: float | None) -> str:
    return "flagging nothing" if threshold is None else f"threshold {exact(threshold)}"


def chosen(rule: str, threshold: float | None) -> Finding:
    return Finding("rule", f"{rule}: on this file, that means {strong(at(threshold))}.")


def forecast(expected: Mapping[str, Estimate], how: str) -> Finding:
    known = [f"{percent(e.value)} {TERMS[key].in_sentence}" for key, e in expected.items() if e.value is not None]
    return Finding("expected", f"On new data, expect about {strong(listed(known))}. {how}" if known else how)


def safer(metric: str, floor: Fraction, threshold: float | None, c: Counts) -> Finding:
    goal = (
        f"For a precision whose whole 95% interval is at least {share(floor)}"
        if metric == "precision"
        else f"To keep long-run {metric} at {share(floor)} or more with 95% confidence"
    )
    return Finding(
        "safer_threshold",
        f"{goal}, go with {strong(at(threshold))}. Here that catches {c.tp:,} of {c.positives:,}, with "
        f"{noun('false alarm')(c.fp)}.",
    )


def no_safer(metric: str, floor: Fraction, needed: int | None, cases: int) -> Finding:
    kind = "positive" if metric == "recall" else "negative"
    if metric == "precision":
        text = f"No threshold has a precision whose whole 95% interval is at least {share(floor)}."
    elif needed is None:
        text = f"No number of cases can promise 100% {metric} on new data."
    else:
        text = (
            f"Promising {share(floor)} {metric} with 95% confidence takes {strong(noun(kind)(needed))}; "
            f"this file has {cases:,}."
        )
    return Finding("no_safer_threshold", text)


def out_of_reach(floor: Fraction, threshold: float, c: Counts) -> str:
    best, digits = c.precision, 1
    while digits < 10 and round(100 * best, digits) >= 100 * floor:
        digits += 1
    return (
        f"No threshold is right {share(floor)} of the times it flags. The best there is, at {at(threshold)}, is "
        f"{percent(best, digits)}: {c.tp:,} of {noun('alert')(c.flagged)}."
    )


def cheapest_when(corner: Corner) -> Finding:
    return Finding(
        "cost_range",
        f"On this file, this is the cheapest cut when a miss is worth {strong(between(corner.low, corner.high))}.",
    )


def never_cheapest(better: list[float | None]) -> Finding:
    if len(better) == 1:
        text = f"On this file, {strong(at(better[0]))} is better at every cost: it makes no more of either mistake."
    else:
        text = (
            f"On this file, {strong('this is never the one cheapest cut')}. Whatever a miss is worth, "
            f"{listed(map(at, better), 'or')} costs as little or less."
        )
    return Finding("better_cut", text)
