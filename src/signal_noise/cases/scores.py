"""What a model's score is: a probability, a confidence or a mere ranking; and which class it belongs to."""

import re
from functools import cached_property
from math import floor
from typing import NamedTuple

from ..core import ranking
from ..core.columns import Column
from ..core.sweep import Scores, Sweep
from ..errors import InputError
from ..words.numbers import exact
from ..words.prose import listed, quoted
from . import labels
from .cases import Cases, ScoreColumn, ScoreKind
from .classes import Classes
from .decision import Decision, Ground
from .scale import Scale
from .stated import Stated
from .typed import LARGEST_SCORE

# A cut explains the predicted labels if it gives all but this share of each.
_UNEXPLAINED = 0.05
_KINDS = {
    "probability": "the probability of a class",
    "confidence": "the confidence in the predicted label",
    "measure": "a measure that only ranks the cases",
}


class Evidence(NamedTuple):
    """The cases that have this score, with the number of each one's class and of its predicted class."""

    cases: Cases
    column: int
    score: ScoreColumn
    actual: Column
    predicted: Column | None


class ScoreReader:
    """Settles one score, for a given positive class. Each decision goes to `decisions`."""

    def __init__(self, evidence: Evidence, classes: Classes, positive: int, stated: Stated, is_lower: bool) -> None:
        self.evidence, self.classes, self.positive, self.stated = evidence, classes, positive, stated
        self.is_lower = is_lower
        self.score, self.name = evidence.score, quoted(evidence.score.name)
        self.low, self.high = self.score.values.ends()
        self.decisions: list[Decision] = []

    def scale(self) -> Scale | None:
        """None where the score does not speak of the positive class."""
        self._check_values()
        kind = self._kind()
        top = 100 if kind != "measure" and self.high > 1 else 1
        scale = Scale(self.score.name, self.evidence.column, self.low, self.high, kind, top)
        if self.is_lower:
            self._decide("lower_is_positive", "yes", "chosen", f"Lower values of {self.name} mean positive.")
            return scale._replace(is_flipped=True)
        if kind == "confidence":
            return self._checked(scale, "score_is") if len(self.classes.names) <= 2 else None
        return self._of_owner(scale)

    def _kind(self) -> ScoreKind:
        kind, ground, why = self._kind_and_ground()
        self._decide("score_is", kind, ground, f"{self.name} is read as {_KINDS[kind]}, {why}.", kind != "confidence")
        return kind

    def _kind_and_ground(self) -> tuple[ScoreKind, Ground, str]:
        named_as = self.score.named_as
        if chosen := self.stated.score_is:
            if chosen not in self._possible_kinds():
                raise self._ask_kind(f"{self.name} cannot be {_KINDS[chosen]}.")
            return chosen, "chosen", "as you chose"
        if named_as == "measure":
            return "measure", "stated", "as its name or its unit says"
        if self._named_owner is None and not self.is_lower and self._is_confidence():
            if named_as == "confidence":
                return "confidence", "stated", "as its name says"
            return "confidence", "only_fit", "since no cut of it gives the labels, and it never favours another"
        if self.low < 0 or self.high > 1:
            return "measure", "only_fit", "since it does not lie within 0 to 1"
        if named_as or self._named_owner is not None:
            return "probability", "stated", "as its name and its range say"
        if self.low < 0.5 <= self.high:
            return "probability", "only_fit", "since it lies within 0 to 1, on both sides of 0.5"
        return "measure", "only_fit", "since it stays on one side of 0.5, and its name says nothing more"

    def _is_confidence(self) -> bool:
        """Whether it is the confidence in the predicted label, whichever that was. In doubt, the user is asked."""
        is_named, many = self.score.named_as == "confidence", len(self.classes.names) > 2
        is_high = 1 / max(2, len(self.classes.names)) <= self.low and self.high <= 1
        if self.evidence.predicted is None:
            if is_named and is_high:
                raise self._ask_kind(f"{self.name} is never under 0.5, and no column says which label it is sure of.")
            return False
        sides = self._sides
        fits = is_high or (is_named and (many or self._favours_each_label()))
        if not all(side.total for side in sides):
            # With one label predicted, any cut explains it. Both readings agree where that is the score's own class.
            if is_high and not is_named and not sides[self._usual_owner != self.positive].total:
                raise self._ask_kind(f"{self.name} is high in every row, though the model gives only one label.")
            return fits and is_named
        if self._direction == 1 or (self._direction == -1 and not (is_named and fits)):
            return False
        if fits and not self._direction:
            return True
        raise self._ask_kind(
            f"{self.name} could be the confidence in the predicted label, or the score of one class."
            if self._direction
            else f"No cut of {self.name} gives the predicted labels, and it is not plainly the confidence in them."
        )

    def _favours_each_label(self) -> bool:
        """A confidence may dip under one half. A probability of one class would stay there for the other."""
        half = 50 if self.high > 1 else 0.5
        means = (side.sum_of(side.unsorted) / side.total for side in self._sides if side.total)
        return "confidence" in self._possible_kinds() and min(means) >= half

    def _of_owner(self, scale: Scale) -> Scale | None:
        owner, ground = self._owner()
        names = self.classes.names
        belongs = f"{self.name} belongs to {quoted(names[owner])}"
        if owner == self.positive or (ground is None and scale.kind == "measure"):
            higher = f"Higher values of {self.name} mean {quoted(names[self.positive])}."
            self._decide("score_of", names[self.positive], ground or "stated", higher, is_routine=True)
            return self._checked(scale, "positive") if self._rests_on_negation(ground) else scale
        if len(names) > 2:
            return None
        if scale.kind == "measure":
            self._decide("score_of", names[owner], ground or "stated", f"{belongs}, so its low values mean positive.")
            return self._checked(scale._replace(is_flipped=True), "score_of")
        self._decide("score_of", names[owner], ground or "stated", f"{belongs}, so {scale.top} minus it is used.")
        return self._checked(scale._replace(is_complement=True), "score_of")

    def _owner(self) -> tuple[int, Ground | None]:
        """The class that the score belongs to. With no ground, that is only what is usual."""
        if self._named_owner is not None:
            return self._named_owner, "stated" if self.stated.score_of is None else "chosen"
        if self._direction == 1:
            return self.positive, "only_fit"
        if self._direction == -1 and len(self.classes.names) == 2:
            return 1 - self.positive, "only_fit"
        return self._usual_owner, None

    @cached_property
    def _named_owner(self) -> int | None:
        if self.stated.score_of is None:
            return self.classes.find(self.score.of_class)
        return self.classes.require(self.stated.score_of, "score_of")

    @property
    def _usual_owner(self) -> int:
        return self.positive if self.classes.conventional is None else self.classes.conventional

    def _rests_on_negation(self, ground: Ground | None) -> bool:
        return ground is None and self.stated.positive is None and bool(labels.negated_pair(self.classes.loose_keys))

    @cached_property
    def _sides(self) -> list[Scores]:
        """The scores of the cases that are predicted positive, and of those that are predicted another class."""
        cases, _, score, _, predicted = self.evidence
        masks = _by_answer(predicted, self.positive, self.classes.stray) if predicted else ()
        return [Scores(score.values.select(mask), cases.counts and cases.counts.select(mask)) for mask in masks]

    @cached_property
    def _direction(self) -> int:
        """1 where a cut turns high scores into the label "positive", −1 where it turns low ones, and else 0."""
        if self.evidence.predicted is None or not all(side.total for side in self._sides):
            return 0
        flagged, cleared = self._sides
        return 1 if _lies_above(flagged, cleared) else -1 if _lies_above(cleared, flagged) else 0

    def _checked(self, scale: Scale, option: str) -> Scale:
        """A conversion of ours must not be what makes a model look worse than a coin."""
        cases, _, score, actual, predicted = self.evidence
        if getattr(self.stated, option) is not None:
            return scale
        scores = scale.oriented(score.values, predicted and predicted.equals(self.positive))
        sweep = Sweep.of(scores, actual.equals(self.positive), cases.counts)
        if not sweep.has_both_classes or ranking.area(sweep) >= 0.5:
            return scale
        doubt = f"{self.decisions[-1].sentence} Read so, it ranks the cases worse than a coin."
        if option == "score_is":
            raise self._ask_kind(doubt)
        names = self.classes.names
        if option == "positive":
            both = [(("positive", name), ("score_of", name)) for name in names]
            raise InputError(f"{doubt} Which label is the positive one, that the score belongs to?", others=both)
        raise InputError(f"{doubt} Which class does it belong to: {listed(map(quoted, names), 'or')}?", option, names)

    def _check_values(self) -> None:
        if max(-self.low, self.high) > LARGEST_SCORE:
            raise InputError(f"{self.name} holds an infinite score, or one beyond 1e300. Replace it.")
        if self.stated.score_is == "measure":
            return
        for end in (self.low, self.high):
            if not 0 <= end <= 1 and end == floor(end) and self._is_code(end):
                where = self.evidence.cases.where(self.score.values.equals(end).rows(1)[0])
                raise InputError(
                    f"{self.name} holds {exact(end)} at {where}, far from its other values. Is that a code for a "
                    "missing score, to leave out, or a real value of a measure?",
                    "ignore",
                    [exact(end)],
                    [(("score_is", "measure"),)],
                )

    def _is_code(self, value: float) -> bool:
        """Whole numbers among probabilities are codes, and so are nines far beyond all other values."""
        values = self.score.values
        if self.low == self.high:
            return False
        rest = values.select(values.differs(value))
        if re.fullmatch(r"-9{2,}|9{3,}", exact(value)) and 5 * max(map(abs, rest.ends())) < abs(value):
            return True
        inside = values.select((values >= 0) & (values <= 1))
        outside = values.select((values < 0) | (values > 1))
        if self.score.named_as == "measure" or len(inside) <= len(outside) or outside.differs(outside.rounded()).sum():
            return False
        codes, _ = outside.distinct()
        are_codes = len(codes) == 1 or (len(codes) <= 3 and min(map(abs, codes)) >= 9)
        return are_codes and inside.differs(inside.rounded()).sum() > 2

    def _possible_kinds(self) -> list[ScoreKind]:
        if self.low < 0 or self.high > 100:
            return ["measure"]
        return ["probability", "confidence", "measure"] if self.evidence.predicted else ["probability", "measure"]

    def _ask_kind(self, doubt: str) -> InputError:
        kinds = self._possible_kinds()
        unused = [(("score", "none"),)] if self.evidence.predicted else []
        return InputError(f"{doubt} Is it {listed((_KINDS[kind] for kind in kinds), 'or')}?", "score_is", kinds, unused)

    def _decide(self, what: str, value: str, ground: Ground, sentence: str, is_routine: bool = False) -> None:
        self.decisions.append(Decision(what, value, ground, sentence, is_routine))


def _by_answer(predicted: Column, positive: int, stray: int) -> tuple[Column, Column]:
    return predicted.equals(positive), predicted.differs(positive) & (predicted < stray)


def _lies_above(upper: Scores, lower: Scores) -> bool:
    cut = upper.lowest(floor(_UNEXPLAINED * upper.total) + 1)
    return lower.below(cut) >= (1 - _UNEXPLAINED) * lower.total
