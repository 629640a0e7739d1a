"""From the fields to a study, or as far as they go."""

from typing import NamedTuple

from ...analysis.request import Request
from ...errors import InputError
from ...sources.join import Named
from ..turn import Turn
from . import thresholds, workspaces
from .fields import of_reading
from .study import Inputs, Reading, Study, measured

# Several requirements in one field are separated so.
_AND = ";"


class Examined(NamedTuple):
    """There is a `study`, or else the `problem` that stops it. Once a table has been read, there is a `reading`."""

    reading: Reading | None = None
    study: Study | None = None
    problem: InputError | None = None


def examine(turn: Turn) -> Examined:
    reading = None
    try:
        reading = _read(turn)
        return Examined(reading, _study(reading))
    except InputError as problem:
        if problem.option == "sheet" and not turn.fields["sheets"]:
            turn.fields["sheets"] = "\n".join(problem.choices)
        return Examined(reading, None, problem)


def _read(turn: Turn) -> Reading:
    fields = turn.fields
    request = _request(turn, of_reading(fields) | {"terms": fields["terms"]})
    workspace = workspaces.of(fields["file"] or fields["sample"])
    table = workspace.table(request.options.sheet, turn)
    fields["sheets"] = "\n".join(table.sheets)
    truths = None
    if fields["truth_file"]:
        other = workspaces.of(fields["truth_file"])
        truths = Named(other.table(None, turn), other.name)
    return Reading(turn, workspace, Inputs(Named(table, workspace.name), truths), request)


def _study(reading: Reading) -> Study:
    turn, cases, request = reading.turn, reading.cases(), reading.request
    prevalence = None
    if binary := reading.binary():
        thresholds.link_controls(turn, binary)
        request = _in_setting(turn, request)
        prevalence = request.prevalence
        request = thresholds.applied(reading, binary, request)
    result = measured(cases, request)
    required = _request(turn, {"require": list(filter(str.strip, turn.fields["require"].split(_AND)))}).require
    if required:
        try:
            result = measured(cases, request._replace(require=required))
            request = request._replace(require=required)
        except InputError as error:
            turn.errors["require"] = error.message
    thresholds.follow(turn, result)
    return Study(reading, request, result, prevalence)


def _in_setting(turn: Turn, request: Request) -> Request:
    fields = turn.fields
    asked = _request(turn, {"cost_ratio": fields["cost"], "prevalence": fields["prevalence"], "beta": fields["beta"]})
    return request._replace(cost_ratio=asked.cost_ratio, prevalence=asked.prevalence, beta=asked.beta)


def _request(turn: Turn, given: dict[str, object]) -> Request:
    """A wrong field gets its message, and leaves the rest of the view current."""

    def note(option: str, error: InputError) -> None:
        turn.errors["cost" if option == "cost_ratio" else option] = error.message

    return Request.of(given, on_error=note)
