"""A threshold chosen by a rule: what it does on this file, and what to expect of it on new data."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from ..core import binomial, crossfit, metrics, prevalence
from ..core.counts import Counts
from ..core.estimate import Estimate, undefined
from ..core.rules import RULES, Candidates, Rule, clearing, precise_enough
from ..errors import InputError
from ..words import rules
from ..words.prose import Finding, quoted
from . import evaluation
from .binary import Binary, Scored
from .evaluation import Evaluation
from .request import Request
from .result import plain_data

FORECAST = ("precision", "recall", "f1")


class Pick(NamedTuple):
    """What a rule chooses. Thresholds that are shown are in the column's own units, or None to flag nothing."""

    cut: float
    shown: float | None
    # The counts at the cut, for as many cases of the population that was given.
    counts: Counts
    expected: dict[str, Estimate]
    findings: list[Finding]
    # The cut that keeps a floor on new data too.
    safer: float | None = None


@plain_data
class Choice(Evaluation):
    """The evaluation at the chosen `threshold`, with what is `expected` on new data."""

    rule: Rule
    expected: dict[str, Estimate]
    safer_threshold: float | None
    shown_safer_threshold: float | None


def measure(binary: Binary, request: Request, rule: Rule) -> Choice:
    picked, scored = pick(binary, request, rule), binary.require_scores()
    if rule.kind == "cost_ratio":
        request = request._replace(cost_ratio=rule.value)
    at_cut = evaluation.measure(binary, request, picked.cut, picked.shown)
    about_the_rule = [rules.chosen(rule, picked.shown, request.prevalence), *picked.findings]
    has_safer = picked.safer is not None and picked.safer < inf
    return Choice(
        **vars(replace(at_cut, advice=about_the_rule + at_cut.advice, findings=about_the_rule + at_cut.findings)),
        rule=rule,
        expected=picked.expected,
        safer_threshold=scored.scale.in_own_units(picked.safer or 0) if has_safer else None,
        shown_safer_threshold=scored.shortest(picked.safer or 0) if has_safer else None,
    )


def pick(binary: Binary, request: Request, rule: Rule) -> Pick:
    scored = binary.require_scores()
    if not scored.sweep.has_both_classes:
        which = "Every" if scored.sweep.positives.total else "No"
        raise InputError(f"{which} case is {quoted(binary.name)}. Choosing a threshold takes both classes.")
    return _Chooser(scored, request, rule).pick()


class _Outlook(NamedTuple):
    """The counts to expect on new data, or None, with how they were foreseen; and any advice on a safer cut."""

    counts: Counts | None
    how: str
    advice: Finding | None = None
    safer: float | None = None


