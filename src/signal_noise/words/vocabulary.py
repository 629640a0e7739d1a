"""A setting's own words for its cases and its four outcomes."""

from typing import NamedTuple

from .prose import Phrase, mark, noun, printable, quoted

FALSE_ALARM = noun("false alarm")
MISS = Phrase("miss", "misses")
CLEARED = Phrase("correctly cleared", "correctly cleared")
_MEANS_POSITIVE = {"1", "1.0", "true", "yes", "y", "positive", "pos", "+"}
# Before "cases", these would be read as part of the sentence: "12 other cases", "3 false cases".
_MISREAD = {
    *("all", "any", "both", "false", "few", "many", "more", "negative", "new", "non", "none", "not", "off", "other"),
    *("correct", "flagged", "found", "missed", "real", "right", "same", "some", "test", "total", "wrong"),
}


class Vocabulary(NamedTuple):
    """The defaults suit any two classes."""

    case: Phrase = noun("case")
    model: str = "the model"
    positive: str = "Positive"
    negative: str = "Negative"
    is_positive: Phrase = Phrase("is positive", "are positive")
    tp: Phrase = noun("positive", "found")
    fp: Phrase = FALSE_ALARM
    fn: Phrase = noun("positive", "missed")
    tn: Phrase = CLEARED
    positive_case: Phrase = noun("positive case")

    def outcome(self, cell: str, count: int) -> str:
        """A cell's count in words, marked as that cell."""
        return mark(cell, getattr(self, cell)(count))


def named(positive: str, negative: str = "") -> Vocabulary:
    """Words around a user's own labels. They are never inflected, and are quoted unless they read as plain words.

    >>> named("malignant").positive_case(212), named("B").positive_case(1)
    ('212 malignant cases', '1 “B” case')
    """
    if not positive:
        return Vocabulary(negative=printable(negative) or "Negative")
    words = Vocabulary(positive=printable(positive), negative=printable(negative) or f"Not {printable(positive)}")
    if positive.casefold() in _MEANS_POSITIVE:
        return words
    name = quoted(positive)
    kind = positive if _is_plain_word(positive) else name
    return words._replace(
        is_positive=Phrase(f"is {name}", f"are {name}"),
        positive_case=noun(f"{kind} case"),
        tp=noun(f"{kind} case", "found"),
        fn=noun(f"{kind} case", "missed"),
    )


def _is_plain_word(label: str) -> bool:
    return label.isalpha() and 3 <= len(label) <= 20 and label.casefold() not in _MISREAD
