"""The labels that one column holds: which spellings are one label, and which stand for no value."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from ..core.columns import Column
from ..errors import InputError
from ..words.prose import listed, quoted
from . import labels
from .cases import Cases
from .labels import BLANK, PERHAPS_MISSING, Labels
from .stated import LabelMode

# Two spellings that may be one label or two: a letter in both cases, or a code with and without leading zeros.
_CODE = re.compile(r"[^\W\d_]|\d+")


class Census:
    """One column of labels, counted. A label is known by its key: what its spellings share."""

    def __init__(self, column: Labels, cases: Cases, mode: LabelMode | None, keys: Sequence[str] = ()) -> None:
        self.column, self.name, self.mode, self._cases = column, column.name, mode, cases
        self.keys = keys or list(map(self.key_of, column.spellings))

    def key_of(self, spelling: str) -> str:
        key = labels.key_of(spelling)
        return spelling.strip() if key and self.mode == "exact" else key

    def recounted(self, column: Labels, cases: Cases) -> "Census":
        """Of the same column, once some rows are gone."""
        return Census(column, cases, self.mode, self.keys)

    @cached_property
    def _by_code(self) -> list[int]:
        return self.column.codes.tally(len(self.keys), self._cases.counts).tolist()

    @cached_property
    def sizes(self) -> Counter[str]:
        """The cases that have each label. Missing values are among them."""
        found: Counter[str] = Counter()
        for key, cases in zip(self.keys, self._by_code):
            if cases:
                found[key] += cases
        return found

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """Of each label that occurs, in order of first use."""
        found: dict[str, list[str]] = defaultdict(list)
        for key, spelling, cases in zip(self.keys, self.column.spellings, self._by_code):
            if cases and spelling not in found[key]:
                found[key].append(spelling)
        return dict(found)

    def shown(self, key: str) -> str:
        return self.spellings[key][0]

    def listing(self, keys: Collection[str]) -> str:
        return listed(quoted(self.shown(key)) for key in labels.in_natural_order(keys))

    def mask(self, keys: Collection[str]) -> Column:
        return self.column.mask(key in keys for key in self.keys)

    def first_place(self, key: str) -> str:
        return self._cases.where(self.mask({key}).rows(1)[0])


def check_merges(truth: Census) -> None:
    """`a` and `A`, or `01` and `1`, may well be two classes."""
    if truth.mode:
        return
    for spellings in truth.spellings.values():
        if len(codes := list(filter(_CODE.fullmatch, spellings))) > 1:
            raise InputError(
                f"{quoted(truth.name)} holds both {quoted(codes[0])} and {quoted(codes[1])}. Are they different "
                "classes (exact), or spellings of one (loose)?",
                "labels",
                ("exact", "loose"),
            )


def marks_of_missing(truth: Census, predictions: Sequence[Census]) -> set[str]:
    """`NA` and its like may be classes. They are missing where the other labels leave no room for that."""
    found = [census.sizes.keys() - {BLANK} for census in (truth, *predictions)]
    anywhere = set.union(*found)
    marks = (anywhere & PERHAPS_MISSING) - ({"-"} if "+" in anywhere else set())
    if truth.mode == "exact" or not marks:
        return {BLANK}
    others, everywhere = anywhere - marks, set.intersection(*found)
    real = found[0] - marks
    # `None` and `-` are often a grade or a sign, where `NA` and `null` are not.
    like_classes = marks & {"none", "-"}
    if labels.conventional_pair(real if len(real) == 2 else others) and (len(anywhere) > 2 or "none" not in marks):
        return {BLANK, *marks}
    if len(real) == 2 and real <= everywhere:
        missing = marks - (everywhere if predictions else like_classes)
    else:
        missing = marks & {"nan"} if all(key.lstrip("-").isdigit() for key in others) else set()
    if doubtful := (found[0] & marks) - missing - like_classes - (everywhere if predictions else set()):
        mark = truth.shown(min(doubtful))
        raise InputError(
            f"{quoted(truth.name)} holds {quoted(mark)}, first at {truth.first_place(min(doubtful))}. Is that a "
            "missing value, to leave out, or a class like the others?",
            "ignore",
            [mark],
            [(("labels", "exact"),)],
        )
    return {BLANK, *missing}
