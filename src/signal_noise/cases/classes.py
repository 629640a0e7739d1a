"""The classes, and which of them each spelling in each column stands for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..errors import InputError
from ..words.prose import listed, quoted
from . import labels
from .cases import Cases
from .spellings import Census


class Classes(NamedTuple):
    """Classes are numbered in natural order. Two more numbers stand for an answer that is no class, and for none."""

    keys: Sequence[str]
    names: Sequence[str]

    @classmethod
    def of(cls, cases: Cases, truth: Census, predictions: Sequence[Census], marks: Collection[str]) -> "Classes":
        """Those in the truth, those that have a score of their own, and the partner of a lone one."""
        names = {key: truth.shown(key) for key in truth.sizes}
        answers = {key: census.shown(key) for census in predictions for key in census.sizes if key not in marks}
        loose = set(map(labels.key_of, names))
        for output in cases.outputs:
            scored = [score.of_class for score in output.scores if len(output.scores) > 1 and score.of_class]
            names |= {key: answers.get(key, key) for key in scored if key not in loose}
        if len(names) == 1:
            names |= _partner(next(iter(names)), answers)
        keys = labels.in_natural_order(names)
        return cls(keys, [names[key] for key in keys])

    @property
    def stray(self) -> int:
        return len(self.keys)

    @property
    def missing(self) -> int:
        return len(self.keys) + 1

    @property
    def loose_keys(self) -> list[str]:
        """Even where labels are taken as written, a name or an option may spell them otherwise."""
        return list(map(labels.key_of, self.names))

    @property
    def conventional(self) -> int | None:
        """The class that is positive by convention."""
        keys = self.loose_keys if len(self.keys) == 2 else []
        pair = labels.conventional_pair(keys) if len(set(keys)) == 2 else None
        return keys.index(pair[0]) if pair else None

    def numbers(self, census: Census, marks: Collection[str]) -> list[int]:
        """For each code of a column."""
        known = dict.fromkeys(marks, self.missing) | {key: number for number, key in enumerate(self.keys)}
        return [known.get(key, self.stray) for key in census.keys]

    def find(self, spelling: str | None) -> int | None:
        if spelling is None:
            return None
        if spelling.strip() in self.names:
            return self.names.index(spelling.strip())
        keys = self.loose_keys
        spellings = spelling, *labels.without_weka_numbers([spelling])
        return next((keys.index(key) for key in map(labels.key_of, spellings) if key in keys), None)

    def require(self, spelling: str, option: str) -> int:
        if (number := self.find(spelling)) is None:
            there_are = listed(map(quoted, self.names), most=20)
            raise InputError(f"There is no label {quoted(spelling)}. The labels are {there_are}.", option, self.names)
        return number

    def merged(self, columns: Sequence[Census]) -> Iterator[list[str]]:
        """The spellings of each class that has several."""
        for key in self.keys:
            found = dict.fromkeys(spelling for census in columns for spelling in census.spellings.get(key, ()))
            if len(found) > 1:
                yield list(found)

    def translated(self, census: Census, marks: Collection[str], word: str, positive: int) -> list[int]:
        """`numbers`, for predictions in other words than the truth's. `word` is theirs for positive."""
        answers = [key for key in census.sizes if key not in marks]
        if len(self.keys) != 2:
            raise InputError("The model’s word for positive is of use only where the truth has two classes.")
        pair = labels.conventional_pair([key := census.key_of(word)]) or ()
        if key not in answers and not (len(answers) == 1 and answers[0] in pair):
            choices = list(map(census.shown, answers))
            raise InputError(f"{quoted(census.name)} has no label {quoted(word)}.", "predicted_positive", choices)
        others = [other for other in answers if other != key]
        negatives = [other for other in others if other == self.keys[1 - positive] or _are_opposites(key, other)]
        if len(others) > 1 and not negatives:
            raise InputError(
                f"Beside {quoted(word)}, {quoted(census.name)} holds {census.listing(others)}. Only one of those can "
                "mean negative: leave out the others, or write the same labels in both columns.",
                "ignore",
                map(census.shown, others),
            )
        known = dict.fromkeys(marks, self.missing) | dict.fromkeys(negatives or others, 1 - positive) | {key: positive}
        return [known.get(each, self.stray) for each in census.keys]


def _are_opposites(first: str, second: str) -> bool:
    return bool(labels.conventional_pair({first, second}))


def _partner(key: str, answers: Mapping[str, str]) -> dict[str, str]:
    """The other class, where the truth holds only one: its opposite, or the model's only other answer."""
    others = [other for other in answers if other != key]
    opposites = [other for other in others if _are_opposites(key, other)]
    if not opposites and (pair := labels.conventional_pair([key])):
        return {other: other for other in pair if other != key}
    return {other: answers[other] for other in opposites[:1] or (others if len(others) == 1 and key in answers else ())}
