"""A matrix whose row labels match its column labels."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...errors import InputError
from ...words.prose import listed, quoted
from . import axes, names
from .grid import CountGrid
from .layouts import Layout, by_order, by_place
from .lines import WHOLE, Line, counts_up, is_figure, joined
from .surroundings import Frame
from .table import MEASURE, Table, check_no_totals_remain, counts_of, ends_like_mistakes, sizes, with_totals_last


class Fit(NamedTuple):
    """`table` is what remains without the summaries."""

    frame: Frame
    table: Table
    match: names.Match
    summaries: tuple[str, ...]


def read(frames: Sequence[Frame]) -> CountGrid | None:
    """Of all the ways to read these lines, take the one that leaves the fewest labels without a match."""
    if frames[0].rows[0].is_array:
        return None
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
    """Whether a class or its counts were taken for something else: for the corner, a row's number or a total."""
    if all(map(WHOLE.fullmatch, match.rows.names)) and any(map(WHOLE.fullmatch, summaries)):
        return True
    if not match.unmatched:
        return False
    spare, prefix = [cell.text for cell in layout.spare], match.columns.prefix
    side = layout.table.side
    numbers_the_rows = counts_up(side.split()) and len(match.columns.keys) > 1
    without_column = {name for name, key in zip(match.rows.names, match.rows.keys) if key not in match.columns.keys}
    return (
        not without_column.isdisjoint(spare)
        or any(prefix and text.startswith(prefix) for text in spare)
        or bool(side and not numbers_the_rows and not axes.named_by(side))
    )


def _grid(fit: Fit) -> CountGrid:
    frame, table, (rows, columns, *_), summaries = fit
    _check_unmatched(fit)
    counts = counts_of(table.cells)
    check_no_totals_remain(table)
    by_rows, by_columns = (axes.named_in(f"{axis.prefix} {axis.suffix}") for axis in (rows, columns))
    stated = axes.agreed([by_rows, axes.other(by_columns), axes.named_in(table.side), *frame.votes(table.corner)])
    if fit.match.by_convention and not stated and _may_not_be_classes(rows, columns):
        raise names.mismatch(table.row_labels, table.column_labels)

    fuller = max(rows, columns, key=lambda axis: len(axis.keys))
    labels = {key: name for key, name in zip(fuller.keys, fuller.names) if not names.is_missing(name)}
    cells = {(row, column): count for row, line in zip(rows.keys, counts) for column, count in zip(columns.keys, line)}
    square = [[cells.get((row, column), 0) for column in labels] for row in labels]
    classes = dict(zip(labels, names.without_prefix(list(labels.values())).names))
    printed = zip(
        [*rows.keys, *columns.keys] * 2, [*table.row_labels, *table.column_labels, *rows.names, *columns.names]
    )
    return CountGrid(
        square,
        list(classes.values()),
        stated,
        spellings={label: classes[key] for key, label in printed if key in classes},
        summaries=summaries,
        missing=sum(cells.values()) - sum(map(sum, square)),
    )


def _may_not_be_classes(rows: names.Axis, columns: names.Axis) -> bool:
    """0 and 1 may only number the lines. Against positive and negative, true and false may mean right and wrong."""
    pairs = [{name.casefold() for name in axis.names} for axis in (rows, columns)]
    is_outcomes = {"true", "false"} in pairs and {"positive", "negative"} in pairs
    return is_outcomes or (rows.keys != columns.keys and ["0", "1"] in (rows.names, columns.names))


def _check_unmatched(fit: Fit) -> None:
    """A class may lack its row or its column. But the label may be no class, or its line may have been missed."""
    frame, table, (rows, columns, *_), summaries = fit
    shared = set(rows.keys) & set(columns.keys)
    lone = {key: name for axis in (rows, columns) for key, name in zip(axis.keys, axis.names) if key not in shared}
    may_be_footer = not all(table.cells[-1]) and not summaries and len(shared) > 1
    doubtful = {
        may_be_footer and rows.keys[-1],
        ends_like_mistakes(table) and columns.keys[-1],
        ends_like_mistakes(table.transposed()) and rows.keys[-1],
    }
    for key, name in lone.items():
        if MEASURE.search(name) or (key in doubtful and not is_figure(name)):
            raise InputError(
                f"{quoted(name)} is on one axis only. If it is a class, give it a row and a column, with 0 where "
                "there are no cases. If it is not, take it out."
            )
    # A wide table is printed in parts that repeat the row labels, and a stray line can part a row from the others.
    stray_labels = {*table.row_labels[:1], *(rows.prefix + name for name in lone.values())}
    if lone and any(
        _is_row(line, stray_labels) for line in frame.elsewhere if line.figures and line is not frame.header
    ):
        raise InputError(
            f"The counts of {listed(map(quoted, lone.values()))} may stand apart from the others. Give the matrix "
            "in one piece, with each row on one line."
        )


def _is_row(line: Line, labels: Collection[str]) -> bool:
    start = line.numbers.start
    label_cells = (line.cells[skip:stop] for skip in (0, 1) for stop in (start, start + 1) if stop < len(line.cells))
    return any(joined(cells) in labels for cells in label_cells)
