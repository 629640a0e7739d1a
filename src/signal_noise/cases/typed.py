"""Single numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from math import inf, nextafter
from typing import NamedTuple

from ..core.counts import MAX_COUNT
from ..errors import InputError
from ..words.prose import quoted

# Groups of three, or India's 12,34,567. One point alone ("9.852") could as well be a decimal point.
_GROUPED = re.compile(r"[1-9]\d{0,2}(([, '’_])\d{3}(\2\d{3})*|(\.\d{3}){2,})|[1-9]\d?(,\d\d)+,\d{3}")
_POINT_OR_GROUP = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_DECIMAL = re.compile(r"(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:[eE]([+-]?\d{1,3}))?")
_LONGEST_NUMBER = 400
LARGEST_SCORE = 1e300


def parse_count(given: object) -> int:
    """A whole number from 0 to 10^15.

    >>> [parse_count(text) for text in ("9,852", "9 852", " 96 ", "1e6", 12.0)]
    [9852, 9852, 96, 1000000, 12]
    """
    if type(given) is int and 0 <= given <= MAX_COUNT:
        return given
    if isinstance(given, int | float) and given > MAX_COUNT:
        raise InputError("That is more than the largest count, 10^15.")
    typed = str(given).strip()
    text = tidy(typed).removeprefix("+")
    if not text:
        raise InputError("This is empty. Type a count, or 0 for none.")
    if re.match(r"-\s*[.,]?\d", text):
        raise InputError(f"{quoted(typed)} is negative. A count is 0 or more.")
    if _POINT_OR_GROUP.fullmatch(text):
        raise InputError(f"{quoted(typed)} could be a fraction or {text.replace('.', '')}. Type it without the point.")
    if _GROUPED.fullmatch(digits := re.sub(r"\.00?$", "", text)):
        text = re.sub(r"\D", "", digits)
    elif re.fullmatch(r"[1-9][\d, ]*(,0*| \d*)|[1-9]\d*(,\d*){2,}", text):
        raise InputError(f"{quoted(typed)} is not grouped in threes. Type it as 9852 or 9,852.")
    if not (number := _DECIMAL.fullmatch(text[:_LONGEST_NUMBER])):
        cause = "a share" if text.endswith("%") else "a fraction" if re.fullmatch(r"\d+[/⁄]\d+", text) else ""
        raise InputError(f"{quoted(typed)} is {cause or 'not a number'}. Type a count of cases in digits, such as 96.")
    whole, decimals, exponent = number.groups("")
    shift = int(exponent or 0) - len(decimals)
    count, remainder = divmod(int(whole + decimals) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
    if count > MAX_COUNT or len(text) > _LONGEST_NUMBER:
        raise InputError(f"{quoted(typed)} is more than the largest count, 10^15.")
    if remainder:
        raise InputError(f"{quoted(typed)} is a fraction. A count is a whole number.")
    return int(count)


def tidy(text: str) -> str:
    """Plain digits, spaces and signs for their look-alikes. Powers stay as they are: 10³ is not 103."""
    if text.isascii():
        return text.strip()
    characters = (c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in text)
    return "".join(c for c in characters if unicodedata.category(c[0]) != "Cf").replace("−", "-").strip()


def parse_ratio(given: object) -> Fraction:
    """How many false alarms one miss is worth, exactly as written.

    >>> [str(parse_ratio(text)) for text in ("5", "0.1", "1/100", "1,000", "0,5")]
    ['5', '1/10', '1/100', '1000', '1/2']
    """
    ratio = _fraction(tidy(str(given)))
    if ratio is None or not Fraction(1, MAX_COUNT) <= ratio <= MAX_COUNT:
        raise InputError(
            f"{quoted(str(given))} is no cost ratio. Give how many false alarms one miss is worth: "
            "a number above 0 and up to 10^15, such as 5 or 1/10."
        )
    return ratio


def parse_share(given: object, what: str, *, whole: bool = False) -> Fraction:
    """A share above 0 and under 1, or, with `whole`, up to 1.

    >>> [str(parse_share(text, "prevalence")) for text in ("0.02", "2%", "1 in 50")]
    ['1/50', '1/50', '1/50']
    """
    text = tidy(str(given)).lower().replace(" in ", "/")
    share = _fraction(text.removesuffix("%").strip())
    if share and text.endswith("%"):
        share /= 100
    elif share and 1 < share <= 100 and "/" not in text:
        raise InputError(f"Did you mean {text}%? Add the % sign, or give the {what} as a share of 1.")
    if share is None or not Fraction(1, MAX_COUNT) <= share <= (1 if whole else 1 - Fraction(1, MAX_COUNT)):
        raise InputError(
            f"{quoted(str(given))} is no {what}. Give a share above 0 and {'up to' if whole else 'under'} 100%, "
            f"such as {'90% or 0.9' if whole else '2%, 0.02 or 1 in 50'}."
        )
    return share


def parse_score(given: object) -> float:
    """A score or a threshold.

    >>> [parse_score(text) for text in ("0,73", "73%", "7.3e-01", "−5")]
    [0.73, 0.73, 0.73, -5.0]
    """
    text = tidy(str(given))
    if re.fullmatch(r"[<>][^<>]+", text):
        return nextafter(parse_score(text[1:]), inf if text[0] == ">" else -inf)
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"{quoted(text)} can be read two ways. Type it with a decimal point, or without the comma.")
    value = _fraction(text.removesuffix("%").removeprefix("-").removeprefix("+").strip())
    if value is None or value > LARGEST_SCORE:
        raise InputError(f"{quoted(str(given))} is not a number. Give a score, such as 0.5.")
    return float(value * (-1 if text.startswith("-") else 1) / (100 if text.endswith("%") else 1))


class Threshold(NamedTuple):
    """A threshold as it was given. `percent` is the number before a % sign, if there was one."""

    value: float
    percent: float | None = None


def parse_threshold(given: object) -> Threshold:
    """Infinity flags nothing, and can be given back by a program.

    >>> parse_threshold("50%"), parse_threshold(0.7)
    (Threshold(value=0.5, percent=50.0), Threshold(value=0.7, percent=None))
    """
    if isinstance(given, Iterable) and not isinstance(given, str) and getattr(given, "ndim", 1) != 0:
        raise InputError("A threshold is one number, not a list or an array.")
    if isinstance(given, float) and abs(given) == inf:
        return Threshold(given)
    text = tidy(str(given))
    return Threshold(parse_score(text), parse_score(text[:-1]) if text.endswith("%") else None)


def _fraction(text: str) -> Fraction | None:
    parts = [re.sub(r"\D", "", part) if _GROUPED.fullmatch(part) else part for part in map(str.strip, text.split("/"))]
    if len(parts) > 2 or len(text) > _LONGEST_NUMBER or not all(map(_DECIMAL.fullmatch, parts)):
        return None
    top, bottom, *_ = (*(Fraction(part.replace(",", ".")) for part in parts), Fraction(1))
    return top / bottom if bottom else None
