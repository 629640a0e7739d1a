"""The evaluation of one model's predictions of one class, at one threshold."""

from dataclasses import field
from math import inf

from ..cases.scale import Scale
from ..core import calibration, curves, metrics, ranking
from ..core.counts import Counts
from ..core.curves import Benefit, Curves
from ..core.estimate import Estimate
from ..core.prevalence import ClassWeights
from ..words import findings, row_findings, rules, score_findings
from ..words.prose import Finding
from ..words.vocabulary import Vocabulary
from . import account, mistakes
from .binary import Binary, Scored
from .costs import Costs, Population
from .groups import Group
from .measured import Measured
from .request import Request
from .result import plain_data


@plain_data
class ScoreFacts:
    """What holds of a model's scores whatever the threshold."""

    scale: Scale
    n: int
    metrics: dict[str, Estimate]
    # Those that follow take cases of both classes, and the last three take probabilities.
    curves: Curves | None
    # The corners with the best F1 and, given a cost, the least cost: each as its shown threshold and its counts.
    best_f1: tuple[float | None, Counts] | None
    cheapest: tuple[float | None, Counts] | None
    bins: list[calibration.Bin]
    calibration: Finding | None
    net_benefit: list[Benefit]


@plain_data
class Evaluation(Measured):
    """Two classes, or one against the rest. Scores with no threshold have no `counts`: only their ranking is judged."""

    positive: str
    words: Vocabulary
    counts: Counts | None
    costs: Costs | None
    at_prevalence: Population | None
    beta: float | None
    scores: ScoreFacts | None
    # The threshold: on the oriented scores; in the column's own units; and as it is shown, or None if it flags nothing.
    cut: float | None
    threshold: float | None
    shown_threshold: float | None
    # Which cases are flagged, in words; empty where labels say so.
    flags_in_words: str
    # The findings that are about the choice of threshold. They are among `findings` too.
    advice: list[Finding] = field(default_factory=list)

    @property
    def metrics_in_use(self) -> dict[str, Estimate]:
        """Those of the population that was given, or else the file's own."""
        return self.metrics | (self.at_prevalence.metrics if self.at_prevalence else {})


def measure(binary: Binary, request: Request, cut: float | None, shown: float | None = None) -> Evaluation:
    """At a cut, or else at the model's own labels or default. `shown` is a shorter threshold that does the same."""
    cut = binary.default_cut if cut is None else cut
    scored, words = binary.scored, binary.words
    cases, counts, cells, threshold, flags_in_words = binary.cases, None, None, None, ""
    if cut is not None:
        scored = binary.require_scores()
        cases, counts, cells = scored.cases, scored.sweep.at(cut), scored.cells(cut)
        threshold = scored.scale.in_own_units(cut)
        shown = None if cut == inf else threshold if shown is None else shown
        flags_in_words = score_findings.cut_in_words(shown, scored.scale.is_flipped)
    elif labelled := binary.labelled:
        cases, counts, cells = labelled.cases, labelled.counts, labelled.cells

    facts = _score_facts(scored, words, request) if scored else None
    estimates = (metrics.estimates(counts, cells, request.beta) if counts else {}) | (facts.metrics if facts else {})
    there = _population(counts, estimates, binary, request) if counts else None
    auc = estimates.get("roc_auc")
    found = list(score_findings.reversed_scores(auc, words))
    if counts:
        seen = Counts(*cells.cases) if cells else counts
        of_counts = findings.interpret(counts, words, estimates, seen, has_population=there is not None)
        found += score_findings.blaming_the_cut(of_counts, auc)
    else:
        found.append(score_findings.NO_THRESHOLD)
    found += [facts.calibration] if facts and facts.calibration else []
    found += account.strays(cases, binary.meaning, binary.model) if cut is None else []
    found += _bases(binary) + account.findings(binary.cases, binary.meaning, counts and counts.correct)
    advice = _costs_in_reverse(scored, counts, there) if scored and counts and cut is not None else []

    fields = account.of(binary.cases, binary.meaning.decisions, cases.n)
    fields["reading"] += score_findings.what_is_flagged(flags_in_words, bool(scored and counts and cut is None))
    return Evaluation(
        **fields,
        metrics=estimates,
        findings=found + advice,
        headline=score_findings.headline(counts, words, auc, flags_in_words, there and there.prevalence),
        positive=binary.name,
        words=words,
        counts=counts,
        costs=counts and Costs.of(counts, words, request.cost_ratio, there),
        at_prevalence=there,
        beta=request.beta,
        scores=facts,
        cut=cut,
        threshold=threshold,
        shown_threshold=shown,
        flags_in_words=flags_in_words,
        mistakes=mistakes.of_two_classes(binary, cut),
        unit=cases.origin.unit,
        advice=advice,
    )


