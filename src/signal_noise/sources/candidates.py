"""Which columns could play each role. Each function tries its rules from the surest down; `roles` settles or asks."""

from collections.abc import Sequence

from . import names
from .profile import Profile

Profiles = Sequence[Profile]


def for_truth(columns: Profiles, given_labels: Profile | None) -> Profiles:
    """`given_labels` is the column of predicted labels, if the user has named it."""
    named = [p for p in columns if names.says_truth(p.name)]
    plain = [p for p in named if names.is_plain(p.name)]
    if sure := [p for p in plain if not p.has_fractions and not p.is_id]:
        return sure
    predictions = [given_labels] if given_labels else [p for p in columns if names.says_predicted(p.name)]
    predictions = [p for p in predictions if not p.has_fractions]
    possible = list(filter(_could_be_truth, columns))
    fitting = [p for p in possible if any(other.shares_labels(p) or p.shares_labels(other) for other in predictions)]
    by_name = _named_like_truth(fitting or possible, beside_predictions=bool(predictions))
    return by_name or plain or fitting or [p for p in possible if p.is_pair] or possible


def _could_be_truth(column: Profile) -> bool:
    if names.says_predicted(column.name) or names.says_count(column.name) or column.has_fractions:
        return False
    if names.says_score(column.name) and column.is_numeric:
        return False
    return bool(column.keys) and not column.is_id


def _named_like_truth(columns: Profiles, beside_predictions: bool) -> Profiles:
    """Names such as `true_species`, `target` or `label` suggest the truth, so each comes with its rivals."""
    truths = [p for p in columns if names.says_truth(p.name)]
    outcomes = [p for p in columns if names.says_outcome(p.name)]
    labelled = [p for p in columns if names.says_label(p.name)]
    if truths:
        return truths + outcomes + [p for p in labelled if not p.shares_labels(truths[0])]
    if beside_predictions:
        return outcomes + labelled
    if labelled:
        # `label` may be the prediction, and then the truth is a column with the same labels.
        alike = [p for p in columns if p not in labelled and p.shares_labels(labelled[0])]
        return [p for p in outcomes if p in alike] or labelled + alike + [p for p in outcomes if p.is_pair]
    if outcomes and not any(p.is_pair for p in outcomes):
        return outcomes + [p for p in columns if p.is_conventional]
    return outcomes


def for_labels(columns: Profiles, truth: Profile) -> Profiles:
    """Columns that are named as predicted labels."""
    named = [p for p in columns if names.says_predicted(p.name)]
    return (
        [p for p in named if p.shares_labels(truth)]
        # A plain name is kept even with other labels, so that the mismatch is reported.
        or [p for p in named if names.is_plain(p.name) and not names.says_score(p.name)]
        or [p for p in columns if names.says_answer(p.name) and p.shares_labels(truth)]
    )


def holds_scores(column: Profile, truth: Profile, names_a_class: bool) -> bool:
    """Whether a column is named as a score, and its cells agree."""
    if names.says_only_score(column.name):
        # Text under a plain name is kept, so that its first cell is reported as no number.
        is_faulty = names.is_plain(column.name) and not column.shares_labels(truth)
        return column.is_numeric or not column.keys or is_faulty
    if names_a_class or names.says_score(column.name) or names.says_predicted(column.name):
        return column.is_numeric and column.has_fractions and not column.shares_labels(truth)
    return False


def adds_to_labels(column: Profile) -> bool:
    """Beside predicted labels, a `score` of only 0 and 1 is a mark for right and wrong, and one of text is no use."""
    return column.is_numeric and (column.has_fractions or not column.all_keys <= {"0", "1"})


def for_output(columns: Profiles) -> Profiles:
    """Columns that might be the model's output, when no name says so."""
    return [p for p in columns if not names.says_bookkeeping(p.name) and not p.is_id and (p.is_numeric or p.keys)]


def for_count(columns: Profiles, everything: Profiles) -> Profiles:
    """Columns of whole numbers that are named like a count, or that stand where GROUP BY puts one."""
    is_narrow = len(everything) <= 4
    return [
        p
        for p in columns
        if names.says_count(p.name) or (is_narrow and names.hints_count(p.name)) or _counts_pairs(p, everything)
        if p.is_numeric and not p.in_unit_range and p.all_keys != {"1"}
    ]


def _counts_pairs(column: Profile, everything: Profiles) -> bool:
    """Whether the only other columns are two of labels, which list each of their pairs once."""
    table = column.table
    if len(everything) != 3 or table.size < 4 or names.is_usual(column.name) or names.says_id(column.name):
        return False
    first, second = (p for p in everything if p is not column)
    if column.has_fractions or column.is_id or first.has_fractions or not first.shares_labels(second):
        return False
    pairs = list(zip(table.sample(first.name), table.sample(second.name)))
    return len(set(pairs)) == len(pairs) > len(first.keys)
