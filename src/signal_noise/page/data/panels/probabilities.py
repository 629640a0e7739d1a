"""Probabilities: whether a score of 0.8 means 80%, and whether acting on the scores does good."""

from typing import Any

from ....analysis.evaluation import Evaluation
from ....present import two_classes
from ....words.prose import MARKED
from ..study import Study


def context(study: Study) -> dict[str, Any]:
    result = study.result
    if classes := study.classes_to_pick():
        return {"headline": "This is checked for one class against the rest.", "drawings": {}, "classes": classes}
    if not isinstance(result, Evaluation) or not result.scores:
        return {"headline": "This takes probabilities, and no scores are in use.", "drawings": {}}
    if not result.scores.scale.gives_probabilities:
        return {"headline": "These scores are not read as probabilities.", "drawings": {}}
    if not (finding := result.scores.calibration):
        return {"headline": "Checking probabilities takes cases of both classes.", "drawings": {}}
    found = two_classes.of_probabilities(result)
    # The finding opens with its verdict, which is marked.
    verdict = MARKED.match(finding.marked)
    return found | {"headline": verdict[2] if verdict else finding.marked, "drawings": found["probability_charts"]}