def of_part(binary: Binary, cut: float | None, beta: float | None) -> Group:
    """The counts and metrics alone, for a group of the cases."""
    scored = binary.scored
    flagged = binary.labelled if cut is None else scored.flagged(cut) if scored else None
    of_counts = metrics.estimates(flagged.counts, flagged.cells, beta) if flagged else {}
    return Group(
        (flagged or binary).cases.n, flagged.counts if flagged else None, of_counts | (scored.metrics if scored else {})
    )


def class_weights(scored: Scored, request: Request) -> ClassWeights:
    return ClassWeights.toward(request.prevalence, scored.sweep.positives.total, scored.sweep.negatives.total)


def _score_facts(scored: Scored, words: Vocabulary, request: Request) -> ScoreFacts:
    probabilities = scored.probabilities if scored.bins else None
    near_eighty = calibration.between(probabilities, 0.7, 0.9, scored.redundancy) if probabilities else None
    hull = scored.hull if scored.curves else None
    weights = class_weights(scored, request)
    best_f1 = hull and hull.best_f1(weights.of_alarms)
    cheapest = hull.cheapest(request.cost_ratio / weights.of_alarms) if hull and request.cost_ratio else None
    is_used_elsewhere = weights.of_alarms != 1
    return ScoreFacts(
        scale=scored.scale,
        n=scored.cases.n,
        metrics=scored.metrics,
        curves=scored.curves,
        best_f1=best_f1 and (scored.shortest(best_f1.threshold), best_f1.counts),
        cheapest=cheapest and (scored.shortest(cheapest.threshold), cheapest.counts),
        bins=scored.bins,
        calibration=score_findings.calibration(scored.bins, near_eighty, words, is_used_elsewhere)
        if probabilities
        else None,
        net_benefit=curves.net_benefit(probabilities, weights) if probabilities else [],
    )


def _population(counts: Counts, here: dict[str, Estimate], binary: Binary, request: Request) -> Population | None:
    if request.prevalence is None:
        return None
    there = Population.of(counts, here, binary.words, request.prevalence, request.beta)
    if scored := binary.scored:
        alarm_weight = float(class_weights(scored, request).of_alarms)
        found = ranking.average_precision(scored.ranking, alarm_weight)
        if alarm_weight != 1:
            found = found._replace(reason=score_findings.NO_INTERVAL_ELSEWHERE)
        there.metrics["average_precision"] = found
    return there


def _bases(binary: Binary) -> list[Finding]:
    labelled, scored = binary.labelled, binary.scored
    if labelled and scored and min(labelled.cases.n, scored.cases.n) < binary.cases.n:
        return [row_findings.different_bases(labelled.cases.n, scored.cases.n)]
    return []


def _costs_in_reverse(scored: Scored, c: Counts, there: Population | None) -> list[Finding]:
    """The costs at which this cut is the cheapest, or the cuts that beat it."""
    if not c.has_both_classes:
        return []
    corners = scored.hull.around(c)
    if corners[0].counts != c:
        return [rules.never_cheapest([scored.shortest(corner.threshold) for corner in corners])]
    _, _, low, high = corners[0]
    scale = there.weights.of_alarms if there else 1
    return [rules.cheapest_when(low * scale, high * scale, there and there.prevalence)]
