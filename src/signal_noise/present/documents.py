"""A result as JSON. Its keys are a promise to programs: see docs/command.md."""

import json
from functools import singledispatch
from math import inf
from typing import Any

from ..analysis.choice import Choice
from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.costs import Costs, Population
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.mistakes import Mistake
from ..analysis.rates import FromRates
from ..analysis.requirements import Verdict
from ..analysis.result import Result
from ..analysis.tags import TagReport
from ..core.calibration import Bin
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.rules import RULES
from ..words.group_findings import Look
from ..words.verdicts import Difference

Document = dict[str, Any]


def as_json(result: Result) -> str:
    return json.dumps(as_dict(result), indent=2, allow_nan=False)


def as_dict(result: Result) -> Document:
    found = {
        "n": result.n,
        "skipped": result.skipped,
        "reading": result.reading,
        "meaning": [{"what": d.what, "value": d.value, "ground": d.ground, "text": d.sentence} for d in result.meaning],
        **particulars(result),
    }
    if isinstance(result, Measured):
        found |= _of_any_model(result)
    if result.metrics:
        found["metrics"] = _estimates(result.metrics)
    return found | {"findings": [{"kind": finding.kind, "text": finding.text} for finding in result.findings]}


@singledispatch
def particulars(result: Result) -> Document:
    raise NotImplementedError(type(result))


@particulars.register
def _confusion(result: Confusion) -> Document:
    found = _two_classes(result, None)
    return found if result.costs else found | {"counts": found["counts"] | {"tn": None}}


@particulars.register
def _rates(result: FromRates) -> Document:
    plan = {"plan": result.plan._asdict()} if result.plan else {}
    return _confusion(result) | {"prevalence": result.prevalence} | plan


@particulars.register
def _evaluation(result: Evaluation) -> Document:
    scores = result.scores
    return _two_classes(result, None if result.cut == inf else result.threshold) | {
        "n_scored": scores and scores.n,
        "calibration": list(map(_bin, scores.bins if scores else ())),
        "net_benefit": [benefit._asdict() for benefit in (scores.net_benefit if scores else ())],
    }


@particulars.register
def _choice(result: Choice) -> Document:
    kind, value = result.rule
    return _evaluation(result) | {
        "rule": {"kind": kind, "value": None if RULES[kind].takes == "nothing" else float(value)},
        "expected": _estimates(result.expected),
        "safer_threshold": result.safer_threshold,
    }


@particulars.register
def _class_report(result: ClassReport) -> Document:
    return {
        "labels": result.labels,
        "matrix": result.matrix,
        "classes": {name: _estimates(found) for name, found in result.classes.items()},
        "confusions": [mixup._asdict() for mixup in result.confusions],
    }


@particulars.register
def _tag_report(result: TagReport) -> Document:
    return {
        "tags": {
            name: {"counts": counts._asdict(), "metrics": _estimates(found)}
            for name, (counts, found) in result.tags.items()
        }
    }


@particulars.register
def _comparison(result: Comparison) -> Document:
    return {
        "models": {name: as_dict(model) for name, model in result.models.items()},
        "differences": list(map(_difference, result.differences)),
    }


def _of_any_model(result: Measured) -> Document:
    found: Document = {"mistakes": [_mistake(mistake, result.unit) for mistake in result.mistakes]}
    if result.breakdown:
        found["groups"] = {
            column: {name: _group(*group) for name, group in each.items()} for column, each in result.groups.items()
        }
        found["weak_spots"] = list(map(_weak_spot, result.weak_spots))
    if result.requirements:
        found["requirements"] = list(map(_requirement, result.requirements))
    return found


def _group(n: int, counts: Counts | None, estimates: dict[str, Estimate]) -> Document:
    return {"n": n, "counts": counts and counts._asdict(), "metrics": _estimates(estimates)}


def _weak_spot(look: Look) -> Document:
    place = {"column": look.column, "group": look.group, "metric": look.metric}
    return {**place, **look.gap.to_dict(), "p": look.p, "p_adjusted": look.p_adjusted}


def _requirement(verdict: Verdict) -> Document:
    failures = [failure._asdict() | {"value": _finite(failure.value)} for failure in verdict.failures]
    return {"text": verdict.text, "value": _finite(verdict.value), "holds": verdict.holds, "failures": failures}


def _finite(value: float | None) -> float | None:
    return None if value == inf else value


def _two_classes(result: Confusion | Evaluation, threshold: float | None) -> Document:
    return {
        "positive": result.positive,
        "threshold": threshold,
        "counts": result.counts and result.counts._asdict(),
        "costs": result.costs and _costs(result.costs),
        "at_prevalence": result.at_prevalence and _population(result.at_prevalence),
    }


def _estimates(estimates: dict[str, Estimate]) -> Document:
    return {key: estimate.to_dict() for key, estimate in estimates.items()}


def _costs(costs: Costs) -> Document:
    ratios = costs.beats_both
    return {
        "ratio": costs.ratio and float(costs.ratio),
        "model": costs.model,
        "flag_nothing": costs.flag_nothing,
        "flag_everything": costs.flag_everything,
        "beats_both": ratios and {"low": ratios[0], "high": _finite(ratios[1])},
    }


def _population(there: Population) -> Document:
    return {"prevalence": there.prevalence, **_estimates(there.metrics)}


def _bin(found: Bin) -> Document:
    fields = {name: getattr(found, name) for name in ("low", "high", "cases", "mean", "positives")}
    return fields | {"observed": found.observed.to_dict()}


def _mistake(m: Mistake, unit: str) -> Document:
    identity = {} if m.id is None else {"id": m.id}
    return {unit: m.place, **identity, "actual": m.actual, "predicted": m.predicted, "score": m.score}


def _difference(d: Difference) -> Document:
    names = {"first": d.first, "second": d.second, "metric": d.metric}
    return {**names, **d.estimate.to_dict(), "p": d.p, "p_adjusted": d.p_adjusted, "verdict": d.verdict}
