"""The one way from cases and a request to a result. The page, the command and the library all come through here."""

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..cases.cases import Cases
from ..cases.stated import Stated
from ..cases.typed import Threshold
from ..core import prevalence
from ..errors import InputError
from ..words import glossary
from . import breakdown, choice, classes, comparison, evaluation, requirements, tags
from .binary import Binary
from .comparison import Comparison
from .evaluation import Evaluation
from .interpreted import ByTag, Interpreted, settle
from .measured import Measured
from .request import Request


class _Memory(NamedTuple):
    asked: tuple[Stated, bool]
    interpreted: Interpreted
    results: dict[Request, Measured | Comparison]


_RESULTS_KEPT = 8
# It lasts as long as the cases do, so a change of threshold sorts nothing again.
_memory: "WeakKeyDictionary[Cases, _Memory]" = WeakKeyDictionary()


def run(cases: Cases, request: Request) -> Measured | Comparison:
    """Raises `InputError` for what the user must mend or answer first."""
    _, found, results = _remembered(cases, request)
    if request not in results:
        if len(results) >= _RESULTS_KEPT:
            del results[next(iter(results))]
        with glossary.wording(request.terms):
            results[request] = _compared(found, request) if len(cases.outputs) > 1 else _alone(found, request)
    return results[request]


def interpreted(cases: Cases, request: Request) -> Interpreted:
    """For what needs the rows themselves, such as every cut-off or every mistake."""
    return _remembered(cases, request).interpreted


def _remembered(cases: Cases, request: Request) -> _Memory:
    stated, known = request.stated, _memory.get(cases)
    if known and known.asked[0] == stated:
        # A threshold changes nothing where a positive class was settled without one.
        was_needed = known.asked[1]
        if was_needed == request.needs_positive or (known.interpreted.binaries and not was_needed):
            return known
    _memory.pop(cases, None)
    _memory[cases] = _Memory((stated, request.needs_positive), settle(cases, stated, request.needs_positive), {})
    return _memory[cases]


def _compared(found: Interpreted, request: Request) -> Comparison:
    assert not isinstance(found, ByTag)
    if found.binaries:
        return comparison.of_two_classes(found.binaries, _of_each(found.binaries, request), request)
    reports = [classes.measure(found.cases, found.meaning, model) for model in range(len(found.cases.outputs))]
    return comparison.of_many_classes(found.cases, found.meaning, reports, request)


def _alone(found: Interpreted, request: Request) -> Measured:
    result: Measured
    if isinstance(found, ByTag):
        result = tags.measure(found.cases, found.tags)
    elif not found.binaries:
        result = classes.measure(found.cases, found.meaning, 0)
    else:
        [result] = _of_each(found.binaries, request)
        if not result.counts and any((request.cost_ratio, request.prevalence, request.beta)):
            raise InputError(
                "Costs, another prevalence and F-beta need a threshold, and these scores have no default.", "threshold"
            )
    if found.cases.groups or found.cases.scanned or request.options.scan:
        by_group = breakdown.of(found, result)
        result = replace(result, breakdown=by_group, findings=result.findings + by_group.findings)
    return _checked(result, request)


def _checked(result: Measured, request: Request) -> Measured:
    """Against the requirements. A population that was given governs those too, in every group."""
    if request.prevalence:
        of_the_file = {"brier", "log_loss", *(["average_precision"] if result.groups else [])}
        if unmoved := of_the_file.intersection(requirement.metric for requirement in request.require):
            raise InputError(f"{min(unmoved)} cannot be required here at another prevalence.", "require")
    groups, share = {}, float(request.prevalence) if request.prevalence else None
    for column, each in result.groups.items() if request.require else ():
        for name, (_, counts, here) in each.items():
            there = prevalence.estimates(here, share, request.beta) if share and counts else {}
            groups[column, name] = here | there
    verdicts = [requirements.check(each, result.metrics_in_use, groups, share) for each in request.require]
    return replace(result, requirements=verdicts, findings=result.findings + [verdict.finding for verdict in verdicts])


def _of_each(binaries: list[Binary], request: Request) -> list[Evaluation]:
    return [_of_model(*each, request) for each in zip(binaries, _thresholds(binaries, request))]


def _of_model(binary: Binary, threshold: Threshold | None, request: Request) -> Evaluation:
    if request.rule and (binary.scored or len(binary.cases.outputs) == 1):
        return choice.measure(binary, request, request.rule)
    return evaluation.measure(binary, request, threshold and binary.require_scores().scale.cut_at(threshold))


def _thresholds(binaries: list[Binary], request: Request) -> list[Threshold | None]:
    """For each model. They are given once for all, or once for each model that has scores."""
    given, scored = request.threshold, [binary for binary in binaries if binary.scale]
    if given and request.rule:
        raise InputError("Give a threshold or a rule that chooses one, not both.")
    if (given or request.rule) and not scored:
        binaries[0].require_scores()
    if len(given) not in (0, 1, len(scored)):
        wanted = (
            "one threshold" if len(scored) == 1 else f"one threshold for all, or one for each of {len(scored)} scores"
        )
        raise InputError(f"Give {wanted}, not {len(given)}.", "threshold")
    by_model = dict(zip(scored, given * len(scored) if len(given) == 1 else given))
    return list(map(by_model.get, binaries))
