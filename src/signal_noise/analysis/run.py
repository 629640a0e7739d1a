"""The one way from cases and a request to a result. The page, the command and the library all come through here."""

from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..cases.cases import Cases
from ..cases.meaning import Meaning, interpret
from ..cases.stated import Stated
from ..cases.typed import Threshold
from ..errors import InputError
from . import choice, classes, comparison, evaluation
from .binary import Binary
from .classes import ClassReport
from .comparison import Comparison
from .evaluation import Evaluation
from .request import Request


class Interpreted:
    """The usable cases and their meaning, with what has been worked out from them."""

    def __init__(self, cases: Cases, meaning: Meaning) -> None:
        self.cases, self.meaning = cases, meaning
        self.models = range(len(cases.outputs))

    @cached_property
    def binaries(self) -> list[Binary]:
        """One for each model; none where every class is judged in turn."""
        return [Binary(self.cases, self.meaning, model) for model in self.models if self.meaning.positive is not None]


class _Memory(NamedTuple):
    asked: tuple[Stated, bool]
    interpreted: Interpreted
    results: dict[Request, Evaluation | ClassReport | Comparison]


_RESULTS_KEPT = 8
# It lasts as long as the cases do, so a change of threshold sorts nothing again.
_memory: "WeakKeyDictionary[Cases, _Memory]" = WeakKeyDictionary()


def run(cases: Cases, request: Request) -> Evaluation | ClassReport | Comparison:
    """Raises `InputError` for what the user must mend or answer first."""
    _, found, results = _remembered(cases, request)
    if request not in results:
        if len(results) >= _RESULTS_KEPT:
            del results[next(iter(results))]
        results[request] = _measure(found, request)
    return results[request]


def interpreted(cases: Cases, request: Request) -> Interpreted:
    """For what needs the rows themselves, such as every cut-off or every mistake."""
    return _remembered(cases, request).interpreted


def _remembered(cases: Cases, request: Request) -> _Memory:
    stated, known = request.stated, _memory.get(cases)
    if known and known.asked[0] == stated:
        # A threshold changes nothing where a positive class had to be settled anyway.
        was_needed, has_positive = known.asked[1], known.interpreted.meaning.positive is not None
        if was_needed == request.needs_positive or (has_positive and not was_needed):
            return known
    _memory.pop(cases, None)
    found = Interpreted(*interpret(cases, stated, request.needs_positive))
    _memory[cases] = _Memory((stated, request.needs_positive), found, {})
    return _memory[cases]


def _measure(found: Interpreted, request: Request) -> Evaluation | ClassReport | Comparison:
    cases, meaning, binaries = found.cases, found.meaning, found.binaries
    if not binaries:
        reports = [classes.measure(cases, meaning, model) for model in found.models]
        return reports[0] if len(reports) == 1 else comparison.of_many_classes(cases, meaning, reports, request)
    results = [_of_model(*each, request) for each in zip(binaries, _thresholds(binaries, request))]
    if len(results) > 1:
        return comparison.of_two_classes(binaries, results, request)
    if not results[0].counts and any((request.cost_ratio, request.prevalence, request.beta)):
        raise InputError(
            "Costs, another prevalence and F-beta need a threshold, and these scores have no default.", "threshold"
        )
    return results[0]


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
