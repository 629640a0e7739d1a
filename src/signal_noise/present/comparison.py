"""The pictures of a comparison."""

from typing import NamedTuple

from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..words.glossary import TERMS, false_alarm_rate
from ..words.prose import listed, printable
from . import charts, forests, score_charts
from .charts import Chart, Line
from .forests import Forest

STYLES = ("main", "second", "third", "fourth")


class Drawn(NamedTuple):
    comparison: Comparison
    gaps: dict[str, Forest]
    charts: dict[str, Chart]


def draw(comparison: Comparison) -> Drawn:
    gaps = {rival: forests.of_gaps(comparison, rival) for rival in comparison.pairs}
    return Drawn(comparison, gaps, _curves(comparison))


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
    precision, recall = TERMS["precision"], TERMS["recall"]
    against = f"{precision.name} against {recall.in_sentence}"
    return {
        "roc": Chart(
            "ROC curves", caption("roc_auc"), false_alarm_rate(), recall.name, [*roc, charts.diagonal("no skill")]
        ),
        "precision-recall": Chart(
            against, caption("average_precision"), recall.name, precision.name, [*precise, floor]
        ),
    }
