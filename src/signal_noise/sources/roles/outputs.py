"""Which columns hold the model's output: its labels, its scores, or both."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError
from ...words.prose import quoted
from .. import names
from ..options import NONE
from . import evidence
from .pool import Pick, Pool, answers, which_column
from .profile import Profile
from .scores import ScoreFinder, Scores, are_two_models, is_one_model


class Output(NamedTuple):
    predicted: Pick | None
    scores: Scores | None


class OutputFinder:
    def __init__(self, pool: Pool, truth: Profile) -> None:
        self.pool, self.truth = pool, truth
        self.scores = ScoreFinder(pool, truth)

    def find(self) -> Output:
        predicted = self._predicted()
        scores = self.scores.find(predicted.columns[0] if predicted else None)
        if not predicted and not scores:
            return self._by_content()
        if not predicted and scores and self.pool.is_open("predicted"):
            return self._with_unnamed_labels(scores)
        return Output(predicted, scores)

    def named_labels(self) -> list[Profile]:
        """The columns that are named as predicted labels, and hold labels."""
        columns = [column for column in self.pool.free if column not in self.scores.named]
        columns = [column for column in columns if not (self._may_be_verdict(column) and self._restated(column))]
        named = [column for column in columns if names.says_predicted(column.name)]
        return (
            [column for column in named if column.shares_labels(self.truth)]
            # A plain name is kept even with other labels, so that the mismatch is reported.
            or [column for column in named if names.is_plain(column.name) and not names.says_score(column.name)]
            or [column for column in columns if names.says_answer(column.name) and column.shares_labels(self.truth)]
        )

    def _predicted(self) -> Pick | None:
        if chosen := self.pool.chosen("predicted"):
            return Pick([chosen], "chosen")
        if not self.pool.is_open("predicted"):
            return None
        found = self.named_labels()
        if score := self.pool.chosen("score"):
            found = labels_going_with(score, found)
        elif len(found) > 1:
            found = [column for column in found if names.is_plain(column.name) or not self._restated(column)] or found
        if len(found) > 1:
            raise self._which_labels(found)
        if found and not names.is_plain(found[0].name):
            if not self._is_surely_the_model(found[0]):
                return None
            self._check_is_no_verdict(found[0])
        return self.pool.take(Pick(found, "stated")) if found else None

    def _is_surely_the_model(self, column: Profile) -> bool:
        """`llm_label` is the model's if the score says so, where `previous_label` is not. Else it is one of many."""
        if names.says_predicted(column.name) or "label" not in names.words(column.name):
            return True
        scores = [chosen] if (chosen := self.pool.chosen("score")) else self.scores.named
        return any(self.scores.fits(score, column) or is_one_model(score, column) for score in scores)

    def _may_be_verdict(self, column: Profile) -> bool:
        return names.is_verdict_on(column.name, self.truth.name) and column.is_conventional

    def _restated(self, column: Profile) -> Profile | None:
        """The column whose being right or wrong this one records."""
        chosen = [score] if (score := self.pool.chosen("score")) else []
        others = [other for other in (*chosen, *self.pool.free[: evidence.MOST_COMPARED]) if other is not column]
        outputs = (other for other in others if could_be_output(other, self.truth))
        return next((other for other in outputs if evidence.restates(column, self.truth, other)), None)

    def _check_is_no_verdict(self, column: Profile) -> None:
        """Among two classes, a label and the mark for its being right each follow from the other."""
        if self._may_be_verdict(column):
            why = f"{quoted(column.name)} may only say whether the model is right."
            raise self._which_labels([column], why)
        if (other := self._restated(column)) and not names.says_confidence(other.name):
            why = f"{quoted(column.name)} may only say whether {quoted(other.name)} is right."
            raise self._which_labels([column] if other.has_fractions else [column, other], why)

    def _which_labels(self, likely: Sequence[Profile], why: str = "") -> InputError:
        rest = [column for column in self._unnamed_labels() if column not in likely]
        return which_column("predicted", likely, why, [(("predicted", NONE),), *answers("predicted", rest)])

    def _unnamed_labels(self) -> list[Profile]:
        possible = [column for column in self._possible() if column not in self.scores.named]
        return [column for column in possible if column.shares_labels(self.truth)]

    def _possible(self) -> list[Profile]:
        return [column for column in self.pool.free if could_be_output(column, self.truth)]

    def _with_unnamed_labels(self, scores: Scores) -> Output:
        """A score stands alone, unless it speaks of labels: as a grade for them, or as the confidence in them."""
        score, *others = scores.of_class
        may_be_confidence = scores.of_class[score] is None and evidence.may_be_confidence(score, self.truth)
        if others or not (score.is_pair or may_be_confidence):
            return Output(None, scores)
        labelled = self._unnamed_labels()
        compared = labelled[: evidence.MOST_COMPARED]
        graded = [column for column in compared if evidence.restates(score, self.truth, column)]
        if graded and scores.ground != "chosen":
            if len(graded) == 1 and not score.shares_labels(self.truth):
                return Output(self.pool.take(Pick(graded, "only_fit")), None)
            why = f"{quoted(score.name)} may only say whether {quoted(graded[0].name)} is right."
            raise self._which_labels(graded, why)
        labelled = labelled or self._in_other_words()
        if labelled and may_be_confidence:
            why = f"{quoted(score.name)} may be the confidence in a predicted label."
            raise self._which_labels(labelled, why)
        return Output(None, scores)

    def _by_content(self) -> Output:
        possible = self._possible()
        labelled = [column for column in possible if column.shares_labels(self.truth)]
        scored = [column for column in possible if column.is_numeric and column not in labelled]
        if len(labelled) == 1:
            scored = [column for column in scored if not evidence.restates(column, self.truth, labelled[0])]
        labelled = labelled if self.pool.is_open("predicted") else []
        scored = scored if self.pool.is_open("score") else []
        if len(labelled) == 1 and not scored:
            return Output(self.pool.take(Pick(labelled, "only_fit")), None)
        if len(scored) == 1 and not labelled and not self._in_other_words():
            return Output(None, Scores({scored[0]: self.scores.class_in(scored[0])}, "only_fit"))
        if scored:
            rivals = labelled or self._in_other_words()
            if len(scored) <= evidence.MOST_RANKED:
                scored.sort(key=lambda column: (not column.in_unit_range, -evidence.kinship(column, self.truth)))
            raise which_column("score", scored, others=answers("predicted", rivals))
        raise which_column("predicted", labelled or self.pool.free)

    def _in_other_words(self) -> list[Profile]:
        """The columns that are named as predicted labels, and hold other words than the truth."""
        columns = self.pool.free if self.pool.is_open("predicted") else []
        named = (column for column in columns if names.says_predicted(column.name) or names.says_answer(column.name))
        return [column for column in named if column.recurs and column not in self.scores.named]


def labels_going_with(score: Profile, found: Sequence[Profile]) -> list[Profile]:
    """Of some columns of predicted labels, the one that is the same model's as a score; or none."""
    own = [column for column in found if is_one_model(score, column)] or found
    return [own[0]] if len(own) == 1 and not are_two_models(score, own[0]) else []


def could_be_output(column: Profile, truth: Profile) -> bool:
    """A column called `model` may hold the model's labels, in place of its name."""
    if names.says_stack(column.name):
        return evidence.follows(column, truth)
    is_about_rows = names.says_bookkeeping(column.name) or names.says_verdict(column.name)
    is_another_truth = names.says_truth(column.name) and not column.has_fractions
    is_constant_or_empty = column.variety == 1 < column.source.size and (column.has_fractions or not column.keys)
    return not (is_about_rows or is_another_truth or is_constant_or_empty or column.is_id)
