"""One column of text, read as labels, numbers or counts."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from math import inf, isfinite, nan

from ..cases.labels import Labels, key_of
from ..cases.typed import parse_count, tidy
from ..errors import InputError
from ..words.prose import quoted
from . import numerals
from .numerals import NUMERALS, OTHER_MARK
from .source import Numbers

# Joins a block's cells. Text that holds it is refused.
JOINT = "\0"
_VOTES = 200
_POINT_OR_GROUP = re.compile(r"\s*[1-9]\d{0,2}\.\d{3}\s*")


@dataclass(frozen=True)
class TextColumn:
    name: str
    # The cells, joined in blocks: compact, and searched at C speed.
    joined: list[str]
    # Where a row is, such as "Line 7".
    locate: Callable[[int], str]
    # Whether the file's maker may write a thousand as 1.000.
    doubts_points: bool = False

    def blocks(self) -> Iterator[list[str]]:
        return (block.split(JOINT) for block in self.joined)

    def cells(self) -> Iterator[str]:
        return chain.from_iterable(self.blocks())

    def labels(self) -> Labels:
        return Labels.of(self.name, self.blocks())

    def numbers(self, mark: str | None) -> Numbers:
        if not (unit := numerals.shared_unit(self.cells())):
            return self._bare_numbers(mark or self.decimal_mark())
        ending = re.compile(rf"(?<=[\d\s]){re.escape(unit)}\s*(?={JOINT}|$)")
        bare = replace(self, joined=[ending.sub("", block) for block in self.joined])
        return bare._bare_numbers(mark or bare.decimal_mark())._replace(unit=unit)

    def rough_values(self) -> "array[float]":
        """The numbers, read without a question: NaN stands for any other cell."""
        try:
            mark = self.decimal_mark()
        except InputError:
            mark = "," if self.doubts_points else "."
        values = array("d")
        for block in self.joined:
            cells = (numerals.rough_value(cell, mark) for cell in block.split(JOINT))
            values.extend(_plain_numbers(block, mark) or cells)
        return values

    def counts(self, mark: str | None) -> list[int | None]:
        cells = list(self.cells())
        counts: dict[str, int | None] = dict.fromkeys(cells)
        if not mark and any(map(_POINT_OR_GROUP.fullmatch, counts)):
            mark = replace(self, doubts_points=True).decimal_mark()
        for cell in counts:
            has_decimal_comma = mark == "," and NUMERALS[","].fullmatch(tidy(cell))
            text = cell.replace(".", "").replace(",", ".") if has_decimal_comma else cell
            try:
                counts[cell] = None if numerals.is_missing(cell) else parse_count(re.sub(r"\.0+\s*$|,0\s*$", "", text))
            except InputError as error:
                raise InputError(f"{self.locate(cells.index(cell))}, column {quoted(self.name)}: {error}") from None
        return list(map(counts.__getitem__, cells))

    def holding(self, keys: frozenset[str]) -> bytes:
        wanted = {value for value in map(numerals.rough_value, keys) if isfinite(value)}

        @cache
        def is_wanted(cell: str) -> bool:
            return key_of(cell) in keys or numerals.rough_value(cell) in wanted

        marks = bytearray()
        for block in self.joined:
            plain = _plain_numbers(block, ".") if keys.isdisjoint(("", "nan")) else None
            marks.extend(map(wanted.__contains__, plain) if plain else map(is_wanted, block.split(JOINT)))
        return bytes(marks)

    def _bare_numbers(self, mark: str) -> Numbers:
        in_percent = any("%" in block for block in self.joined)
        values, limited = array("d"), 0
        for block in self.joined:
            if plain := None if in_percent else _plain_numbers(block, mark):
                values.fromlist(plain)
                continue
            for cell in block.split(JOINT):
                found = NUMERALS[mark].fullmatch(tidy(cell))
                values.append(self._value(len(values), cell, found, mark, in_percent))
                limited += bool(found and found["limit"])
        return Numbers(values, limited, "%" if in_percent else "")

    def _value(self, row: int, cell: str, found: re.Match[str] | None, mark: str, in_percent: bool) -> float:
        if not found:
            if numerals.is_missing(cell):
                return nan
            raise self._no_number(row, cell)
        value = numerals.value_of(found, mark)
        if not isfinite(value):
            raise InputError(f"{self._cite(row, cell)} is too large a number. Correct or empty it.")
        if in_percent and value and not found["percent"]:
            other_row, other = next((index, text) for index, text in enumerate(self.cells()) if "%" in text)
            raise InputError(
                f"{self._cite(row, cell)} has no % sign, unlike {quoted(other.strip())} in "
                f"{self.locate(other_row).lower()}. Write all one way.",
                "ignore",
                [cell.strip()],
            )
        return value

    def decimal_mark(self) -> str:
        """The mark that most cells need. `1,234` fits both; so does `1.234`, from a land of decimal commas."""
        marked = [block for block in self.joined if "," in block or "." in block]
        if not (self.doubts_points or any("," in block for block in marked)):
            return "."
        cells = (tidy(cell) for block in marked for cell in block.split(JOINT) if "," in cell or "." in cell)
        example = next(cells, "")
        fits = map(numerals.marks_that_fit, chain([example], cells))
        if votes := Counter(islice((marks[0] for marks in fits if len(marks) == 1), _VOTES)):
            return votes.most_common(1)[0][0]
        if not numerals.is_numeral(example):
            return "."
        raise InputError(
            f"In {quoted(self.name)}, a number such as {quoted(example)} can be read two ways. "
            "Is the decimal mark “.” or “,”?",
            "decimal",
            OTHER_MARK,
        )

    def _no_number(self, row: int, cell: str) -> InputError:
        cited = self._cite(row, cell)
        if key_of(cell).lstrip("+-") in ("inf", "infinity", "∞"):
            return InputError(f"{cited} is infinite. Replace it with a number beyond all the others.")
        if numerals.is_numeral(cell):
            return InputError(f"{cited} has another decimal mark than the rest. Correct or empty it.")
        return InputError(f"{cited} is not a number. Correct it, or leave out its rows.", "ignore", [cell.strip()])

    def _cite(self, row: int, cell: str) -> str:
        return f"{self.locate(row)}, column {quoted(self.name)}: {quoted(cell.strip())}"


def _plain_numbers(block: str, mark: str) -> list[float] | None:
    """A block at C speed, if `float` alone reads it as the full rules would."""
    if "_" in block or OTHER_MARK[mark] in block:
        return None
    cells = (block if mark == "." else block.replace(",", ".")).split(JOINT)
    try:
        values = list(map(float, cells if all(cells) else (cell or "nan" for cell in cells)))
    except ValueError:
        return None
    return values if isfinite(sum(values)) or not (inf in values or -inf in values) else None
