"""A number in a cell, as people and spreadsheets write it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse, islice
from math import inf, nan, nextafter

from ..cases.labels import PERHAPS_MISSING, key_of
from ..cases.typed import tidy

OTHER_MARK = {".": ",", ",": "."}
# By decimal mark.
NUMERALS = {
    mark: re.compile(
        rf"(?P<limit>[<>≤≥])?=? *(?P<digits>[+-]?(?=[{mark}]?\d)"
        rf"([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{mark}]\d*)?)"
        r"([eE](?P<power>[+-]?\d{1,3}))? *(?P<percent>%)?"
    )
    for mark, group in OTHER_MARK.items()
}
_SHARE = re.compile(r"0?[.,]\d+|[01]([.,]0*)?(e\+0+)?|\d([.,]\d*)?e-\d+|[\d.,]+ *%", re.IGNORECASE)
_WITH_UNIT = re.compile(r"[<>≤≥=+−\s-]{0,4}[\d.,]{0,30}\d\s*((?:[^\W\d_]|[°‰])[^\s,]{0,11})\s*")
_CELLS_FOR_A_UNIT = 100


def marks_that_fit(cell: str) -> list[str]:
    text = tidy(cell)
    return [mark for mark, pattern in NUMERALS.items() if pattern.fullmatch(text)]


def is_numeral(cell: str) -> bool:
    return bool(marks_that_fit(cell))


def is_share(cell: str) -> bool:
    """Whether a cell is written as a probability is."""
    return bool(_SHARE.fullmatch(cell.strip().lstrip("<>")))


def is_missing(cell: str) -> bool:
    return not (key := key_of(cell)) or key in PERHAPS_MISSING


def value_of(found: re.Match[str], mark: str) -> float:
    """A value beyond a limit, such as `<0.01`, lies just beyond it."""
    digits = re.sub(rf"[^\d{mark}-]", "", found["digits"]).replace(",", ".")
    value = float(f"{digits}e{int(found['power'] or 0) - (2 if found['percent'] else 0)}")
    return nextafter(value, -inf if found["limit"] in "<≤" else inf) if found["limit"] else value


def readings(cell: str) -> Iterator[tuple[float, float]]:
    """Each value that a cell could stand for, and how far rounding may have moved it.

    >>> [(value, round(slack, 4)) for value, slack in readings("1,250")]
    [(1250.0, 0.0), (1.25, 0.0005)]
    """
    for mark, pattern in NUMERALS.items():
        if found := pattern.fullmatch(tidy(cell)):
            value = value_of(found, mark)
            places = len(found["digits"].partition(mark)[2]) + 2 * bool(found["percent"])
            yield value, abs(value) * 1e-9 + (0.5 / 10 ** min(places, 20) if places else 0)


def rough_value(cell: str, mark: str = ".") -> float:
    """A cell's value with this decimal mark, or else with the other; or NaN."""
    text = tidy(cell)
    for tried in (mark, OTHER_MARK[mark]):
        if found := NUMERALS[tried].fullmatch(text):
            return value_of(found, tried)
    return nan


def shared_unit(cells: Iterable[str]) -> str:
    """The unit after the first values, if most have the same one.

    >>> shared_unit(["62.1 ng/mL", "", "<5ng/mL", "7 ng/mL"]), shared_unit(["1st", "2nd"]), shared_unit(["1e-5"])
    ('ng/mL', '', '')
    """
    some = list(islice(filterfalse(is_missing, filter(None, cells)), _CELLS_FOR_A_UNIT))
    units = Counter(found[1] for cell in filterfalse(is_numeral, some) if (found := _WITH_UNIT.fullmatch(cell)))
    return next((unit for unit, count in units.items() if 2 * count > len(some)), "")
