"""The pictures of a comparison."""

from typing import NamedTuple

from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..words import verdicts
from ..words.glossary import TERMS
from ..words.prose import listed, printable
from ..words.verdicts import Difference
from . import charts
from .axis import Axis
from .charts import Chart, Line
from .summary import values_of
from .tradeoff import Tradeoff

STYLES = ("main", "second", "third", "fourth")


class Row(NamedTuple):
    """One difference as shown. `places` are its value and its interval's ends on a scale with zero in the middle."""

    difference: Difference
    values: list[str]
    gap: str
    span: str
    p: str
    reading: str
    places: list[float]


class Drawn(NamedTuple):
    comparison: Comparison
    rows: dict[str, list[Row]]
    charts: list[Chart]


def draw(comparison: Comparison) -> Drawn:
    ends = [abs(end or 0) for difference in comparison.differences for end in difference.estimate[:3]]
    rows = {rival: [_row(comparison, d, max(ends) or 1) for d in pair] for rival, pair in comparison.pairs.items()}
    return Drawn(comparison, rows, _curves(comparison))


def _row(comparison: Comparison, d: Difference, reach: float) -> Row:
    values = values_of(comparison, d)
    reading = verdicts.READINGS[d.verdict] + (f": {printable(d.leader)} is higher" if d.verdict == "clear" else "")
    places = [0.5 + end / (2 * reach) for end in d.estimate[:3] if end is not None]
    return Row(
        d, values, verdicts.points(d.estimate.value), verdicts.span(d.estimate), verdicts.p_value(d.p), reading, places
    )


def _curves(comparison: Comparison) -> list[Chart]:
    """The first few models' curves, one over another."""
    curves = {
        name: Tradeoff(result.subject.require_sweep(), Axis())
        for name, result in comparison.models.items()
        if isinstance(result, Evaluation) and result.subject.sweep and result.metrics["roc_auc"].value is not None
    }
    if len(curves) < 2:
        return []
    shown = list(zip(STYLES, map(printable, curves), curves.values()))

    def caption(key: str) -> str:
        each = (
            f"{TERMS[key].value(comparison.models[name].metrics[key].value)} for {printable(name)}" for name in curves
        )
        return f"{TERMS[key].name} is {listed(each)}."

    roc = [Line(style, name, tradeoff.roc_path) for style, name, tradeoff in shown]
    precise = [Line(style, name, tradeoff.pr_path) for style, name, tradeoff in shown]
    floor = charts.no_skill(shown[0][2].prevalence, "no skill")
    return [
        Chart("ROC curves", caption("roc_auc"), "Negatives flagged", "Recall", [*roc, charts.diagonal("no skill")]),
        Chart("Precision against recall", caption("average_precision"), "Recall", "Precision", [*precise, floor]),
    ]
