"""Rows of cells, from text or from a sheet, made into a table: which rows are cases, and which are something else."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, compress

from ..errors import InputError
from . import header, totals
from .limits import Limits, check_columns
from .shape import extent, filled, is_blank, is_drawn
from .sieve import CUT_SHORT, SAVE_WHOLE, Sieve
from .source import without
from .table import Rows, Table
from .text_table import TextTable

# The rows from which the header and the look of a case are learned.
OPENING_ROWS = 1000
# A table has a drawn line at most above its header, under it, and at its end.
_MOST_DRAWN_LINES = 3
_ROW_NUMBER = re.compile("[0-9]{1,9}")


def read(blocks: Iterator[Rows], limits: Limits, unit: str = "line", delimiter: str = "") -> Table:
    """`delimiter` is empty for a sheet."""
    sieve, first_rows = begin(blocks, unit, delimiter)
    table = TextTable(sieve.names, unit)
    for rows in chain([first_rows], blocks):
        table.add_block(*sieve.cases_in(rows))
        limits.check_rows(table.size)
    return finish(table, sieve)


def begin(blocks: Iterator[Rows], unit: str, delimiter: str) -> tuple[Sieve, Rows]:
    """What the opening rows teach about the others, and those of them that are under the header."""
    lines, cells = first_rows = opening(blocks)
    if not cells:
        raise InputError("There are no rows in this file.")
    found = header.find(first_rows)
    under_header = Rows(lines[found.start :], cells[found.start :])
    sieve = Sieve(found.cells, under_header.cells, unit, delimiter)
    sieve.left_out.update(["units"] * found.units)
    return sieve, under_header


def finish(table: Table, sieve: Sieve) -> Table:
    """A table of the rows that passed the sieve, without its totals."""
    if not table.size:
        raise InputError("This file has a header, but no rows of data under it.")
    table.has_header, table.semicolons, table.left_out = sieve.has_header, sieve.delimiter == ";", sieve.left_out
    return without(table, totals.marked(table), "totals")


def opening(blocks: Iterator[Rows]) -> Rows:
    """The first rows that hold anything. The blocks after them are left unread."""
    lines: list[int] = []
    cells: list[list[str]] = []
    for block in blocks:
        kept = [not is_blank(row) for row in block.cells]
        lines += compress(block.lines, kept)
        cells += compress(block.cells, kept)
        check_columns(max(map(extent, block.cells), default=0))
        if len(cells) >= OPENING_ROWS:
            break
    _check_is_not_cut_short(lines, cells)
    labels = _strokes_that_are_labels(cells)
    kept = [not is_drawn(row) or labels.issuperset(filled(row)) for row in cells]
    return Rows(list(compress(lines, kept)), list(compress(cells, kept)))


def _check_is_not_cut_short(lines: list[int], rows: list[list[str]]) -> None:
    """A printout may draw a line in place of the rows that it leaves out. Then the rows' numbers jump there."""
    drawn = [index for index in range(3, len(rows) - 1) if is_drawn(rows[index])]
    if len(drawn) == 1:
        before, last, _, after = (filled(row)[0].rstrip(":") for row in rows[drawn[0] - 2 : drawn[0] + 2])
        if all(map(_ROW_NUMBER.fullmatch, (before, last, after))) and int(before) + 1 == int(last) < int(after) - 1:
            raise InputError(f"Line {lines[drawn[0]]:,} {CUT_SHORT}. {SAVE_WHOLE}.")


def _strokes_that_are_labels(rows: list[list[str]]) -> set[str]:
    """`--` may be a class. Then it also stands beside other labels, or in more rows than a table has drawn lines."""
    drawn = Counter(tuple(filled(row)) for row in rows if is_drawn(row))
    strokes = set(chain.from_iterable(drawn))
    beside_labels = (strokes.intersection(filled(row)) for row in rows if strokes and not is_drawn(row))
    frequent = (row for row, count in drawn.items() if len(row) > 1 and count > _MOST_DRAWN_LINES)
    return set().union(*beside_labels, *frequent)
