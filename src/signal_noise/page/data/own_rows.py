"""Rows of the user's file, as they were written."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from ...errors import InputError
from ...sources.source import Source

# A table in the page shows so many of a file's columns.
MOST_COLUMNS = 40


def at(source: Source, places: Iterable[int], names: Sequence[str]) -> dict[int, list[str]]:
    """The cells of the named columns, under each row's place."""
    wanted = sorted(set(places))
    kept = bytearray(source.size)
    for row in _rows_at(source, wanted):
        kept[row] = 1
    part = source.only(bytes(kept))
    return dict(zip(wanted, map(list, zip(*(_cells(part, name) for name in names)))))


def _rows_at(source: Source, places: Sequence[int]) -> Iterator[int]:
    """Places rise by at least one a row, which bounds each search."""
    row, last = 0, source.place(0)
    for place in places:
        row = bisect_left(range(source.size), place, row, min(row + place - last, source.size), key=source.place)
        last = place
        yield row


def _cells(source: Source, name: str) -> list[str]:
    try:
        column = source.labels(name)
    except InputError:  # Formulas that were never calculated have no value to show.
        return [""] * source.size
    return [column.spellings[code] for code in column.codes]
