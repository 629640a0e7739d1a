"""A result as paragraphs and tables of plain text, for a terminal, a notebook or the clipboard."""

from collections.abc import Iterator, Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple

from ..analysis.choice import Choice
from ..analysis.classes import CLASS_METRICS, ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.consequences import Costs, Population
from ..analysis.evaluation import Evaluation
from ..analysis.mistakes import Mistake
from ..analysis.result import Result
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..words.glossary import TERMS
from ..words.numbers import amount, interval, percent
from ..words.prose import plain, printable
from ..words.verdicts import Difference, p_value, points, span
from ..words.vocabulary import Vocabulary
from .scoreboard import scores


class Table(NamedTuple):
    """The first column names each row; the others hold numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    # Whether it points at rows of the data, and so stays out of what is passed on.
    lists_rows: bool = False


Block = str | Table
WIDEST_MATRIX = 12


@singledispatch
def summarise(result: Result) -> Iterator[Block]:
    raise NotImplementedError(type(result))


@summarise.register
def _confusion(result: Confusion) -> Iterator[Block]:
    yield from filter(None, [" ".join(result.reading)])
    yield matrix(result.counts, result.words)
    yield from metric_blocks(result.metrics, result.counts)
    yield from (finding.text for finding in result.findings)
    yield from consequences(result.costs, result.at_prevalence)


@summarise.register
def _evaluation(result: Evaluation) -> Iterator[Block]:
    yield from filter(None, (" ".join(result.reading), plain(result.headline)))
    if isinstance(result, Choice):
        yield from (finding.text for finding in result.advice)
        rows = [
            [
                TERMS[key].name,
                TERMS[key].value(result.metrics[key].value),
                TERMS[key].value(e.value).replace("undefined", "unknown"),
            ]
            for key, e in result.expected.items()
        ]
        yield Table("The chosen threshold", ["Metric", "On this file", "Expect on new data"], rows)
    if result.counts:
        yield matrix(result.counts, result.words)
    yield from metric_blocks(result.metrics, result.counts)
    said = result.advice if isinstance(result, Choice) else ()
    yield from (finding.text for finding in result.findings if finding not in said)
    if result.costs:
        yield from consequences(result.costs, result.at_prevalence)
    yield from mistakes(result.mistakes, result.subject.data.origin.unit)


@summarise.register
def _class_report(result: ClassReport) -> Iterator[Block]:
    yield from filter(None, (" ".join(result.reading), plain(result.headline)))
    names = [printable(label, 30) for label in result.labels]
    if len(names) <= WIDEST_MATRIX:
        rows = [[name, *(f"{count:,}" for count in row)] for name, row in zip(names, result.matrix)]
        yield Table("Confusion matrix", ["Predicted ↓ Actual →", *names], rows)
    elif result.confusions:
        rows = [[f"{printable(m.actual)} → {printable(m.predicted)}", f"{m.cases:,}"] for m in result.confusions]
        yield Table("Commonest confusions", ["Actual → predicted", "Cases"], rows)
    yield from metric_blocks(result.metrics)
    yield per_class(result)
    yield from (finding.text for finding in result.findings)
    yield from mistakes(result.mistakes, result.unit)


@summarise.register
def _comparison(result: Comparison) -> Iterator[Block]:
    yield " ".join(result.reading)
    for rival, differences in result.pairs.items():
        yield from (finding.text for finding in result.conclusions[rival])
        names = [printable(differences[0].first), printable(rival)]
        rows = [
            [TERMS[d.metric].name, *values_of(result, d), points(d.estimate.value), span(d.estimate), p_value(d.p)]
            for d in differences
        ]
        yield Table("{} minus {}, in points".format(*names), ["Metric", *names, "Gap", "95% interval", "p"], rows)
        yield from dict.fromkeys(d.estimate.reason for d in differences if d.estimate.reason)
    yield from (finding.text for finding in result.remarks)


def values_of(comparison: Comparison, d: Difference) -> list[str]:
    return [TERMS[d.metric].value(comparison.models[name].metrics[d.metric].value) for name in (d.first, d.second)]


def per_class(result: ClassReport) -> Table:
    rows = [
        [printable(label), f"{result.counts[label].positives:,}", *(_with_interval(*item) for item in found.items())]
        for label, found in result.classes.items()
    ]
    return Table("Each class against the rest", ["Class", "Cases", *(TERMS[key].name for key in CLASS_METRICS)], rows)


def _with_interval(key: str, estimate: Estimate) -> str:
    term = TERMS[key]
    return f"{term.value(estimate.value)} ({interval(estimate, term.written, term.digits - 1)})".removesuffix(" ()")


def mistakes(found: Sequence[Mistake], unit: str) -> Iterator[Block]:
    if found:
        scored = found[0].score is not None
        header = [unit.capitalize(), "Actual", "Predicted", "Score"][: 3 + scored]
        rows = [[str(m.place), printable(m.actual), printable(m.predicted), f"{m.score or 0:.6g}"] for m in found]
        yield Table(
            "Most confident mistakes" if scored else "First mistakes",
            header,
            [r[: len(header)] for r in rows],
            lists_rows=True,
        )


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
    for score in scores(estimates, counts):
        baseline = "" if score.no_skill is None else score.term.value(score.no_skill)
        rows.append([score.term.name, score.value, score.interval, *([baseline] if counts else [])])
        if score.estimate.reason:
            reasons.setdefault(score.estimate.reason, []).append(score.term.name)
    yield Table(title, ["Metric", "Value", "95% interval", *(["No skill"] if counts else [])], rows)
    yield from (f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
