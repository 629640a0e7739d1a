"""The page's views. Each is a folder whose `view.py` has `DEFAULTS` and `respond(turn)`."""

from importlib import import_module
from typing import Any

from .turn import Turn

VIEWS = {"learn": "Learn", "threshold": "Threshold", "data": "Your data", "practice": "Practice"}


def play(turn: Turn) -> dict[str, Any]:
    """Let the view answer, and return its template's context. A view is imported when it is first used."""
    view = import_module(f"{__package__}.{turn.view}.view")
    turn.fields = view.DEFAULTS | turn.fields
    view.respond(turn)
    return turn.context | {"view": turn.view, "fields": turn.fields, "errors": turn.errors}
