"""A second look at roles that rest on a weak name. Where the cells speak against the name, the user is asked."""

from collections.abc import Sequence
from math import isnan

from ...cases.labels import conventional_pair
from ...errors import InputError
from ...words.prose import quoted
from .. import names
from . import classes, evidence
from .outputs import Output, could_be_output
from .pool import Pick, Pool, answers, which_column
from .profile import Profile
from .scores import which_class
from .truth import could_be_truth, is_weakly_named

# In fewer rows, any score is likely to part the classes.
_FEWEST_ROWS = 4
# With fewer cases of a class in the sample, a good model may seem to have nothing to do with it.
_FEWEST_OF_A_CLASS = 8


def check(pool: Pool, truth: Pick, output: Output) -> None:
    [column] = truth.columns
    scores = list(output.scores.of_class) if output.scores else []
    predicted = output.predicted.columns[0] if output.predicted else None
    if truth.ground != "chosen" and not names.says_truth(column.name):
        _check_truth_is_no_output(pool, column, predicted, scores)
    if truth.ground != "chosen" and not names.is_surely_truth(column.name):
        _check_truth_is_no_input(pool, column, predicted or scores[-1])
    if predicted and not (pool.chosen("predicted") or pool.chosen("score")):
        _check_output_is_no_input(pool, column, predicted, "predicted")
    if not predicted and output.scores and len(scores) <= 2:
        if output.scores.ground != "chosen" and len(scores) == 1:
            _check_score_is_no_grade(pool, column, scores[0])
            _check_output_is_no_input(pool, column, scores[0], "score")
        _check_score_is_not_reversed(pool, column, output.scores.of_class)


def _check_truth_is_no_output(pool: Pool, truth: Profile, predicted: Profile | None, scores: Sequence[Profile]) -> None:
    """A model's output often comes as `label` and `score`, with no truth at all. That is not a perfect model."""
    if not scores or pool.source.size < _FEWEST_ROWS:
        return
    if not is_weakly_named(truth) and not names.says_score(scores[0].name):
        return
    name, score = quoted(truth.name), quoted(scores[0].name)
    stands_as_label = names.says_label(truth.name) and not predicted and len(scores) == 1
    if _is_reproduced(pool, truth, scores):
        why = f"{name} follows exactly from {score}, so it may be the model’s label, in a file with no truth."
    elif stands_as_label and evidence.may_be_confidence(scores[0], truth):
        why = f"{score} may be the confidence in {name}, which is then the model’s label, in a file with no truth."
    else:
        return
    raise which_column("truth", [truth, *filter(could_be_truth, pool.free)], why)


def _is_reproduced(pool: Pool, truth: Profile, scores: Sequence[Profile]) -> bool:
    if len(scores) > 2:
        return bool(evidence.classes_by_likeliest(scores, truth, agreement=1))
    if len(truth.keys) > 1 and not evidence.is_cut_of(truth.rows, scores[0].values):
        return False
    try:
        return evidence.is_cut_of(truth.all_rows, pool.source.numbers(scores[0].name, pool.options.decimal).values)
    except InputError:
        return len(truth.keys) > 1  # The fault is reported when the columns are read for use.


def _check_truth_is_no_input(pool: Pool, truth: Profile, output: Profile) -> None:
    """`class` may be a passenger's, `target` a device, and `outcome` whether the model was right."""
    if not truth.is_pair or min(map(truth.tally.__getitem__, truth.classes)) < _FEWEST_OF_A_CLASS:
        return
    own = evidence.kinship(truth, output)
    pairs = [column for column in pool.free[: evidence.MOST_RANKED] if column.is_pair and could_be_truth(column)]
    pairs = [column for column in pairs if not names.says_verdict(column.name) and not _is_cut(column, output)]
    closer = [column for column in pairs if evidence.is_far_closer(evidence.kinship(column, output), own)]
    if rivals := [column for column in closer if own < evidence.BY_CHANCE or evidence.restates(truth, column, output)]:
        why = f"{quoted(output.name)} has more to do with {quoted(rivals[0].name)} than with {quoted(truth.name)}."
        raise which_column("truth", [*rivals, truth], why)


def _is_cut(column: Profile, output: Profile) -> bool:
    return evidence.is_cut_of(column.rows, output.values) or evidence.are_twins(column, output)


def _check_output_is_no_input(pool: Pool, truth: Profile, output: Profile, role: str) -> None:
    """What stands beside the role in `prior_prob` or `baseline_pred` need not be the name of the model meant."""
    if names.is_plain(output.name):
        return
    if role == "predicted" and not names.says_predicted(output.name) and output.rows == truth.rows:
        raise which_column(role, [output], f"{quoted(output.name)} only repeats {quoted(truth.name)}.")
    own = evidence.kinship(output, truth)
    others = [column for column in pool.free[: evidence.MOST_RANKED] if could_be_output(column, truth)]
    others = [column for column in others if column.in_unit_range or column.shares_labels(truth)]
    others = [column for column in others if pool.is_open("score" if column.in_unit_range else "predicted")]
    others = [column for column in others if not evidence.are_twins(column, truth)]
    if rivals := [column for column in others if evidence.is_far_closer(evidence.kinship(column, truth), own)]:
        why = f"{quoted(truth.name)} has more to do with {quoted(rivals[0].name)} than with {quoted(output.name)}."
        labelled = [column for column in rivals if not column.in_unit_range]
        scored = [column for column in rivals if column.in_unit_range]
        if role == "score":
            raise which_column(role, [*scored, output], why, answers("predicted", labelled, instead_of=role))
        raise which_column(role, [*labelled, output], why, answers("score", scored, instead_of=role))


def _check_score_is_no_grade(pool: Pool, truth: Profile, score: Profile) -> None:
    """A tree's probabilities may be all 0 and 1. Under another name, those are as likely marks for right and wrong."""
    if truth.has_fractions or score.has_fractions or names.says_probability(score.name):
        return
    if score.all_keys not in ({"0", "1"}, {"0", "100"}):
        return
    why = f"{quoted(score.name)} has only two values, so it may only say whether the model is right."
    others = [column for column in pool.free if pool.is_open("predicted") and not column.is_numeric]
    raise which_column("score", [score], why, answers("predicted", others, instead_of="score"))


def _check_score_is_not_reversed(pool: Pool, truth: Profile, of_class: dict[Profile, str | None]) -> None:
    """`prob_fake` beside a truth of 0 and 1 may be of class 0; and a list may hold the classes in any order."""
    pair = conventional_pair(truth.classes) if truth.is_pair else None
    if not pair or pool.options.score_of is not None:
        return
    score = max(of_class, key=lambda column: of_class[column] == pair[0])
    if of_class[score] is None:
        is_unsure = names.says_probability(score.name) and not names.is_plain(score.name)
    else:
        is_unsure = of_class[score] == pair[0] and bool(classes.number_in(score.name))
    if is_unsure and _mean(score, truth, pair[0]) < _mean(score, truth, pair[1]):
        label = quoted(truth.spellings[pair[0]])
        if evidence.kinship(score, truth) > evidence.BY_CHANCE:
            raise which_class(
                pool, score, truth, f"{quoted(score.name)} is lower for {label} than for the other class."
            )


def _mean(score: Profile, truth: Profile, key: str) -> float:
    values = [value for value, label in zip(score.values, truth.rows) if label == key and not isnan(value)]
    return sum(values) / (len(values) or 1)
