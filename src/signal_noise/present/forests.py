"""Estimates as dots with their intervals, one row each: a model's groups, and the gaps between two models."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from ..analysis.comparison import Comparison
from ..analysis.evaluation import Evaluation
from ..analysis.groups import Group
from ..analysis.measured import Measured
from ..core.axis import round_up
from ..core.estimate import Estimate
from ..core.two_class import SHARES
from ..words import verdicts
from ..words.glossary import TERMS
from ..words.prose import counted, printable
from . import tables
from .charts import Ticks

# With fewer cases than this, a rate says little.
FEW = 20
_ABOUT = {
    "recall": "Positive cases caught",
    "specificity": "Negative cases cleared",
    "precision": "Flags that were right",
}


class Mark(NamedTuple):
    """`style` is `clear` (beyond luck), `luck`, `few` (too few cases to say), or `whole` (all cases)."""

    label: str
    value: str
    detail: str
    style: str
    # The value and then the ends of its interval, as far as they are known, from 0 at the left to 1 at the right.
    places: Sequence[float]


class Forest(NamedTuple):
    title: str
    caption: str
    marks: list[Mark]
    # The place of the upright line that the rows are judged against.
    reference: float | None
    ticks: Ticks


def of_groups(result: Measured, column: str) -> dict[str, Forest]:
    """For each metric that is shown by group. All have the same rows: the worst groups first."""
    assert result.breakdown
    groups, names = result.breakdown.groups[column], tables.worst_first(result, column)
    whole = Group(result.n, result.counts if isinstance(result, Evaluation) else None, result.metrics)
    weak = {(spot.group, spot.metric) for spot in result.weak_spots if spot.column == column}
    forests = {}
    for key in tables.group_metrics(result):
        rows = [("All cases", whole), *((name, groups[name]) for name in names)]
        estimates = [group.metrics.get(key, Estimate(None)) for _, group in rows]
        lowest = min((end for estimate in estimates for end in estimate[:2] if end is not None), default=0)
        start = 1 - min(1, round_up(max(1 - lowest, 0.01)))
        marks = []
        for (name, group), estimate in zip(rows, estimates):
            detail, cases = _base(key, group)
            style = "whole" if group is whole else "clear" if (name, key) in weak else "few" if cases < FEW else "luck"
            marks.append(
                Mark(printable(name, 40), TERMS[key].value(estimate.value), detail, style, _places(estimate, start, 1))
            )
        ticks = [(place, f"{100 * (start + place * (1 - start)):g}%") for place in (0, 0.5, 1)]
        reference = marks[0].places[0] if marks[0].places else None
        title = f"{TERMS[key].name} by {printable(column)}"
        forests[key] = Forest(title, _ABOUT.get(key, TERMS[key].question), marks, reference, ticks)
    return forests


def of_gaps(comparison: Comparison, rival: str) -> Forest:
    """Every rival's gaps share one scale, which reaches to both sides of zero."""
    ends = [end or 0 for d in comparison.differences for end in d.estimate[:3]]
    step = round_up(max(1e-4, max(0, *ends) - min(0, *ends)) / 4)
    steps = range(min(-1, floor(min(ends) / step)), max(1, ceil(max(ends) / step)) + 1)
    left, right = steps[0] * step, steps[-1] * step
    table, marks = tables.gaps(comparison, rival), []
    for d, (metric, ours, theirs, gap, span, _) in zip(comparison.pairs[rival], table.rows):
        style = {"clear": "clear", "unknown": "few"}.get(d.verdict, "luck")
        detail = f"{ours} against {theirs}. {verdicts.READINGS[d.verdict]}."
        marks.append(Mark(metric, f"{gap} ({span})" if span else gap, detail, style, _places(d.estimate, left, right)))
    ticks = [((n * step - left) / (right - left), verdicts.points(round(n * step, 9), 0)) for n in steps]
    first = printable(comparison.pairs[rival][0].first)
    return Forest(
        table.title,
        f"To the right of the line, {first} is ahead. Lines are 95% intervals.",
        marks,
        left / (left - right),
        ticks,
    )


def _places(estimate: Estimate, left: float, right: float) -> list[float]:
    return [(end - left) / (right - left) for end in estimate[:3] if end is not None]


def _base(key: str, group: Group) -> tuple[str, float]:
    """What a rate rests on: in words, and as a number of cases."""
    if group.counts and key in SHARES:
        hits, tries = SHARES[key].parts(group.counts)
        return f"{counted(hits)} of {counted(tries)}", min(tries, group.n)
    return f"{group.n:,} cases" if group.n != 1 else "1 case", group.n
