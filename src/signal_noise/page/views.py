"""The page's views, and what every turn of one has in common: its history, its address and its refusals.

Each view is a folder whose `view.py` has `respond(turn)` and `DEFAULTS`. It may name `MINOR` fields, such as which box
is open, that Undo does not stop for; and `FILES`, the fields that hold a file's key.
"""

from importlib import import_module
from typing import Any

from ..errors import InputError
from ..present import rendering
from . import address, files
from .history import History
from .turn import Turn

VIEWS = {"learn": "Learn", "threshold": "Threshold", "data": "Your data", "practice": "Practice"}


def regions(turn: Turn) -> dict[str, str]:
    """The HTML of each region. Input that the view refuses outright gets a message, and leaves the results as old."""
    try:
        return rendering.render_regions(f"{turn.view}.html", **play(turn))
    except InputError as error:
        turn.alert, turn.stale, turn.effect = error.message, True, {}
        return rendering.render_regions("refusal.html", **_shared_context(turn))


def play(turn: Turn) -> dict[str, Any]:
    """Let the view answer, and return its template's context. A view is imported when it is first used."""
    view = import_module(f"{__package__}.{turn.view}.view")
    saved = turn.fields.pop("history", "")
    turn.fields = view.DEFAULTS | address.DEFAULTS | turn.fields
    turn.history = History(saved, turn.fields, {*getattr(view, "MINOR", ()), *address.DEFAULTS})
    _before_answer(turn)
    asked = dict(turn.fields)
    try:
        view.respond(turn)
        address.update(turn, asked)
    except InputError:
        turn.fields = asked
        raise
    finally:
        _after_answer(turn)
        turn.held = files.to_hold(turn.history, getattr(view, "FILES", ()))
        turn.fields["history"] = turn.history.saved()
    return turn.context | _shared_context(turn)


def _before_answer(turn: Turn) -> None:
    history = turn.history
    if turn.action:
        history.record(turn.fields, turn.edited)
    if turn.action == "undo":
        history.undo()
    elif turn.action == "redo":
        history.redo()
    if turn.action:
        turn.fields = dict(history.present)


def _after_answer(turn: Turn) -> None:
    history = turn.history
    is_first_showing = turn.opening == "arrive" or not (turn.action or turn.edited or history.past)
    if is_first_showing or turn.action in ("undo", "redo"):
        history.present = dict(turn.fields)
    else:
        history.record(turn.fields, history.editing if turn.action == "settle" else turn.edited)
    if turn.action not in ("", "step"):
        history.finish_edit()


def _shared_context(turn: Turn) -> dict[str, Any]:
    return {name: getattr(turn, name) for name in ("view", "fields", "errors", "history", "alert")}
