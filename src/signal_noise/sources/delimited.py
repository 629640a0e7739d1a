"""Delimited text: CSV and its relatives, and cells pasted from a spreadsheet."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import accumulate, chain, islice
from typing import Any, TextIO

from ..errors import InputError
from ..words.prose import quoted
from . import header, names
from .shape import Columns, commonest, folded
from .table import BLOCK_ROWS, Rows

# In order of preference: a comma may be a decimal mark, and a space is anywhere.
DELIMITERS = "\t;|, "
LONGEST_CELL = 10_000_000
_SAMPLE = 200_000
_END = "\uffff"
_LINE_END = re.compile(r"\r\n?|\n")


def delimiter_of(text: TextIO) -> str:
    sample = text.read(_SAMPLE)
    text.seek(0)
    return max(DELIMITERS, key=lambda candidate: _fit(sample, candidate))


def reader(lines: Iterable[str], delimiter: str) -> Any:
    csv.field_size_limit(LONGEST_CELL)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _fit(sample: str, delimiter: str) -> tuple[bool, bool, bool, float]:
    """How well a delimiter cuts the sample into a table: evenly, and under a header with usual names."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(filter(None, reader(StringIO(sample, ""), delimiter)), 200))
    width = commonest(len(row) for row in rows if len(row) > 1)
    headed = any(len(row) == width and any(map(names.is_usual, row)) for row in rows[: header.SEARCHED_ROWS])
    share = sum(len(row) == width for row in rows) / (len(rows) or 1)
    return share > 0.5 or headed, delimiter != " ", headed, share


def parsed(text: TextIO, delimiter: str, report: Callable[[], None] = lambda: None) -> Iterator[Rows]:
    # The line after the last lets an unclosed quote show itself, by swallowing it.
    rows = reader(chain(text, ["\n", _END]), delimiter)
    while True:
        first = rows.line_num + 1
        cells: list[list[str]] = []
        try:
            cells.extend(islice(rows, BLOCK_ROWS))
        except csv.Error:
            raise _unclosed(text, _starts(first, cells)[-1]) from None
        lines: Sequence[int] = range(first, first + len(cells))
        if rows.line_num + 1 - first != len(cells):
            lines = _starts(first, cells)[:-1]
            if _may_have_swallowed(cells, delimiter):
                _check_quotes(text, lines, cells, delimiter)
        if cells[-1] == [_END]:
            yield Rows(lines[:-1], cells[:-1])
            return
        yield Rows(lines, cells)
        report()


def _starts(first: int, rows: list[list[str]]) -> list[int]:
    """The line on which each row begins, and then the next, where cells may hold line breaks."""
    texts = map(" ".join, rows)
    heights = (1 + text.count("\n") + ("\r" in text and text.count("\r") - text.count("\r\n")) for text in texts)
    return list(accumulate(heights, initial=first))


def _check_quotes(text: TextIO, lines: Sequence[int], rows: list[list[str]], delimiter: str) -> None:
    """A stray quote swallows whole rows, up to the next quote or the end of the file. A real line break does not."""
    width = max(2, commonest(len(row) for row in rows if len(row) > 1))
    columns = Columns(rows)
    for line, row in zip(lines, rows):
        for index, cell in enumerate(row):
            has_break = "\n" in cell or "\r" in cell
            if has_break and (cell.endswith(_END) or _has_swallowed(row, index, delimiter, width, columns)):
                raise _unclosed(text, line)


def _may_have_swallowed(rows: list[list[str]], delimiter: str) -> bool:
    """A quick test of many rows. A cell that has swallowed a row holds a label of every column of labels."""
    if len(set(map(len, rows))) > 1 or rows[-1][-1].endswith(_END):
        return True
    texts = list(map(delimiter.join, zip(*rows)))
    broken = [text for text in texts if "\n" in text or "\r" in text]
    joined = delimiter.join(broken).replace("\r", delimiter).replace("\n", delimiter)
    pieces = set(map(folded, set(joined.split(delimiter))))
    columns = Columns(rows)
    unbroken = (columns[index] for index, text in enumerate(texts) if text not in broken)
    return not any(column.holds_labels and pieces.isdisjoint((*column.values, "0", "1")) for column in unbroken)


def _has_swallowed(row: list[str], index: int, delimiter: str, width: int, columns: Columns) -> bool:
    """Whether, without the quotes around one cell, two of the row's lines would be rows like the others."""
    *lines, last = [part.split(delimiter) for part in _LINE_END.split(row[index])]
    lines[0][:0] = row[:index]
    last += row[index + 1 :]
    found = sum([columns.admit(cells, but=index) for cells in lines if len(cells) == width])
    return found > 1 or (found == 1 and len(last) == width and columns.admit(last, but=index))


def _unclosed(text: TextIO, line: int) -> InputError:
    text.seek(0)
    content = next(islice(text, line - 1, None), "").strip()
    return InputError(f'Line {line:,} opens a quote (") that does not close: {quoted(content)}. Close or remove it.')
