"""The rules that pick a threshold. Each is declared once, in `RULES`; its words are in `words.rules`."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import inf
from typing import Any, Literal, NamedTuple

from .counts import Counts, ratio_of
from .hull import Hull
from .prevalence import ClassWeights
from .sweep import Scores, Sweep

# More than the rounding of floats: what passes with this slack is then checked exactly.
_SLACK = 1e-9
# Thresholds that are tried at a time. The answer is usually among the first.
_STRETCH = 512


class Candidates(NamedTuple):
    """Every threshold of some scores, and what each class weighs in the population that matters."""

    sweep: Sweep
    hull: Hull
    weights: ClassWeights = ClassWeights()


def least_cost(candidates: Candidates, ratio: Fraction) -> float:
    return candidates.hull.cheapest(ratio / candidates.weights.of_alarms).threshold


def best_youden(candidates: Candidates, _: Fraction) -> float:
    sweep = candidates.sweep
    return candidates.hull.cheapest(ratio_of(sweep.negatives.total, sweep.positives.total)).threshold


def best_f1(candidates: Candidates, _: Fraction) -> float:
    return candidates.hull.best_f1(candidates.weights.of_alarms).threshold


def for_recall(candidates: Candidates, floor: Fraction) -> float:
    """The highest threshold that catches this share of the positives."""
    positives = candidates.sweep.positives
    most_missed: Any = (1 - floor) * Fraction(positives.total)
    threshold: float = positives.values[bisect_right(_places(positives), most_missed, key=positives.cases_before) - 1]
    return threshold


def for_specificity(candidates: Candidates, floor: Fraction) -> float:
    return clearing(candidates.sweep, floor * Fraction(candidates.sweep.negatives.total))


def clearing(sweep: Sweep, cases: Fraction | int) -> float:
    """The highest threshold that catches all that can be caught while so many negatives are cleared."""
    negatives, positives = sweep.negatives, sweep.positives.values
    last_cleared = negatives.values[bisect_left(_places(negatives), cases, key=negatives.cases_before) - 1]
    place = positives.place(last_cleared, after_equals=True)
    return positives[place] if place < len(positives) else inf


def for_precision(candidates: Candidates, floor: Fraction) -> float | None:
    """The threshold that catches most with this precision."""
    return next((threshold for threshold, _ in precise_enough(candidates, floor)), None)


def precise_enough(candidates: Candidates, floor: Fraction) -> Iterator[tuple[float, Counts]]:
    """Each threshold with this precision, from the lowest up."""
    sweep, hull, weights = candidates
    most_alarms_each = (1 - floor) / (floor * weights.of_alarms)

    def holds(c: Counts) -> bool:
        return c.fp <= most_alarms_each * Fraction(c.tp)

    # Precision only falls along the hull, so nothing under the first corner that fails can pass.
    levels, _, fn, tn, _ = sweep.steps
    start = levels.place(next((corner.threshold for corner in hull.corners if not holds(corner.counts)), -inf))
    p, n = sweep.positives.total, sweep.negatives.total
    with_slack = float(most_alarms_each) * (1 + _SLACK)
    for first in range(start, len(levels), _STRETCH):
        stretch = slice(first, first + _STRETCH)
        may_hold = n - tn[stretch] <= (p - fn[stretch]) * with_slack
        for step in may_hold.rows() + first:
            if holds(c := Counts(p - fn[step], n - tn[step], fn[step], tn[step])):
                yield levels[step], c


def for_alerts(candidates: Candidates, most: Fraction) -> float:
    """The lowest threshold that flags no more than so many. Tied scores are never split."""
    sweep, _, weights = candidates

    def is_within(threshold: float) -> bool:
        c = sweep.at(threshold)
        return weights.positive * Fraction(c.tp) + weights.negative * Fraction(c.fp) <= most

    found = [inf]
    for scores in sweep.classes:
        place = bisect_left(scores.values, True, key=is_within)
        found += scores.values[place : place + 1].tolist()
    return min(found)


def _places(scores: Scores) -> range:
    return range(len(scores.values))


class Kind(NamedTuple):
    """`choose` gives infinity to flag nothing, and None where no threshold will do."""

    choose: Callable[[Candidates, Fraction], float | None]
    takes: Literal["ratio", "share", "count", "nothing"]
    # How its result on new data is foreseen. A rule that is `tuned` may read the thresholds of the hull alone.
    forecast: Literal["tuned", "class_floor", "precision_floor", "blind"]


RULES = {
    "cost_ratio": Kind(least_cost, "ratio", "tuned"),
    "min_recall": Kind(for_recall, "share", "class_floor"),
    "min_precision": Kind(for_precision, "share", "precision_floor"),
    "min_specificity": Kind(for_specificity, "share", "class_floor"),
    "max_alerts": Kind(for_alerts, "count", "blind"),
    "best_f1": Kind(best_f1, "nothing", "tuned"),
    "youden": Kind(best_youden, "nothing", "tuned"),
}


class Rule(NamedTuple):
    """`kind` is a key of `RULES`."""

    kind: str
    value: Fraction = Fraction(0)

    def choose(self, candidates: Candidates) -> float | None:
        return RULES[self.kind].choose(candidates, self.value)
