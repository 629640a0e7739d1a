"""Result: what the model gets right and wrong."""

from collections.abc import Sequence
from typing import Any

from ....analysis.classes import ClassReport
from ....analysis.evaluation import Evaluation
from ....analysis.run import interpreted
from ....analysis.tags import TagReport
from ....errors import Answer
from ....present import heat_map, tables, two_classes
from ....present.scoreboard import scores
from .. import questions
from ..study import Study


def context(study: Study) -> dict[str, Any]:
    reading, request, result, _ = study
    found: dict[str, Any] = {"headline": result.headline, "heat": None, "tags": None}
    if isinstance(result, ClassReport):
        return found | reading.workspace.remember("heat", result, lambda: heat_map.context(result))
    if isinstance(result, TagReport):
        return found | {"tags": tables.tags(result), "averages": scores(result.metrics)}
    assert isinstance(result, Evaluation)
    labels = interpreted(reading.cases(), request).labels
    is_reversed = any(finding.kind == "scores_reversed" for finding in result.findings)
    return found | {
        **two_classes.of_counts(result),
        "is_one_of_many": len(labels) > 2 or any(decision.what == "tags" for decision in result.meaning),
        "other_readings": is_reversed and questions.instead(_other_readings(study, result, labels), reading),
    }


def _other_readings(study: Study, result: Evaluation, labels: Sequence[str]) -> list[Answer]:
    """Those under which the scores run the other way."""
    if study.request.stated.lower_is_positive:
        return [(("lower_is_positive", ""),)]
    answers: list[Answer] = [(("lower_is_positive", "yes"),)]
    if len(labels) == 2 and result.scores:
        [other] = (label for label in labels if label != result.positive)
        if result.scores.scale.is_complement or result.scores.scale.is_flipped:
            return [(("score_of", result.positive),)]
        answers.append((("positive", other), ("score_of", other)))
    return answers
