"""The columns that a result is broken down by: those that the user named, and any other that could be a group."""

from collections.abc import Sequence
from itertools import groupby
from math import isnan
from statistics import StatisticsError, correlation
from typing import Any

from ..cases import groups
from ..cases.labels import Labels
from ..core.columns import Column, PlainColumn
from ..errors import InputError
from . import names
from .array_column import as_labels, as_list, as_numbers
from .options import Options
from .roles import Roles, evidence
from .roles.pool import column_named
from .roles.profile import Profile
from .source import Source

# Within each class, a column whose ranks follow the score's this closely only restates it, as a loss or a decile does.
_RESTATES = 0.95
# Probabilities that follow the score this closely are another model's; so are labels that agree so with the truth.
_FOLLOWS, _AGREES = 0.5, 0.3


def named(source: Source, options: Options, counts: Column | None) -> tuple[Labels, ...]:
    found = dict.fromkeys(filter(None, (column_named(source, name, "by") for name in options.by)))
    return tuple(_as_groups(Profile(source, name), options, counts) for name in found)


def scanned(source: Source, options: Options, roles: Roles, counts: Column | None) -> tuple[Labels, ...]:
    taken = {column_named(source, name, "by") for name in options.by}
    found = (Profile(source, name) for name in candidates(source, roles) if name not in taken)
    return tuple(_as_groups(column, options, counts) for column in found)


def of_arrays(by: object, counts: Column | None) -> tuple[Labels, ...]:
    """The library's `by`, without `data`."""
    if by is None:
        return ()
    if not hasattr(by, "items") or hasattr(by, "dtype"):
        raise InputError("Give by= as a mapping from a name to a column, such as by={'site': sites}.")
    return tuple(_array_as_groups(str(name), column, counts) for name, column in by.items())


def _array_as_groups(name: str, column: Any, counts: Column | None) -> Labels:
    values = column if hasattr(column, "__getitem__") and hasattr(column, "__len__") else as_list(name, column)
    sample = as_list(name, values[:: 1 + len(values) // 1000])
    numbers = [value for value in sample if isinstance(value, int | float) and not isnan(value)]
    if names.says_id(name) or any(isinstance(value, str) for value in sample) or not groups.are_measurements(numbers):
        return groups.of_labels(as_labels(name, values))
    return groups.of_numbers(name, PlainColumn.of(as_numbers(name, values)), counts)


def candidates(source: Source, roles: Roles) -> list[str]:
    """Not ids, free text, other models' outputs, or columns that restate this model's."""
    used = {roles.truth, roles.predicted, *roles.scores, roles.frequency, roles.weight, roles.cluster}
    truth = Profile(source, roles.truth)
    score = Profile(source, next(iter(roles.scores))) if roles.scores else None
    columns = (Profile(source, name) for name in source.names if name not in used)
    return [column.name for column in columns if _could_group(column) and not _is_output(column, truth, score)]


def _could_group(column: Profile) -> bool:
    if len(column.keys) < 2:
        return False
    if _holds_measurements(column):
        return not column.is_id
    months = groups.of_labels(Labels.of(column.name, [column.source.sample(column.name)]))
    return 3 * len(months.spellings) <= len(months.codes)


def _holds_measurements(column: Profile) -> bool:
    values = [value for value in column.values if not isnan(value)] if column.is_numeric else []
    return not names.says_id(column.name) and groups.are_measurements(values)


def _is_output(column: Profile, truth: Profile, score: Profile | None) -> bool:
    """Whether it is another model's output, or was worked out from this model's."""
    if any(says(column.name) for says in (names.says_predicted, names.says_hindsight, names.says_verdict)):
        return True
    if column.shares_labels(truth) and _agreement(column, truth) > _AGREES:
        return True
    if column.in_unit_range and names.says_score(column.name):
        return True
    if score is None:
        return False
    if not _holds_measurements(column):
        return _are_bands(column, score) or evidence.restates(column, truth, score)
    rows = [(label, x, y) for label, x, y in zip(truth.rows, column.values, score.values) if not isnan(x + y)]
    if column.in_unit_range and _rank_correlation([row[1:] for row in rows]) > _FOLLOWS:
        return True
    by_class = ([row[1:] for row in rows if row[0] == key] for key, _ in truth.tally.most_common(2))
    return all(_rank_correlation(own) > _RESTATES for own in by_class)


def _are_bands(column: Profile, score: Profile) -> bool:
    """Whether each label has a stretch of the scores to itself, as `low` and `high` risk do."""
    rows = sorted((value, label) for value, label in zip(score.values, column.rows) if label and not isnan(value))
    return sum(1 for _ in groupby(label for _, label in rows)) == len(column.keys)


def _agreement(column: Profile, truth: Profile) -> float:
    """Cohen's kappa, in the sample."""
    n = len(truth.rows)
    luck = sum(cases * column.tally[key] for key, cases in truth.tally.items()) / n**2
    agreed = sum(ours == theirs for ours, theirs in zip(column.rows, truth.rows)) / n
    return (agreed - luck) / (1 - luck) if luck < 1 else 0


def _rank_correlation(rows: Sequence[tuple[float, float]]) -> float:
    """Its size, whichever its sign."""
    columns = (PlainColumn.of([row[place] for row in rows]) for place in (0, 1))
    first, second = (values.sorted().search_unsorted(values).tolist() for values in columns)
    try:
        return abs(correlation(first, second))
    except StatisticsError:
        return 0


def _as_groups(column: Profile, options: Options, counts: Column | None) -> Labels:
    source, name = column.source, column.name
    if _holds_measurements(column):
        try:
            return groups.of_numbers(name, PlainColumn.of(source.numbers(name, options.decimal).values), counts)
        except InputError:  # A column that is not needed never stops the reading.
            if name in options.by:
                raise
            return Labels(name, PlainColumn.of(bytes(source.size)), [groups.MISSING])
    return groups.of_labels(source.labels(name))
