"""A square of counts with labels on one axis, or on none. Its classes are in the same order along both."""

from collections.abc import Sequence
from itertools import pairwise

from ...errors import InputError
from . import axes, names
from .grid import UNNAMED_PAIR, CountGrid
from .layouts import in_order, phrases
from .lines import WHOLE, Line, counts_up, is_figure, joined
from .surroundings import Frame
from .table import Table, check_no_totals_remain, counts_of, sizes

LIST_OF_CASES = (
    "This looks like a list with a line for each pair of labels, not like a matrix. Evaluate it as a file of "
    "predictions, with --count for its column of counts."
)


def read(frames: Sequence[Frame]) -> CountGrid | None:
    """The rows are the whole run, or all but a first line that is a title or numbers the columns."""
    whole = frames[0]
    first = whole.rows[0]
    is_heading = not first.is_array and (counts_up(first.figures) or len(first.cells) > len(first.numbers))
    for frame in [whole, *(frame for frame in frames if frame.header is first and is_heading)]:
        width = len(frame.rows[0].numbers)
        for table in filter(None, (_table(frame.rows, width), _table(frame.rows, width - 1))):
            squares = [rows for rows, columns in sizes(table) if rows == columns > 1]
            if size := len(table.cells) * (len(table.cells) == width) if first.is_array else min(squares, default=0):
                return _grid(_with_header(frame, frames, size), table, size)
    return None


def _table(lines: Sequence[Line], width: int) -> Table | None:
    if width < 2:
        return None
    rows = [in_order(line, width) for line in lines]
    labels = [joined(row.label) for row in rows]
    # A figure too many is a label only where the rows are numbered.
    numbers = [line.figures[-width - 1] for line in lines if len(line.figures) > width]
    if any(map(WHOLE.fullmatch, numbers)) and not (len(numbers) > 1 and counts_up(numbers)):
        return None
    if lines[0].is_array:
        labels = [label.strip(" []") for label in labels]
    return Table(labels, [""] * width, [row.figures for row in rows])


def _with_header(frame: Frame, frames: Sequence[Frame], size: int) -> Frame:
    """The header is the line above, unless that only names the rows."""
    further = (each for each in frames if each.rows is frame.rows and len(each.under) == 1)
    is_name = len(frame.header.cells) == 1 or axes.named_by(frame.header.text)
    return next(further, frame) if is_name else frame


def _grid(frame: Frame, whole: Table, size: int) -> CountGrid:
    table = whole.cut(size, size)
    cut_columns = len(whole.column_labels) - size
    is_array = frame.rows[0].is_array
    corner, tops = _heading(frame.header, size, cut_columns)
    row_labels = table.row_labels if all(table.row_labels) and len(set(table.row_labels)) == size else []
    if not is_array:
        _check_all_are_counts(frame.header, table, tops, row_labels)
        check_no_totals_remain(table._replace(column_labels=tops or table.column_labels))

    counts = counts_of(table.cells)
    summaries = tuple(dict.fromkeys([*whole.row_labels[size:], *[""] * cut_columns]))
    if not (labels := row_labels or tops):
        classes = list(UNNAMED_PAIR) if size == 2 else [str(number + 1) for number in range(size)]
        votes = frame.votes("") if frame.rows[0].cells[0].start and not is_array else frame.captions()
        return CountGrid(counts, classes, axes.agreed(votes), summaries=summaries)
    axis = names.without_prefix(labels)
    if len(set(axis.keys)) < size:
        raise names.mismatch(labels, labels)
    named = axes.named_in(axis.prefix)
    said = [named, *frame.captions()] if row_labels else [axes.other(named), *frame.votes(corner)]
    return CountGrid(counts, axis.names, axes.agreed(said), None, dict(zip(labels, axis.names)), summaries)


def _heading(header: Line, size: int, cut_columns: int) -> tuple[str, list[str]]:
    """A header's corner and its labels. A line of prose, with single spaces from the margin on, is none."""
    cells = phrases(header)
    if len(cells) < size and (header.text.startswith(" ") or counts_up(header.figures)):
        cells = header.cells
    texts = [cell.text for cell in cells]
    texts = texts[: max(size, len(texts) - cut_columns)]
    corner, tops = texts[:-size], texts[-size:]
    is_prose = header.delimiter in (",", ";") and f"{header.delimiter} " in header.text
    has_values = any(top.endswith((":", "=")) or (is_figure(top) and "." in top.rstrip(".0")) for top in tops)
    if (
        is_prose
        or has_values
        or len(corner) > 1
        or any(map(is_figure, corner))
        or len(set(tops)) < size
        or not all(map(_is_word, tops))
    ):
        return "", []
    return "".join(corner), tops


def _is_word(text: str) -> bool:
    return text in ("+", "-") or any(map(str.isalnum, text))


def _check_all_are_counts(header: Line, table: Table, tops: Sequence[str], row_labels: Sequence[str]) -> None:
    """Labels that are numbers can make another kind of table look square."""
    if row_labels:
        words = {names.key(cell.text) for cell in header.cells}
        if tops or not words.isdisjoint(map(names.key, row_labels)):
            raise names.mismatch(row_labels, tops or [cell.text for cell in header.cells])
        return
    pairs = {tuple(map(names.key, row[:2])) for row in table.cells}
    codes = {code for pair in pairs for code in pair}
    is_list = len(pairs) == len(table.cells) == 3 and codes in ({"0", "1"}, {"1", "2"})
    if "predicted" in map(axes.named_by, tops) or (is_list and "0" not in [row[2] for row in table.cells]):
        raise InputError(LIST_OF_CASES)
    first_column = [row[0] for row in table.cells]
    numbers = [] if header.has_decimals else header.figures
    is_one_short = len(numbers) == len(first_column) - 1 > 1 and not set(numbers).isdisjoint(first_column)
    rises = len(first_column) > 2 and all(len(a) <= len(b) and a < b for a, b in pairwise(first_column))
    is_numbered = counts_up(first_column) and (tops or rises or first_column[0] == "0")
    if is_one_short or is_numbered or (tops and rises):
        raise InputError(
            "The first column seems to label the rows, and then the columns do not match them. Use the same labels "
            "along both, with 0 where there are no cases. If it holds counts, put each row in [brackets]."
        )
