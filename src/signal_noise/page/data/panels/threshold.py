"""Threshold: where the line should be drawn."""

from typing import Any

from ....analysis.evaluation import Evaluation
from ....present import score_charts
from ....words.moves import last_move
from ....words.rules import WORDS
from .. import rule_table
from ..fields import SLIDER_STEPS
from ..study import Study


def context(study: Study) -> dict[str, Any]:
    reading, request, result, prevalence = study
    binary = reading.binary()
    if classes := study.classes_to_pick():
        return {"headline": "A threshold is for one class against the rest.", "tradeoff": None, "classes": classes}
    if not binary or not binary.scored or not isinstance(result, Evaluation):
        return {"headline": "A threshold needs scores, and none are in use.", "tradeoff": None}
    if not (tradeoff := score_charts.tradeoff(result)):
        return {"headline": "Choosing a threshold takes cases of both classes.", "tradeoff": None}

    # The rules heed a prevalence even before there is a threshold for the result to heed it at.
    asked = request._replace(prevalence=prevalence)
    origin, move = reading.turn.fields["origin"], ""
    if origin and result.counts and result.cut is not None:
        move = last_move(binary.scored.sweep.at(float(origin)), result.counts, result.words)
    return {
        "headline": result.headline,
        "tradeoff": tradeoff,
        "slider_steps": SLIDER_STEPS,
        "move": move,
        "prevalence": prevalence,
        "rules": [rule_table.row(reading, binary, asked, kind) for kind in WORDS],
        "drawings": score_charts.over_thresholds(result),
    }
