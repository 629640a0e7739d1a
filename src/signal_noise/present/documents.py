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
from ..analysis.mistakes import Mistake
from ..analysis.result import Result
from ..core.calibration import Bin
from ..core.estimate import Estimate
from ..core.rules import RULES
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
        **_particulars(result),
    }
    if result.metrics:
        found["metrics"] = _estimates(result.metrics)
    return found | {"findings": [{"kind": finding.kind, "text": finding.text} for finding in result.findings]}


@singledispatch
def _particulars(result: Result) -> Document:
    raise NotImplementedError(type(result))


@_particulars.register
def _confusion(result: Confusion) -> Document:
    return _two_classes(result, None)


@_particulars.register
def _evaluation(result: Evaluation) -> Document:
    scores = result.scores
    return _two_classes(result, None if result.cut == inf else result.threshold) | {
        "n_scored": scores and scores.n,
        "calibration": list(map(_bin, scores.bins if scores else ())),
        "net_benefit": [benefit._asdict() for benefit in (scores.net_benefit if scores else ())],
        "mistakes": [_mistake(mistake, result.unit) for mistake in result.mistakes],
    }


@_particulars.register
def _choice(result: Choice) -> Document:
    kind, value = result.rule
    return _evaluation(result) | {
        "rule": {"kind": kind, "value": None if RULES[kind].takes == "nothing" else float(value)},
        "expected": _estimates(result.expected),
        "safer_threshold": result.safer_threshold,
    }


@_particulars.register
def _class_report(result: ClassReport) -> Document:
    return {
        "labels": result.labels,
        "matrix": result.matrix,
        "classes": {name: _estimates(found) for name, found in result.classes.items()},
        "confusions": [mixup._asdict() for mixup in result.confusions],
        "mistakes": [_mistake(mistake, result.unit) for mistake in result.mistakes],
    }


@_particulars.register
def _comparison(result: Comparison) -> Document:
    return {
        "models": {name: as_dict(model) for name, model in result.models.items()},
        "differences": list(map(_difference, result.differences)),
    }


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
        "beats_both": ratios and {"low": ratios[0], "high": None if ratios[1] == inf else ratios[1]},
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
