"""The library's functions. Each takes any iterables: lists, NumPy arrays, pandas or Polars columns."""

from collections.abc import Mapping
from typing import Any, SupportsFloat

from . import arrays, jobs
from .arrays import Column
from .classes import ClassReport
from .evaluation import Evaluation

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
