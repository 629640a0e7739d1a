"""What can pass for a matrix, or for one of its classes. Each is refused, with its cause."""

import re
from collections.abc import Collection, Sequence

from ...core.counts import CELLS
from ...errors import InputError
from ...words.prose import listed, quoted
from . import axes, names
from .lines import Line, counts_up, is_figure, joined
from .surroundings import Frame
from .table import FOOTER, Table, is_mistakes, is_percent_wrong, is_total, value

_COUNT = re.compile(r"\b\d+\b")
_TOTAL = re.compile(r"(?i)((grand|row|col|column) )?(totals?|sum|all)\W*|[σ∑]")
_MEASURE = re.compile(
    rf"{FOOTER.pattern}|\b(sum|support|precision|recall|f1|sensitivity|specificity|[tf]pr|[pn]pv|correct|errors?|rate)\b"
)


def check_totals(table: Table) -> None:
    """Totals with a slip in them would pass for one more class."""
    lines = [line for line in (*table.cells, *table.transposed().cells) if len(line) > 2]
    fitting = sum(value(line[-1]) > 0 and is_total(line[-1], line[:-1]) for line in lines)
    largest = sum(value(line[-1]) >= max(map(value, line)) for line in lines)
    name = next(filter(_TOTAL.fullmatch, (table.row_labels[-1], table.column_labels[-1])), "")
    if 2 * (largest if name else fitting) > len(lines) > 1:
        raise InputError(
            f"The counts of {quoted(name or table.column_labels[-1])} look like totals, but they do not add up. "
            "Check them, or give the matrix without its totals."
        )


def check_lone_classes(table: Table, match: names.Match, has_summaries: bool) -> None:
    """A class may lack its row or its column. But a label on one axis only may also be no class."""
    rows, columns = match.rows, match.columns
    may_be_footer = len(columns.keys) > 1 and not any(table.cells[-1][1:]) and not has_summaries
    doubtful = {
        rows.keys[-1]: may_be_footer or _may_end_in_summary(table.transposed()),
        columns.keys[-1]: _may_end_in_summary(table),
    }
    for key, name in match.lone.items():
        if _MEASURE.search(name) or (doubtful.get(key) and not is_figure(name)):
            raise InputError(
                f"{quoted(name)} is on one axis only. If it is a class, give it a row and a column, with 0 where "
                "there are no cases. If it is not, take it out."
            )


def _may_end_in_summary(table: Table) -> bool:
    """Whether the last column could hold totals, mistakes or percentages. A class can look so by chance."""
    last = [value(row[-1]) for row in table.cells]
    if len(last) < 2 or not any(last):
        return False
    beats_its_row = [value(row[-1]) > max(map(value, row[:-1]), default=0) for row in table.cells]
    if all(beats_its_row) or (any(beats_its_row) and 50 <= min(last) <= max(last) <= 100):
        return True
    rows = list(enumerate(table.cells))
    return any(all(test(row[-1], row[:-1], own) for own, row in rows) for test in (is_mistakes, is_percent_wrong))


def check_in_one_piece(frame: Frame, table: Table, match: names.Match) -> None:
    """A wide table is printed in parts that repeat the row labels, and a stray line can part a row from the rest."""
    labels = {table.row_labels[0], *(match.rows.prefix + name for name in match.lone.values())}
    skipped_a_row = any(len(_COUNT.findall(line.text)) > 1 for line in frame.under)
    if skipped_a_row or any(_has_label(line, labels) for line in frame.elsewhere if line is not frame.header):
        raise InputError(
            f"The counts of {listed(map(quoted, match.lone.values()))} may stand apart from the others. Give the "
            "matrix in one piece, with each row on one line, and only whole numbers."
        )


def _has_label(line: Line, labels: Collection[str]) -> bool:
    stops = [stop for stop in (1, line.numbers.start, line.numbers.start + 1) if stop < len(line.cells)]
    return any(joined(line.cells[skip:stop]) in labels for skip in (0, 1) for stop in stops)


def check_conventions(table: Table, match: names.Match) -> None:
    """0 and 1 may only number the lines. Against positive and negative, true and false may mean right and wrong."""
    rows, columns = match.rows, match.columns
    pairs = [{name.casefold() for name in axis.names} for axis in (rows, columns)]
    is_outcomes = {"true", "false"} in pairs and {"positive", "negative"} in pairs
    if is_outcomes or (rows.keys != columns.keys and ["0", "1"] in (rows.names, columns.names)):
        raise names.mismatch(table.row_labels, table.column_labels)


def check_no_other_labels(frame: Frame, row_labels: Sequence[str], tops: Sequence[str]) -> None:
    """Columns are in the order of the rows only where nothing, above or below, labels them otherwise."""
    keys = list(map(names.key, row_labels))
    above, below = ([cell.text for cell in line.cells] for line in (frame.header, *frame.after, Line(""))[:2])
    if tops or not set(keys).isdisjoint(map(names.key, above)):
        raise names.mismatch(row_labels, tops or above)
    if sorted(keys) == sorted(keys_below := list(map(names.key, below))) and keys != keys_below:
        raise InputError("The columns are labelled below the counts, and in another order. Put their labels on top.")


def check_not_a_list(table: Table, tops: Sequence[str]) -> None:
    """A file with a line for each pair of labels, or for each model, is square by chance."""
    pairs = {tuple(map(names.key, row[:2])) for row in table.cells}
    codes = {code for pair in pairs for code in pair}
    are_codes = codes == {"0", "1"} or (len(codes) == 2 and "0" not in codes)
    is_counted = len(pairs) == len(table.cells) == 3 and are_codes and all(value(row[2]) for row in table.cells)
    if is_counted or "predicted" in map(axes.named_by, tops):
        raise InputError(
            "This looks like a list with a line for each pair of labels, not like a matrix. Evaluate it as a file of "
            "predictions, with --count for its column of counts."
        )
    if {top.lower() for top in tops} == set(CELLS):
        raise InputError(f"There are {len(table.cells)} matrices here, one on each line. Give one at a time.")


def check_first_column(table: Table, header: Line, has_tops: bool) -> None:
    """Labels that are numbers make a table with a column too few look square."""
    first = [row[0] for row in table.cells]
    values = list(map(value, first))
    rises = len(values) > 2 and values == sorted(set(values))
    is_numbered = counts_up(first) and (has_tops or rises or first[0] == "0")
    numbers = [] if header.has_decimals else header.figures
    is_one_short = len(numbers) == len(first) - 1 > 1 and not set(numbers).isdisjoint(first)
    if is_numbered or is_one_short or (has_tops and rises):
        raise InputError(
            "The first column seems to label the rows, and then the columns do not match them. Use the same labels "
            "along both, with 0 where there are no cases. If it holds counts, put each row in [brackets]."
        )
