"""What counts as one label, and which of two is the positive one by convention."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from itertools import compress, islice
from typing import Any, NamedTuple

from ..errors import InputError
from ..words.prose import listed, quoted

MAX_CLASSES = 2000
# Spellings are coded as characters, which must stay short of the surrogates.
_MAX_SPELLINGS = 50_000

BLANK = ""
# These may be real classes, so whether they are missing values depends on the labels beside them.
PERHAPS_MISSING = frozenset({"none", "na", "n/a", "?", "null", "nan", "-", "."})
_ALWAYS_MISSING = frozenset({"NaN", "<NA>", "#N/A", "#NV", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "\\N"})
_PAIRS = (
    ("1", "0"),
    ("1", "-1"),
    ("yes", "no"),
    ("y", "n"),
    ("t", "f"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("+", "-"),
)
_NUMBER = re.compile(r"[+-]?(\d{1,30}\.?\d{0,30}|\.\d{1,30})(e[+-]?\d{1,2})?|[+-]?\d{1,30},\d{1,2}")
_WEKA = re.compile(r"(\d+):(.+)")


def key_of(spelling: str) -> str:
    """What all spellings of one label share.

    >>> {key_of(text) for text in ("1", "1.0", "True", " TRUE ", "1.000e+00")}
    {'1'}
    """
    text = " ".join(unicodedata.normalize("NFKC", spelling).split()).replace("−", "-")
    if text in _ALWAYS_MISSING:
        return BLANK
    text = text.casefold()
    if _NUMBER.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == number.to_integral_value():
        return str(int(number))
    return {"true": "1", "false": "0"}.get(text, text)


def is_fraction(key: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d*([.,]\d+(e[+-]?\d+)?%?|\d(e-\d+|%))", key))


def conventional_pair(keys: Collection[str]) -> tuple[str, str] | None:
    """The positive and the negative label of the usual pair that these labels are, or are half of.

    >>> conventional_pair({"0"}), conventional_pair({"not spam", "spam"}), conventional_pair({"cat", "dog"})
    (('1', '0'), ('spam', 'not spam'), None)
    """
    if not 0 < len(keys) <= 2:
        return None
    short, long = min(keys, key=len), max(keys, key=len)
    if re.fullmatch(rf"(not|non|no)[ _-]?{re.escape(short)}", long):
        return short, long
    return next((pair for pair in _PAIRS if set(keys) <= set(pair)), None)


def in_natural_order(keys: Iterable[str]) -> list[str]:
    """
    >>> in_natural_order(["class 10", "class 9", "a"])
    ['a', 'class 9', 'class 10']
    """
    return sorted(keys, key=lambda key: (re.sub(r"\d+", lambda digits: digits[0].zfill(20), key), key))


class Labels(NamedTuple):
    """A column of labels. Each row is one character of `codes`, so that whole columns are recoded and counted in C."""

    name: str
    codes: str
    # By code: the label's key, and its spelling as it is shown.
    keys: list[str]
    spellings: list[str]

    @classmethod
    def of(cls, name: str, blocks: Iterable[Iterable[Any]], spell: Callable[[Any], str] = str) -> "Labels":
        book = _Codebook(name, spell)
        codes = "".join(["".join(map(book.__getitem__, block)) for block in blocks])
        spellings = without_weka_numbers([spelling.strip() for spelling in book.spelled])
        return cls(name, codes, list(map(key_of, spellings)), spellings)

    def present(self) -> dict[str, str]:
        """The labels that occur, each with its first spelling."""
        used = set(self.codes) if len(self.keys) > 20 else self.codes
        found: dict[str, str] = {}
        for code, (key, spelling) in enumerate(zip(self.keys, self.spellings)):
            if chr(code) in used:
                found.setdefault(key, spelling)
        return found

    def mask(self, keys: Collection[str]) -> bytes:
        """1 for each row with one of these labels, and 0 for the others."""
        return self.codes.translate([int(key in keys) for key in self.keys]).encode()

    def recoded(self, numbers: Mapping[str, int]) -> str:
        return self.codes.translate([numbers.get(key, 0) for key in self.keys])

    def only(self, kept: bytes) -> "Labels":
        return self._replace(codes="".join(compress(self.codes, kept)))


class _Codebook(dict[Any, str]):
    def __init__(self, name: str, spell: Callable[[Any], str]) -> None:
        self.name, self.spell = name, spell
        self.spelled: dict[str, str] = {}

    def __missing__(self, value: Any) -> str:
        if len(self.spelled) >= _MAX_SPELLINGS:
            raise not_classes(self.name, self.spelled)
        self[value] = self.spelled.setdefault(self.spell(value), chr(len(self.spelled)))
        return self.spelled[self.spell(value)]


def not_classes(name: str, spellings: Collection[str]) -> InputError:
    fractions = [spelling for spelling in islice(spellings, 20) if is_fraction(key_of(spelling))]
    examples = listed(map(quoted, islice(fractions or spellings, 3)))
    if fractions:
        return InputError(
            f"{quoted(name)} holds scores or measurements, such as {examples}, where class labels should be. "
            "If they are a model’s output, give them as the score."
        )
    many = f"more than {MAX_CLASSES:,}" if len(spellings) > MAX_CLASSES else f"{len(spellings):,}"
    return InputError(
        f"{quoted(name)} has {many} different values, such as {examples}: they look like ids or free text, "
        f"not classes. Choose a column of labels, with at most {MAX_CLASSES:,} classes."
    )


def without_weka_numbers(spellings: list[str]) -> list[str]:
    """Weka writes `2:yes` for `yes`. The number goes only where every label has its own."""
    if not any(":" in text for text in spellings):
        return spellings
    found = {text: _WEKA.fullmatch(text) for text in spellings if key_of(text) not in {BLANK, *PERHAPS_MISSING}}
    names = {text: match[2] for text, match in found.items() if match}
    numbers = {match[1] for match in found.values() if match}
    if len(found) == len(numbers) == len(set(names.values())):
        return [names.get(text, text) for text in spellings]
    return spellings
