"""What stays in sight over every panel: the file, how it was read, the threshold and the main figures."""

from typing import NamedTuple

from ...analysis.evaluation import Evaluation
from ...analysis.measured import Measured
from ...analysis.tags import TagReport
from ...cases.scale import Scale
from ...present.scoreboard import Score, scores
from ...words.prose import printable, quoted, strong

# A longer name loses its middle, and so keeps a unit at its end.
_LONGEST_NAME = 20


class Bar(NamedTuple):
    read_as: str
    figures: list[Score]
    # What the threshold is applied to; empty where there is no score.
    cuts: str = ""
    # The share of positives that the figures are for, where that is not the file's own.
    prevalence: float | None = None


def of(result: Measured) -> Bar:
    estimates = result.metrics_in_use
    figures = scores({key: estimates[key] for key in _main_metrics(result) if key in estimates})
    if not isinstance(result, Evaluation):
        return Bar("Each tag in turn" if isinstance(result, TagReport) else "Each class in turn", figures)
    scale = result.scores.scale if result.scores else None
    prevalence = result.at_prevalence and result.at_prevalence.prevalence
    return Bar(_read_as(result, scale), figures, _cuts(scale, result.positive) if scale else "", prevalence)


def _main_metrics(result: Measured) -> tuple[str, ...]:
    if isinstance(result, Evaluation):
        return ("recall", "precision") if result.counts else ("roc_auc",)
    return ("exact_match", "micro_f1") if isinstance(result, TagReport) else ("accuracy", "macro_f1")


def _read_as(result: Evaluation, scale: Scale | None) -> str:
    positive = strong(quoted(result.positive))
    if scale is None:
        return f"{positive} is positive"
    name = strong(printable(scale.name, _LONGEST_NAME))
    if scale.kind == "confidence":
        return f"{positive} is positive, and {name} is a confidence"
    return (
        f"Low {name} means {positive}" if scale.is_flipped or scale.is_complement else f"High {name} means {positive}"
    )


def _cuts(scale: Scale, positive: str) -> str:
    name = printable(scale.name, _LONGEST_NAME)
    if scale.kind == "confidence" and not scale.is_flipped:
        return f"the chance of {quoted(positive)}"
    return f"{scale.top} − {name}" if scale.is_complement else name
