"""The charts of a real model's scores, for Your data and for the report."""

from functools import cached_property
from math import inf

from ..analysis.evaluation import Evaluation
from ..analysis.two_class import TwoClass
from ..core.sweep import Sweep
from ..words.glossary import TERMS
from ..words.numbers import amount, percent
from . import charts
from .axis import Axis
from .charts import Chart, Line
from .tradeoff import Tradeoff


class Scored:
    def __init__(self, subject: TwoClass, sweep: Sweep) -> None:
        self.subject = subject
        unit = Axis(-1, 0) if subject.flipped else Axis(0, 1)
        axis = unit if subject.in_unit_range else Axis.around(sweep)
        self.tradeoff = Tradeoff(sweep, axis._replace(flipped=subject.flipped))
        self.is_cropped = not axis.low <= sweep.ends[0] <= sweep.ends[1] <= axis.high

    @classmethod
    def of(cls, subject: TwoClass) -> "Scored | None":
        """Curves need scores, and cases of both classes."""
        sweep = subject.sweep
        return cls(subject, sweep) if sweep and sweep.has_both_classes else None

    def charts(self, result: Evaluation) -> list[Chart]:
        tradeoff, hull = self.tradeoff, self.subject.hull
        best = hull.best_f1().threshold
        peak = percent(tradeoff.sweep.at(best).f1)
        found = [
            tradeoff.rates(result.cut, result.counts, f"On this file, F1 peaks at {peak}, {self._at(best)}."),
            tradeoff.roc(result.counts, TERMS["roc_auc"].value(result.metrics["roc_auc"].value)),
            tradeoff.precision_recall(result.counts),
        ]
        if result.costs and (ratio := result.costs.ratio):
            cheapest = hull.cheapest(ratio).threshold
            least = amount(tradeoff.sweep.at(cheapest).cost(ratio))
            found.append(
                tradeoff.cost(
                    result.cut, result.counts, ratio, f"On this file, the least is {least}, {self._at(cheapest)}."
                )
            )
        return found

    @cached_property
    def calibration(self) -> Chart:
        bins = self.subject.bins
        # With rare positives every group lies near zero, so the scale stops just above the highest.
        top = min(1, charts.round_up(max(max(b.mean, b.observed.high or 0) for b in bins)))
        points = [(b.mean / top, b.positives / b.cases / top) for b in bins]
        whiskers = [[(b.mean / top, (end or 0) / top) for end in (b.observed.low, b.observed.high)] for b in bins]
        lines = [
            Line("main", "", "".join(map(charts.path, whiskers))),
            Line("second", "", charts.path(points)),
            charts.diagonal("scores match what happened"),
        ]
        ticks = [(place, f"{100 * place * top:g}%") for place in (0, 0.5, 1)]
        caption = "Each dot is a group of cases with neighbouring scores. Its whisker is a 95% interval."
        return Chart("Calibration", caption, "Mean score", "Share positive", lines, points, ticks, ticks)

    def _at(self, threshold: float) -> str:
        return "with nothing flagged" if threshold == inf else f"near threshold {self.subject.own(threshold):.4g}"
