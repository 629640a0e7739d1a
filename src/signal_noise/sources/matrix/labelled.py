"""A matrix whose row labels match its column labels."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from . import axes, lookalikes, names
from .grid import CountGrid
from .layouts import Layout, by_order, by_place
from .lines import WHOLE, Line, counts_up, is_figure, joined
from .surroundings import Frame
from .table import Table, counts_of, sizes, with_totals_last


class Fit(NamedTuple):
    """`table` is what remains without the summaries."""

    frame: Frame
    table: Table
    match: names.Match
    summaries: tuple[str, ...]


def read(frames: Sequence[Frame]) -> CountGrid | None:
    """Of all the ways to read these lines, take the one that leaves the fewest labels without a match."""
    if frames[0].rows[0].is_array and not all(row.cells[0].text.strip("[") for row in frames[0].rows):
        return None
    frames = [frame for frame in frames if not frame.header.is_array]
    best = _closest(frames, by_place)
    # Figures that line up settle it, unless a row of counts passed for the header.
    higher = [frame for frame in frames if not best or len(frame.rows) > len(best.frame.rows)]
    if (fit := _closest(higher, by_order)) and not (best and fit.match.distance >= best.match.distance):
        best = fit
    return best and _grid(best)


def _closest(frames: Sequence[Frame], layouts: Callable[[Line, Sequence[Line]], Iterable[Layout]]) -> Fit | None:
    seen = []
    for frame in frames:
        for fit in _fits(frame, layouts(frame.header, frame.rows)):
            if not fit.match.distance:
                return fit
            seen.append(fit)
    return min(seen, key=lambda fit: fit.match.distance, default=None)


def _fits(frame: Frame, layouts: Iterable[Layout]) -> Iterator[Fit]:
    for layout in layouts:
        if not names.may_match(layout.table.row_labels, layout.table.column_labels):
            continue
        whole = with_totals_last(layout.table)
        for rows, columns in sizes(whole):
            match = names.match(tuple(whole.row_labels[:rows]), tuple(whole.column_labels[:columns]))
            summaries = (*whole.row_labels[rows:], *whole.column_labels[columns:])
            if match and not _leaves_out_a_class(layout, match, summaries):
                yield Fit(frame, whole.cut(rows, columns), match, tuple(dict.fromkeys(summaries)))


def _leaves_out_a_class(layout: Layout, match: names.Match, summaries: Sequence[str]) -> bool:
    """Whether a class or its counts were taken for something else: for the corner, a row's number or a summary."""
    if all(map(WHOLE.fullmatch, match.rows.names)) and any(map(WHOLE.fullmatch, summaries)):
        return True
    if not match.unmatched:
        return False
    spare, prefix = [cell.text for cell in layout.spare], match.columns.prefix
    side = layout.table.side
    numbers_the_rows = counts_up(side.split()) and len(match.columns.keys) > 1
    return (
        not set(match.lone.values()).isdisjoint([*spare, *summaries])
        or any(prefix and text.startswith(prefix) for text in spare)
        or any(map(is_figure, joined(layout.spare).split()))
        or _may_be_counts(match)
        or bool(side and not numbers_the_rows and not axes.named_by(side))
    )


def _may_be_counts(match: names.Match) -> bool:
    """Under `Fold 1`, the rows `50 3` and `1 46` are not the classes 50 and 1. Codes come in order."""
    keys = match.rows.keys
    if len(match.columns.keys) > 1 or not all(map(str.isdecimal, keys)) or names.positive_at(keys) is not None:
        return False
    return keys != sorted(keys, key=int)


def _stated_rows(fit: Fit) -> str | None:
    rows, columns = fit.match.rows, fit.match.columns
    by_rows, by_columns = (axes.named_in(f"{axis.prefix} {axis.suffix}") for axis in (rows, columns))
    by_side = axes.named_in(fit.table.side)
    return axes.agreed([by_rows, axes.other(by_columns), by_side, *fit.frame.votes(fit.table.corner)])


def _grid(fit: Fit) -> CountGrid:
    frame, table, match, summaries = fit
    rows, columns, stated = match.rows, match.columns, _stated_rows(fit)
    if match.unmatched:
        lookalikes.check_lone_classes(table, match, bool(summaries))
        lookalikes.check_in_one_piece(frame, table, match)
    if match.by_convention and not stated:
        lookalikes.check_conventions(table, match)
    counts = counts_of(table.cells)
    lookalikes.check_totals(table)

    fuller = max(rows, columns, key=lambda axis: len(axis.keys))
    labels = {key: name for key, name in zip(fuller.keys, fuller.names) if not names.is_missing(name)}
    cells = {(row, column): count for row, line in zip(rows.keys, counts) for column, count in zip(columns.keys, line)}
    square = [[cells.get((row, column), 0) for column in labels] for row in labels]
    classes = dict(zip(labels, names.without_prefix(list(labels.values())).names))
    keys = [*rows.keys, *columns.keys]
    printed = [*zip([*table.row_labels, *table.column_labels], keys), *zip([*rows.names, *columns.names], keys)]
    spellings = {label: classes[key] for label, key in printed if key in classes}
    missing = sum(cells.values()) - sum(map(sum, square))
    return CountGrid(square, list(classes.values()), stated, None, spellings, summaries, missing)
