"""Learn's box for a matrix from another tool. Where the text leaves the reading open, the user picks one."""

from typing import Any, NamedTuple

from ...analysis.classes import ClassReport
from ...analysis.confusion import Confusion
from ...analysis.matrix import AXES, Printed
from ...present import heat_map
from ...sources.matrix import block
from ...words.glossary import TERMS
from ...words.prose import capital, quoted
from .. import cells
from ..turn import Turn

_ROWS = {"actual": "rows are the truth", "predicted": "rows are the predictions"}
_TOOLS = {
    ("actual", 1): "scikit-learn: ",
    ("actual", 0): "Weka, and many textbooks: ",
    ("predicted", 0): "caret, medical tables and this page: ",
}


class Reading(NamedTuple):
    """`choice` is the axis of the rows and, after a colon, any positive class."""

    choice: str
    words: str
    scores: str


def context(turn: Turn) -> dict[str, Any]:
    fields = turn.fields
    found: dict[str, Any] = {"readings": [], "pasted": None}
    if "pasted" in turn.edited:
        fields["reading"] = ""
    if not (printed := turn.parsed("pasted", block.read)):
        return found
    readings = found["readings"] = _readings(printed)
    is_new = turn.action == "read-as" or ("pasted" in turn.edited and len(readings) == 1)
    if is_new:
        fields["reading"] = turn.argument if turn.action == "read-as" else readings[0].choice
    rows, _, positive = fields["reading"].partition(":")
    if is_new and isinstance(result := printed.read(rows, positive or None), Confusion):
        fields |= cells.filled(result.counts) | _names(printed, positive)
        if len(printed.names) > 2:
            turn.effect = {"focus": "learn-title"}
    if rows and len(printed.names) > 2 and isinstance(report := printed.read(rows), ClassReport):
        found["pasted"] = heat_map.context(report) | {"action": f"read-as:{rows}:"}
    return found


def _readings(printed: Printed) -> list[Reading]:
    many = len(printed.names) > 2
    positives = [""] if many else [printed.usual_positive] if printed.usual_positive else printed.names[::-1]
    readings = []
    for rows in [printed.rows] if printed.rows else AXES:
        for positive in positives:
            result = printed.read(rows, positive or None)
            keys = ("macro_precision", "macro_recall") if many else ("precision", "recall")
            scores = ", ".join(f"{TERMS[k].in_sentence} {TERMS[k].value(result.metrics[k].value)}" for k in keys)
            readings.append(Reading(f"{rows}:{positive}", _in_words(printed, rows, positive), capital(scores)))
    return readings


def _in_words(printed: Printed, rows: str, positive: str) -> str:
    if positive and printed.is_labelled:
        return capital(f"{_ROWS[rows]}, and {quoted(positive)} is positive")
    if not positive:
        return capital(_ROWS[rows]) + ("" if printed.rows else " (scikit-learn)" if rows == "actual" else " (caret)")
    place = printed.names.index(positive)
    words = f"{_ROWS[rows]}, {'negatives' if place else 'positives'} first"
    return _TOOLS[rows, place] + words if (rows, place) in _TOOLS else capital(words)


def _names(printed: Printed, positive: str) -> dict[str, str]:
    others = [name for name in printed.names if name != positive]
    if len(others) > 1:
        return {"scenario": "", "positive": positive if printed.is_labelled else f"class {positive}", "negative": ""}
    return {"scenario": "", "positive": positive * printed.is_labelled, "negative": others[0] * printed.is_labelled}
