"""What the rules for roles and labels may know of a file or a data frame."""

from array import array
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, Protocol, Self, TypeVar

from ..cases.labels import Labels

# One reason for leaving a row out, which the rules for roles look for.
HEADER_AGAIN = "the header again"


class Numbers(NamedTuple):
    """A column's values, with NaN where one is missing, and how many were written as beyond a limit."""

    values: "array[float]"
    limited: int = 0
    # What stands after every value. Values with `%` have been divided by 100.
    unit: str = ""


class Source(Protocol):
    """Named columns of equal length. Only `sample` is asked of every column, so the rest may be read on demand."""

    names: list[str]
    size: int
    has_header: bool
    # The sheet that was read, if this is a workbook.
    sheet: str
    # What a row's place is called: a line, a row or a record.
    unit: str
    # How many rows were no cases, by the reason.
    left_out: Counter[str]

    @property
    def place(self) -> Callable[[int], int]:
        """Where a person would look for the row with a given index."""

    def sample(self, name: str) -> list[str]:
        """A column's text in a thousand rows or so from all through it; the same rows for every column."""

    def labels(self, name: str) -> Labels: ...

    def numbers(self, name: str, mark: str | None) -> Numbers:
        """`mark` is the decimal mark, if the user has chosen it. A cell that is no number is refused."""

    def counts(self, name: str, mark: str | None) -> list[int | None]:
        """None is a missing count. A cell that is no whole number is refused."""

    def holding(self, name: str, keys: frozenset[str]) -> bytes:
        """1 for each row whose cell is one of these labels or numbers, and 0 for the others."""

    def only(self, kept: bytes) -> Self:
        """The rows for which `kept` holds 1, each in its old place."""


AnySource = TypeVar("AnySource", bound=Source)


def location(source: Source, row: int) -> str:
    return f"{source.unit.capitalize()} {source.place(row):,}"


def without(source: AnySource, marked: bytes, reason: str, cases: int | None = None) -> AnySource:
    """Leave out the marked rows, and record why. `cases` is how many they stand for, if not one each."""
    if 1 not in marked:
        return source
    rest = source.only(marked.translate(bytes([1, 0]).ljust(256)))
    rest.left_out[reason] += marked.count(1) if cases is None else cases
    return rest
