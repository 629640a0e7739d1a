"""The charts of a real model's scores."""

from collections.abc import Sequence
from functools import lru_cache

from ..analysis.evaluation import Evaluation
from ..core.axis import round_up
from ..core.calibration import Bin
from ..core.curves import Benefit
from ..words.glossary import TERMS
from ..words.numbers import amount, percent
from ..words.rules import at, setting
from . import charts
from .charts import Chart, Line
from .tradeoff import Tradeoff

# Its lines are drawn once, however often the threshold moves.
_tradeoff = lru_cache(maxsize=8)(Tradeoff)


def tradeoff(result: Evaluation) -> Tradeoff | None:
    """Curves need scores, and cases of both classes."""
    curves, there = result.scores and result.scores.curves, result.at_prevalence
    return _tradeoff(curves, there and there.weights) if curves else None


def over_thresholds(result: Evaluation) -> dict[str, Chart]:
    drawn, scores = tradeoff(result), result.scores
    if not drawn or not scores or not scores.best_f1:
        return {}
    where = setting(result.at_prevalence and result.at_prevalence.prevalence)
    threshold, counts = scores.best_f1
    peak = f"{where}, F1 peaks at {percent(drawn.weights.applied(counts).f1)}, with {at(threshold)}."
    # The rows with a predicted label may lack a class that the rows with a score have.
    now = result.counts if result.counts and result.counts.has_both_classes else None
    found = {
        "rates": drawn.rates(result.cut, None if result.cut is None else result.counts, peak),
        "roc": drawn.roc(now, TERMS["roc_auc"].value(result.metrics["roc_auc"].value)),
        "precision-recall": drawn.precision_recall(now),
    }
    if result.costs and result.costs.ratio and scores.cheapest:
        threshold, counts = scores.cheapest
        least = amount(drawn.weights.applied(counts).cost(result.costs.ratio))
        caption = f"{where}, the least is {least}, with {at(threshold)}."
        found["cost"] = drawn.cost(result.cut, result.counts, result.costs.ratio, caption)
    return found


def of_probabilities(result: Evaluation) -> dict[str, Chart]:
    if not result.scores or not result.scores.bins:
        return {}
    return {"calibration": _calibration(result.scores.bins), "decision-curve": _benefit(result.scores.net_benefit)}


def _calibration(bins: Sequence[Bin]) -> Chart:
    # With rare positives every group lies near zero, so the scale stops just above the highest.
    top = min(1, round_up(max(max(b.mean, b.observed.high or 0) for b in bins)))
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


def _benefit(benefits: Sequence[Benefit]) -> Chart:
    """A little of the scale lies under zero, where acting does more harm than good."""
    top = round_up(max(1e-6, *(max(b.model, b.flag_everything) for b in benefits)))
    bottom = -top / 4

    def height(benefit: float) -> float:
        return max(-1, (benefit - bottom) / (top - bottom))

    lines = [
        Line("main", "the model", charts.path((b.threshold, height(b.model)) for b in benefits)),
        Line("third", "flag everything", charts.path((b.threshold, height(b.flag_everything)) for b in benefits)),
        charts.no_skill(height(0), "flag nothing"),
    ]
    ticks = [(height(benefit), f"{benefit:g}") for benefit in (0, top / 2, top)]
    caption = "The model helps where its line is the highest. At 20%, one catch is worth four false alarms."
    return Chart("Decision curve", caption, "Threshold probability", "Net benefit", lines, y_ticks=ticks)
