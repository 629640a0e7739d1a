"""A result as paragraphs and tables of plain text, for a terminal, a notebook or the clipboard."""

from collections.abc import Iterable, Iterator
from functools import singledispatch

from ..analysis.choice import Choice
from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.evaluation import Evaluation
from ..analysis.result import Result
from ..core.metrics import HEADLINE
from ..words import rules
from ..words.prose import Finding, plain
from . import tables
from .tables import Table

Block = str | Table
WIDEST_MATRIX = 12
# What a summary in brief keeps of the metrics, and leaves out of the findings: those that only restate or reassure.
_MAIN_METRICS = {*HEADLINE, "specificity", "f_beta", "roc_auc", "average_precision", "macro_f1", "balanced_accuracy"}
_MINOR_FINDINGS = {
    *("summary", "averages", "precision_lags", "recall_lags", "calibrated", "calibration_unknown"),
    *("cost_range", "better_cut", "many_comparisons"),
}


def summarise(result: Result, *, whole: bool = True) -> list[Block]:
    """The headline comes first. In brief, it aims at one screen, and keeps every warning."""
    blocks = [plain(result.headline), *_body(result, whole), " ".join(result.reading)]
    return [block for block in blocks if (block.rows if isinstance(block, Table) else block)]


@singledispatch
def _body(result: Result, whole: bool) -> Iterator[Block]:
    raise NotImplementedError(type(result))


@_body.register
def _confusion(result: Confusion, whole: bool) -> Iterator[Block]:
    summary, *others = result.findings
    yield summary.text
    yield tables.matrix(result.counts, result.words)
    yield tables.metrics(result.metrics, result.counts if result.costs else None)
    yield from _said(others, whole)
    yield from _costs_and_population(result, whole)


@_body.register
def _evaluation(result: Evaluation, whole: bool) -> Iterator[Block]:
    yield from _said(result.advice, whole)
    if whole and isinstance(result, Choice):
        yield tables.expected(result)
    if result.counts and (whole or not isinstance(result, Choice)):
        yield tables.matrix(result.counts, result.words)
    shown = {key: e for key, e in result.metrics.items() if whole or key in _MAIN_METRICS - {"balanced_accuracy"}}
    yield tables.metrics(shown, result.counts, "On this file" if result.at_prevalence else "Metrics")
    yield from _said((finding for finding in result.findings if finding not in result.advice), whole)
    yield from _costs_and_population(result, whole)
    if whole:
        yield tables.mistakes(result.mistakes, result.unit)


@_body.register
def _class_report(result: ClassReport, whole: bool) -> Iterator[Block]:
    fits = len(result.labels) <= WIDEST_MATRIX
    if whole:
        yield tables.class_matrix(result) if fits else tables.confusions(result)
    yield tables.metrics({key: e for key, e in result.metrics.items() if whole or key in _MAIN_METRICS})
    if whole or fits:
        yield tables.per_class(result)
    weakest, *others = result.findings
    yield weakest.text
    yield from _said(others, whole)
    if whole:
        yield tables.mistakes(result.mistakes, result.unit)


@_body.register
def _comparison(result: Comparison, whole: bool) -> Iterator[Block]:
    for rival, conclusions in result.conclusions.items():
        yield tables.gaps(result, rival)
        yield from _said(conclusions, whole)
    yield from _said(result.notes, whole)


def _said(findings: Iterable[Finding], whole: bool) -> Iterator[str]:
    return (finding.text for finding in findings if whole or finding.kind not in _MINOR_FINDINGS)


def _costs_and_population(result: Confusion | Evaluation, whole: bool) -> Iterator[Block]:
    if there := result.at_prevalence:
        yield tables.metrics(there.metrics, title=rules.setting(there.prevalence))
        yield from map(plain, there.sentences if whole else there.sentences[-1:])
    if result.costs and (whole or result.costs.ratio):
        if whole:
            yield tables.costs(result.costs)
        yield " ".join(map(plain, result.costs.sentences))
