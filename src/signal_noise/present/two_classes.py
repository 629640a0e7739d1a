"""A two-class evaluation made ready for the templates."""

from typing import Any

from ..analysis.evaluation import Evaluation
from ..core.metrics import HEADLINE
from . import cost_panels, score_charts, tables
from .scoreboard import Scoreboard, scores

_OF_RANKING = ("roc_auc", "average_precision")


def context(result: Evaluation) -> dict[str, Any]:
    """Everything, as the report shows it."""
    over_thresholds = {"tradeoff": score_charts.tradeoff(result), "charts": score_charts.over_thresholds(result)}
    return of_counts(result) | over_thresholds | of_probabilities(result)


def of_counts(result: Evaluation) -> dict[str, Any]:
    headline = {key: estimate for key, estimate in result.metrics.items() if key in HEADLINE}
    others = {key: estimate for key, estimate in result.metrics.items() if key not in HEADLINE}
    counts, facts, in_use = result.counts, result.scores, result.metrics_in_use
    leading = (*HEADLINE, *_OF_RANKING) if result.at_prevalence else _OF_RANKING
    return {
        "result": result,
        "leading": scores({key: in_use[key] for key in leading if key in in_use}),
        "board": counts and Scoreboard(counts, result.words, headline),
        "more": scores((facts.metrics if facts else {}) | others, counts),
        "panels": counts and cost_panels.draw(counts, result.words, result.costs, result.at_prevalence),
    }


def of_probabilities(result: Evaluation) -> dict[str, Any]:
    facts = result.scores
    return {
        "probability_charts": score_charts.of_probabilities(result),
        "calibration_table": tables.calibration(facts.bins) if facts and facts.bins else None,
    }
