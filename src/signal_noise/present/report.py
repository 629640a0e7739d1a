"""The report: one small file with no script and no row of the data, the same from the page and the command."""

from typing import Any

from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.result import Result
from ..analysis.tags import TagReport
from ..words import glossary
from ..words.costs import share
from . import comparison as comparing
from . import figures, forests, heat_map, rendering, tables, two_classes
from .scoreboard import scores

_PARTS = ("result", "heat", "board", "tags", "tradeoff", "calibration_table", "groups", "compared")


def html(result: Result, comparison: Comparison | None = None) -> str:
    """A comparison may come alone, or with one model's result."""
    context: dict[str, Any] = dict.fromkeys(_PARTS)
    with glossary.wording(result.terms):
        if isinstance(result, Comparison):
            comparison = result
            context["models"] = {name: _scores(model) for name, model in result.models.items()}
        elif isinstance(result, Measured):
            context |= _of_one_model(result)
        if comparison:
            context["compared"] = comparing.draw(comparison)
        return rendering.render("report.html", lead=result, share_of=share, **context)


def _of_one_model(result: Measured) -> dict[str, Any]:
    found: dict[str, Any] = {
        "result": result,
        "groups": {column: forests.of_groups(result, column) for column in figures.shown_columns(result)},
    }
    if isinstance(result, TagReport):
        return found | {"tags": tables.tags(result), "averages": scores(result.metrics)}
    if isinstance(result, ClassReport):
        return found | heat_map.context(result)
    assert isinstance(result, Evaluation)
    return found | two_classes.context(result)


def _scores(model: Measured) -> object:
    return scores(model.metrics, model.counts if isinstance(model, Evaluation) else None)
