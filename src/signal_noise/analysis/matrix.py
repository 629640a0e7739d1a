"""A confusion matrix that another tool printed, and the ways to read it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cases import labels
from ..cases.decision import Decision
from ..core import multiclass
from ..core.agreement import Margins
from ..errors import InputError
from ..words import vocabulary
from ..words.prose import listed, quoted
from .classes import ClassReport, measure_grid
from .confusion import Confusion, measure

AXES = ("actual", "predicted")


class Printed(NamedTuple):
    """The classes are in the same order along both axes. `rows` is one of `AXES`, where the text says which."""

    grid: list[list[int]]
    names: list[str]
    rows: str | None
    is_labelled: bool = True
    had_totals: bool = False
    # Whether the text names each of the four cells, and has no rows to speak of.
    by_cell: bool = False

    @property
    def usual_positive(self) -> str | None:
        at = positive_at([labels.key_of(name) for name in self.names]) if self.is_labelled else None
        return None if at is None else self.names[at]

    def read(self, rows: str | None = None, positive: str | None = None) -> Confusion | ClassReport:
        if rows and self.rows and rows != self.rows:
            raise InputError(f"The text itself says that the rows are the {self.rows} classes, not the {rows} ones.")
        if (rows := rows or self.rows) not in AXES:
            raise InputError(
                "The text does not say which axis is the truth. Are the rows the actual classes (as in scikit-learn) "
                "or the predicted ones (as in caret)?",
                "rows",
                AXES,
            )
        by_actual = self.grid if rows == "actual" else [list(column) for column in zip(*self.grid)]
        reading = f"The rows were read as the {rows} classes{', and the totals left out' * self.had_totals}."
        meaning = [Decision("rows", rows or "", "stated" if self.rows else "chosen", reading)]
        if positive is None and len(self.names) > 2:
            return measure_grid(self.names, by_actual, meaning)
        name = self.usual_positive if positive is None else self._named(labels.key_of(positive))
        if name is None:
            order = "" if self.is_labelled else " The classes are numbered in the order printed."
            problem = (
                "Which class is the positive one" if positive is None else f"There is no {quoted(positive)}. Is it"
            )
            raise InputError(f"{problem}: {listed(map(quoted, self.names), 'or')}?{order}", "positive", self.names)
        counts = multiclass.against_the_rest(Margins.of(by_actual))[self.names.index(name)]
        others = [other for other in self.names if other != name]
        words = vocabulary.named(name, others[0] if len(others) == 1 else "")
        return measure(counts, words, positive=name, meaning=[] if self.by_cell else meaning)

    def _named(self, key: str) -> str | None:
        return next((name for name in self.names if labels.key_of(name) == key), None)


def positive_at(keys: Sequence[str]) -> int | None:
    """Which of two labels, such as "test positive" and "test negative", is the positive one by convention."""
    last_words = (key.rpartition(" ")[2] for key in keys)
    endings = [{"present": "yes", "absent": "no"}.get(word, word) for word in last_words]
    for names in (list(keys), endings):
        if len(names) == len(set(names)) == 2 and (pair := labels.conventional_pair(names)):
            return names.index(pair[0])
    return None


def measure_matrix(printed: Printed, rows: str | None, positive: str | None) -> Confusion | ClassReport:
    return printed.read(rows, positive)
