"""The Your data view: loading a file, and saying how it was read."""

from collections.abc import Mapping
from typing import Any

from ...analysis.classes import ClassReport
from ...analysis.request import Request
from ...analysis.run import interpreted, run
from ...errors import InputError
from ...present import heat_map, tables
from ...sources import assembly, limits
from ...words.prose import listed, plain, printable, quoted
from .. import sharing
from ..turn import Turn
from . import comparing, downloads, samples, two_classes, workspaces
from .fields import DEFAULTS, DEPENDENTS, FILES, MINOR, READING, from_link, of_sample, to_link
from .workspaces import Workspace

__all__ = ["DEFAULTS", "FILES", "MINOR", "respond"]


def respond(turn: Turn) -> None:
    _act(turn)
    key = turn.fields["file"] or turn.fields["sample"]
    workspaces.close_all_but([key])
    turn.context = {"samples": samples.SAMPLES, "limits": limits.PAGE} | _nothing()
    if key:
        turn.context |= _examine(turn, workspaces.of(key))
    sharing.respond(turn, None if turn.stale else to_link(turn.fields))
    if turn.context["result"]:
        downloads.hand_over(turn, turn.context, workspaces.of(key).name)


def _act(turn: Turn) -> None:
    changed = set(turn.edited)
    match turn.action:
        case "set":
            name, _, value = turn.argument.partition(":")
            turn.fields[name] = value
            changed.add(name)
            turn.effect = {"focus": "data-title"}
        case "open":
            turn.open_link(lambda state: _in_place_of(turn.fields, from_link(state)))
        case "sample":
            _start_with(turn, of_sample(turn.argument))
        case "close":
            _start_with(turn, DEFAULTS)
        case "load":
            _load(turn)
    outdated = {dependent for name in changed for dependent in DEPENDENTS.get(name, ())} - changed
    turn.fields |= {name: DEFAULTS[name] for name in outdated}


def _in_place_of(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Fields that leave nothing of the old work, not even a ticked column that the new file lacks."""
    return dict.fromkeys(old, "") | dict(new) | {name: old[name] for name in MINOR}


def _start_with(turn: Turn, fields: Mapping[str, str]) -> None:
    turn.fields = _in_place_of(turn.fields, fields)
    turn.effect = {"focus": "data-title"}


def _load(turn: Turn) -> None:
    """Take the new file, unless it cannot be read: then what was there stays."""
    before, (file, *others) = turn.fields, turn.files
    shown, candidate = before["file"] or before["sample"], workspaces.of(file.key)
    _start_with(turn, DEFAULTS | {"file": file.key})
    found = _examine(turn, candidate)
    problem = found.get("problem")
    # With nothing to lose, a table is shown even so, since choosing its columns may mend it. Text is mended in its box.
    is_worth_showing = "table" in found and not shown and not candidate.is_pasted
    if problem and not problem.option and not is_worth_showing:
        turn.fields, turn.errors, turn.effect, turn.stale = before, {}, {}, False
        _refuse(turn, candidate, problem, shown)
    elif others:
        names = listed(quoted(other.name) for other in others)
        turn.alert = f"One file is read at a time. This is {quoted(file.name)}; the page did not read {names}."


def _refuse(turn: Turn, refused: Workspace, problem: InputError, shown: str) -> None:
    message = f"{quoted(refused.name)} could not be read. {problem.message}"
    if refused.is_pasted and (not shown or turn.argument == "box"):
        turn.errors["pasted"] = problem.message
        turn.effect = {"focus": "data-pasted"}
    elif shown:
        turn.alert = f"{message} {quoted(workspaces.of(shown).name)} is still shown."
    else:
        turn.alert = message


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
    found: dict[str, Any] = {"file_name": printable(workspace.name), "is_pasted": workspace.is_pasted}
    try:
        request = Request.of(_reading(fields))
        options = request.options
        table = found["table"] = workspace.table(options.sheet, turn)
        fields["sheets"] = "\n".join(table.sheets)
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
        if error.option == "sheet" and not fields["sheets"]:
            fields["sheets"] = "\n".join(error.choices)
    return found


def _reading(fields: Mapping[str, str]) -> dict[str, object]:
    given: dict[str, object] = {name: fields[name] for name in READING if name != "lower"}
    return given | {"lower_is_positive": fields["lower"], "ignore": fields["ignore"].splitlines()}
