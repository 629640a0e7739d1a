"""Each table, described once as data. It is drawn for a terminal, as Markdown and as HTML."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from ..analysis.choice import Choice
from ..analysis.classes import CLASS_METRICS, ClassReport
from ..analysis.comparison import Comparison
from ..analysis.costs import Costs
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.mistakes import Mistake
from ..analysis.tags import TagReport
from ..core.calibration import Bin
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.two_class import SHARES
from ..words import verdicts
from ..words.glossary import TERMS, current_wording
from ..words.numbers import amount, percent, with_interval
from ..words.prose import counted, printable
from ..words.verdicts import Difference
from ..words.vocabulary import Vocabulary
from .scoreboard import scores

MOST_GROUPS = 20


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


def matrix(c: Counts, words: Vocabulary, has_true_negatives: bool = True) -> Table:
    tp, fp, fn, tn = map(counted, c)
    cleared, negatives, n = map(counted, (c.cleared, c.negatives, c.n))
    if not has_true_negatives:
        tn, cleared, negatives, n = "not counted", "", "", ""
    return Table(
        "Confusion matrix",
        ["", f"Actual: {words.positive}", f"Actual: {words.negative}", "Total"],
        [
            [f"Predicted: {words.positive}", f"TP {tp}", f"FP {fp}", counted(c.flagged)],
            [f"Predicted: {words.negative}", f"FN {fn}", f"TN {tn}", cleared],
            ["Total", counted(c.positives), negatives, n],
        ],
    )


def metrics(estimates: Mapping[str, Estimate], counts: Counts | None = None, title: str = "Metrics") -> Table:
    """With counts, it gives what no skill would score. Its notes give the reason for each gap."""
    rows, reasons = [], {}
    for score in scores(estimates, counts):
        baseline = "" if score.no_skill is None else score.term.value(score.no_skill)
        rows.append([score.term.name, score.value, _fraction(score.key, counts), score.interval, baseline])
        reasons[score.term.name] = score.estimate.reason
    notes = _notes(reasons)
    return _without_empty_columns(
        Table(title, ["Metric", "Value", "n/N", "95% interval", "No skill"], rows, notes=notes)
    )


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


def tags(result: TagReport) -> Table:
    rows = [
        [printable(name), counted(counts.positives), *(in_one_cell(*item) for item in found.items())]
        for name, (counts, found) in result.tags.items()
    ]
    return Table("Each tag", ["Tag", "Cases", *(TERMS[key].name for key in CLASS_METRICS)], rows)


def groups(result: Measured, column: str, most: int = MOST_GROUPS) -> Table:
    assert result.breakdown
    each, keys = result.breakdown.groups[column], group_metrics(result)
    rows = [
        [printable(name), f"{each[name].n:,}", *(in_one_cell(key, each[name].metrics.get(key)) for key in keys)]
        for name in worst_first(result, column, most)
    ]
    notes = [f"These are the {most} weakest of {len(each):,} groups."] if len(each) > most else []
    if isinstance(result, Evaluation) and result.at_prevalence:
        notes.append(f"{TERMS['precision'].name} here is that of this file, not at the prevalence that you gave.")
    header = [printable(column), "Cases", *(TERMS[key].name for key in keys)]
    return Table(f"By {printable(column)}, weakest first", header, rows, notes=notes)


def group_metrics(result: Measured) -> list[str]:
    """Those that a group is shown with."""
    if isinstance(result, Evaluation):
        return ["recall", "specificity", "precision"] if result.counts else ["roc_auc"]
    return ["exact_match" if isinstance(result, TagReport) else "accuracy"]


def worst_first(result: Measured, column: str, most: int = MOST_GROUPS) -> list[str]:
    """Weak spots, and then by the most that the first metric could be: one unlucky case does not make a group worst."""
    assert result.breakdown
    each, key = result.breakdown.groups[column], group_metrics(result)[0]
    weak = {spot.group for spot in result.weak_spots if spot.column == column}

    def rank(name: str, part: str) -> tuple[bool, float]:
        figure = getattr(each[name].metrics.get(key), part, None)
        return name not in weak, inf if figure is None else figure

    return sorted(sorted(each, key=partial(rank, part="high"))[:most], key=partial(rank, part="value"))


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
    notes = _notes({TERMS[d.metric].name: d.estimate.reason for d in differences})
    header = ["Metric", *names, "Gap", "95% interval", "p"]
    return Table("{} minus {}, in points".format(*names), header, rows, notes=notes)


def in_one_cell(key: str, estimate: Estimate | None) -> str:
    value, interval = TERMS[key].with_interval(estimate or Estimate(None))
    return f"{value} ({interval})" if interval else value


def _notes(reasons: Mapping[str, str | None]) -> list[str]:
    """Each reason once, after the names of the metrics that it is about."""
    names: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        if reason:
            names.setdefault(reason, []).append(name)
    return [f"{', '.join(each)}: {reason}" for reason, each in names.items()]


def _values(comparison: Comparison, d: Difference) -> Iterator[str]:
    for name in (d.first, d.second):
        yield TERMS[d.metric].value(comparison.models[name].metrics_in_use[d.metric].value)


def _fraction(key: str, counts: Counts | None) -> str:
    """Clinical papers give each rate's two counts."""
    if counts and key in SHARES and current_wording() == "clinical":
        return "/".join(map(counted, SHARES[key].parts(counts)))
    return ""


def _score(score: float | None) -> str:
    return "" if score is None else f"{score:.6g}"


def _without_empty_columns(table: Table) -> Table:
    kept = [column for column in range(len(table.header)) if any(row[column] for row in table.rows)]
    return table._replace(
        header=[table.header[column] for column in kept],
        rows=[[row[column] for column in kept] for row in table.rows],
        text_columns=sum(column < table.text_columns for column in kept),
    )
