"""A square of counts with labels on one axis, or on none. Its classes are in the same order along both."""

from collections.abc import Sequence

from ...cases.labels import is_fraction
from ...core.counts import CELLS
from . import axes, lookalikes, names
from .grid import UNNAMED_PAIR, CountGrid
from .layouts import in_order, phrases
from .lines import WHOLE, Line, counts_up, is_figure, joined
from .surroundings import Frame
from .table import Table, counts_of, sizes


def read(frames: Sequence[Frame]) -> CountGrid | None:
    """The rows are the whole run, or all but a first line that is a title or numbers the columns."""
    whole = frames[0]
    first = whole.rows[0]
    is_codes = counts_up(first.figures) or "-1" in first.figures
    is_heading = not first.is_array and (is_codes or len(first.cells) > len(first.numbers))
    for frame in [whole, *(frame for frame in frames if frame.header is first and is_heading)]:
        width = len(frame.rows[0].numbers)
        for table in filter(None, (_table(frame.rows, width), _table(frame.rows, width - 1))):
            # An array has no totals.
            ways = [(len(table.cells), len(table.column_labels))] if first.is_array else sizes(table)
            if size := next((rows for rows, columns in ways if rows == columns > 1), 0):
                return _grid(_with_header(frame, frames), table, size)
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
    # Between delimiters, figures that are out of line show that some cell is empty.
    places = {tuple(line.cells[at].start for at in line.numbers) for line in lines if line.delimiter}
    if len(places) > 1 and not any(labels):
        return None
    return Table(labels, [""] * width, [row.figures for row in rows])


def _with_header(frame: Frame, frames: Sequence[Frame]) -> Frame:
    """The header is the line above, unless that only names the rows."""
    further = (each for each in frames if each.rows is frame.rows and len(each.under) == 1)
    is_name = len(frame.header.cells) == 1 or axes.named_by(frame.header.text)
    return next(further, frame) if is_name else frame


def _grid(frame: Frame, whole: Table, size: int) -> CountGrid:
    table = whole.cut(size, size)
    cut_columns = len(whole.column_labels) - size
    corner, tops = _heading(frame.header, size, cut_columns)
    if not frame.rows[0].is_array:
        _check(frame, table, tops)
    if any(top.lower() in CELLS for top in tops):  # A key to the four cells.
        tops = []

    counts = counts_of(table.cells)
    summaries = tuple(dict.fromkeys([*whole.row_labels[size:], *[""] * cut_columns]))
    row_labels = table.row_labels if all(table.row_labels) and _are_distinct(table.row_labels) else []
    if not (labels := row_labels or tops):
        classes = list(UNNAMED_PAIR) if size == 2 else [str(number + 1) for number in range(size)]
        return CountGrid(counts, classes, axes.agreed(frame.captions()), summaries=summaries)
    axis = names.without_prefix(labels)
    named = axes.named_in(axis.prefix)
    said = [named, *frame.captions()] if row_labels else [axes.other(named), *frame.votes(corner)]
    return CountGrid(counts, axis.names, axes.agreed(said), None, dict(zip(labels, axis.names)), summaries)


def _check(frame: Frame, table: Table, tops: Sequence[str]) -> None:
    if all(table.row_labels):
        lookalikes.check_no_other_labels(frame, table.row_labels, tops)
    else:
        lookalikes.check_not_a_list(table, tops)
        lookalikes.check_first_column(table, frame.header, bool(tops))
    lookalikes.check_totals(table._replace(column_labels=tops or table.column_labels))


def _heading(header: Line, size: int, cut_columns: int) -> tuple[str, list[str]]:
    """A header's corner and its labels. A line of prose, with single spaces from the margin on, is none."""
    texts = [cell.text for cell in phrases(header)]
    if len(texts) < size and (header.text.startswith(" ") or counts_up(header.figures)):
        texts = [cell.text for cell in header.cells]
    texts = texts[: max(size, len(texts) - cut_columns)]
    corner, tops = "".join(texts[:-size]), texts[-size:]
    is_prose = header.delimiter in (",", ";") and f"{header.delimiter} " in header.text
    is_header = len(texts) - size in (0, 1) and not is_prose and not (corner and is_figure(corner))
    return (corner, tops) if is_header and _are_distinct(tops) and all(map(_is_name, tops)) else ("", [])


def _are_distinct(labels: Sequence[str]) -> bool:
    return len(set(map(names.key, labels))) == len(labels)


def _is_name(text: str) -> bool:
    is_word = any(map(str.isalnum, text)) and not text.endswith((":", "=", "]")) and not is_fraction(names.key(text))
    return is_word or text in ("+", "-")
