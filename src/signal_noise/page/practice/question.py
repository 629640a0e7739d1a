"""The two shapes of question, and how each marks an answer."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ...core.counts import Counts
from ...words.numbers import as_read, percent
from ...words.vocabulary import Vocabulary

T = TypeVar("T")
# An estimate within this many points is right. Likely mistakes are set more than twice as far apart.
TOLERANCE = 5


class Dice:
    """Only `random()` keeps its sequence across versions of Python, and a class's link must keep its round."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self._random())


class Mark(NamedTuple):
    is_right: bool
    diagnosis: str


class Option(NamedTuple):
    label: str
    mark: Mark


class Slip(NamedTuple):
    """A likely mistake: the percentage that it gives, and what went wrong."""

    value: float
    diagnosis: str


class Question(NamedTuple):
    """With `options`, one is picked. Without, a percentage is estimated, and `answer` is the right one."""

    topic: str
    title: str
    story: str
    explanation: str
    # The matrix that the reveal pictures, and the metric that it lights.
    counts: Counts
    words: Vocabulary
    metric: str
    options: Sequence[Option] = ()
    answer: float = 0
    slips: Sequence[Slip] = ()

    @property
    def shown_answer(self) -> str:
        return percent(self.answer / 100)

    def mark(self, given: int) -> Mark:
        """Of an option's index, or of an estimate."""
        if self.options:
            return self.options[given].mark
        # The mark must agree with the answer as the learner sees it, which is rounded.
        gap = given - as_read(self.shown_answer)
        if abs(gap) <= TOLERANCE:
            return Mark(True, "Right." if abs(gap) < 1 else "Close enough.")
        near = (slip.diagnosis for slip in self.slips if abs(given - slip.value) <= TOLERANCE)
        return Mark(False, next(near, f"That is {abs(gap):g} points too {'high' if gap > 0 else 'low'}."))
