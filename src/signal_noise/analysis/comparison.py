"""Two or more models on the same rows. Each meets the first."""

from collections.abc import Iterator, Sequence

from ..cases.cases import Cases
from ..cases.meaning import Meaning
from ..core import bootstrap, paired
from ..core.bootstrap import Banded
from ..core.columns import Column
from ..core.estimate import Estimate
from ..core.paired import Gap
from ..core.prevalence import ClassWeights
from ..core.sampling import Sampling
from ..errors import InputError
from ..words import score_findings, verdicts
from ..words.glossary import TERMS
from ..words.prose import Finding, listed
from ..words.verdicts import Difference
from . import account
from .binary import Binary, Flagged
from .choice import Choice
from .classes import ClassReport
from .evaluation import Evaluation
from .request import Request
from .result import Result, plain_data

_Gaps = dict[str, Gap]


@plain_data
class Comparison(Result):
    """`models` has each one's own result, by name. Each of `differences` is the first model minus another."""

    models: dict[str, Evaluation | ClassReport]
    differences: list[Difference]
    # The differences and the conclusions, under each rival's name; and the findings that are about no one pair.
    pairs: dict[str, list[Difference]]
    conclusions: dict[str, list[Finding]]
    notes: list[Finding]


def of_two_classes(binaries: Sequence[Binary], results: Sequence[Evaluation], request: Request) -> Comparison:
    if not all(binary.scored for binary in binaries) and not all(result.counts for result in results):
        raise InputError("To be compared with labels, scores that are not probabilities need a threshold.", "threshold")
    first, *rivals = zip(binaries, results)
    gaps = [_two_class_gaps(first, rival, request) for rival in rivals]
    return _compared(binaries[0].cases, binaries[0].meaning, results, gaps, request)


def of_many_classes(cases: Cases, meaning: Meaning, results: Sequence[ClassReport], request: Request) -> Comparison:
    actual = meaning.actual(cases)
    first, *rivals = (actual.equals(meaning.predicted(cases, model) or -1) for model in range(len(results)))
    # Being right is like catching a positive, where every case is one.
    everything = first | ~first
    gaps = [
        _label_gaps(cases, paired.kinds_of(everything, first, rival), ["accuracy"], ClassWeights()) for rival in rivals
    ]
    return _compared(cases, meaning, results, gaps, request)


def _two_class_gaps(first: tuple[Binary, Evaluation], rival: tuple[Binary, Evaluation], request: Request) -> _Gaps:
    (a, a_result), (b, b_result) = first, rival
    gaps = {"roc_auc": paired.roc_auc(a.scored.ranking, b.scored.ranking)} if a.scored and b.scored else {}
    a_flags, b_flags = a.flagged(a_result.cut), b.flagged(b_result.cut)
    if not a_flags or not b_flags:
        return gaps
    weights = a_result.at_prevalence.weights if a_result.at_prevalence else ClassWeights()
    kinds = paired.kinds_of(a_flags.is_positive, a_flags.flags, b_flags.flags)
    fixed = _label_gaps(a.cases, kinds, list(paired.SHARES), weights)
    if request.rule is None:
        return gaps | fixed
    models = _banded(a, a_result, a_flags), _banded(b, b_result, b_flags)
    sampling = a.cases.sampling or Sampling.of(a.cases.each_count, None, None)
    variances = bootstrap.variances(models, a_flags.is_positive, sampling, request.rule, weights)
    return gaps | {key: gap.at_least_as_wide_as(variances[key]) for key, gap in fixed.items()}


def _banded(binary: Binary, result: Evaluation, flagged: Flagged) -> Banded:
    if isinstance(result, Choice) and result.cut is not None:
        return Banded.around(binary.require_scores().ranking, result.cut)
    return Banded(flagged.flags, 2, is_fixed=True)


def _label_gaps(cases: Cases, kinds: Column, keys: list[str], weights: ClassWeights) -> _Gaps:
    totals = kinds.tally(8, cases.amounts).tolist()
    cells = cases.sampling and cases.sampling.by_cell(kinds, 8)
    return {key: paired.label_gap(key, totals, cells, weights) for key in keys}


