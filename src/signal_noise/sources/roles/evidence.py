"""What the cells of several columns show about each other, whatever the columns are called."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from math import isnan
from operator import eq, indexOf

from .. import names
from .profile import Profile

# The columns that are set against one another, in a table that may have thousands.
MOST_COMPARED = 20
MOST_RANKED = 60
# Two columns that have nothing to do with each other pass this kinship once in a hundred times.
BY_CHANCE = 6.6
# In fewer rows, one column may restate others by chance.
_FEWEST_ROWS = 8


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
