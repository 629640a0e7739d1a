"""A column that is not held as text, and how its values would be written if it were."""

import json
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain, islice
from numbers import Integral
from typing import Any, NamedTuple

from ..core.columns import PlainColumn, kind_for
from ..errors import InputError
from ..words.prose import quoted

# How many codes fit in one.
BYTE = 256
# So many of a column's first values show whether it is nested.
GLANCE = 100


class Coded(NamedTuple):
    """Each row's code, and each code's text."""

    codes: "bytes | array[int]"
    spellings: Sequence[str]

    @classmethod
    def joined(cls, parts: Iterable["Coded"]) -> "Coded":
        book: dict[str, int] = {}
        recoded: list[Any] = []
        for codes, spellings in parts:
            numbers = [book.setdefault(spelling, len(book)) for spelling in spellings]
            recoded.append(PlainColumn.of(codes).recoded(numbers).values)
        return cls(b"".join(recoded) if len(book) <= BYTE else array("i", chain(*recoded)), list(book))


class TypedColumn(ABC):
    @abstractmethod
    def cells(self, rows: range) -> list[str]:
        """As a CSV file would have them."""

    def coded(self) -> Coded | None:
        """With the codes in order of first use; None where the text is as quick."""
        return None

    def floats(self, mark: str) -> "array[float] | None":
        """NaN is a missing value. None unless every cell is one, or a plain number with this decimal mark."""
        return None


class Nested(TypedColumn):
    """Lists or records in each cell. They stop nothing until the column is needed."""

    def __init__(self, name: str) -> None:
        self._message = (
            f"{quoted(name)} holds a list or a record in each row, where one value should be. Give each of its "
            "values a column of its own, such as score_cat and score_dog, or choose another column."
        )

    def cells(self, rows: range) -> list[str]:
        return ["[…]"] * len(rows)

    def coded(self) -> Coded:
        raise InputError(self._message)

    def floats(self, mark: str) -> "array[float]":
        raise InputError(self._message)


def spelling_of(value: Any) -> str:
    """
    >>> [spelling_of(value) for value in (1.0, None, float("nan"), b"cat", ["cat", "dog"])]
    ['1.0', '', '', 'cat', '["cat", "dog"]']
    """
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if _is_several(value):
        tags = map(spelling_of, value)
        return json.dumps(sorted(tags) if isinstance(value, Set) else list(tags), ensure_ascii=False)
    return "" if value is None or str(value) in ("nan", "<NA>", "NaT") else str(value)


def are_nested(values: Sequence[Any]) -> bool:
    """Whether some of a column's values are records or vectors. Lists of labels are not: they are tags.

    >>> are_nested([["a"], ["b"]]), are_nested([[3], [1, 2]]), are_nested([[0, 1], [1, 0]]), are_nested([[0.5], []])
    (False, False, True, True)
    """
    if set(map(type, values)) <= {str, int, float, bool}:
        return False
    lists = [value for value in values if _is_several(value) or isinstance(value, Mapping)]
    if any(isinstance(value, Mapping) for value in lists):
        return True
    members = [member for value in lists for member in islice(value, 3) if not isinstance(member, str | None)]
    are_even = len(set(map(len, lists))) == 1 and not isinstance(lists[0], Set)
    return bool(members) and (are_even or not all(isinstance(member, Integral) for member in members))


def _is_several(value: Any) -> bool:
    return isinstance(value, list | tuple | Set) or bool(getattr(value, "shape", ()))


def widened(singles: Any) -> "array[float]":
    """32-bit floats as the decimals that they stand for."""
    return as_floats(kind_for(len(singles)).widened(singles).values)


def as_floats(doubles: Any) -> "array[float]":
    """A copy of the memory of an array of 64-bit floats."""
    values = array("d")
    values.frombytes(memoryview(doubles).cast("B") if len(doubles) else b"")
    return values
