"""Sentences with marked phrases, which the page colours and a terminal prints plain."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MARKED = re.compile("\x02(\\w+)\x01(.*?)\x03")
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def mark(style: str, phrase: str) -> str:
    """Mark a phrase as one of the four cells (`tp`, `fp`, `fn`, `tn`) or as `strong`."""
    return f"\x02{style}\x01{phrase}\x03"


def strong(phrase: str) -> str:
    return mark("strong", phrase)


def plain(sentence: str) -> str:
    return MARKED.sub(r"\2", sentence)


def printable(text: str, longest: int = 60) -> str:
    r"""A user's text, fit to show: control characters are spelled out, so they cannot drive a terminal or a mark.

    >>> printable("\x1b[31mred")
    '\\x1b[31mred'
    """
    if len(text) > longest:  # Long labels tend to share their start, and differ at the end.
        text = f"{text[: longest // 3]}…{text[longest // 3 + 1 - longest :]}"
    text = unicodedata.normalize("NFC", text)
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    return f"“{printable(text)}”"


def listed(phrases: Iterable[str], joint: str = "and", most: int = 8) -> str:
    """
    >>> listed("abc"), listed("abcd", most=2)
    ('a, b and c', 'a, b and 2 more')
    """
    items = list(phrases)
    if len(items) > most:
        items[most:] = [f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def counted(cases: float) -> str:
    """A count. One that is weighted is not whole.

    >>> counted(1234), counted(1234.56), counted(12.34), counted(0.01234)
    ('1,234', '1,235', '12.3', '0.012')
    """
    if cases >= 100 or cases == int(cases):
        return f"{round(cases):,}"
    return f"{cases:.1f}" if cases >= 1 else f"{cases:.2g}"


class Phrase(NamedTuple):
    """Words that follow a count and agree with it."""

    one: str
    many: str

    def agreeing(self, count: float) -> str:
        return self.one if count == 1 else self.many

    def __call__(self, count: float) -> str:
        return f"{counted(count)} {self.agreeing(count)}"


def noun(one: str, rest: str = "") -> Phrase:
    """A regular noun, and any words after it.

    >>> noun("cancer", "missed")(4)
    '4 cancers missed'
    """
    return Phrase(f"{one} {rest}".strip(), f"{one}s {rest}".strip())


class Finding(NamedTuple):
    """Something worth saying about a result. Programs can rely on `kind`; the wording may change."""

    kind: str
    marked: str

    @property
    def text(self) -> str:
        return plain(self.marked)
