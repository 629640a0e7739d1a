"""The pictures of a threshold, shared by Threshold and Your data: the two distributions, and the curves."""

from fractions import Fraction
from functools import cached_property
from math import inf
from typing import NamedTuple

from ..core.axis import Axis, round_numbers, round_up
from ..core.counts import Counts
from ..core.curves import BARS, Curves
from ..core.prevalence import ClassWeights
from ..core.sweep import Sweep
from ..words.glossary import TERMS, false_alarm_rate
from ..words.numbers import amount, percent
from . import charts
from .charts import Chart, Line

# A class whose tallest bar is under this share of the other's is magnified.
FAINTEST = 0.25


class Half(NamedTuple):
    """One class's bars, in a plot as high as the tallest bar of all."""

    flagged: str
    cleared: str
    magnified: int


class Tradeoff:
    """What does not depend on the threshold is worked out once, so that dragging it costs little."""

    def __init__(self, curves: Curves, weights: ClassWeights | None = None) -> None:
        """With `weights`, precision, F1 and costs are those of another population."""
        self.curves, self.axis, self.weights = curves, curves.axis, weights or ClassWeights()
        self.positives, self.negatives = map(sum, curves.bars)
        self._along_axis = [(place, self.weights.applied(counts)) for place, counts in curves.along_axis]
        self.prevalence = self._along_axis[0][1].prevalence
        self._cost_lines: tuple[Fraction, float, list[Line]] | None = None

    @classmethod
    def of(cls, sweep: Sweep) -> "Tradeoff":
        """Of scores from 0 to 1."""
        return cls(Curves.of(sweep, Axis()))

    @property
    def ticks(self) -> charts.Ticks:
        sign = -1 if self.axis.flipped else 1
        return [(place, charts.short(sign * self.axis.score(place))) for place in (0, 0.5, 1)]

    def halves(self, threshold: float | None) -> list[Half]:
        edge = self.axis.place(inf if threshold is None else threshold) * BARS
        halves = []
        for heights, magnified in self._bars:
            spans = [(bar + 0.08, bar + 0.92, height) for bar, height in enumerate(heights) if height]
            left = "".join(_bar(start, min(end, edge), height) for start, end, height in spans if start < edge)
            right = "".join(_bar(max(start, edge), end, height) for start, end, height in spans if end > edge)
            halves.append(Half(left, right, magnified) if self.axis.flipped else Half(right, left, magnified))
        return halves

    def rates(self, threshold: float | None, counts: Counts | None, caption: str) -> Chart:
        now = [] if counts is None else _rates(self.weights.applied(counts))
        dots = [(self.axis.place(threshold or 0), rate) for rate in now if rate is not None]
        precision, recall = TERMS["precision"], TERMS["recall"]
        labels = precision.in_sentence, recall.in_sentence, "F1"
        lines = [*map(Line, ("second", "third", "main"), labels, self._rate_paths)]
        lines.append(charts.no_skill(self.prevalence, f"no-skill {precision.in_sentence}"))
        return Chart(
            f"{precision.name}, {recall.in_sentence} and F1", caption, "Threshold", "", lines, dots, self.ticks
        )

    def roc(self, now: Counts | None, area: str) -> Chart:
        dots = [_roc_point(now)] if now else []
        here = "".join(f" Now {percent(y)} of positives and {percent(x)} of negatives are flagged." for x, y in dots)
        lines = [Line("main", "", self.roc_path), charts.diagonal("no skill")]
        return Chart(
            "ROC curve", f"The area under it is {area}.{here}", false_alarm_rate(), TERMS["recall"].name, lines, dots
        )

    def precision_recall(self, now: Counts | None) -> Chart:
        precision, recall = TERMS["precision"], TERMS["recall"]
        dots, caption = [], "Every threshold at once."
        if now and now.flagged:
            x, y = _pr_point(self.weights.applied(now))
            dots, caption = (
                [(x, y)],
                f"Now {precision.in_sentence} is {percent(y)} at {percent(x)} {recall.in_sentence}.",
            )
        elif now:
            caption = f"Nothing is flagged now, so there is no {precision.in_sentence}."
        lines = [
            Line("main", "", self.pr_path),
            charts.no_skill(self.prevalence, f"no skill, {percent(self.prevalence)}"),
        ]
        return Chart(
            f"{precision.name} against {recall.in_sentence}", caption, recall.name, precision.name, lines, dots
        )

    def cost(self, threshold: float | None, counts: Counts | None, ratio: Fraction, least: str) -> Chart:
        if not self._cost_lines or self._cost_lines[0] != ratio:
            self._cost_lines = ratio, *self._costs(float(ratio))
        _, top, lines = self._cost_lines
        dots, here = [], ""
        if threshold is not None and counts:
            now = float(self.weights.applied(counts).cost(ratio))
            dots = [(self.axis.place(threshold), min(1, now / top))]
            here = f" Now it is {amount(now)}{', above the chart' if now > top else ''}."
        ticks = [(share, charts.short(share * top)) for share in (0, 0.5, 1)]
        return Chart(
            "Cost of the mistakes", least + here, "Threshold", "In false alarms", lines, dots, self.ticks, ticks
        )

    @cached_property
    def roc_path(self) -> str:
        return charts.path([*map(_roc_point, self.curves.along_ranks), (0, 0)])

    @cached_property
    def pr_path(self) -> str:
        return charts.path(map(_pr_point, map(self.weights.applied, self.curves.along_ranks)))

    @cached_property
    def _rate_paths(self) -> list[str]:
        """Of precision, recall and F1."""
        places, counts = zip(*self._along_axis)
        each = zip(*map(_rates, counts))
        return [charts.path((x, y) for x, y in zip(places, rates) if y is not None) for rates in each]

    def _costs(self, ratio: float) -> tuple[float, list[Line]]:
        """The scale stops a little above no skill: flagging everything can cost so much that it would hide the dip."""
        _, some = self._along_axis[0]
        simple = min(ratio * some.positives, some.negatives)
        top = round_up(1.5 * simple)
        curve = charts.path((x, min(2, (ratio * c.fn + c.fp) / top)) for x, c in self._along_axis)
        plan = "everything" if simple == some.negatives else "nothing"
        return top, [Line("main", "", curve), charts.no_skill(simple / top, f"no skill: flag {plan}")]

    @cached_property
    def _bars(self) -> list[tuple[list[float], int]]:
        tallies = self.curves.bars
        tallest = max(map(max, tallies))
        bars = []
        for tally in tallies:
            factor = next(n for n in round_numbers() if n * max(tally) >= FAINTEST * tallest)
            bars.append(([cases * factor / tallest for cases in tally], int(factor)))
        return bars


def _bar(start: float, end: float, height: float) -> str:
    return f"M{start:.2f} 0V{max(height, 0.01):.2f}H{end:.2f}V0"


def _rates(c: Counts) -> list[float | None]:
    return [c.precision if c.flagged else None, c.recall, c.f1]


def _roc_point(c: Counts) -> charts.Point:
    return c.false_alarm_rate, c.recall


def _pr_point(c: Counts) -> charts.Point:
    return c.recall, c.precision
