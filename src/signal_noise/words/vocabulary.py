"""A setting's own words for its cases and its four outcomes."""

from typing import NamedTuple

from .prose import Phrase, mark, noun, printable, quoted

FALSE_ALARM = noun("false alarm")
MISS = Phrase("miss", "misses")
CLEARED = Phrase("correctly cleared", "correctly cleared")
_MEANS_POSITIVE = {"1", "1.0", "true", "yes", "y", "positive", "pos", "+"}


class Vocabulary(NamedTuple):
    """The defaults suit any two classes."""

    case: Phrase = noun("case")
    model: str = "the model"
    positive: str = "Positive"
    negative: str = "Negative"
    is_positive: Phrase = Phrase("is positive", "are positive")
    tp: Phrase = noun("positive", "caught")
    fp: Phrase = FALSE_ALARM
    fn: Phrase = noun("positive", "missed")
    tn: Phrase = CLEARED
    positive_case: Phrase = noun("positive case")

    def outcome(self, cell: str, count: int) -> str:
        """A cell's count in words, marked as that cell."""
        return mark(cell, getattr(self, cell)(count))


def named(positive: str, negative: str = "") -> Vocabulary:
    """Words around a user's own labels. They are quoted and never inflected, so any label reads well."""
    if not positive:
        return Vocabulary(negative=printable(negative) or "Negative")
    words = Vocabulary(positive=printable(positive), negative=printable(negative) or f"Not {printable(positive)}")
    if positive.casefold() in _MEANS_POSITIVE:
        return words
    name = quoted(positive)
    return words._replace(
        is_positive=Phrase(f"is {name}", f"are {name}"),
        positive_case=noun(f"{name} case"),
        tp=noun(f"{name} case", "caught"),
        fn=noun(f"{name} case", "missed"),
    )
