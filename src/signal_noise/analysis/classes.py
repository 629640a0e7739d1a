"""The evaluation of three classes or more."""

import heapq
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from ..cases import missing
from ..cases.cases import Cases
from ..cases.decision import Decision
from ..cases.meaning import Meaning
from ..core import agreement, metrics, multiclass
from ..core.agreement import Grid
from ..core.class_scores import ClassScores
from ..core.columns import Column
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.multiclass import ClassTable
from ..errors import InputError
from ..words import class_findings, row_findings
from ..words.class_findings import Mixup
from . import account, mistakes
from .binary import answered
from .measured import Measured
from .result import plain_data

CLASS_METRICS = ("precision", "recall", "f1")
STRAYS = "(no class)"


@plain_data
class ClassReport(Measured):
    """`matrix` has a row for each predicted label. The last may pool the answers that are no class."""

    labels: list[str]
    matrix: list[list[int]]
    # Each label against the rest, and each class's metrics there.
    counts: dict[str, Counts]
    classes: dict[str, dict[str, Estimate]]
    confusions: list[Mixup]


def measure_grid(names: Sequence[str], by_actual: Grid, meaning: Sequence[Decision] = ()) -> ClassReport:
    report = _of_table(names, ClassTable.of(by_actual), len(names))
    return replace(report, reading=[decision.sentence for decision in meaning], meaning=list(meaning))


def measure(every_case: Cases, meaning: Meaning, model: int) -> ClassReport:
    cases, predicted = answered(every_case, meaning, model)
    if predicted is None:
        raise InputError("No row has a predicted label.", "predicted", ["none"])
    strays = account.strays(cases, meaning, model)
    names = [*meaning.classes.names, *([STRAYS] if strays else [])]
    table = _table(cases, meaning.actual(cases), predicted, len(names))
    report = _of_table(names, table, len(meaning.classes.names))

    scored = missing.scored(every_case, model)
    of_scores = _score_metrics(scored, meaning, model)
    differ = of_scores and min(cases.n, scored.n) < every_case.n
    bases = [row_findings.different_bases(cases.n, scored.n)] if differ else []
    return replace(
        report,
        **account.of(every_case, meaning.decisions, cases.n),
        metrics=report.metrics | of_scores,
        findings=[*report.findings, *strays, *bases, *account.findings(every_case, meaning, sum(table.sums.diagonal))],
        mistakes=mistakes.of_many_classes(cases, meaning, model, predicted),
        unit=cases.origin.unit,
    )


def averages(cases: Cases, meaning: Meaning, model: int) -> dict[str, Estimate]:
    """The metrics alone, for a group of the cases that have an answer. It may hold far fewer classes than the whole."""
    actual, predicted = meaning.actual(cases), meaning.predicted(cases, model)
    assert predicted
    if cases.amounts and not cases.amounts.sum():
        return {}
    present = sorted({*actual.distinct()[0], *predicted.distinct()[0]})
    numbers = [bisect_left(present, number) for number in range(present[-1] + 1)]
    table = _table(cases, actual.recoded(numbers), predicted.recoded(numbers), len(present))
    return metrics.class_estimates(table) | _score_metrics(missing.scored(cases, model), meaning, model)


def _table(cases: Cases, actual: Column, predicted: Column, size: int) -> ClassTable:
    cell_of_row = actual.paired(predicted, size)
    grid = agreement.square(cell_of_row.tally(size**2, cases.amounts).tolist())
    return ClassTable.of(grid, cases.sampling and cases.sampling.by_cell(cell_of_row, size**2))


def _of_table(names: Sequence[str], table: ClassTable, classes: int) -> ClassReport:
    """The first so many names are classes."""
    counts = dict(zip(names, multiclass.against_the_rest(table.sums)))
    of_classes = {name: counts[name] for name in names[:classes]}
    each = {}
    for number, (name, c) in enumerate(of_classes.items()):
        cells = table.cells_of(number)
        each[name] = {key: metrics.METRICS[key].estimate(c, cells) for key in CLASS_METRICS}
    wrong = (
        Mixup(actual, predicted, cases)
        for actual, row in zip(names, table.grid)
        for predicted, cases in compress(zip(names, row), row)
        if actual != predicted
    )
    confusions = heapq.nlargest(mistakes.SHOWN, wrong, key=lambda mixup: mixup.cases)
    estimates = metrics.class_estimates(table)
    seen = map(sum, agreement.square(table.cells.cases)) if table.cells else table.sums.actual
    return ClassReport(
        n=table.sums.n,
        metrics=estimates,
        findings=list(class_findings.interpret(of_classes, confusions, estimates, dict(zip(names, seen)))),
        headline=class_findings.headline(of_classes),
        labels=list(names),
        matrix=[list(row) for row in zip(*table.grid)],
        counts=counts,
        classes=each,
        confusions=confusions,
    )


def _score_metrics(cases: Cases, meaning: Meaning, model: int) -> dict[str, Estimate]:
    """Where every class has a score."""
    by_class = meaning.scores_by_class(cases.outputs[model])
    if len(by_class) < max(3, len(meaning.classes.names)) or not len(cases):
        return {}
    return metrics.class_score_estimates(ClassScores(meaning.actual(cases), by_class, cases.amounts))
