"""The report: one small file with no script and no row of the data, the same from the page and the command."""

from typing import Any

from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..analysis.result import Result
from . import heat_map, rendering, two_classes
from .comparison import draw
from .scoreboard import scores


def html(result: Result, comparison: Comparison | None = None) -> str:
    """A comparison may come alone, or after one model's result."""
    context: dict[str, Any] = dict.fromkeys(("result", "heat", "board", "tradeoff", "calibration_table", "compared"))
    if isinstance(result, Comparison):
        comparison = result
        context["models"] = {
            name: scores(model.metrics, model.counts if isinstance(model, Evaluation) else None)
            for name, model in result.models.items()
        }
    elif isinstance(result, ClassReport):
        context |= heat_map.context(result)
    elif isinstance(result, Evaluation):
        context |= two_classes.context(result)
    if comparison:
        context["compared"] = draw(comparison)
    return rendering.render("report.html", lead=result, **context)
