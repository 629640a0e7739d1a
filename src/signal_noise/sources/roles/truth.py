"""Which column holds the truth."""

from collections.abc import Sequence
from itertools import product

from .. import names
from . import evidence
from .pool import Pick, Pool, answers, which_column
from .profile import Profile

Profiles = Sequence[Profile]


def find(pool: Pool, given_labels: Profiles) -> Pick:
    """`given_labels` are the columns of predicted labels that the user has named."""
    if chosen := pool.chosen("truth"):
        return Pick([chosen], "chosen")
    predictions = given_labels or _predictions(pool)
    if plain := [column for column in pool.free if _is_plainly_named(column)]:
        # A plain name is kept even over ids or scores, so that the fault is reported.
        if usable := [column for column in plain if could_be_truth(column)]:
            return _the_one(usable, predictions)
        are_row_numbers = all(column.is_id and column.is_numeric for column in plain)  # Such as `Obs`.
        if not are_row_numbers and not any(map(is_weakly_named, filter(could_be_truth, pool.free))):
            return _the_one(plain, predictions)
    possible = [column for column in pool.free if could_be_truth(column) and not names.says_bookkeeping(column.name)]
    scores = _scores(pool)
    possible = [column for column in possible if not _is_verdict(column, possible, [*predictions, *scores])]
    if not possible:
        raise which_column("truth", pool.free, "No column looks like a truth: that takes a column of class labels.")
    rivals = _beside_labels(possible, predictions) if predictions else _beside_scores(possible, scores)
    if len(rivals) != 1 or _may_be_verdict(rivals[0], predictions):
        rest = [column for column in possible if rivals and column not in rivals and column.recurs]
        raise which_column("truth", rivals or possible, others=answers("truth", rest))
    return Pick(rivals, "stated" if is_weakly_named(rivals[0]) else "only_fit")


def _predictions(pool: Pool) -> Profiles:
    named = [column for column in pool.free if names.says_predicted(column.name) and not names.says_score(column.name)]
    named = [column for column in named if not column.has_fractions and not names.says_bookkeeping(column.name)]
    return [column for column in named if not _may_be_verdict(column, [own for own in pool.free if own is not column])]


def _is_plainly_named(column: Profile) -> bool:
    """A number does not make a name less plain: of `gold` and `gold_2`, either could be the truth."""
    is_plain = all(word.isdigit() or word == "column" for word in names.subject(column.name))
    return is_plain and names.says_truth(column.name) and not names.says_either(column.name)


def is_weakly_named(column: Profile) -> bool:
    return names.says_truth(column.name) or names.says_outcome(column.name)


def _may_be_verdict(column: Profile, outputs: Profiles) -> bool:
    is_named = names.says_verdict(column.name) and all(names.is_verdict_on(column.name, own.name) for own in outputs)
    return is_named and column.is_conventional


def _is_verdict(column: Profile, truths: Profiles, outputs: Profiles) -> bool:
    if not _may_be_verdict(column, outputs):
        return False
    pairs = product(truths[: evidence.MOST_COMPARED], outputs[: evidence.MOST_COMPARED])
    return any(evidence.restates(column, truth, output) for truth, output in pairs if truth is not column)


def _scores(pool: Pool) -> Profiles:
    chosen = pool.chosen("score")
    return [chosen] if chosen else [column for column in pool.free if names.says_score(column.name)]


def could_be_truth(column: Profile) -> bool:
    if names.says_predicted(column.name) or (names.says_score(column.name) and column.is_numeric):
        return False
    return (column.is_pair or not column.has_fractions) and bool(column.keys) and not column.is_id


def _fits(column: Profile, predictions: Profiles) -> bool:
    return any(other.shares_labels(column) or column.shares_labels(other) for other in predictions)


def _the_one(named: Profiles, predictions: Profiles) -> Pick:
    """`true_label` and `true_class` may be one truth in two codes: then the one in the model's codes serves."""
    fitting = [column for column in named if _fits(column, predictions)]
    if len(named) > 1 and not (fitting and all(evidence.are_twins(fitting[0], other) for other in named)):
        raise which_column("truth", named)
    if any(column.rows != fitting[0].rows for column in fitting):
        raise which_column("truth", fitting)
    return Pick((fitting or named)[:1], "stated")


def _beside_labels(possible: Profiles, predictions: Profiles) -> Profiles:
    """The columns that could be the truth of these predicted labels."""
    fitting = [column for column in possible if _fits(column, predictions)]
    subjects = [names.subject(column.name) for column in predictions]
    predicted = [column for column in fitting if (own := names.subject(column.name)) and own in subjects]
    named = [column for column in fitting or possible if is_weakly_named(column)]
    # `true_species` is a usual name only beside `pred_species`.
    if predicted or (named and all(names.is_plain(own.name) or names.says_outcome(own.name) for own in named)):
        return list(dict.fromkeys([*predicted, *named]))
    if len(fitting) != 1 or not (fitting[0].is_numeric or fitting[0].is_conventional):
        return fitting or named
    return [*fitting, *(other for other in possible if _is_rival(other, fitting[0], predictions))]


def _is_rival(other: Profile, fitting: Profile, predictions: Profiles) -> bool:
    """Any yes-or-no column fits predictions of 0 and 1, while the truth may be in other words."""
    if other is fitting or len(other.classes) != len(fitting.classes) or evidence.are_twins(other, fitting):
        return False
    if names.hints_outcome(other.name) or not (plain := [own for own in predictions if names.is_plain(own.name)]):
        return True
    return evidence.kinship(other, plain[0]) > evidence.kinship(fitting, plain[0])


def _beside_scores(possible: Profiles, scores: Profiles) -> Profiles:
    """The columns that could be the truth where none is named as the predicted labels."""
    labelled = [column for column in possible if column.is_pair or (column.recurs and not column.is_numeric)]
    named = list(filter(is_weakly_named, possible))
    if not named:
        return [column for column in labelled if len(column.classes) > 1] or possible
    if len(named) > 1:
        return named
    [column] = named
    scored = [names.subject(other.name) for other in scores]
    if not names.says_either(column.name) and names.says_truth(column.name) and names.subject(column.name) in scored:
        return named  # Such as `actual_churn` beside `churn_prob`.
    others = [other for other in possible if other is not column]
    if _may_be_prediction(column, scores):
        rivals = (other for other in others if other.shares_labels(column) or (other.is_pair and not column.is_pair))
        return [column, *rivals]
    if column.is_pair and names.says_outcome(column.name):
        return named
    return [column, *(other for other in others if other.is_pair and (other.is_conventional or column.is_pair))]


def _may_be_prediction(column: Profile, scores: Profiles) -> bool:
    """Then the truth is a column with the same labels. `label` always may be; `class` where no score is the output."""
    if names.says_label(column.name) or names.says_either(column.name):
        return True
    is_weak = names.says_outcome(column.name) and not names.says_target(column.name)
    return is_weak and all(evidence.may_be_confidence(score, column) for score in scores[: evidence.MOST_COMPARED])
