"""Each table, described once as data. It is drawn for a terminal, as Markdown and as HTML."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..analysis.choice import Choice
from ..analysis.classes import CLASS_METRICS, ClassReport
from ..analysis.comparison import Comparison
from ..analysis.costs import Costs
from ..analysis.evaluation import Evaluation
from ..analysis.mistakes import Mistake
from ..core.calibration import Bin
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..words import verdicts
from ..words.glossary import TERMS
from ..words.numbers import amount, percent, with_interval
from ..words.prose import counted, printable
from ..words.verdicts import Difference
from ..words.vocabulary import Vocabulary
from .scoreboard import scores


class Table(NamedTuple):
    """The first column names each row. So many `text_columns` hold words, and the others numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1
    # Sentences that belong under it.
    notes: Sequence[str] = ()
    # Whether it points at rows of the data, and so stays out of what is passed on.
    lists_rows: bool = False


def matrix(c: Counts, words: Vocabulary) -> Table:
    tp, fp, fn, tn = map(counted, c)
    return Table(
        "Confusion matrix",
        ["", f"Actual: {words.positive}", f"Actual: {words.negative}", "Total"],
        [
            [f"Predicted: {words.positive}", f"TP {tp}", f"FP {fp}", counted(c.flagged)],
            [f"Predicted: {words.negative}", f"FN {fn}", f"TN {tn}", counted(c.cleared)],
            ["Total", counted(c.positives), counted(c.negatives), counted(c.n)],
        ],
    )


def metrics(estimates: Mapping[str, Estimate], counts: Counts | None = None, title: str = "Metrics") -> Table:
    """With counts, it gives what no skill would score. Its notes give the reason for each gap."""
    rows = []
    reasons: dict[str, list[str]] = {}
    for score in scores(estimates, counts):
        baseline = "" if score.no_skill is None else score.term.value(score.no_skill)
        rows.append([score.term.name, score.value, score.interval, baseline])
        if score.estimate.reason:
            reasons.setdefault(score.estimate.reason, []).append(score.term.name)
    notes = [f"{', '.join(names)}: {reason}" for reason, names in reasons.items()]
    return _without_empty_columns(Table(title, ["Metric", "Value", "95% interval", "No skill"], rows, notes=notes))


def costs(found: Costs) -> Table:
    plans = zip(("The model", "Flag nothing", "Flag everything"), map(amount, found.plans))
    return Table("Costs", ["Plan", "In false alarms"], list(plans))


def expected(result: Choice) -> Table:
    there, estimates = result.at_prevalence, result.metrics_in_use
    rows = [
        [TERMS[key].name, TERMS[key].value(estimates[key].value), "unknown" if e.value is None else percent(e.value, 1)]
        for key, e in result.expected.items()
    ]
    return Table(
        "The chosen threshold", ["Metric", "At that prevalence" if there else "On this file", "On new data"], rows
    )


def calibration(bins: Sequence[Bin]) -> Table:
    rows = [[percent(b.mean, 1), counted(b.cases), *with_interval(b.observed, percent, 1)] for b in bins]
    return Table("Calibration", ["Mean score", "Cases", "Positive", "95% interval"], rows, text_columns=0)


def class_matrix(result: ClassReport) -> Table:
    names = [printable(label, 30) for label in result.labels]
    rows = [[name, *map(counted, row)] for name, row in zip(names, result.matrix)]
    return Table("Confusion matrix", ["Predicted ↓ Actual →", *names], rows)


def per_class(result: ClassReport) -> Table:
    rows = [
        [printable(label), counted(result.counts[label].positives), *(in_one_cell(*item) for item in found.items())]
        for label, found in result.classes.items()
    ]
    return Table("Each class against the rest", ["Class", "Cases", *(TERMS[key].name for key in CLASS_METRICS)], rows)


def confusions(result: ClassReport) -> Table:
    rows = [
        [printable(actual), printable(predicted), counted(cases), percent(cases / result.counts[actual].positives)]
        for actual, predicted, cases in result.confusions
    ]
    return Table("Commonest confusions", ["Actual", "Predicted", "Cases", "Share of the actual class"], rows, 2)


def mistakes(found: Sequence[Mistake], unit: str) -> Table:
    rows = [
        [str(m.place), printable(m.id or ""), printable(m.actual), printable(m.predicted), _score(m.score)]
        for m in found
    ]
    title = "Most confident mistakes" if any(m.score is not None for m in found) else "First mistakes"
    header = [unit.capitalize(), "Id", "Actual", "Predicted", "Score"]
    return _without_empty_columns(Table(title, header, rows, text_columns=4, lists_rows=True))


def gaps(comparison: Comparison, rival: str) -> Table:
    differences = comparison.pairs[rival]
    names = printable(differences[0].first), printable(rival)
    rows = [
        [
            TERMS[d.metric].name,
            *_values(comparison, d),
            verdicts.points(d.estimate.value),
            verdicts.span(d.estimate),
            verdicts.p_value(d.p_adjusted),
        ]
        for d in differences
    ]
    notes = list(dict.fromkeys(d.estimate.reason for d in differences if d.estimate.reason))
    header = ["Metric", *names, "Gap", "95% interval", "p"]
    return Table("{} minus {}, in points".format(*names), header, rows, notes=notes)


def in_one_cell(key: str, estimate: Estimate) -> str:
    value, interval = TERMS[key].with_interval(estimate)
    return f"{value} ({interval})" if interval else value


def _values(comparison: Comparison, d: Difference) -> Iterator[str]:
    for result in (comparison.models[d.first], comparison.models[d.second]):
        estimates = result.metrics_in_use if isinstance(result, Evaluation) else result.metrics
        yield TERMS[d.metric].value(estimates[d.metric].value)


def _score(score: float | None) -> str:
    return "" if score is None else f"{score:.6g}"


def _without_empty_columns(table: Table) -> Table:
    kept = [column for column in range(len(table.header)) if any(row[column] for row in table.rows)]
    return table._replace(
        header=[table.header[column] for column in kept],
        rows=[[row[column] for column in kept] for row in table.rows],
        text_columns=sum(column < table.text_columns for column in kept),
    )
