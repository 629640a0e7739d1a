"""The panels for costs and for another population, under any two-class matrix."""

from math import log
from typing import NamedTuple

from ..analysis.costs import Costs, Population
from ..core import metrics
from ..core.counts import Counts
from ..core.prevalence import chance_after
from ..words.glossary import TERMS
from ..words.numbers import percent
from ..words.vocabulary import Vocabulary
from . import charts

# Prevalence runs along its log odds, so that 1 in 10,000 and 1 in 2 both have room.
_RAREST, _COMMONEST = 1e-4, 0.99


class Panels(NamedTuple):
    costs: Costs
    # Each plan's name, its cost, and that as a share of the highest.
    plans: list[tuple[str, float, float]]
    population: Population | None
    chart: charts.Chart | None


def draw(counts: Counts, words: Vocabulary, costs: Costs | None, population: Population | None) -> Panels | None:
    if costs is None:
        return None
    names = words.model, "flag nothing", "flag everything"
    bars = [(name, cost, cost / (max(costs.plans) or 1)) for name, cost in zip(names, costs.plans)]
    chart = _chart(counts, population) if counts.has_both_classes else None
    return Panels(costs, bars, population, chart)


def _place(prevalence: float) -> float:
    low, here, high = (log(share / (1 - share)) for share in (_RAREST, prevalence, _COMMONEST))
    return (here - low) / (high - low)


_GRID = [(_place(share), share) for share in (1 / (1 + 10 ** (-step / 5)) for step in range(-20, 11))]
_TICKS = [(_place(share), percent(share)) for share in (1e-4, 0.01, 0.5, 0.99)]


def _chart(c: Counts, population: Population | None) -> charts.Chart:
    lines = []
    if (after_yes := metrics.lr_positive(c).value) is not None:
        curve = charts.path((x, chance_after(share, after_yes)) for x, share in _GRID)
        lines.append(charts.Line("main", TERMS["precision"].in_sentence, curve))
    if (after_no := metrics.lr_negative(c).value) is not None:
        curve = charts.path((x, 1 - chance_after(share, after_no)) for x, share in _GRID)
        lines.append(charts.Line("third", "NPV", curve))
    caption, dots = f"In this matrix, {percent(c.prevalence)} are positive.", []
    if population:
        estimates = {TERMS["precision"].in_sentence: population.precision, "NPV": population.npv}
        if _RAREST <= population.prevalence <= _COMMONEST:
            dots = [(_place(population.prevalence), e.value) for e in estimates.values() if e.value is not None]
        intervals = [f"{name} {TERMS['npv'].interval(e)}" for name, e in estimates.items() if e.low is not None]
        caption += f" The 95% intervals there: {', '.join(intervals)}." if intervals else ""
    return charts.Chart("How far to trust an answer", caption, "Share of positives", "", lines, dots, _TICKS)
