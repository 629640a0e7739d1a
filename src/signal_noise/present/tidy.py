"""A result as tidy rows at full precision: one for each estimate, for a data frame or a spreadsheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.result import Result
from ..analysis.tags import TagReport
from ..core.estimate import Estimate

Row = dict[str, Any]
_FIGURES = ("metric", "value", "low", "high", "reason")


def rows(result: Result) -> list[Row]:
    """Every row has the same keys: those that say which part of the result it is about, and then the figures."""
    found = list(_rows(result))
    parts = dict.fromkeys(key for row in found for key in row if key not in _FIGURES)
    return [{key: row.get(key) for key in (*parts, *_FIGURES)} for row in found]


def _rows(result: Result) -> Iterator[Row]:
    yield from _of(result.metrics, {})
    if isinstance(result, Confusion | Evaluation) and result.at_prevalence:
        yield from _of(result.at_prevalence.metrics, {"prevalence": result.at_prevalence.prevalence})
    if isinstance(result, ClassReport):
        for label, estimates in result.classes.items():
            yield from _of(estimates, {"class": label})
    if isinstance(result, TagReport):
        for name, tag in result.tags.items():
            yield from _of(tag.metrics, {"tag": name})
    if isinstance(result, Measured):
        for column, groups in result.groups.items():
            for name, group in groups.items():
                yield from _of(group.metrics, {"column": column, "group": name, "n": group.n})
    if isinstance(result, Comparison):
        for name, model in result.models.items():
            yield from ({"model": name, **row} for row in _rows(model))
        for d in result.differences:
            yield from _of({d.metric: d.estimate}, {"model": d.first, "minus": d.second, "p_adjusted": d.p_adjusted})


def _of(estimates: Mapping[str, Estimate], part: Row) -> Iterator[Row]:
    for key, (value, low, high, reason, _) in estimates.items():
        figures = (None if figure is None else float(figure) for figure in (value, low, high))
        yield part | dict(zip(_FIGURES, (key, *figures, reason)))
