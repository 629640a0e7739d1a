"""Which columns hold the model's scores, and of which classes."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ...cases.decision import Ground
from ...cases.labels import PERHAPS_MISSING, conventional_pair, in_natural_order
from ...errors import InputError
from ...words.prose import listed, quoted
from .. import names
from ..options import NONE
from ..source import location
from . import classes, evidence, layout
from .pool import Pool, which_column
from .profile import Profile


class Scores(NamedTuple):
    """Each column, with the key of the class that it belongs to, if that is known."""

    of_class: dict[Profile, str | None]
    ground: Ground


class ScoreFinder:
    def __init__(self, pool: Pool, truth: Profile) -> None:
        self.pool, self.truth = pool, truth

    @cached_property
    def named(self) -> dict[Profile, str | None]:
        """The columns that are named as scores, and whose cells agree; each with the class in its name."""
        found = {column: self.class_in(column) for column in self.pool.free}
        return {column: key for column, key in found.items() if self._holds_scores(column, key is not None)}

    def class_in(self, column: Profile) -> str | None:
        if not self.pool.source.has_header:
            return None
        return classes.class_in(column.name, self.truth.all_keys, self.truth.name)

    def find(self, predicted: Profile | None) -> Scores | None:
        if chosen := self.pool.chosen("score"):
            return Scores({chosen: self._sure_class(chosen, predicted)}, "chosen")
        if not self.pool.is_open("score"):
            return None
        found = [column for column in self.named if column in self.pool.free and self._is_decisive(column, predicted)]
        if family := self._one_for_each_class(found, predicted):
            return family
        if predicted:
            found = self._going_with(predicted, found)
        if len(found) > 1:
            raise which_column("score", found, others=[(("score", NONE),)] if predicted else [])
        return Scores({found[0]: self._sure_class(found[0], predicted)}, "stated") if found else None

    def _holds_scores(self, column: Profile, names_a_class: bool) -> bool:
        if names.says_hindsight(column.name):
            return False
        if not names_a_class and names.says_about_output(column.name):
            return False
        if names.says_only_score(column.name):
            # Text under a plain name is kept, so that its first cell is reported as no number.
            holds_words = (column.recurs and len(column.keys) > 1) or column.shares_labels(self.truth)
            is_faulty = names.is_plain(column.name) and not holds_words
            return column.is_numeric or not column.keys or is_faulty
        if names_a_class or names.says_score(column.name) or names.says_predicted(column.name):
            return column.is_numeric and column.has_fractions and not column.shares_labels(self.truth)
        return False

    def is_output(self, column: Profile) -> bool:
        """Whether a column that is named as a score could be a model's. `credit_score` is more likely an input."""
        return self._is_surely_output(column) or (column.in_unit_range and names.says_model_score(column.name))

    def _is_surely_output(self, column: Profile) -> bool:
        name = column.name
        return bool(names.is_plain(name) or names.says_output(name) or self.named[column] or classes.number_in(name))

    def fits(self, score: Profile, predicted: Profile) -> bool:
        return evidence.explains(score, predicted) or evidence.may_be_confidence(score, self.truth)

    def _is_decisive(self, column: Profile, predicted: Profile | None) -> bool:
        """`forest_score` may be a model's or an input's: it must fit the labels, or be the only column of its kind."""
        if self._is_surely_output(column):
            return True
        if not self.is_output(column):
            return False
        if predicted:
            return self.fits(column, predicted)
        return not any(other.in_unit_range for other in self.pool.free if other not in self.named)

    def _going_with(self, predicted: Profile, found: Sequence[Profile]) -> list[Profile]:
        """Beside labels no score is needed: text, marks for right and wrong, and other models' are passed over."""
        if self.pool.options.count != NONE and layout.lists_pairs(self.truth, predicted):
            found = [column for column in found if not column.could_count]  # pandas' count() keeps a column's name.
        usable = [
            column
            for column in found
            if column.is_numeric and (column.has_fractions or not column.all_keys <= {"0", "1"})
            if not evidence.restates(column, self.truth, predicted)
            if column.in_unit_range or names.is_plain(column.name) or names.says_score(column.name)
        ]
        own = [column for column in usable if is_one_model(column, predicted)]
        if own and (names.subject(predicted.name) or self.pool.chosen("predicted")):
            return own
        if self.pool.chosen("predicted") and (len(usable) > 1 or any(are_two_models(one, predicted) for one in usable)):
            return []
        return [column for column in usable if len(usable) == 1 or self.fits(column, predicted)]

    def _one_for_each_class(self, found: Sequence[Profile], predicted: Profile | None) -> Scores | None:
        """None unless that is what the columns are. Beside labels, those that match no class are passed over."""
        if family := self._named_family(found):
            if not predicted:
                self._check_every_class_is_scored(family)
            elif evidence.are_ranked(list(family), predicted):
                return Scores({}, "only_fit")
            return Scores(dict(family), "stated")
        shares = [column for column in found if column.is_numeric]
        if len(shares) < 2 or not evidence.add_up_to_one(shares):
            return None
        if predicted:
            keys = evidence.classes_by_likeliest(shares, predicted)
            return Scores(dict(zip(shares, keys)), "only_fit")
        why = f"The names {_names(shares)} do not say which class each belongs to, as a name such as prob_cat would."
        raise which_class(self.pool, shares[-1], self.truth, why)

    def _named_family(self, found: Sequence[Profile]) -> dict[Profile, str]:
        """A class may have a score and be absent from the truth."""
        by_class = {column.name: key for column in found if (key := self.named[column]) is not None}
        if len(by_class) < 2 or len(set(by_class.values())) < len(by_class):
            return {}
        is_whole = evidence.add_up_to_one([self.pool.profiles[name] for name in by_class])
        others = [] if is_whole else [column.name for column in self.pool.free]
        siblings = classes.siblings(by_class, others, self.truth.all_keys)
        family = {self.pool.profiles[name]: key for name, key in siblings.items()}
        if self.truth.all_keys - set(siblings.values()) and "0" in set(siblings.values()) - self.truth.all_keys:
            return {}  # The columns count from 0, and the classes do not.
        if len(family) == 2 and not (is_whole and len(found) == 2):
            return {}  # `score_0` and `score_1` may as well be two models.
        return family

    def _check_every_class_is_scored(self, family: dict[Profile, str]) -> None:
        source = self.pool.source
        if unscored := self.truth.all_keys - set(family.values()) - PERHAPS_MISSING:
            row = min(map(self.truth.all_rows.index, unscored))
            label = self.truth.spellings[self.truth.all_rows[row]]
            raise InputError(
                f"{location(source, row)} has the class {quoted(label)}, which has no score column where other "
                "classes do. Correct it, add its column, leave it out, or evaluate one score alone.",
                "score",
                [column.name for column in family],
                others=[(("ignore", label),)],
            )

    def _sure_class(self, column: Profile, predicted: Profile | None) -> str | None:
        """The class in a lone score's name. A bare number may as well count models, or classes in some order."""
        key, number = self.class_in(column), classes.number_in(column.name)
        if self.pool.options.score_of is not None or not number or not self.pool.source.has_header:
            return key
        alike = [self.pool.profiles[name] for name in classes.numbered_alike(column.name, self.pool.source.names)]
        keys = list(map(self.class_in, alike))
        are_classes = evidence.add_up_to_one(alike) if len(alike) > 1 else names.says_probability(column.name)
        if are_classes and None not in keys:
            return key
        if predicted:
            return None  # The cut that gives the labels will show its class.
        pair = conventional_pair(self.truth.all_keys)
        if not are_classes and (number not in ("0", "1") or (pair and key == pair[0])):
            return None  # As a class or as a model, it means the same.
        why = f"The {number} in {quoted(column.name)} may be a class, or only a number."
        raise which_class(self.pool, column, self.truth, why)


def which_class(pool: Pool, score: Profile, truth: Profile, why: str) -> InputError:
    choices = [truth.spellings[key] for key in in_natural_order(truth.classes)]
    column = (("score", score.name),) if pool.is_open("score") else ()
    return InputError(
        f"{why} Which class does a high {quoted(score.name)} point to: {listed(map(quoted, choices), 'or')}?",
        others=[(*column, ("score_of", label)) for label in choices],
    )


def is_one_model(score: Profile, predicted: Profile) -> bool:
    """`confidence_b` goes with `pred_b`."""
    return names.subject(score.name) == names.subject(predicted.name)


def are_two_models(score: Profile, predicted: Profile) -> bool:
    first, second = names.subject(score.name), names.subject(predicted.name)
    return bool(first and second) and first != second


def _names(columns: Sequence[Profile]) -> str:
    return listed((quoted(column.name) for column in columns), most=4)
