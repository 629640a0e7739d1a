"""What the cells of several columns show about each other, whatever the columns are called."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from math import comb, isnan, prod
from operator import eq, indexOf, ne

from ...cases.labels import key_of
from .. import names
from ..numerals import is_missing
from .profile import Profile

# The columns that are set against one another, in a table that may have thousands.
MOST_COMPARED = 20
MOST_RANKED = 60
# Two columns that have nothing to do with each other pass this kinship once in a hundred times.
BY_CHANCE = 6.6
# In fewer rows, one column may restate others by chance.
_FEWEST_ROWS = 8
_LONGEST_PERIOD = 12
_MOST_RUNS = 20
# Reading a whole column of ids is slow.
_MOST_ROWS_FOR_IDS = 50_000


def is_cut_of(labels: Iterable[Hashable], scores: Iterable[float], unexplained: float = 0) -> bool:
    """Whether there are two labels, and some cut of the scores gives them, but for a share of each.

    >>> is_cut_of("aab", [0.1, 0.2, 0.9]), is_cut_of("aba", [0.1, 0.2, 0.9])
    (True, False)
    """
    by_label: defaultdict[Hashable, list[float]] = defaultdict(list)
    for label, score in zip(labels, scores):
        if label != "" and not isnan(score):
            by_label[label].append(score)
    if len(by_label) != 2:
        return False
    spans = []
    for values in map(sorted, by_label.values()):
        spared = int(unexplained * len(values))
        spans.append((values[spared], values[~spared]))
    return min(spans)[1] < max(spans)[0]


def explains(score: Profile, predicted: Profile) -> bool:
    """Whether the labels could have come from this score. Stray answers are no part of that."""
    two = dict(predicted.tally.most_common(2))
    labels = (label if label in two else "" for label in predicted.rows)
    return len(two) < 2 or is_cut_of(labels, score.values, unexplained=0.05)


def restates(column: Profile, truth: Profile, output: Profile) -> bool:
    """Whether a column of two values says only whether `output` is right."""
    if not column.is_pair or len(column.rows) < _FEWEST_ROWS:
        return False
    rows = [row for row in zip(column.rows, truth.rows, output.rows, output.values) if all(row[:3])]
    marks, actual, answers, scores = zip(*rows) if rows else ((), (), (), ())
    if output.shares_labels(truth):
        return _go_together(marks, list(map(eq, actual, answers)))
    if not truth.is_pair or not output.has_fractions or not rows or is_cut_of(marks, scores):
        return False
    # If the marks are for right and wrong, then turning them over for one class gives the model's decisions.
    decisions = [(mark == marks[0]) == (label == actual[0]) for mark, label in zip(marks, actual)]
    return is_cut_of(decisions, scores)


def are_twins(first: Profile, second: Profile) -> bool:
    """Whether two columns say the same, perhaps in other codes."""
    return len(first.rows) >= _FEWEST_ROWS and _go_together(first.rows, second.rows)


def _go_together(first: Sequence[Hashable], second: Sequence[Hashable]) -> bool:
    return 1 < len(set(first)) == len(set(second)) == len(set(zip(first, second)))


def kinship(first: Profile, second: Profile) -> float:
    """How much two columns have to do with each other, in whatever codes: Pearson's χ² for each degree of freedom."""
    pairs = Counter(pair for pair in zip(_levels(first), _levels(second)) if "" not in pair)
    left, right = (Counter(pair[side] for pair in pairs.elements()) for side in (0, 1))
    freedom = (len(left) - 1) * (len(right) - 1)
    shares = sum(count**2 / (left[one] * right[other]) for (one, other), count in pairs.items())
    return pairs.total() * (shares - 1) / freedom if freedom > 0 else 0


def follows(column: Profile, truth: Profile) -> bool:
    """Whether a column has the truth's labels, and not by chance."""
    return column.shares_labels(truth) and (not column.is_numeric or kinship(column, truth) > BY_CHANCE)


def is_far_closer(kinship_of_rival: float, own: float) -> bool:
    return kinship_of_rival > max(BY_CHANCE, 2 * own)


def _levels(column: Profile) -> Sequence[Hashable]:
    """Labels as they are, and numbers as high or low."""
    if not column.is_numeric or column.recurs:
        return column.rows
    values = sorted(value for value in column.values if not isnan(value))
    return ["" if isnan(value) else value > values[(len(values) - 1) // 2] for value in column.values]


def classes_by_likeliest(scores: Sequence[Profile], predicted: Profile, agreement: float = 0.95) -> list[str]:
    """The label that is predicted whenever each column holds the highest score; empty if there is no such pattern."""
    found: list[Counter[str]] = [Counter() for _ in scores]
    for label, values in zip(predicted.rows, zip(*(column.values for column in scores))):
        if label and not isnan(sum(values)):
            found[indexOf(values, max(values))][label] += 1
    best = [tally.most_common(1)[0] for tally in found if tally]
    is_steady = all(count >= agreement * tally.total() for (_, count), tally in zip(best, found))
    keys = [key for key, _ in best]
    return keys if is_steady and len(set(keys)) == len(scores) else []


def may_be_confidence(score: Profile, labels: Profile) -> bool:
    """By its name; or since it is hardly ever under an even share, as the likeliest class never is."""
    if names.says_confidence(score.name):
        return True
    values = [value for value in score.values if not isnan(value)]
    low = sum(value < 1 / max(2, len(labels.classes)) for value in values)
    return score.in_unit_range and names.says_score(score.name) and 20 * low < len(values)


def are_ranked(scores: Sequence[Profile], predicted: Profile) -> bool:
    """Whether the first score is the highest whatever the label, as in a list of the likeliest answers."""
    rows = (values for values in zip(*(column.values for column in scores)) if not isnan(sum(values)))
    return len(predicted.classes) > 1 and all(own[0] == max(own) for own in rows) and not explains(scores[0], predicted)


def add_up_to_one(scores: Sequence[Profile]) -> bool:
    sums = [total for total in map(sum, zip(*(column.values for column in scores))) if not isnan(total)]
    return bool(sums) and all(abs(total - 1) <= 0.02 or abs(total - 100) <= 2 for total in sums)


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
