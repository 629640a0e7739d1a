"""A two-class evaluation made ready for the templates."""

from typing import Any

from ..analysis.evaluation import Evaluation
from ..core.metrics import HEADLINE
from . import cost_panels, score_charts, tables
from .scoreboard import Scoreboard, scores


def context(result: Evaluation) -> dict[str, Any]:
    """What the page and the report both show."""
    headline = {key: estimate for key, estimate in result.metrics.items() if key in HEADLINE}
    others = {key: estimate for key, estimate in result.metrics.items() if key not in HEADLINE}
    counts, facts = result.counts, result.scores
    return {
        "result": result,
        "board": counts and Scoreboard(counts, result.words, headline),
        "more": scores((facts.metrics if facts else {}) | others, counts),
        "panels": counts and cost_panels.draw(counts, result.words, result.costs, result.at_prevalence),
        "tradeoff": score_charts.tradeoff(result),
        "charts": score_charts.over_thresholds(result),
        "probability_charts": score_charts.of_probabilities(result),
        "calibration_table": tables.calibration(facts.bins) if facts and facts.bins else None,
    }
