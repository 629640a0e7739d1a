"""A confusion matrix as its text gave it, with what the text leaves open still open."""

from collections.abc import Mapping
from typing import NamedTuple

from ...cases.labels import key_of
from . import names

UNNAMED_PAIR = ("first", "second")
_BACKGROUND = {"background", "bg", "no object"}


class CountGrid(NamedTuple):
    """The classes are in the same order along both axes."""

    counts: list[list[int]]
    classes: list[str]
    # What the text says that the rows are, and which class it calls positive.
    rows: str | None = None
    stated_positive: str | None = None
    # The labels as they were printed, each with its class. There are none where the classes have no names.
    spellings: Mapping[str, str] = {}
    # The labels of the totals and rates, and the number of cases whose label is a missing value. Both are left out.
    summaries: tuple[str, ...] = ()
    missing: int = 0
    # Whether the text names each of the four counts, and so has no rows to speak of.
    by_cell: bool = False

    @property
    def is_labelled(self) -> bool:
        return bool(self.spellings)

    @property
    def usual_positive(self) -> str | None:
        at = names.positive_at(list(map(key_of, self.classes)))
        return None if at is None else self.classes[at]

    @property
    def background(self) -> str | None:
        """A detector's class for "nothing there". It never counts the places where it rightly found nothing."""
        empty = (name for at, name in enumerate(self.classes) if not self.counts[at][at])
        return next((name for name in empty if key_of(name) in _BACKGROUND), None)

    @property
    def has_many_classes(self) -> bool:
        """Whether it can be scored as a whole. A detector is scored one class at a time."""
        return len(self.classes) > 2 and not self.background

    @property
    def candidates(self) -> list[str]:
        """The classes that could be the positive one."""
        background = self.background
        return [name for name in self.classes if name != background]

    def class_called(self, label: str) -> str | None:
        """Of two unnamed classes, "2" is the second. But "1" is neither: scikit-learn counts from 0."""
        known = {"2": UNNAMED_PAIR[1]} if tuple(self.classes) == UNNAMED_PAIR else {}
        known |= {key_of(spelling): name for spelling, name in self.spellings.items()}
        known |= {key_of(name): name for name in self.classes}
        return known.get(key_of(label))
