"""Learn's box for a matrix from another tool. It offers every reading, and starts on the one that the text gives."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ...analysis.classes import ClassReport
from ...analysis.confusion import Confusion
from ...analysis.matrix import implied_positive, measure_matrix, of_layout
from ...errors import InputError
from ...present import heat_map
from ...sources.matrix import block
from ...sources.matrix.axes import AXES
from ...sources.matrix.grid import CountGrid
from ...words.glossary import TERMS
from ...words.prose import capital, quoted
from .. import cells
from ..turn import Turn

_WITH_POSITIVE = {
    "actual": "Rows are the truth, and {} is positive",
    "predicted": "Rows are the predictions, and {} is positive",
}
_ROWS = {"actual": "Rows are the truth", "predicted": "Rows are the predictions"}
# Who prints a matrix without labels in each way.
_HABITS = {
    "actual:": "Rows are the truth (scikit-learn)",
    "predicted:": "Rows are the predictions (caret)",
    "actual:second": "scikit-learn: rows are the truth, negatives first",
    "actual:first": "Weka, and many textbooks: rows are the truth, positives first",
    "predicted:second": "Rows are the predictions, negatives first",
    "predicted:first": "caret, medical tables and this page: rows are the predictions, positives first",
}


class Reading(NamedTuple):
    """`choice` is the axis of the rows and, after a colon, any positive class."""

    choice: str
    words: str
    scores: str
    result: Confusion | ClassReport


class Paste(NamedTuple):
    """`stated` is the choice that the text itself makes, if it makes one."""

    grid: CountGrid
    readings: dict[str, Reading]
    stated: str
    notes: list[str]


def context(turn: Turn) -> dict[str, Any]:
    fields = turn.fields
    paste = _read(fields["pasted"]) if fields["pasted"].strip() else None
    if "pasted" in turn.edited:
        fields["reading"] = ""
    if not isinstance(paste, Paste):
        turn.errors |= {"pasted": paste} if paste else {}
        return {"readings": [], "pasted": None}
    if turn.action == "read-as":
        _choose(turn, paste, turn.argument)
    elif "pasted" in turn.edited:
        _choose(turn, paste, paste.stated)

    rows = fields["reading"].partition(":")[0]
    current = paste.readings.get(fields["reading"]) or paste.readings.get(f"{rows}:")
    if current and not paste.grid.background and _is_replaced(current, fields):
        current = None
    many = None
    if current and isinstance(current.result, ClassReport):
        many = heat_map.context(current.result) | {"action": f"read-as:{rows}:"}
    return {"readings": list(paste.readings.values()), "paste": paste, "current_reading": current, "pasted": many}


def _is_replaced(reading: Reading, fields: Mapping[str, str]) -> bool:
    """Whether other counts, or rates, have taken the place of those that the reading gave."""
    if isinstance(reading.result, ClassReport):
        return False
    return fields["given"] == "rates" or not cells.hold(fields, reading.result.counts)


def _choose(turn: Turn, paste: Paste, choice: str) -> None:
    """A choice may be left over from an earlier text, and then it does nothing."""
    grid = paste.grid
    rows, _, positive = choice.partition(":")
    if rows not in AXES or (choice not in paste.readings and positive not in grid.candidates):
        return
    turn.fields["reading"] = choice
    # Learn needs four counts, and a detector has only three.
    if positive and not grid.background and isinstance(result := measure_matrix(grid, rows, positive), Confusion):
        turn.fields |= cells.filled(result.counts) | _names(grid, positive)
        if len(grid.classes) > 2:
            turn.effect = {"focus": "learn-title"}


@lru_cache(maxsize=1)
def _read(text: str) -> Paste | str:
    """The readings, or what is wrong with the text. Either lasts until the text changes."""
    try:
        grid = block.read(text)
    except InputError as error:
        return error.message
    is_many = grid.has_many_classes
    implied = implied_positive(grid)
    usual = implied.value if implied and not is_many else ""
    positives = [""] if is_many else sorted(grid.candidates, key=lambda name: name == usual)[::-1]
    axes = [grid.rows or ""] if grid.by_cell else sorted(AXES, key=lambda axis: axis != grid.rows)
    readings = [_reading(grid, rows, positive) for rows in axes for positive in positives]
    stated = readings[0].choice if grid.rows and (usual or is_many) else ""
    notes = [decision.sentence for decision in of_layout(grid)]
    return Paste(grid, {reading.choice: reading for reading in readings}, stated, notes)


def _reading(grid: CountGrid, rows: str, positive: str) -> Reading:
    result = measure_matrix(grid, rows, positive or None)
    keys = ("precision", "recall") if positive else ("macro_precision", "macro_recall")
    scores = ", ".join(f"{TERMS[key].in_sentence} {TERMS[key].value(result.metrics[key].value)}" for key in keys)
    return Reading(f"{rows}:{positive}", _in_words(grid, rows, positive), capital(scores), result)


def _in_words(grid: CountGrid, rows: str, positive: str) -> str:
    if grid.by_cell:
        return "The counts as they are named" if positive == grid.usual_positive else "The other class as positive"
    if not grid.is_labelled:
        return _HABITS[f"{rows}:{positive}"]
    return _WITH_POSITIVE[rows].format(quoted(positive)) if positive else _ROWS[rows]


def _names(grid: CountGrid, positive: str) -> dict[str, str]:
    others = [name for name in grid.classes if name != positive]
    if len(others) > 1:
        names = (positive if grid.is_labelled else f"class {positive}", "")
    else:
        names = (positive, others[0]) if grid.is_labelled else ("", "")
    return {"scenario": "", "positive": names[0], "negative": names[1]}
