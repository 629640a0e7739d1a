"""A two-class evaluation made ready for the templates."""

from typing import Any

from ..analysis.evaluation import Evaluation
from ..core.metrics import HEADLINE
from . import cost_panels
from .score_charts import Scored
from .scoreboard import Scoreboard, scores


def shown(result: Evaluation, scored: Scored | None) -> dict[str, Any]:
    """What the page and the report both show."""
    others = {key: estimate for key, estimate in result.metrics.items() if key not in HEADLINE}
    return {
        "result": result,
        "board": result.counts and Scoreboard.of_headline(result.counts, result.words),
        "more": scores(result.subject.score_metrics | others, result.counts),
        "panels": result.counts
        and result.costs
        and cost_panels.draw(result.counts, result.words, result.costs, result.at_prevalence),
        "scored": scored,
        "charts": scored.charts(result) if scored else [],
    }
