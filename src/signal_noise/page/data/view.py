"""The Your data view: loading a file, and saying how it was read."""

from collections.abc import Mapping
from typing import Any

from ...analysis.classes import ClassReport
from ...analysis.request import Request
from ...analysis.run import interpreted, run
from ...errors import InputError
from ...present import heat_map, tables
from ...sources import assembly, limits
from ...words.prose import plain, printable, quoted
from .. import link, sharing
from ..turn import Turn
from . import comparing, downloads, samples, two_classes
from .workspace import Workspace

# An empty field leaves that part of the reading to be worked out.
COLUMNS = ("truth", "predicted", "score", "count", "weight", "cluster", "decimal", "where", "ignore")
MEANING = ("positive", "predicted_positive", "labels", "score_is", "score_of", "lower")
READING = dict.fromkeys((*COLUMNS, "sheet", *MEANING), "")
DEFAULTS = READING | two_classes.DEFAULTS | comparing.DEFAULTS | sharing.DEFAULTS | {"sample": ""}
# When a field changes, those that were chosen in the light of it start afresh.
DEPENDENTS = {
    "sheet": (*COLUMNS, *MEANING, *two_classes.THRESHOLD),
    "truth": ("positive", *two_classes.THRESHOLD),
    **dict.fromkeys(("predicted", "score", "positive", "lower", "decimal"), tuple(two_classes.THRESHOLD)),
}

_loaded: Workspace | None = None


def respond(turn: Turn) -> None:
    global _loaded
    turn.context = {"samples": samples.SAMPLES, "limits": limits.PAGE}
    _act(turn)
    if turn.action in ("load", "refill", "sample"):
        _load(turn)
    elif turn.action == "close":
        _loaded, turn.fields, turn.effect = None, dict(DEFAULTS), {"keep": False, "focus": "data-title"}
    # A sample needs no file, so a link or a restarted worker gets it from its name alone.
    if (key := turn.fields["sample"]) and not (_loaded and _loaded.name == f"{key}.csv"):
        _loaded = Workspace(f"{key}.csv", samples.content(key))
    turn.context |= _nothing() | (_examine(turn, _loaded) if _loaded else {})
    sharing.respond(turn, {"sample": turn.fields["sample"]})
    if _loaded and turn.context["result"] and not turn.stale:
        downloads.hand_over(turn, turn.context, _loaded.name)


def _act(turn: Turn) -> None:
    changed = set(turn.edited)
    if turn.action == "set":
        name, _, value = turn.argument.partition(":")
        turn.fields[name] = value
        changed.add(name)
        turn.effect = {"focus": "data-title"}
    elif turn.action == "open":
        turn.open_link(_from_link)
    outdated = {dependent for name in changed for dependent in DEPENDENTS.get(name, ())} - changed
    turn.fields |= {name: DEFAULTS[name] for name in outdated}


def _load(turn: Turn) -> None:
    """Take the new file, unless it cannot be read: then the one before it stays."""
    global _loaded
    before, name = turn.fields, turn.argument
    try:
        if turn.action == "sample":
            turn.fields = _sample_fields(name)
            candidate = Workspace(f"{name}.csv", samples.content(name))
        else:
            limits.PAGE.check_size(turn.upload_size)
            turn.fields = before if turn.action == "refill" else dict(DEFAULTS)
            candidate = Workspace(name, turn.upload)
        found = _examine(turn, candidate)
        if (problem := found.get("problem")) and not problem.option and (_loaded or "table" not in found):
            raise problem
    except InputError as error:
        kept = f" {quoted(_loaded.name)} is still shown." if _loaded else ""
        turn.stale = False
        turn.fields, turn.errors = before, {"file": f"{quoted(name)} could not be read. {error.message}{kept}"}
        return
    _loaded = candidate
    turn.effect = {"keep": turn.action != "sample", "focus": "data-title"}


def _nothing() -> dict[str, Any]:
    parts = (
        "file_name",
        "table",
        "roles",
        "labels",
        "problem",
        "result",
        "board",
        "tradeoff",
        "calibration_table",
        "heat",
        "rivals",
    )
    return dict.fromkeys(parts)


def _examine(turn: Turn, workspace: Workspace) -> dict[str, Any]:
    """As much as can be worked out, and the `problem` that stops the rest."""
    fields = turn.fields
    found: dict[str, Any] = {"file_name": printable(workspace.name)}
    try:
        request = Request.of(_reading(fields))
        options = request.options
        table = found["table"] = workspace.table(options.sheet, turn.progress)
        key = (table.sheet, options)
        found["roles"] = workspace.remember("roles", key, lambda: assembly.find_roles(table, options))
        cases = found["cases"] = workspace.remember("cases", key, lambda: assembly.load(table, options, workspace.name))
        known = interpreted(cases, request)
        found |= {"labels": known.labels, "many": len(known.labels) > 2}
        if known.binaries:
            found |= two_classes.context(turn, workspace, cases, request)
        elif isinstance(report := run(cases, request), ClassReport):
            found |= workspace.remember("heat", report, lambda: heat_map.context(report))
        found |= {"request": request, "mistakes": tables.mistakes(found["result"].mistakes, table.unit)}
        found |= comparing.context(turn, workspace, table, found["roles"], request)
        turn.announcement = plain(found["result"].headline)
    except InputError as error:
        found["problem"] = error
    return found


def _reading(fields: Mapping[str, str]) -> dict[str, object]:
    given: dict[str, object] = {name: fields[name] for name in READING if name != "lower"}
    return given | {"lower_is_positive": fields["lower"], "ignore": fields["ignore"].splitlines()}


def _from_link(state: Mapping[str, str]) -> dict[str, str]:
    """A link holds nothing of a user's file: at most, the name of a sample."""
    return _sample_fields(link.choice(state, "sample", samples.SAMPLES, ""))


def _sample_fields(key: str) -> dict[str, str]:
    return DEFAULTS | samples.SAMPLES[key].fields | {"sample": key}
