"""A result as paragraphs and tables of plain text, for a terminal, a notebook or the clipboard."""

from collections.abc import Iterable, Iterator
from functools import singledispatch

from ..analysis.choice import Choice
from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.result import Result
from ..analysis.tags import TagReport
from ..core.estimate import Estimate
from ..core.metrics import HEADLINE
from ..words import glossary, rules
from ..words.prose import Finding, plain
from . import tables
from .tables import Table

Block = str | Table
WIDEST_MATRIX = 12
_FEW_GROUPS = 6
# What a summary in brief keeps of the metrics, and leaves out of the findings: those that only restate or reassure.
_MAIN_METRICS = {*HEADLINE, "specificity", "f_beta", "roc_auc", "average_precision", "macro_f1", "macro_roc_auc"}
_MINOR_FINDINGS = {
    *("summary", "averages", "precision_lags", "recall_lags", "calibrated", "calibration_unknown"),
    *("cost_range", "better_cut", "many_comparisons", "groups_searched", "thresholds_chosen"),
}


def summarise(result: Result, *, whole: bool = True) -> list[Block]:
    """The headline comes first. In brief, it aims at one screen, and keeps every warning."""
    with glossary.wording(result.terms):
        blocks = [*body(result, whole), " ".join(result.reading)]
    return [block for block in blocks if (block.rows if isinstance(block, Table) else block)]


@singledispatch
def body(result: Result, whole: bool) -> Iterator[Block]:
    raise NotImplementedError(type(result))


@body.register
def _confusion(result: Confusion, whole: bool) -> Iterator[Block]:
    summary, *others = result.findings
    yield summary.text
    yield tables.matrix(result.counts, result.words, has_true_negatives=result.costs is not None)
    yield tables.metrics(result.metrics, result.counts if result.costs else None)
    yield from _said(others, whole)
    if there := result.at_prevalence:
        yield tables.metrics(there.metrics, title=rules.setting(there.prevalence))
    yield from _consequences(result, whole)


@body.register
def _measured(result: Measured, whole: bool) -> Iterator[Block]:
    yield from (verdict.finding.text for verdict in result.requirements)
    yield plain(result.headline)
    yield from _figures(result, whole)
    advice = result.advice if isinstance(result, Evaluation) else []
    yield from _said((finding for finding in result.general_findings if finding not in advice), whole)
    if isinstance(result, Evaluation):
        yield from _consequences(result, whole)
    yield from _said(result.breakdown.findings if result.breakdown else (), whole)
    for column in result.groups:
        yield tables.groups(result, column, tables.MOST_GROUPS if whole else _FEW_GROUPS)
    if whole:
        yield tables.mistakes(result.mistakes, result.unit)


@body.register
def _comparison(result: Comparison, whole: bool) -> Iterator[Block]:
    if len(result.conclusions) > 1:
        yield result.headline
    for rival, (verdict, *others) in result.conclusions.items():
        yield verdict.text
        yield tables.gaps(result, rival)
        yield from _said(others, whole)
    yield from _said(result.notes, whole)


@singledispatch
def _figures(result: Measured, whole: bool) -> Iterator[Block]:
    raise NotImplementedError(type(result))


@_figures.register
def _of_two_classes(result: Evaluation, whole: bool) -> Iterator[Block]:
    yield " ".join(_said(result.advice, whole))
    there = result.at_prevalence
    if whole and isinstance(result, Choice):
        yield tables.expected(result)
    if result.counts and (whole or not (there or result.groups or isinstance(result, Choice))):
        yield tables.matrix(result.counts, result.words)
    if whole or not there:
        yield tables.metrics(_main(result.metrics, whole), result.counts, "On this file" if there else "Metrics")
    if there:
        estimates = there.metrics if whole else _main(result.metrics_in_use, whole)
        yield tables.metrics(estimates, title=rules.setting(there.prevalence))


@_figures.register
def _of_many_classes(result: ClassReport, whole: bool) -> Iterator[Block]:
    fits = len(result.labels) <= WIDEST_MATRIX
    if whole:
        yield tables.class_matrix(result) if fits else tables.confusions(result)
    yield tables.metrics(_main(result.metrics, whole))
    if whole or fits:
        yield tables.per_class(result)
    if not whole:
        yield result.findings[0].text


@_figures.register
def _of_tags(result: TagReport, whole: bool) -> Iterator[Block]:
    yield tables.metrics(result.metrics)
    if whole or len(result.tags) <= WIDEST_MATRIX:
        yield tables.tags(result)


def _main(estimates: dict[str, Estimate], whole: bool) -> dict[str, Estimate]:
    kept = _MAIN_METRICS | ({"npv"} if glossary.current_wording() == "clinical" else set())
    return {key: estimate for key, estimate in estimates.items() if whole or key in kept}


def _said(findings: Iterable[Finding], whole: bool) -> Iterator[str]:
    return (finding.text for finding in findings if whole or finding.kind not in _MINOR_FINDINGS)


def _consequences(result: Confusion | Evaluation, whole: bool) -> Iterator[Block]:
    if there := result.at_prevalence:
        yield " ".join(map(plain, there.sentences if whole or isinstance(result, Confusion) else there.sentences[-1:]))
    if result.costs and (whole or result.costs.ratio):
        if whole:
            yield tables.costs(result.costs)
        yield " ".join(map(plain, result.costs.sentences))
