"""A column of numbers as people and spreadsheets write them."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, filterfalse, islice
from math import inf, isfinite, nan, nextafter
from typing import Any

from ..cases.labels import PERHAPS_MISSING, key_of
from ..cases.typed import parse_count, tidy
from ..errors import InputError
from ..words.prose import quoted
from .table import JOINT, Table

_OTHER = {".": ",", ",": "."}
_NUMERALS = {
    mark: re.compile(
        rf"(?P<limit>[<>≤≥])?=? *(?P<digits>[+-]?(?=[{mark}]?\d)"
        rf"([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{mark}]\d*)?)"
        r"([eE](?P<power>[+-]?\d{1,3}))? *(?P<percent>%)?"
    )
    for mark, group in _OTHER.items()
}
_SHARE = re.compile(r"0?[.,]\d+|[01]([.,]0*)?(e\+0+)?|\d([.,]\d*)?e-\d+|[\d.,]+ *%", re.IGNORECASE)
_VOTES = 200
# A measurement such as `62.1 ng/mL`. Without a space, only a plain unit counts: `0.4o` is a slip, and `1st` a label.
_WITH_UNIT = re.compile(
    r"\s*([<>≤≥=+−-]*\s*[\d.,]*\d)\s*([^\W\d_]{1,5}/\S{1,8}|(?<=\s)(?:[^\W\d_]|°)\S{0,9}|mm|cm|kg|mmHg)\s*"
)


@dataclass(frozen=True)
class Numbers:
    """A column's values, with NaN where one is missing, how many were written as beyond a limit, and their unit."""

    values: "array[float]"
    limited: int
    # What stands after every value. Values with `%` have been divided by 100.
    unit: str = ""

    def __iter__(self) -> Iterator[Any]:
        return iter((self.values, self.limited))


def is_numeral(cell: str) -> bool:
    text = tidy(cell)
    return any(pattern.fullmatch(text) for pattern in _NUMERALS.values())


def is_share(cell: str) -> bool:
    """Whether a cell is written as a probability is."""
    return bool(_SHARE.fullmatch(cell.strip().lstrip("<>")))


def is_missing(cell: str) -> bool:
    return not (key := key_of(cell)) or key in PERHAPS_MISSING


def shared_unit(cells: Iterable[str]) -> str:
    """The unit after the values, if most have the same one.

    >>> shared_unit(["62.1 ng/mL", "", "<5ng/mL", "7 ng/mL"]), shared_unit(["1 cat", "2 dogs"]), shared_unit(["0.4o"])
    ('ng/mL', '', '')
    """
    found = [_WITH_UNIT.fullmatch(cell) for cell in islice(filterfalse(is_missing, cells), _VOTES)]
    units = Counter(match[2] for match in found if match)
    return next((unit for unit, count in units.items() if 2 * count > len(found)), "")


def readings(cell: str) -> Iterator[tuple[float, float]]:
    """Each value that a cell could stand for, and how far rounding may have moved it.

    >>> [(value, round(slack, 4)) for value, slack in readings("1,250")]
    [(1250.0, 0.0), (1.25, 0.0005)]
    """
    for mark, pattern in _NUMERALS.items():
        if found := pattern.fullmatch(tidy(cell)):
            value = _value(found, mark)
            places = len(found["digits"].partition(mark)[2]) + 2 * bool(found["percent"])
            yield value, abs(value) * 1e-9 + (0.5 / 10 ** min(places, 20) if places else 0)


def rough_values(blocks: Iterable[str]) -> "array[float]":
    """A column's numbers, read without a question: NaN stands for any other cell."""
    values = array("d")
    for block in blocks:
        plain = _plain_numbers(block, ".") or _plain_numbers(block, ",")
        values.extend(plain or (next(readings(cell), (nan, 0))[0] for cell in block.split(JOINT)))
    return values


