"""What the cases mean: every decision that changes a number, made once, on all the rows, with counts honoured."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.columns import Column
from ..errors import InputError
from ..words import row_findings
from ..words.prose import Finding, quoted
from . import label_checks, labels, missing, positive, spellings
from .cases import Cases, Output
from .classes import Classes
from .decision import Decision, Ground
from .labels import MAX_CLASSES, PERHAPS_MISSING
from .scale import Scale
from .scores import Evidence, ScoreReader
from .spellings import Census
from .stated import Stated

# A truth with more spellings than this is refused before they are looked at.
_MOST_SPELLINGS = 25 * MAX_CLASSES


class Meaning(NamedTuple):
    """It holds for any part of the cases: a group, a fold or one model is never interpreted again."""

    classes: Classes
    # The number of the class for each code: in the truth, and in each model's labels.
    truth_numbers: Sequence[int]
    predicted_numbers: Sequence[Sequence[int]]
    # None where every class is judged in turn.
    positive: int | None = None
    scales: Sequence[Scale | None] = ()
    decisions: Sequence[Decision] = ()
    findings: Sequence[Finding] = ()
    # Cases with a truth that were left out for lack of a prediction.
    unanswered: int = 0

    def actual(self, cases: Cases) -> Column:
        return cases.truth.codes.recoded(self.truth_numbers)

    def predicted(self, cases: Cases, model: int) -> Column | None:
        """The number of each row's predicted class. Without labels, it is the likeliest of three classes or more."""
        output = cases.outputs[model]
        if output.predicted:
            return output.predicted.codes.recoded(self.predicted_numbers[model])
        if len(output.scores) <= 2:
            return None
        by_class = self.scores_by_class(output)
        which, _ = cases.truth.codes.leaders(list(by_class.values()))
        return which.recoded(list(by_class))

    def has_strays(self, model: int) -> bool:
        """Whether any of a model's spellings is no class."""
        return self.classes.stray in self.predicted_numbers[model]

    def scores_by_class(self, output: Output) -> dict[int, Column]:
        """In the order of the classes."""
        found = ((self.classes.find(score.of_class), score.values) for score in output.scores)
        return dict(sorted(((number, values) for number, values in found if number is not None), key=lambda x: x[0]))


def interpret(cases: Cases, stated: Stated, needs_positive: bool = False) -> tuple[Cases, Meaning]:
    """The cases that can be used, and what they mean. Raises `InputError` with a question where that is open."""
    if len(cases.truth.spellings) > _MOST_SPELLINGS:
        raise labels.not_classes(cases.truth.name, cases.truth.spellings)
    truth = Census(cases.truth, cases, stated.labels)
    each = [output.predicted and Census(output.predicted, cases, stated.labels) for output in cases.outputs]
    marks = spellings.marks_of_missing(truth, list(filter(None, each)))
    usable, unanswered = missing.without_missing(cases, truth, each, marks)
    if len(usable) < len(cases):
        truth = truth.recounted(usable.truth, usable)
        each = [old and new and old.recounted(new, usable) for old, (_, new, _) in zip(each, usable.outputs)]

    classes = _classes(usable, truth, list(filter(None, each)), marks, stated)
    numbers = [classes.numbers(census, marks) if census else [] for census in each]
    meaning = Meaning(classes, classes.numbers(truth, marks), numbers, unanswered=unanswered)
    found = positive.find(usable, classes, stated)
    if not _is_for_one_class(usable, meaning, stated, needs_positive, found is not None):
        meaning = meaning._replace(decisions=list(_likeliest(usable)))
    elif found is None:
        raise positive.question(classes)
    else:
        meaning = meaning._replace(positive=found[0], decisions=[found[1]])
        meaning = _with_scales(usable, _translated(meaning, each, marks, stated), stated)
    return usable, _with_label_notes(meaning, truth, each, stated)


def _classes(cases: Cases, truth: Census, predictions: list[Census], marks: set[str], stated: Stated) -> Classes:
    label_checks.check_truth(truth, not predictions and all(len(output.scores) == 1 for output in cases.outputs))
    spellings.check_merges(truth)
    scored = [score.of_class for output in cases.outputs for score in output.scores if score.of_class]
    label_checks.check_no_odd_labels(truth, {key for census in predictions for key in census.sizes}, scored)
    classes = Classes.of(cases, truth, predictions, marks)
    for census in predictions:
        label_checks.check_are_answers(census, set(classes.keys), marks)
        if stated.predicted_positive is None:
            label_checks.check_same_codes(truth, census, classes.keys, marks)
    return classes


