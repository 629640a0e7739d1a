"""Columns of predictions, from a file or from a program, and the rows of them that can be used."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress
from math import isfinite, isnan
from typing import NamedTuple

from ..cases import labels
from ..cases.labels import BLANK, MAX_CLASSES, PERHAPS_MISSING, Labels
from ..errors import InputError
from ..words.prose import Finding, listed, quoted
from . import masks

# In fewer rows, real classes may each occur once.
_ROWS_TO_TELL_IDS = 30


class ScoreColumn(NamedTuple):
    """NaN is a missing score. `of_class` is the key of the label that the column's name holds, if any."""

    name: str
    values: "array[float]"
    of_class: str | None = None


class Model(NamedTuple):
    """One model's output: labels, a score or a score for each class, or both."""

    predicted: Labels | None
    scores: Sequence[ScoreColumn] = ()

    @property
    def name(self) -> str:
        return self.scores[0].name if self.scores else self.predicted.name if self.predicted else ""


class Origin(NamedTuple):
    """Where the rows came from, and what was noticed on the way."""

    # What a row's place is called, and the place of the row with a given index.
    unit: str = "index"
    place: Callable[[int], int] = int
    left_out: Mapping[str, int] = {}
    reading: Sequence[str] = ()
    findings: Sequence[Finding] = ()


class Dataset:
    """The rows that every column in use has a value for, and an account of the others."""

    def __init__(self, truth: Labels, models: Sequence[Model], weights: list[int] | None, origin: Origin) -> None:
        self.truth, self.models, self.weights, self.origin = truth, list(models), weights, origin
        self.rows: Sequence[int] = range(len(truth.codes))
        self.left_out = Counter(origin.left_out)
        # Cases with a truth and no prediction.
        self.unanswered = 0
        if weights and 0 in weights:
            self._drop(bytes(map((0).__eq__, weights)), "")
        self._drop_missing({BLANK}, scores_too=True)
        self._drop_missing(self._marks_of_missing())
        self.n = len(self.rows) if self.weights is None else sum(self.weights)
        if not self.n:
            why = listed(f"{count:,} with {reason}" for reason, count in self.left_out.items())
            raise InputError(f"No row can be used: there are {why}." if why else "There are no rows to evaluate.")
        self.in_truth = self.truth.present()
        # Every label, by key, under the truth's first spelling.
        self.names = dict(self.in_truth)
        self._check_are_classes(self.truth, self.in_truth)
        for column in self._predicted():
            present = column.present()
            self._check_are_classes(column, present)
            self._check_same_codes(column, present)
            self.names = present | self.names
        self.classes = labels.in_natural_order(self.names)

    def count(self, mask: bytes) -> int:
        """How many cases the marked rows stand for."""
        return mask.count(1) if self.weights is None else sum(compress(self.weights, mask))

    def place(self, row: int) -> int:
        return self.origin.place(self.rows[row])

    def _predicted(self) -> list[Labels]:
        return [model.predicted for model in self.models if model.predicted]

    def _marks_of_missing(self) -> set[str]:
        """`NA` and its like are missing beside a conventional pair, or in one column beside two shared labels."""
        columns = [self.truth, *self._predicted()]
        if not any(PERHAPS_MISSING.intersection(column.keys) for column in columns):
            return set()
        found = [set(column.present()) for column in columns]
        everywhere, anywhere = set.intersection(*found), set.union(*found)
        marks = anywhere & PERHAPS_MISSING - ({"-"} if "+" in anywhere else set())
        others = anywhere - marks
        if labels.conventional_pair(others) and (len(others) == 2 or len(anywhere) > 2 or "none" not in marks):
            return marks
        if len(others) == 2 and others <= everywhere:
            return marks - everywhere
        return marks & {"nan"} if all(key.lstrip("-").isdigit() for key in others) else set()

    def _drop_missing(self, marks: set[str], scores_too: bool = False) -> None:
        if marks.intersection(self.truth.keys):
            self._drop(self.truth.mask(marks), f"no value in {quoted(self.truth.name)}")
        for index in range(len(self.models)):
            predicted, scores = self.models[index]
            if predicted and marks.intersection(predicted.keys):
                self.unanswered += self._drop(predicted.mask(marks), f"no value in {quoted(predicted.name)}")
            for position in range(len(scores) if scores_too else 0):
                name, values, _ = self.models[index].scores[position]
                if not isfinite(sum(values)):
                    self.unanswered += self._drop(bytes(map(isnan, values)), f"no value in {quoted(name)}")

    def _drop(self, mask: bytes, reason: str) -> int:
        if 1 not in mask:
            return 0
        if cases := self.count(mask):
            self.left_out[reason] += cases
        kept = masks.inverse(mask)
        self.rows = array("q", compress(self.rows, kept))
        self.truth = self.truth.only(kept)
        self.weights = self.weights and list(compress(self.weights, kept))
        self.models = [
            Model(
                predicted and predicted.only(kept),
                [column._replace(values=array("d", compress(column.values, kept))) for column in scores],
            )
            for predicted, scores in self.models
        ]
        return cases

    def _check_are_classes(self, column: Labels, present: Mapping[str, str]) -> None:
        is_unlike = self._truth_is_no_classes() if column is self.truth else self._are_no_answers(present)
        if is_unlike or len(present.keys() | self.names.keys()) > MAX_CLASSES:
            raise labels.not_classes(column.name, present.values())

    def _truth_is_no_classes(self) -> bool:
        """Codes such as 1.1 and 1.2 can be classes, but not if they are many, or if only one score is to tell them."""
        fractions = sum(map(labels.is_fraction, self.in_truth))
        has_one_score = all(not model.predicted and len(model.scores) == 1 for model in self.models)
        seldom_recur = 2 * len(self.in_truth) > len(self.rows)
        are_measurements = fractions > (2 if has_one_score else 5 if seldom_recur else 20)
        return are_measurements or _ROWS_TO_TELL_IDS <= self.n == len(self.in_truth)

    def _are_no_answers(self, present: Mapping[str, str]) -> bool:
        """Whether the predicted labels that are never true are scores or ids, rather than stray answers."""
        strays = [key for key in present if key not in self.in_truth]
        if self.n >= _ROWS_TO_TELL_IDS and len(present) == self.n and 2 * len(strays) > self.n:
            return True
        has_new_fractions = any(map(labels.is_fraction, strays)) and not any(map(labels.is_fraction, self.in_truth))
        return has_new_fractions and all(labels.is_fraction(key) or key.lstrip("-").isdigit() for key in strays)

    def _check_same_codes(self, column: Labels, present: Mapping[str, str]) -> None:
        mine, theirs = self.in_truth.keys(), present.keys()
        two_pairs = len(mine) == len(theirs) == 2 and mine != theirs and not (mine ^ theirs) <= PERHAPS_MISSING
        from_zero, from_one = ({str(start + step) for step in range(len(mine))} for start in (0, 1))
        shifted = len(mine) > 2 and (set(mine), set(theirs)) in ((from_zero, from_one), (from_one, from_zero))
        disjoint = mine.isdisjoint(theirs) and not labels.conventional_pair(mine | theirs)
        if two_pairs or shifted or disjoint:
            raise InputError(
                f"The two columns use different labels: {quoted(self.truth.name)} has {_sorted(self.in_truth)}, but "
                f"{quoted(column.name)} has {_sorted(present)}. Write the same labels in both."
            )


def _sorted(names: Mapping[str, str]) -> str:
    keys: Iterable[str] = labels.in_natural_order(names)
    return listed(quoted(names[key]) for key in keys)