class _Chooser:
    def __init__(self, scored: Scored, request: Request, rule: Rule) -> None:
        self.scored, self.sweep, self.rule, self.prevalence = scored, scored.sweep, rule, request.prevalence
        self.weights = evaluation.class_weights(scored, request)
        self.candidates = Candidates(scored.sweep, scored.hull, self.weights)

    def pick(self) -> Pick:
        if (cut := self.rule.choose(self.candidates)) is None:
            best = self.scored.hull.most_precise()
            threshold, counts = self.scored.shortest(best.threshold), self.weights.applied(best.counts)
            raise InputError(rules.out_of_reach(self.rule.value, threshold, counts, self.prevalence))
        outlook = {
            "tuned": self._tuned,
            "class_floor": self._class_floor,
            "precision_floor": self._precision_floor,
            "blind": self._blind,
        }[RULES[self.rule.kind].forecast](cut)
        expected = self._expected(outlook)
        findings = [rules.forecast(expected, outlook.how, self.prevalence), *filter(None, [outlook.advice])]
        counts = self.weights.applied(self.sweep.at(cut))
        return Pick(cut, self.scored.shortest(cut), counts, expected, findings, outlook.safer)

    def _expected(self, outlook: _Outlook) -> dict[str, Estimate]:
        if outlook.counts is None:
            return dict.fromkeys(FORECAST, undefined(outlook.how))
        found = {key: metrics.METRICS[key].estimate(self.weights.applied(outlook.counts)) for key in FORECAST}
        # Only a rule that never sees the truth leaves the usual intervals true.
        keeps_intervals = outlook.how == rules.BLIND and not (self.prevalence or self.scored.cases.sampling)
        return found if keeps_intervals else {key: e._replace(low=None, high=None) for key, e in found.items()}

    def _blind(self, cut: float) -> _Outlook:
        return _Outlook(self.sweep.at(cut), rules.BLIND)

    def _tuned(self, cut: float) -> _Outlook:
        c, smaller = self.sweep.at(cut), self.scored.ranking.fewer_clusters()
        if cut == inf:
            return _Outlook(c, rules.FLAGS_NOTHING)
        if smaller < crossfit.FEWEST:
            return _Outlook(None, rules.TOO_FEW_TO_FORECAST)
        # Where false alarms weigh more than here, fewer of them decide the cut.
        nearer_end = min(c.flagged, c.cleared, c.fp if self.weights.of_alarms > 1 else inf) / self.scored.redundancy
        if smaller > crossfit.MOST and nearer_end >= crossfit.FIRM:
            return _Outlook(c, rules.PLENTY)
        if smaller > crossfit.DEALT_UP_TO:
            return _Outlook(None, rules.IN_THE_TAIL)
        return _Outlook(self.scored.cross_fit.pooled(self.rule, self.candidates), rules.HELD_OUT)

    def _class_floor(self, cut: float) -> _Outlook:
        metric, floor = self.rule.kind.removeprefix("min_"), self.rule.value
        if self.scored.cases.sampling:
            return _Outlook(None, rules.NOT_UNDER_SAMPLING, rules.no_safer_under_sampling())
        counts, how = _one_case_later(self.sweep.at(cut)), rules.ON_THE_EDGE if cut < inf else rules.FLAGS_NOTHING
        cases = (self.sweep.positives if metric == "recall" else self.sweep.negatives).total
        if not (rank := binomial.safe_rank(cases, floor)):
            needed = binomial.cases_needed(floor) if floor < 1 else None
            return _Outlook(counts, how, rules.no_safer(metric, floor, needed, cases))
        safer = self.sweep.positives.lowest(rank) if metric == "recall" else clearing(self.sweep, cases - rank + 1)
        return _Outlook(counts, how, self._safer(metric, safer), safer)

    def _precision_floor(self, cut: float) -> _Outlook:
        if self.scored.cases.sampling:
            return _Outlook(None, rules.PRECISION_SLIPS, rules.no_safer_under_sampling())
        floor = self.rule.value
        precise = precise_enough(self.candidates, floor)
        safer = next((threshold for threshold, c in precise if self._lowest_precision(c) >= floor), None)
        if safer is None:
            return _Outlook(None, rules.PRECISION_SLIPS, rules.no_safer("precision", floor, None, 0))
        counts, how = (self.sweep.at(cut), rules.ROOM_TO_SPARE) if safer == cut else (None, rules.PRECISION_SLIPS)
        return _Outlook(counts, how, self._safer("precision", safer), safer)

    def _lowest_precision(self, c: Counts) -> float:
        if self.prevalence is None:
            return metrics.METRICS["precision"].estimate(c).low or 0
        return prevalence.precision(metrics.lr_positive(c), float(self.prevalence)).low or 0

    def _safer(self, metric: str, cut: float) -> Finding:
        return rules.safer(metric, self.rule.value, self.scored.shortest(cut), self.sweep.at(cut))


def _one_case_later(c: Counts) -> Counts:
    """Counts, scaled to stay whole, at which recall is TP / (P + 1): that of a cut that sits on a positive's score."""
    scale = c.positives + 1
    return Counts(c.tp * c.positives, c.fp * scale, c.positives * (scale - c.tp), c.tn * scale)
