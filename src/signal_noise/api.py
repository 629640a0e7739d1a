"""The library's functions. Each takes any iterables: lists, NumPy arrays, pandas or Polars columns."""

from collections.abc import Mapping
from typing import Any, SupportsFloat

from .analysis import arrays, jobs
from .analysis.arrays import Column
from .analysis.choice import Choice, Rule
from .analysis.classes import ClassReport
from .analysis.comparison import Comparison
from .analysis.evaluation import Evaluation
from .words.rules import RULES

Number = SupportsFloat | str | None


def evaluate(
    y_true: Column,
    y_pred: Column | None = None,
    *,
    scores: Column | Mapping[Any, Column] | None = None,
    positive: object = None,
    threshold: Number = None,
    lower_is_positive: bool = False,
    counts: Column | None = None,
    cost_ratio: Number = None,
    prevalence: Number = None,
) -> Evaluation | ClassReport:
    """Evaluate predicted labels, scores, or both. `scores` may map each class to its own column.

    Columns are paired by position. With `counts`, each row stands for that many cases.

    >>> evaluate([1, 1, 0, 0], [1, 0, 0, 0]).recall.value
    0.5
    >>> evaluate(["fraud", "ok", "ok"], scores=[0.9, 0.2, 0.6], positive="fraud").counts
    Counts(tp=1, fp=1, fn=0, tn=1)
    """
    data = arrays.dataset(y_true, [arrays.model(y_pred, scores)], counts)
    return jobs.evaluate(data, arrays.label(positive), threshold, lower_is_positive, cost_ratio, prevalence)


def choose_threshold(
    y_true: Column,
    scores: Column | Mapping[Any, Column],
    *,
    cost_ratio: Number = None,
    min_recall: Number = None,
    min_precision: Number = None,
    min_specificity: Number = None,
    max_alerts: Number = None,
    best_f1: bool = False,
    youden: bool = False,
    positive: object = None,
    lower_is_positive: bool = False,
    counts: Column | None = None,
    prevalence: Number = None,
) -> Choice:
    """Choose a threshold by exactly one rule, and say what to expect of it on new data.

    >>> choose_threshold([0, 1, 0, 1], [0.1, 0.3, 0.4, 0.8], min_recall=1).threshold
    0.3
    """
    values = (cost_ratio, min_recall, min_precision, min_specificity, max_alerts, best_f1, youden)
    rule = Rule.only(dict(zip(RULES, values)))
    data = arrays.dataset(y_true, [arrays.model(None, scores)], counts)
    return jobs.choose(data, rule, arrays.label(positive), lower_is_positive, prevalence)


def compare(
    y_true: Column,
    y_pred: Mapping[str, Column] | None = None,
    *,
    scores: Mapping[str, Column] | None = None,
    positive: object = None,
    threshold: Number = None,
    lower_is_positive: bool = False,
    counts: Column | None = None,
) -> Comparison:
    """Compare models on the same cases. Each argument maps a model's name to its labels, or to its scores.

    >>> compare([1, 1, 0, 0], {"new": [1, 1, 0, 0], "old": [1, 0, 0, 0]}).differences[0].estimate.value
    0.25
    """
    data = arrays.dataset(y_true, arrays.rivals(y_pred, scores), counts)
    return jobs.compare(data, jobs.contestants(data, arrays.label(positive), lower_is_positive), threshold)
