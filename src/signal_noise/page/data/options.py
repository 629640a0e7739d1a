"""What the page calls each option of the reading, and its values."""

from collections.abc import Mapping
from typing import NamedTuple

from ...errors import Answer
from ...sources.options import NONE
from ...words.glossary import TERMS
from ...words.prose import printable


class Words(NamedTuple):
    """`unset` stands for the option while nothing has been chosen or found. Any value not in `values` is the user's."""

    title: str
    values: Mapping[str, str] = {}
    unset: str = "work it out"

    def value(self, value: str) -> str:
        return self.values.get(value) or printable(value, 120)


_NO_COLUMN = {NONE: "no column"}
OPTIONS = {
    "sheet": Words("Sheet"),
    "id": Words("Column of ids", unset="no column"),
    "truth": Words("Column of the truth"),
    "predicted": Words("Column of predicted labels", _NO_COLUMN),
    "score": Words("Column of scores", _NO_COLUMN),
    "positive": Words("Positive class"),
    "score_is": Words(
        "What the score is",
        {"probability": "a probability", "confidence": "confidence in the predicted label", "measure": "a measure"},
    ),
    "score_of": Words("The score belongs to"),
    "lower_is_positive": Words("Direction of the scores", {"": "the usual way", "yes": "low scores mean positive"}),
    "predicted_positive": Words("Model’s word for positive", unset="the same as the truth’s"),
    "labels": Words("Spellings of a label", {"exact": "take them as written", "loose": "merge them"}),
    "tags": Words(
        "Several labels in a cell",
        {
            NONE: "no, each cell is one label",
            ",": "with commas between them",
            ";": "with semicolons between them",
            "|": "with | between them",
            " ": "with spaces between them",
        },
    ),
    "count": Words("Cases in each row", {NONE: "one"}),
    "weight": Words("Sampling weights", {NONE: "none: all rows count alike"}),
    "cluster": Words("Rows that belong together", {NONE: "none: each row stands alone"}),
    "decimal": Words("Decimal mark", {".": "a point", ",": "a comma"}),
    "where": Words("Keep only rows where", {NONE: "no condition: pool all rows"}),
    "ignore": Words("Leave out rows that hold"),
}


def in_words(answer: Answer) -> list[tuple[str, str]]:
    """Each option that the answer sets, as its title and its value."""
    return [
        ("Deciding metric", TERMS[value].name)
        if option == "metric"
        else (OPTIONS[option].title, OPTIONS[option].value(value))
        for option, value in answer
    ]