def _is_for_one_class(cases: Cases, meaning: Meaning, stated: Stated, is_needed: bool, is_known: bool) -> bool:
    """Whether one class is set against the rest, where otherwise each is judged in turn."""
    implied = (stated.positive, stated.predicted_positive, stated.score_of) != (None, None, None)
    if is_needed or implied or stated.lower_is_positive or stated.lower:
        return True
    if not all(output.predicted or len(output.scores) > 2 for output in cases.outputs):
        return True
    classes = meaning.classes
    has_strays = any(map(meaning.has_strays, range(len(cases.outputs))))
    return len(classes.names) <= 2 and (is_known or not has_strays)


def _likeliest(cases: Cases) -> Iterator[Decision]:
    if not all(output.predicted for output in cases.outputs):
        yield Decision("predicted", "none", "only_fit", "The class with the highest score is the prediction.")


def _translated(meaning: Meaning, predictions: list[Census | None], marks: set[str], stated: Stated) -> Meaning:
    """With the predictions that use other words than the truth numbered by the user's word for positive."""
    word, classes = stated.predicted_positive, meaning.classes
    if word is None or meaning.positive is None:
        return meaning
    numbers = list(meaning.predicted_numbers)
    for model, census in enumerate(predictions):
        if census and (len(predictions) == 1 or classes.stray in numbers[model]):
            numbers[model] = classes.translated(census, marks, word, meaning.positive)
    decision = Decision("predicted_positive", word, "chosen", f"The model’s word for positive is {quoted(word)}.")
    return meaning._replace(predicted_numbers=numbers, decisions=[*meaning.decisions, decision])


def _with_scales(cases: Cases, meaning: Meaning, stated: Stated) -> Meaning:
    assert meaning.positive is not None
    models = [output.name for output in cases.outputs]
    if unknown := [name for name in stated.lower if name not in models]:
        raise InputError(f"{quoted(unknown[0])} is not one of the models.", "lower", models)
    scales, decisions = [], list(meaning.decisions)
    for model, output in enumerate(cases.outputs):
        scale = None
        if evidence := _evidence(cases, meaning, model):
            is_lower = stated.lower_is_positive or output.name in stated.lower
            reader = ScoreReader(evidence, meaning.classes, meaning.positive, stated, is_lower)
            scale = reader.scale()
            decisions += reader.decisions
        if scale is None and output.predicted is None and len(output.scores) <= 2:
            name = meaning.classes.names[meaning.positive]
            raise InputError(f"{quoted(output.name)} is not a score of {quoted(name)}.", "score")
        scales.append(scale)
    return meaning._replace(scales=scales, decisions=decisions)


def _evidence(cases: Cases, meaning: Meaning, model: int) -> Evidence | None:
    """Of the positive class's own score, or else of the first."""
    cases = missing.scored(cases, model)
    output = cases.outputs[model]
    if not output.scores or not len(cases):
        return None
    owners = [meaning.classes.find(score.of_class) for score in output.scores]
    column = owners.index(meaning.positive) if meaning.positive in owners else 0
    predicted = meaning.predicted(cases, model) if output.predicted else None
    return Evidence(cases, column, output.scores[column], meaning.actual(cases), predicted)


def _with_label_notes(meaning: Meaning, truth: Census, each: list[Census | None], stated: Stated) -> Meaning:
    classes, findings, decisions = meaning.classes, [], list(meaning.decisions)
    if merged := list(classes.merged([truth, *filter(None, each)])):
        findings.append(row_findings.labels_merged(merged))
    if stated.labels == "exact":
        decisions.append(Decision("labels", "exact", "chosen", "Labels are taken as they are written."))
    elif merged or stated.labels:
        ground: Ground = "chosen" if stated.labels else "only_fit"
        decisions.append(Decision("labels", "loose", ground, "Spellings of one label are merged.", is_routine=True))
    if doubtful := [name for key, name in zip(classes.keys, classes.names) if key in PERHAPS_MISSING - {"-"}]:
        findings.append(row_findings.perhaps_missing(doubtful))
    return meaning._replace(decisions=decisions, findings=findings)
