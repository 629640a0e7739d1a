"""A column as groups: labels as they are, dates by month, and numbers by quarters."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..core.columns import Column
from ..core.sweep import Scores
from ..words.numbers import exact
from . import labels
from .labels import Labels

MISSING = "(missing)"
_ISO_DATE = re.compile(r"(\d{4}-\d\d)-\d\d([T ]\d.*)?")
# Up to so many numbers are codes, such as folds or ratings. Whole ones that recur may be more.
_FEW, _MOST_CODES = 10, 30


def are_measurements(values: Sequence[float]) -> bool:
    """From a sample of a column's numbers: whether they are too many to be a group each."""
    different = set(values)
    are_codes = len(different) <= min(_MOST_CODES, len(values) / 5) and all(value % 1 == 0 for value in different)
    return len(different) > _FEW and not are_codes


def of_labels(column: Labels) -> Labels:
    """Spellings of one label merge, but a letter's case and a code's zeros may well tell groups apart."""
    dates = [_ISO_DATE.fullmatch(spelling) for spelling in column.spellings]
    are_dates = all(date or not labels.key_of(spelling) for date, spelling in zip(dates, column.spellings))
    cells = [date[1] if date else "" for date in dates] if are_dates else column.spellings
    keys = [cell if len(cell) == 1 or cell.isdigit() else labels.key_of(cell) for cell in cells]
    names = dict(zip(reversed(keys), reversed(cells))) | {"": MISSING}
    order = sorted(labels.in_natural_order(set(keys)), key=lambda key: not key)
    numbers = {key: number for number, key in enumerate(order)}
    return Labels(column.name, column.codes.recoded([numbers[key] for key in keys]), [names[key] for key in order])


def of_numbers(name: str, values: Column, counts: Column | None) -> Labels:
    """Four groups of about equal size, at edges with three digits where that is enough. NaN is missing."""
    is_known = values.equals(values)
    known = Scores(values.select(is_known), counts and counts.select(is_known))
    quartiles = {known.lowest(known.total * quarter // 4 + 1) for quarter in (1, 2, 3)} if known.total else set()
    edges = _rounded(sorted(quartiles), known.values[0]) if quartiles else []
    codes = ~is_known * (len(edges) + 1)
    for edge in edges:
        codes += values >= edge
    shown = list(map(exact, edges))
    between = [f"{low} to under {high}" for low, high in pairwise(shown)]
    names = [f"under {shown[0]}", *between, f"{shown[-1]} or more"] if shown else ["any value"]
    return Labels(name, codes.recoded(range(len(names) + 1)), [*names, MISSING])


def _rounded(edges: list[float], least: float) -> list[float]:
    """An edge at the least value would leave the first group empty."""
    edges = [edge for edge in edges if edge > least]
    for digits in range(3, 17):
        short = [float(f"{edge:.{digits}g}") for edge in edges]
        if all(low < high for low, high in pairwise([least, *short])):
            return short
    return edges
