"""What the cells show about the rows: whether they are single cases, combinations with counts, or cases given again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import comb, isnan, prod
from operator import ne

from ...cases.labels import key_of
from .. import names
from ..numerals import is_missing
from .profile import Profile

# In fewer rows, a pattern may be chance.
_FEWEST_ROWS = 8
_LONGEST_PERIOD = 12
_MOST_RUNS = 20
# Reading a whole column of ids is slow.
_MOST_ROWS_FOR_IDS = 50_000


def lists_pairs(truth: Profile, predicted: Profile) -> bool:
    """Whether each pair of a true and a predicted label has one row."""
    return len(set(zip(truth.rows, predicted.rows))) == len(truth.rows) > len(truth.keys)


def lists_scores(labels: Sequence[Profile], score: Profile) -> bool:
    """Whether the scores of one class are often one step of their rounding apart, and yet never the same."""
    classes = zip(*(column.rows for column in labels))
    rows = sorted((label, value) for label, value in zip(classes, score.values) if not isnan(value))
    gaps = Counter(round(high - low, 12) for (one, low), (other, high) in pairwise(rows) if one == other)
    return bool(gaps) and min(gaps) > 0 and gaps[min(gaps)] >= _FEWEST_ROWS


def lists_combinations(columns: Sequence[Profile]) -> bool:
    """Whether no two rows are alike, where rows of single cases surely would be."""
    rows = len(columns[0].rows)
    if rows < 3 or len(set(zip(*(column.rows for column in columns)))) < rows:
        return False
    if rows >= 0.6 * prod(len(set(column.rows)) for column in columns):
        return True
    pairs = comb(rows, 2)
    chances_alike = (sum(comb(count, 2) for count in Counter(column.rows).values()) / pairs for column in columns)
    return pairs * prod(chances_alike) >= 3


def is_matrix(first: Profile, others: Sequence[Profile]) -> bool:
    """Whether the first column lists classes, each once, and the others hold counts under those classes' names."""
    if not 2 <= len(first.rows) == len(first.keys) <= len(others) + 1:
        return False
    counted = [column for column in others if column.is_numeric and not column.has_fractions]
    headings = [set(names.words(key_of(column.name))) for column in counted]
    captions = [set(names.words(key)) for key in first.keys]
    shared = set.intersection(*captions)  # Such as the first word of `Actual yes` and `Actual no`.
    named = [words for words in captions if any(words - shared <= heading for heading in headings) and words > shared]
    return len(counted) == len(others) and len(named) >= max(2, len(first.keys) - 1)


def has_repeats(column: Profile) -> bool:
    """Whether a column of ids has two values or more, and one of them twice."""
    labels = column.source.labels(column.name)
    if len(labels.spellings) == column.source.size:
        return False
    rows = dict(zip(labels.spellings, labels.codes.tally(len(labels.spellings))))
    repeated = (spelling for spelling, count in rows.items() if count > 1)
    return len(column.keys) > 1 and not all(map(is_missing, repeated))


def names_cases_again(column: Profile, truth: Profile) -> bool:
    """Whether a column's values are ids that occur several times, each time with the same truth."""
    if column.source.size > _MOST_ROWS_FOR_IDS or column.variety < 2 * _FEWEST_ROWS or column.has_fractions:
        return False
    ids = len(set(column.all_rows))
    return 4 * ids <= 3 * column.source.size and len(set(zip(column.all_rows, truth.all_rows))) == ids


def repeats_cases(column: Profile, truth: Profile, ids: Sequence[Profile]) -> bool:
    """Whether each value of a column marks the same cases, as one model after another would.

    They are known by `ids` that each part holds once, or else by the same run of true labels.
    """
    if any(len(set(zip(own.all_rows, column.all_rows))) == column.source.size for own in ids if own is not column):
        return True
    size, parts = column.source.size, len(column.keys)
    if parts < 2 or size % parts or size < 2 * _FEWEST_ROWS * parts or not _may_be_even(column):
        return False
    runs: defaultdict[str, list[str]] = defaultdict(list)
    for part, label in zip(column.all_rows, truth.all_rows):
        runs[part].append(label)
    first, *others = runs.values()
    return all(other == first for other in others) and _is_irregular(first)


def _may_be_even(column: Profile) -> bool:
    """Whether each value has as many rows as any other."""
    labels = column.source.labels(column.name)
    return len(set(labels.codes.tally(len(labels.spellings)))) == 1


def starts_again(truth: Profile) -> bool:
    """Whether the true labels are one run, given twice or more."""
    labels = truth.all_rows
    runs = (labels[: len(labels) // times] for times in range(2, _MOST_RUNS + 1) if not len(labels) % times)
    return any(labels[len(run) :] == labels[: -len(run)] and _is_irregular(run) for run in runs)


def _is_irregular(labels: list[str]) -> bool:
    """Labels that are sorted, or that take turns, would be the same in every part of any balanced study."""
    changes = sum(map(ne, labels, labels[1:]))
    is_periodic = any(labels[period:] == labels[:-period] for period in range(1, _LONGEST_PERIOD + 1))
    return changes > 2 * len(set(labels)) and not is_periodic
