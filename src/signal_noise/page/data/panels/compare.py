"""Compare: whether another model in the file is better. The model in use keeps its reading and its threshold."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, cast

from ....analysis.comparison import Comparison
from ....analysis.request import COMPARED, Request
from ....analysis.run import interpreted, run
from ....cases.cases import Cases
from ....cases.typed import Threshold
from ....errors import InputError
from ....present.comparison import draw
from ....sources.options import NONE, NamedModel
from ....sources.roles import models
from ....words.rules import WORDS
from .. import questions, thresholds
from ..fields import CUT_OF, IN_COMPARE, LISTS, LOWER_OF, of_reading
from ..study import Inputs, Reading, Study


class Rival(NamedTuple):
    role: str
    name: str
    is_chosen: bool
    # The field `rivals` once this one has been pressed.
    toggled: str


def context(study: Study) -> dict[str, Any]:
    reading, fields = study.reading, study.reading.turn.fields
    rivals = _rivals(reading)
    found: dict[str, Any] = {"rivals": rivals, "compared": None, "question": None, "drawings": {}}
    if not (entrants := _entrants(study, rivals)):
        headline = "Which model should it be compared with?" if rivals else "No other model was found in this file."
        return found | {"headline": headline, "entrants": []}
    found |= {
        "entrants": entrants,
        "has_answers": any(value for name, value in fields.items() if name.startswith(IN_COMPARE)),
        "COMPARED": COMPARED,
        "RULES": WORDS,
        "CUT_OF": CUT_OF,
        "LOWER_OF": LOWER_OF,
    }
    try:
        result = _compared(study, entrants)
    except InputError as problem:
        question = questions.ask(problem, reading, partial(_tried, study, entrants), IN_COMPARE)
        headline = "One question before the comparison" if question.choices else "These models cannot be compared yet."
        return found | {"headline": headline, "question": question}
    drawn = reading.workspace.remember("compared", result, lambda: draw(result))
    gaps = {f"gaps:{rival}": forest for rival, forest in drawn.gaps.items()}
    return found | {"headline": result.headline, "compared": drawn, "drawings": gaps | drawn.charts}


def comparison(study: Study) -> Comparison | None:
    """None where no rival is chosen, or a question is open."""
    with suppress(InputError):
        if entrants := _entrants(study, _rivals(study.reading)):
            return _compared(study, entrants)
    return None


def _rivals(reading: Reading) -> list[Rival]:
    """Until the user chooses, the rivals are the columns that are named as a model's."""
    source, roles, field = reading.source(), reading.roles(), reading.turn.fields["rivals"]

    def find() -> tuple[list[NamedModel], list[str]]:
        candidates = models.candidates(source, roles) if roles.predicted or len(roles.scores) == 1 else []
        named: list[str] = []
        with suppress(InputError):
            options = reading.request.options._replace(truth=roles.truth, models=())
            named = [next(iter(own.scores), own.predicted or "") for own in models.find(source, options, source.names)]
        return candidates, named

    candidates, named = reading.workspace.remember("rivals", (source, roles), find)
    wanted = field.splitlines() if field else named
    chosen = [name for _, name in candidates if name in wanted]

    def toggled(name: str) -> str:
        return "\n".join(other for _, other in candidates if (other in chosen) != (other == name)) or NONE

    return [Rival(role, name, name in chosen, toggled(name)) for role, name in candidates]


def _entrants(study: Study, rivals: list[Rival]) -> list[NamedModel]:
    """The model in use, and then its rivals; or none."""
    roles, request = study.reading.roles(), study.request
    if not (chosen := [(rival.role, rival.name) for rival in rivals if rival.is_chosen]):
        return []
    needs_score = request.threshold or request.rule or any(role == "score" for role, _ in chosen)
    if len(roles.scores) == 1 and (needs_score or not roles.predicted):
        return [("score", next(iter(roles.scores))), *chosen]
    return [("predicted", roles.predicted or ""), *chosen]


def _compared(study: Study, entrants: list[NamedModel]) -> Comparison:
    request = _request(study, entrants, study.reading.turn.fields)
    return _run(study, study.reading.cases("rival cases", request.options), request)


def _tried(study: Study, entrants: list[NamedModel], inputs: Inputs, fields: Mapping[str, str]) -> Comparison:
    request = _request(study, entrants, fields)
    return _run(study, inputs.load(request.options), request)


def _request(study: Study, entrants: list[NamedModel], fields: Mapping[str, str]) -> Request:
    given = of_reading(fields)
    for name, value in fields.items():
        if value and name.startswith(IN_COMPARE):
            option = name.removeprefix(IN_COMPARE)
            given[option] = [*fields[option].splitlines(), *value.splitlines()] if option in LISTS else value
    (role, first), *rivals = entrants
    lower = [name for own, name in rivals if own == "score" and fields.get(LOWER_OF + name)]
    lower += [first] if role == "score" and fields["lower_is_positive"] else []
    given |= {"models": entrants, "score": None, "predicted": None, "lower_is_positive": None, "lower": lower}
    # Among joined files, the join settles the truth.
    given |= {} if study.reading.inputs.truths else {"truth": study.reading.roles().truth}
    asked = Request.of(given | {"metric": fields["metric"]})
    return study.request._replace(
        options=asked.options, stated=asked.stated, metric=asked.metric, require=(), beta=None, cost_ratio=None
    )


def _run(study: Study, cases: Cases, request: Request) -> Comparison:
    binaries = interpreted(cases, request._replace(threshold=())).binaries
    own = []
    for output, binary in zip(cases.outputs, binaries):
        if binary.scale and binary.model == 0:
            own.append(next(iter(request.threshold), None))
        elif binary.scale and not request.rule:
            own.append(thresholds.typed(study.reading.turn, CUT_OF + output.name, binary.scale))
    has_scores = any(binary.scale for binary in binaries)
    # None leaves a model at its own default.
    each = cast("tuple[Threshold, ...]", tuple(own) if any(own) else ())
    request = request._replace(threshold=each, rule=request.rule if has_scores else None)
    result = run(cases, request)
    assert isinstance(result, Comparison)
    return result
