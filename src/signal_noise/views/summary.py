"""A result as paragraphs and tables of plain text, for a terminal, a notebook or the clipboard."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..analysis.confusion import Confusion
from ..analysis.consequences import Costs, Population
from ..analysis.result import Result
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.metrics import METRICS
from ..explain.glossary import TERMS
from ..explain.numbers import amount, percent
from ..explain.prose import plain
from ..explain.vocabulary import Vocabulary


class Table(NamedTuple):
    """The first column names each row; the others hold numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = str | Table


def summarise(result: Result) -> list[Block]:
    findings = [finding.text for finding in result.findings]
    if isinstance(result, Confusion):
        tables = [matrix(result.counts, result.words), *metric_blocks(result.metrics, result.counts)]
        return [*tables, *findings, *consequences(result.costs, result.at_prevalence)]
    return [*findings]


def consequences(costs: Costs, population: Population | None) -> Iterator[Block]:
    if costs.ratio is not None:
        plans = {"The model": costs.model, "Flag nothing": costs.flag_nothing, "Flag everything": costs.flag_everything}
        yield Table("Costs", ["Plan", "In false alarms"], [[plan, amount(cost or 0)] for plan, cost in plans.items()])
    yield from map(plain, costs.sentences)
    if population:
        estimates = {"precision": population.precision, "npv": population.npv}
        yield from metric_blocks(estimates, title=f"Where {percent(population.prevalence, 2)} are positive")
        yield from map(plain, population.sentences)


def matrix(c: Counts, words: Vocabulary) -> Table:
    return Table(
        "Confusion matrix",
        ["", f"Actual: {words.positive}", f"Actual: {words.negative}", "Total"],
        [
            [f"Predicted: {words.positive}", f"TP {c.tp:,}", f"FP {c.fp:,}", f"{c.flagged:,}"],
            [f"Predicted: {words.negative}", f"FN {c.fn:,}", f"TN {c.tn:,}", f"{c.cleared:,}"],
            ["Total", f"{c.positives:,}", f"{c.negatives:,}", f"{c.n:,}"],
        ],
    )


def metric_blocks(
    estimates: Mapping[str, Estimate], counts: Counts | None = None, title: str = "Metrics"
) -> Iterator[Block]:
    """A table of metrics, then the reason for each gap in it. With counts, it gives what no skill would score."""
    rows = []
    reasons: dict[str, list[str]] = {}
    for key, estimate in estimates.items():
        term = TERMS[key]
        rows.append([term.name, term.value(estimate.value), term.interval(estimate)])
        if counts:
            rows[-1].append("" if estimate.value is None else term.value(METRICS[key].no_skill(counts)))
        if estimate.reason:
            reasons.setdefault(estimate.reason, []).append(term.name)
    yield Table(title, ["Metric", "Value", "95% interval", *(["No skill"] if counts else [])], rows)
    yield from (f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
