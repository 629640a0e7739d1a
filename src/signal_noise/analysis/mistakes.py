"""The rows that a model gets most wrong, so that people can go and look."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from ..cases.cases import Cases
from ..cases.meaning import Meaning
from ..core.columns import Column
from .binary import Binary, Scored

SHOWN = 10
# Found once, so that moving the threshold need not search for them.
_worst_scored: "WeakKeyDictionary[Scored, dict[str, list[int]]]" = WeakKeyDictionary()


@dataclass(frozen=True)
class Mistake:
    """A wrong answer and its `place`: a line of a file, or an index."""

    place: int
    actual: str
    predicted: str
    score: float | None
    # Among two classes, `fn` or `fp`; the row's index in its source; and its id, where rows have one.
    cell: str = field(default="", repr=False)
    row: int = field(default=0, repr=False)
    id: str | None = field(default=None, repr=False)

    @classmethod
    def at(
        cls, cases: Cases, row: int, actual: str, predicted: str, score: float | None = None, cell: str = ""
    ) -> "Mistake":
        source_row, id_of = cases.source_row(row), cases.origin.id_of
        return cls(cases.place(row), actual, predicted, score, cell, source_row, id_of(source_row) if id_of else None)


def of_two_classes(binary: Binary, cut: float | None, most: int | None = SHOWN) -> list[Mistake]:
    """Misses and then false alarms: the most confident where there are scores, or else the first."""
    scored, labelled = binary.scored, binary.labelled
    if scored and cut is not None:
        cases, rows = scored.cases, _wrong_at(scored, cut, most)
    elif labelled:
        cases, wrong = labelled.cases, labelled.flags ^ labelled.is_positive
        scored = scored if scored and len(scored.cases) == len(cases) == len(binary.cases) else None
        scores = scored.scores if scored else None
        rows = _worst_by_cell(scores, wrong & labelled.is_positive, wrong & labelled.flags, most)
    else:
        return []
    found = []
    for cell, answer in (("fn", binary.words.negative), ("fp", binary.words.positive)):
        for row in rows[cell]:
            score = scored.scale.in_own_units(scored.scores[row]) if scored else None
            stray = _stray(cases, binary.meaning, binary.model, row) if cut is None else None
            found.append(_mistake(cases, binary.meaning, row, stray or answer, score, cell))
    return found


def of_many_classes(
    cases: Cases, meaning: Meaning, model: int, predicted: Column, most: int | None = SHOWN
) -> list[Mistake]:
    confidence = _confidence(cases, model, len(meaning.classes.names))
    rows = _extreme(confidence, meaning.actual(cases).differs(predicted), most, highest=True)
    found = []
    for row in rows:
        answer = _stray(cases, meaning, model, row) or meaning.classes.names[predicted[row]]
        found.append(_mistake(cases, meaning, row, answer, confidence[row] if confidence else None))
    return found


def _mistake(cases: Cases, meaning: Meaning, row: int, answer: str, score: float | None, cell: str = "") -> Mistake:
    actual = meaning.classes.names[meaning.truth_numbers[cases.truth.codes[row]]]
    return Mistake.at(cases, row, actual, answer, score, cell)


def _stray(cases: Cases, meaning: Meaning, model: int, row: int) -> str | None:
    """The answer as it was written, if it is no class."""
    labels = cases.outputs[model].predicted
    if labels and meaning.predicted_numbers[model][labels.codes[row]] == meaning.classes.stray:
        return str(labels.spellings[labels.codes[row]])
    return None


def _wrong_at(scored: Scored, cut: float, most: int | None) -> dict[str, list[int]]:
    scores, is_positive = scored.scores, scored.is_positive
    if most != SHOWN:
        return _worst_by_cell(scores, is_positive & (scores < cut), ~is_positive & (scores >= cut), most)
    if scored not in _worst_scored:
        lowest, highest = scored.sweep.positives.values[:SHOWN], scored.sweep.negatives.values[-SHOWN:]
        low = is_positive & (scores <= lowest[-1]) if len(lowest) else is_positive
        high = ~is_positive & (scores >= highest[0]) if len(highest) else ~is_positive
        _worst_scored[scored] = _worst_by_cell(scores, low, high, SHOWN)
    worst = _worst_scored[scored].items()
    return {cell: [row for row in rows if (scores[row] >= cut) == (cell == "fp")] for cell, rows in worst}


def _worst_by_cell(scores: Column | None, misses: Column, alarms: Column, most: int | None) -> dict[str, list[int]]:
    return {"fn": _extreme(scores, misses, most, highest=False), "fp": _extreme(scores, alarms, most, highest=True)}


def _extreme(scores: Column | None, mask: Column, most: int | None, highest: bool) -> list[int]:
    """The marked rows with the lowest scores, or the highest; with no scores, the first."""
    if scores is None:
        return mask.rows(most).tolist()
    rows = mask.rows()
    theirs = 0.0 - scores.take(rows) if highest else scores.take(rows)
    if most and len(rows) > most:
        near = theirs <= theirs.sorted()[most - 1]
        rows, theirs = rows.select(near), theirs.select(near)
    return rows.take(theirs.order()[:most]).tolist()


def _confidence(cases: Cases, model: int, classes: int) -> Column | None:
    """How sure the model was of each answer, where its scores say. It orders the mistakes, and changes no number."""
    scores = cases.outputs[model].scores
    if not scores or any(score.values.differs(score.values).sum() for score in scores):
        return None
    if len(scores) > 1:
        return scores[0].values.leaders([score.values for score in scores])[1]
    _, values, of_class, named_as, *_ = scores[0]
    low, high = values.ends()
    return values if of_class is None and (named_as == "confidence" or 1 / classes <= low <= high <= 1) else None