def read_scores(table: Table, name: str, mark: str | None) -> Numbers:
    table.check_calculated(name)
    blocks = table.joined(name)
    if unit := shared_unit(table.sample(name)):
        ending = re.compile(rf"(?<=[\d\s]){re.escape(unit)}\s*(?={JOINT}|$)")
        blocks = [ending.sub("", block) for block in blocks]
    mark = mark or _decimal_mark(table, name, blocks)
    in_percent = any("%" in block for block in blocks)
    values, limited = array("d"), 0
    for block in blocks:
        if (plain := None if in_percent else _plain_numbers(block, mark)) is not None:
            values.fromlist(plain)
            continue
        for cell in block.split(JOINT):
            if found := _NUMERALS[mark].fullmatch(tidy(cell)):
                value = _value(found, mark)
                limited += bool(found["limit"])
                if in_percent and value and not found["percent"]:
                    raise _mixed_percent(table, name, len(values), cell)
                if not isfinite(value):
                    raise _bad_cell(table, name, len(values), cell, "is too large a number. Correct or empty it")
                values.append(value)
            elif is_missing(cell):
                values.append(nan)
            else:
                raise _bad_cell(table, name, len(values), cell, _fault(cell))
    return Numbers(values, limited, "%" if in_percent else unit)


def read_counts(table: Table, name: str, mark: str | None) -> list[int | None]:
    """None is a missing count."""
    table.check_calculated(name)
    cells = list(chain.from_iterable(table.blocks(name)))
    counts: dict[str, int | None] = dict.fromkeys(cells)
    if not mark and any(re.fullmatch(r"\s*[1-9]\d{0,2}\.\d{3}\s*", cell) for cell in counts):
        mark = _decimal_mark(table, name, table.joined(name), doubt_points=True)
    for cell in counts:
        has_decimal_comma = mark == "," and _NUMERALS[","].fullmatch(tidy(cell))
        text = cell.replace(".", "").replace(",", ".") if has_decimal_comma else cell
        try:
            counts[cell] = None if is_missing(cell) else parse_count(re.sub(r"\.0+\s*$|,0\s*$", "", text))
        except InputError as error:
            raise InputError(f"{table.where(cells.index(cell))}, column {quoted(name)}: {error}") from None
    return list(map(counts.__getitem__, cells))


def _plain_numbers(block: str, mark: str) -> list[float] | None:
    """A block at C speed, if `float` alone reads it as the full rules would."""
    if "_" in block or _OTHER[mark] in block:
        return None
    cells = (block if mark == "." else block.replace(",", ".")).split(JOINT)
    try:
        values = list(map(float, cells if all(cells) else (cell or "nan" for cell in cells)))
    except ValueError:
        return None
    return values if isfinite(sum(values)) or not (inf in values or -inf in values) else None


def _value(found: re.Match[str], mark: str) -> float:
    digits = re.sub(rf"[^\d{mark}-]", "", found["digits"]).replace(",", ".")
    value = float(f"{digits}e{int(found['power'] or 0) - (2 if found['percent'] else 0)}")
    return nextafter(value, -inf if found["limit"] in "<≤" else inf) if found["limit"] else value


def _decimal_mark(table: Table, name: str, blocks: list[str], doubt_points: bool = False) -> str:
    """The mark that most cells need. `1,234` fits both; so does `1.234`, in a file from a land of decimal commas."""
    marked = [block for block in blocks if "," in block or "." in block]
    if not (table.semicolons or doubt_points or any("," in block for block in marked)):
        return "."
    cells = (tidy(cell) for block in marked for cell in block.split(JOINT) if "," in cell or "." in cell)
    example = next(cells, "")
    fits = (
        [mark for mark, pattern in _NUMERALS.items() if pattern.fullmatch(cell)] for cell in chain([example], cells)
    )
    if votes := Counter(islice((marks[0] for marks in fits if len(marks) == 1), _VOTES)):
        return votes.most_common(1)[0][0]
    if not is_numeral(example):
        return "."
    raise InputError(
        f"In {quoted(name)}, a number such as {quoted(example)} can be read two ways. Is the decimal mark “.” or “,”?",
        "decimal",
        _OTHER,
    )


def _fault(cell: str) -> str:
    if key_of(cell).lstrip("+-") in ("inf", "infinity", "∞"):
        return "is infinite. Replace it with a number beyond all the others"
    return f"{'has another decimal mark than the rest' if is_numeral(cell) else 'is not a number'}. Correct or empty it"


def _mixed_percent(table: Table, name: str, row: int, cell: str) -> InputError:
    cells = enumerate(chain.from_iterable(table.blocks(name)))
    other_row, other = next((index, text) for index, text in cells if "%" in text)
    where = f"{quoted(other.strip())} in {table.where(other_row).lower()}"
    return _bad_cell(table, name, row, cell, f"has no % sign, unlike {where}. Write all one way")


def _bad_cell(table: Table, name: str, row: int, cell: str, complaint: str) -> InputError:
    return InputError(f"{table.where(row)}, column {quoted(name)}: {quoted(cell.strip())} {complaint}.")
