"""A threshold chosen by a rule: what it does on this file, and what to expect of it on new data."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

from ..cases.typed import parse_count, parse_ratio, parse_share
from ..core import binomial, crossfit, floors, metrics
from ..core.counts import Counts
from ..core.estimate import Estimate, undefined
from ..core.hull import Corner, Hull
from ..core.sweep import Sweep
from ..errors import InputError
from ..words import rules
from ..words.prose import Finding, listed, quoted
from .evaluation import Evaluation
from .two_class import TwoClass

FORECAST = ("precision", "recall", "f1")


class Rule(NamedTuple):
    """`kind` is a key of `explain.rules.RULES`."""

    kind: str
    value: Fraction = Fraction(0)

    @classmethod
    def only(cls, given: Mapping[str, object]) -> "Rule":
        """The one rule that is set, among options named as the rules are."""
        kinds = [
            kind for kind, words in rules.RULES.items() if (given[kind] is not None if words.example else given[kind])
        ]
        if len(kinds) != 1:
            raise InputError(f"Give exactly one rule: {listed(rules.RULES, 'or')}.")
        return cls.parse(kinds[0], given[kinds[0]])

    @classmethod
    def parse(cls, kind: str, given: object) -> "Rule":
        if kind.startswith("min_"):
            return cls(kind, parse_share(given, f"floor for {kind.removeprefix('min_')}", whole=True))
        if kind == "max_alerts":
            return cls(kind, Fraction(parse_count(given)))
        return cls(kind, parse_ratio(given)) if kind == "cost_ratio" else cls(kind)


class Pick(NamedTuple):
    """Thresholds are on the sweep's scale. `safer` keeps a floor on new data too."""

    cut: float
    expected: dict[str, Estimate]
    findings: list[Finding]
    safer: float | None = None


class Choice(Evaluation):
    """The evaluation at the chosen `threshold`, with what is `expected` on new data."""

    def __init__(
        self,
        subject: TwoClass,
        rule: Rule,
        picked: Pick | None = None,
        cost_ratio: object = None,
        prevalence: object = None,
    ) -> None:
        picked = picked or pick(subject, rule)
        super().__init__(subject, picked.cut, rule.value if rule.kind == "cost_ratio" else cost_ratio, prevalence)
        self.chosen_by, self.expected = rule, picked.expected
        self.safer_threshold = None if picked.safer is None else subject.shown(picked.safer)
        about_the_rule = [rules.chosen(rules.rule_in_words(*rule), self.finite_threshold), *picked.findings]
        self.advice[:0] = about_the_rule
        self.findings[:0] = about_the_rule

    def _facts(self) -> dict[str, Any]:
        kind, value = self.chosen_by
        return super()._facts() | {
            "rule": {"kind": kind, "value": float(value) if rules.RULES[kind].example else None},
            "expected": {key: estimate.to_dict() for key, estimate in self.expected.items()},
            "safer_threshold": self.safer_threshold,
        }


def pick(subject: TwoClass, rule: Rule) -> Pick:
    sweep = subject.require_sweep()
    if not sweep.has_both_classes:
        which = "Every" if sweep.positives.total else "No"
        raise InputError(f"{which} case is {quoted(subject.sides.positive)}. Choosing a threshold takes both classes.")
    match rule.kind:
        case "cost_ratio":
            return _tuned(subject, sweep, lambda hull: hull.cheapest(rule.value))
        case "youden":
            return _tuned(
                subject, sweep, lambda hull: hull.cheapest(Fraction(sweep.negatives.total, sweep.positives.total))
            )
        case "best_f1":
            return _tuned(subject, sweep, Hull.best_f1)
        case "min_recall" | "min_specificity":
            return _floor_on_a_class(subject, sweep, rule.kind.removeprefix("min_"), rule.value)
        case "min_precision":
            return _floor_on_precision(subject, sweep, rule.value)
    cut = floors.for_alerts(sweep, int(rule.value))
    expected = {key: metrics.METRICS[key].estimate(sweep.at(cut)) for key in FORECAST}
    return Pick(cut, expected, [rules.forecast(expected, rules.BLIND)])


def _tuned(subject: TwoClass, sweep: Sweep, rule: Callable[[Hull], Corner]) -> Pick:
    cut, smaller = rule(subject.hull).threshold, min(sweep.positives.total, sweep.negatives.total)
    c = sweep.at(cut)
    if cut == inf:
        expected, how = _values(c), rules.FLAGS_NOTHING
    elif smaller < crossfit.FEWEST:
        expected, how = _unknown(rules.TOO_FEW_TO_FORECAST), rules.TOO_FEW_TO_FORECAST
    elif smaller > crossfit.MOST and min(c.flagged, c.cleared) >= crossfit.FIRM:
        expected, how = _values(c), rules.PLENTY
    elif smaller > crossfit.DEALT_UP_TO:
        expected, how = _unknown(rules.IN_THE_TAIL), rules.IN_THE_TAIL
    else:
        expected, how = _values(subject.cross_fit.pooled(rule)), rules.HELD_OUT
    return Pick(cut, expected, [rules.forecast(expected, how)])


def _floor_on_a_class(subject: TwoClass, sweep: Sweep, metric: str, floor: Fraction) -> Pick:
    on_recall = metric == "recall"
    cut = floors.for_recall(sweep, floor) if on_recall else floors.for_specificity(sweep, floor)
    expected = _values(_one_case_later(sweep.at(cut)))
    cases = (sweep.positives if on_recall else sweep.negatives).total
    safer = None
    if rank := binomial.safe_rank(cases, floor):
        safer = sweep.positives.lowest(rank) if on_recall else floors.for_false_alarms(sweep, rank - 1)
        advice = rules.safer(metric, floor, subject.shown(safer), sweep.at(safer))
    else:
        advice = rules.no_safer(metric, floor, binomial.cases_needed(floor) if floor < 1 else None, cases)
    how = rules.ON_THE_EDGE if cut < inf else rules.FLAGS_NOTHING
    return Pick(cut, expected, [rules.forecast(expected, how), advice], safer)


def _floor_on_precision(subject: TwoClass, sweep: Sweep, floor: Fraction) -> Pick:
    if (cut := floors.for_precision(sweep, subject.hull, floor)) is None:
        best = subject.hull.most_precise().threshold
        raise InputError(rules.out_of_reach(floor, subject.own(best), sweep.at(best)))
    if (safer := floors.for_precision(sweep, subject.hull, floor, confidently=True)) is None:
        advice = rules.no_safer("precision", floor, None, 0)
    else:
        advice = rules.safer("precision", floor, subject.own(safer), sweep.at(safer))
    expected, how = (
        (_values(sweep.at(cut)), rules.ROOM_TO_SPARE)
        if safer == cut
        else (_unknown(rules.PRECISION_SLIPS), rules.PRECISION_SLIPS)
    )
    return Pick(cut, expected, [rules.forecast(expected, how), advice], safer)


def _one_case_later(c: Counts) -> Counts:
    """Counts, scaled to stay whole, at which recall is TP / (P + 1): that of a cut that sits on a positive's score."""
    scale = c.positives + 1
    return Counts(c.tp * c.positives, c.fp * scale, c.positives * (scale - c.tp), c.tn * scale)


def _values(c: Counts) -> dict[str, Estimate]:
    return {key: metrics.METRICS[key].estimate(c)._replace(low=None, high=None) for key in FORECAST}


def _unknown(reason: str) -> dict[str, Estimate]:
    return dict.fromkeys(FORECAST, undefined(reason))
