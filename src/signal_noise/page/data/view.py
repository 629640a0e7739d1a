"""The Your data view: a file, and one panel for each question that it can answer. Only the open panel is worked out."""

from collections.abc import Callable
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl

from ...sources import limits
from ...words import glossary
from ...words.costs import share
from ...words.prose import plain, printable
from .. import sharing
from ..turn import Turn
from . import bar, downloads, loading, questions, samples, workspaces
from . import fields as form
from .examining import Examined, examine
from .fields import DEFAULTS, FILES, MINOR
from .panels import reading as reading_panel

__all__ = ["DEFAULTS", "FILES", "MINOR", "respond"]

_NOTHING = dict.fromkeys(("file_name", "problem", "result", "board", "bar"))


def respond(turn: Turn) -> None:
    _act(turn)
    fields = turn.fields
    key = fields["file"] or fields["sample"]
    workspaces.close_all_but([key, fields["truth_file"]])
    wording: glossary.Wording = "clinical" if fields["terms"] == "clinical" else "plain"
    turn.context = _NOTHING | {"samples": samples.SAMPLES, "limits": limits.PAGE, "worded": _worded(wording)}
    turn.context |= {"share_of": share}
    if key:
        with glossary.wording(wording):
            examined = examine(turn)
            turn.context |= _of_files(turn, key) | _of_panel(turn, examined)
            if examined.study:
                downloads.hand_over(examined.study)
    sharing.respond(turn, None if turn.stale else form.to_link(fields))


def _act(turn: Turn) -> None:
    before, argument = dict(turn.fields), turn.argument
    match turn.action:
        case "open":
            turn.open_link(lambda state: form.in_place_of(before, form.from_link(state)))
        case "sample" | "close":
            turn.fields = form.in_place_of(before, form.of_sample(argument) if argument else DEFAULTS)
            turn.effect = {"focus": "data-title"}
        case "load":
            loading.load(turn)
        case "drop-truths":
            loading.with_truths(turn, "")
            turn.effect = {"focus": "data-title"}
        case "show" | "go-to":
            turn.fields["panel"] = argument
            turn.effect = {"focus": "data-title"} if turn.action == "go-to" else {}
        case "answer" | "answer-in-compare":
            answer = tuple(parse_qsl(argument, keep_blank_values=True))
            _change(turn, form.answered(before, answer, "" if turn.action == "answer" else form.IN_COMPARE))
            turn.effect = {"focus": "data-title"}
        case "set" | "choose":
            name, _, value = argument.partition(":")
            _change(turn, {name: value})
            turn.effect = {"focus": "data-title"} if turn.action == "set" else {}
        case "add":
            _add(turn, argument)
        case "forget-compare":
            turn.fields |= {name: "" for name in before if name.startswith(form.IN_COMPARE)}
            turn.effect = {"focus": "data-title"}
    edits = {name: before[name] for name in turn.edited}
    _change(turn, reading_panel.with_roles_given(turn, edits))


def _change(turn: Turn, changed: dict[str, str]) -> None:
    turn.fields |= form.outdated_by(set(changed)) | changed


def _add(turn: Turn, option: str) -> None:
    """What is typed joins a list only once it is whole, as every change to one reads the file again."""
    draft = f"new_{option}"
    if value := turn.fields[draft].strip():
        _change(turn, form.answered(turn.fields, ((option, value),)) | {draft: ""})


def _of_files(turn: Turn, key: str) -> dict[str, Any]:
    workspace, truths = workspaces.of(key), turn.fields["truth_file"]
    return {
        "file_name": printable(workspace.name),
        "truths_name": truths and printable(workspaces.of(truths).name),
        "is_pasted": workspace.is_pasted,
        "PANELS": form.PANELS,
    }


def _of_panel(turn: Turn, examined: Examined) -> dict[str, Any]:
    """While the file raises a question, only Reading can be open. The answer leads to the panel that was wanted."""
    reading, study, problem = examined
    if problem:
        asked = {"panel": "reading", "problem": problem, "question": questions.of_file(problem, turn, reading)}
        return asked | reading_panel.of_file(turn, reading, None)
    assert study
    fields, panel = turn.fields, turn.fields["panel"]
    fields["seen"] = " ".join(sorted({*fields["seen"].split(), panel}))
    found: dict[str, Any] = import_module(f"{__package__}.panels.{panel}").context(study)
    turn.announcement = plain(found["headline"])
    return {"panel": panel, "result": study.result, "bar": bar.of(study.result)} | found


def _worded(wording: glossary.Wording) -> Callable[[Callable[[], str]], str]:
    """For the template, which is rendered after the view has answered."""

    def call(caller: Callable[[], str]) -> str:
        with glossary.wording(wording):
            return caller()

    return call
