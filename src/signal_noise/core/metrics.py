"""Every metric, declared once in `METRICS`. Its formula is beside its kin, and its words are in the glossary."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple, Protocol

from . import agreement, calibration, class_scores, multiclass, ranking, tags, two_class
from .class_scores import ClassScores
from .counts import Counts
from .estimate import Estimate
from .multiclass import ClassTable
from .ranking import Ranking
from .sampling import Cells
from .sweep import Sweep
from .tags import Tagging
from .two_class import f_beta as f_beta
from .two_class import lr_negative as lr_negative
from .two_class import lr_positive as lr_positive


class OfCounts(Protocol):
    def __call__(self, c: Counts, cells: Cells | None = None, /) -> Estimate: ...


class Metric(NamedTuple):
    """How a metric is estimated from each kind of evidence, what no skill would score, and its range."""

    of_counts: OfCounts | None = None
    of_ranking: Callable[[Ranking], Estimate] | None = None
    of_probabilities: Callable[[Sweep], Estimate] | None = None
    of_classes: Callable[[ClassTable], Estimate] | None = None
    of_class_scores: Callable[[ClassScores], Estimate | None] | None = None
    of_tags: Callable[[Tagging], Estimate] | None = None
    no_skill: Callable[[Counts], float] | None = None
    lowest: float = 0
    highest: float = 1
    lower_is_better: bool = False

    def estimate(self, c: Counts, cells: Cells | None = None) -> Estimate:
        assert self.of_counts, "This is no metric of four counts."
        return self.of_counts(c, cells)


def _agreement(statistic: Callable[[agreement.Grid, Cells | None], Estimate]) -> Metric:
    return Metric(
        lambda c, cells=None: statistic(c.by_actual(), cells and cells.regrouped((0, 2, 1, 3), 4)),
        of_classes=lambda table: statistic(table.grid, table.cells),
        no_skill=lambda c: 0,
        lowest=-1,
    )


def _f1_by_luck(c: Counts) -> float:
    return 2 * c.positives * c.flagged / (c.n * (c.positives + c.flagged))


# No skill means flagging as many cases at random; for accuracy, always giving the commoner answer.
METRICS = {
    "accuracy": Metric(
        two_class.accuracy, of_classes=multiclass.accuracy, no_skill=lambda c: max(c.positives, c.negatives) / c.n
    ),
    "precision": Metric(two_class.precision, no_skill=lambda c: c.prevalence),
    "recall": Metric(two_class.recall, no_skill=lambda c: c.flagged / c.n),
    "f1": Metric(two_class.f1, no_skill=_f1_by_luck),
    "specificity": Metric(two_class.specificity, no_skill=lambda c: c.cleared / c.n),
    "npv": Metric(two_class.npv, no_skill=lambda c: c.negatives / c.n),
    "balanced_accuracy": Metric(
        two_class.balanced_accuracy, of_classes=multiclass.macro_recall, no_skill=lambda c: 0.5
    ),
    "micro_precision": Metric(of_tags=tags.micro_precision),
    "micro_recall": Metric(of_tags=tags.micro_recall),
    "micro_f1": Metric(of_tags=tags.micro_f1),
    "macro_precision": Metric(of_classes=multiclass.macro_precision),
    "macro_recall": Metric(of_classes=multiclass.macro_recall),
    "macro_f1": Metric(of_classes=multiclass.macro_f1, of_tags=tags.macro_f1),
    "weighted_f1": Metric(of_classes=multiclass.weighted_f1),
    "exact_match": Metric(of_tags=tags.exact_match),
    "mcc": _agreement(agreement.mcc),
    "kappa": _agreement(agreement.kappa),
    "lr_positive": Metric(lr_positive, no_skill=lambda c: 1, highest=inf),
    "lr_negative": Metric(lr_negative, no_skill=lambda c: 1, highest=inf, lower_is_better=True),
    "f_beta": Metric(),  # It takes a value of its own: see `estimates`.
    "roc_auc": Metric(of_ranking=ranking.roc_auc, no_skill=lambda c: 0.5),
    "average_precision": Metric(of_ranking=ranking.average_precision, no_skill=lambda c: c.prevalence),
    "macro_roc_auc": Metric(of_class_scores=class_scores.macro_roc_auc),
    "brier": Metric(
        of_probabilities=calibration.brier, no_skill=lambda c: c.positives * c.negatives / c.n**2, lower_is_better=True
    ),
    "log_loss": Metric(
        of_probabilities=calibration.log_loss, of_class_scores=class_scores.log_loss, highest=inf, lower_is_better=True
    ),
}
HEADLINE = ("accuracy", "precision", "recall", "f1")
OF_COUNTS = tuple(key for key, metric in METRICS.items() if metric.of_counts)


def estimates(counts: Counts, cells: Cells | None = None, beta: float | None = None) -> dict[str, Estimate]:
    found = {key: METRICS[key].estimate(counts, cells) for key in OF_COUNTS}
    return found if beta is None else found | {"f_beta": f_beta(counts, beta, cells)}


def ranking_estimates(scores: Ranking) -> dict[str, Estimate]:
    return {key: metric.of_ranking(scores) for key, metric in METRICS.items() if metric.of_ranking}


def probability_estimates(sweep: Sweep) -> dict[str, Estimate]:
    return {key: metric.of_probabilities(sweep) for key, metric in METRICS.items() if metric.of_probabilities}


def class_estimates(table: ClassTable) -> dict[str, Estimate]:
    return {key: metric.of_classes(table) for key, metric in METRICS.items() if metric.of_classes}


def class_score_estimates(scores: ClassScores) -> dict[str, Estimate]:
    """Of those that these scores allow."""
    found = {key: metric.of_class_scores(scores) for key, metric in METRICS.items() if metric.of_class_scores}
    return {key: estimate for key, estimate in found.items() if estimate}


def tag_estimates(tagging: Tagging) -> dict[str, Estimate]:
    return {key: metric.of_tags(tagging) for key, metric in METRICS.items() if metric.of_tags}


def no_skill(key: str, c: Counts) -> float | None:
    """What no skill would score on a metric that is defined."""
    baseline = METRICS[key].no_skill
    return baseline(c) if baseline else None
