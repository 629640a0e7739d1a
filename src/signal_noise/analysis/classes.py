"""The evaluation of three classes or more."""

import heapq
from collections import Counter
from collections.abc import Sequence
from itertools import compress, islice
from operator import ne
from typing import Any

from ..cases import labels
from ..cases.decision import Decision
from ..cases.labels import Labels
from ..core import metrics, multiclass
from ..core.agreement import Grid, Margins
from ..words import class_findings
from . import positive
from .dataset import Dataset, Model
from .mistakes import Mistake
from .remarks import remarks
from .result import Reportable
from .suspects import MISTAKES_SHOWN

CLASS_METRICS = ("precision", "recall", "f1")


class ClassReport(Reportable):
    """`matrix` has a row for each predicted label. `classes` gives each label's metrics against the rest."""

    def __init__(self, names: Sequence[str], by_actual: Grid, reading: Sequence[str] = ()) -> None:
        self.labels, self.reading = list(names), list(reading)
        self.matrix = [list(row) for row in zip(*by_actual)]
        sums = Margins.of(by_actual)
        self.n, self.skipped, self.correct = sums.n, 0, sum(sums.diagonal)
        self.counts = dict(zip(names, multiclass.against_the_rest(sums)))
        self.classes = {
            name: {key: metrics.METRICS[key].estimate(counts) for key in CLASS_METRICS}
            for name, counts in self.counts.items()
        }
        self.metrics = multiclass.estimates(by_actual)
        wrong = (
            class_findings.Mixup(actual, predicted, cases)
            for actual, row in zip(names, by_actual)
            for predicted, cases in compress(zip(names, row), row)
            if actual != predicted
        )
        self.confusions = heapq.nlargest(MISTAKES_SHOWN, wrong, key=lambda mixup: mixup.cases)
        self.headline = class_findings.headline(self.counts)
        self.findings = list(class_findings.interpret(self.counts, self.confusions, self.metrics))
        self.mistakes: list[Mistake] = []
        self.unit = ""

    @classmethod
    def of(cls, data: Dataset, model: Model) -> "ClassReport":
        predicted = predicted_labels(data, model)
        names = predicted.present() | data.names
        keys = labels.in_natural_order(names)
        numbers = {key: number for number, key in enumerate(keys)}
        actual, answers = data.truth.recoded(numbers), predicted.recoded(numbers)
        grid = [[0] * len(keys) for _ in keys]
        pairs = zip(actual, answers)
        for (row, column), cases in Counter(pairs).items() if data.weights is None else zip(pairs, data.weights):
            grid[ord(row)][ord(column)] += cases
        inferred = [] if model.predicted else ["The class with the highest score is the prediction."]
        report = cls([names[key] for key in keys], grid, [*data.origin.reading, *inferred])
        report.skipped, report.unit = data.left_out.total(), data.origin.unit
        report.findings += remarks(data, report.correct)

        wrong = compress(range(len(actual)), map(ne, actual, answers))
        confidence = _confidence(data, model)
        rows = heapq.nlargest(MISTAKES_SHOWN, wrong, confidence.__getitem__) if confidence else wrong
        for index in islice(rows, MISTAKES_SHOWN):
            truth, answer = report.labels[ord(actual[index])], report.labels[ord(answers[index])]
            report.mistakes.append(Mistake(data.place(index), truth, answer, confidence[index] if confidence else None))
        return report

    def _facts(self) -> dict[str, Any]:
        return {
            "n": self.n,
            "skipped": self.skipped,
            "reading": self.reading,
            "labels": self.labels,
            "matrix": self.matrix,
            "classes": {name: {key: e.to_dict() for key, e in found.items()} for name, found in self.classes.items()},
            "confusions": [mixup._asdict() for mixup in self.confusions],
            "mistakes": [mistake.to_dict(self.unit) for mistake in self.mistakes],
        }


def predicted_labels(data: Dataset, model: Model) -> Labels:
    return model.predicted or positive.likeliest(data, model.scores)


def _confidence(data: Dataset, model: Model) -> Sequence[float]:
    if len(model.scores) > 1:
        return list(map(max, *(column.values for column in model.scores)))
    return model.scores[0].values if positive.is_confidence(data, model) else ()


def measure_grid(names: Sequence[str], by_actual: Grid, meaning: Sequence[Decision] = ()) -> ClassReport:
    return ClassReport(names, by_actual, [decision.sentence for decision in meaning])
