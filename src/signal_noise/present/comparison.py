"""The pictures of a comparison."""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..words import verdicts
from ..words.glossary import TERMS
from ..words.prose import listed, printable
from ..words.verdicts import Difference
from . import charts, score_charts, tables
from .charts import Chart, Line

STYLES = ("main", "second", "third", "fourth")


class Row(NamedTuple):
    """One difference as shown. `places` are its value and its interval's ends on a scale with zero in the middle."""

    difference: Difference
    # As in `tables.gaps`: the metric, each model's value, the gap, its interval and its p-value.
    cells: Sequence[str]
    reading: str
    places: list[float]


class Drawn(NamedTuple):
    comparison: Comparison
    rows: dict[str, list[Row]]
    charts: dict[str, Chart]


def draw(comparison: Comparison) -> Drawn:
    reach = max(abs(end or 0) for difference in comparison.differences for end in difference.estimate[:3]) or 1
    rows = {
        rival: [_row(d, cells, reach) for d, cells in zip(pair, tables.gaps(comparison, rival).rows)]
        for rival, pair in comparison.pairs.items()
    }
    return Drawn(comparison, rows, _curves(comparison))


def _row(d: Difference, cells: Sequence[str], reach: float) -> Row:
    reading = verdicts.READINGS[d.verdict] + (f": {printable(d.leader)} is higher" if d.verdict == "clear" else "")
    return Row(d, cells, reading, [0.5 + end / (2 * reach) for end in d.estimate[:3] if end is not None])


def _curves(comparison: Comparison) -> dict[str, Chart]:
    """The first few models' curves, one over another."""
    results = {name: result for name, result in comparison.models.items() if isinstance(result, Evaluation)}
    curves = {name: drawn for name, result in results.items() if (drawn := score_charts.tradeoff(result))}
    if len(curves) < 2:
        return {}
    shown = list(zip(STYLES, map(printable, curves), curves.values()))

    def caption(key: str) -> str:
        each = (f"{TERMS[key].value(results[name].metrics_in_use[key].value)} for {printable(name)}" for name in curves)
        return f"{TERMS[key].name} is {listed(each)}."

    roc = [Line(style, name, tradeoff.roc_path) for style, name, tradeoff in shown]
    precise = [Line(style, name, tradeoff.pr_path) for style, name, tradeoff in shown]
    floor = charts.no_skill(shown[0][2].prevalence, "no skill")
    return {
        "roc": Chart(
            "ROC curves", caption("roc_auc"), "Negatives flagged", "Recall", [*roc, charts.diagonal("no skill")]
        ),
        "precision-recall": Chart(
            "Precision against recall", caption("average_precision"), "Recall", "Precision", [*precise, floor]
        ),
    }