def _compared(
    cases: Cases, meaning: Meaning, results: Sequence[Evaluation | ClassReport], gaps: list[_Gaps], request: Request
) -> Comparison:
    models = dict(zip((output.name for output in cases.outputs), results))
    first, *rivals = models
    differences = _differences(first, dict(zip(rivals, gaps)), request.metric)
    pairs = {rival: [d for d in differences if d.second == rival] for rival in rivals}
    deciding = {rival: [d for d in pair if request.metric in (None, d.metric)] for rival, pair in pairs.items()}
    conclusions = {rival: list(_conclude(models, pair)) for rival, pair in deciding.items()}
    looks = sum(d.p is not None for pair in deciding.values() for d in pair)
    notes = [verdicts.many_comparisons(looks, request.metric is None)] if looks > 1 else []
    notes += [verdicts.THRESHOLDS_CHOSEN] if request.rule else []
    notes += account.findings(cases, meaning, None)

    fields = account.of(cases, meaning.decisions, cases.n)
    # A default threshold that only some models have plays no part.
    if any(difference.metric != "roc_auc" for difference in differences):
        flags = {name: result.flags_in_words for name, result in models.items() if isinstance(result, Evaluation)}
        fields["reading"] += verdicts.what_is_flagged(flags)
    return Comparison(
        **fields,
        metrics={},
        findings=[finding for found in conclusions.values() for finding in found] + notes,
        headline=verdicts.headline(list(deciding.values()), is_fair=not _backwards(models)),
        models=models,
        differences=differences,
        pairs=pairs,
        conclusions=conclusions,
        notes=notes,
    )


def _differences(first: str, gaps: dict[str, _Gaps], deciding: str | None) -> list[Difference]:
    """`p` allows for the rivals; `p_adjusted` also for the metrics, unless this one was named to decide."""
    places = [(rival, key) for rival, found in gaps.items() for key in found]
    keys = list(dict.fromkeys(key for _, key in places))
    if deciding and not all(deciding in found for found in gaps.values()):
        shared = [key for key in keys if all(key in found for found in gaps.values())]
        raise InputError(
            f"These models cannot all be compared on {TERMS[deciding].in_sentence}, only on "
            f"{listed(TERMS[key].in_sentence for key in shared)}.",
            "metric",
            shared,
        )

    def adjusted(family: list[tuple[str, str]]) -> dict[tuple[str, str], float | None]:
        return dict(zip(family, paired.holm([gaps[rival][key].p for rival, key in family])))

    by_metric = ([place for place in places if place[1] == key] for key in keys)
    over_rivals = {place: p for family in by_metric for place, p in adjusted(family).items()}
    over_all = adjusted(places)
    return [
        Difference(
            first,
            rival,
            key,
            gaps[rival][key].estimate,
            over_rivals[rival, key],
            (over_rivals if key == deciding else over_all)[rival, key],
        )
        for rival, key in places
    ]


def _backwards(models: dict[str, Evaluation | ClassReport]) -> dict[str, Estimate]:
    areas = {name: result.metrics.get("roc_auc") for name, result in models.items()}
    return {name: auc for name, auc in areas.items() if auc and score_findings.points_backwards(auc)}


def _conclude(models: dict[str, Evaluation | ClassReport], deciding: list[Difference]) -> Iterator[Finding]:
    both = {name: models[name] for name in (deciding[0].first, deciding[0].second)}
    if backwards := _backwards(both):
        yield verdicts.unfair(backwards)
        return
    yield verdicts.conclusion(deciding)
    counts, prevalence = {}, None
    for name, result in both.items():
        if isinstance(result, Evaluation) and result.counts:
            there = result.at_prevalence
            counts[name], prevalence = (there.counts, there.prevalence) if there else (result.counts, None)
    if len(counts) == 2:
        yield verdicts.break_even(counts, prevalence)
