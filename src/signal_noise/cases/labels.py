"""Columns of labels, what counts as one label, and which of two is the positive one by convention."""

import re
import unicodedata
from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from ..core.columns import Column, PlainColumn
from ..errors import InputError
from ..words.prose import listed, quoted

MAX_CLASSES = 2000

BLANK = ""
# These may be real classes, so whether they are missing values depends on the labels beside them.
PERHAPS_MISSING = frozenset({"none", "na", "n/a", "?", "null", "nan", "-", "."})
# These never are. They include a spreadsheet's error, in any language: `#N/A`, `#DIV/0!`, `#WERT!`, `Err:502`.
_ALWAYS_MISSING = re.compile(r"NaN|<NA>|\\N|#(N/[ADB]|NV|NA|ERROR)!?|#[¡¿]?[^\W\d_a-z]{2,}[^\sa-z]*[!?]|Err:\d{3}")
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

    >>> {key_of(text) for text in ("1", "1.0", "True", " TRUE ", "1.000e+00", "True.")}
    {'1'}
    """
    text = " ".join(unicodedata.normalize("NFKC", spelling.replace("\ufeff", "")).split()).replace("−", "-")
    if _ALWAYS_MISSING.fullmatch(text):
        return BLANK
    text = text.casefold()
    if text.endswith((".", "。")) and text[-2:-1].isalnum():
        text = text[:-1]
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
    return negated_pair(keys) or next((pair for pair in _PAIRS if set(keys) <= set(pair)), None)


def negated_pair(keys: Collection[str]) -> tuple[str, str] | None:
    """`x` and `not x`, if those are the labels. Unlike the other pairs, either may be the one to catch."""
    short, long = min(keys, key=len), max(keys, key=len)
    return (short, long) if re.fullmatch(rf"(not|non|no)[ _-]?{re.escape(short)}", long) else None


def in_natural_order(keys: Iterable[str]) -> list[str]:
    """
    >>> in_natural_order(["class 10", "class 9", "a"])
    ['a', 'class 9', 'class 10']
    """
    return sorted(keys, key=lambda key: (re.sub(r"\d+", lambda digits: digits[0].zfill(20), key), key))


class Labels(NamedTuple):
    """A column of labels as they were written: each row's code, and each code's spelling."""

    name: str
    codes: Column
    spellings: Sequence[str]

    @classmethod
    def of(cls, name: str, blocks: Iterable[Sequence[Any]], spell: Callable[[Any], str] = str) -> "Labels":
        """Codes are numbered as the spellings first occur. They are bytes for as long as they fit."""
        book = _Codebook(spell)
        narrow, wide = bytearray(), array("i")
        for block in blocks:
            if not wide:
                with suppress(ValueError):
                    narrow += bytes(map(book.__getitem__, block))
                    continue
                wide.fromlist(list(narrow))
            wide.fromlist(list(map(book.__getitem__, block)))
        return cls.coded(name, PlainColumn.of(wide or bytes(narrow)), book.spellings)

    @classmethod
    def coded(cls, name: str, codes: Column, spellings: Iterable[str]) -> "Labels":
        return cls(name, codes, without_weka_numbers([spelling.strip() for spelling in spellings]))

    def mask(self, marks: Iterable[bool]) -> Column:
        """The rows whose spelling is marked."""
        return self.codes.recoded(list(map(int, marks))).equals(1)

    def changed(self, change: Callable[[Column], Column]) -> "Labels":
        return self._replace(codes=change(self.codes))


class _Codebook(dict[Any, int]):
    def __init__(self, spell: Callable[[Any], str]) -> None:
        self.spell = spell
        self.spellings: dict[str, int] = {}

    def __missing__(self, value: Any) -> int:
        code = self[value] = self.spellings.setdefault(self.spell(value), len(self.spellings))
        return code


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
