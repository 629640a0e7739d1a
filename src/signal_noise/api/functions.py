"""The library's functions. Columns are paired by position."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from ..analysis.rates import from_rates
from ..analysis.request import rule_among
from ..core.rules import RULES
from .keywords import Column, Shared, answer, with_shared_keywords
from .results import Choice, ClassReport, Comparison, Evaluation, FromRates, Number, TagReport

Groups = Mapping[str, Column] | Sequence[str] | str


@with_shared_keywords
def evaluate(
    y_true: Column | None = None,
    y_pred: Column | None = None,
    *,
    scores: Column | Mapping[Any, Column] | None = None,
    threshold: Number | None = None,
    cost_ratio: Number | None = None,
    by: Groups | None = None,
    scan: bool = False,
    require: str | Sequence[str] | None = None,
    **shared: Unpack[Shared],
) -> Evaluation | ClassReport | TagReport:
    """Evaluate predicted labels, scores, or both. Three classes give a `ClassReport`, and lists of tags a `TagReport`.

    Args:
        y_true: The true labels.
        y_pred: The model's labels.
        scores: The model's scores, or a mapping from each class to its own.
        threshold: Flag scores of this or more. By default the labels give the matrix, or probabilities are cut at 0.5.
        cost_ratio: How many false alarms one miss is worth, such as 5 or "1/10".
        by: A mapping from a name to a column of groups; with `data`, names of columns.
        scan: With `data`, look for weak spots in every column that could be a group.
        require: One or more requirements, such as "recall>=90%". The result then says whether it `holds`.

    >>> evaluate([1, 1, 0, 0], [1, 0, 0, 0]).recall.value
    0.5
    >>> evaluate(["fraud", "ok", "ok"], scores=[0.9, 0.2, 0.6], positive="fraud").counts
    Counts(tp=1, fp=1, fn=0, tn=1)
    """
    columns = {"y_true": y_true, "y_pred": y_pred, "scores": scores}
    settings = {"threshold": threshold, "cost_ratio": cost_ratio, "by": by, "scan": scan, "require": require}
    result: Evaluation | ClassReport | TagReport = answer(shared, None, **columns, **settings)
    return result


@with_shared_keywords
def choose_threshold(
    y_true: Column | None = None,
    scores: Column | Mapping[Any, Column] | None = None,
    *,
    cost_ratio: Number | None = None,
    min_recall: Number | None = None,
    min_precision: Number | None = None,
    min_specificity: Number | None = None,
    max_alerts: Number | None = None,
    best_f1: bool = False,
    youden: bool = False,
    by: Groups | None = None,
    scan: bool = False,
    require: str | Sequence[str] | None = None,
    **shared: Unpack[Shared],
) -> Choice:
    """Choose a threshold by exactly one rule, and say what to expect of it on new data.

    Args:
        y_true: The true labels.
        scores: The model's scores, or a mapping from each class to its own.
        cost_ratio: The least cost, where one miss is worth this many false alarms.
        min_recall: The highest threshold that catches this share of the positives.
        min_precision: The most catches with this precision.
        min_specificity: The most catches while this share of the negatives is cleared.
        max_alerts: The lowest threshold that flags no more than this many cases.
        best_f1: The greatest F1.
        youden: The greatest recall + specificity − 1.
        by, scan, require: As for `evaluate`, at the chosen threshold.

    >>> choose_threshold([0, 1, 0, 1], [0.1, 0.3, 0.4, 0.8], min_recall=1).threshold
    0.3
    """
    rules = _rules_among(locals())
    settings = {"y_true": y_true, "scores": scores, "by": by, "scan": scan, "require": require}
    result: Choice = answer(shared, rule_among(rules, is_needed=True), **settings, **rules)
    return result


@with_shared_keywords
def compare(
    y_true: Column | None = None,
    y_pred: Mapping[str, Column] | Sequence[str] | None = None,
    *,
    scores: Mapping[str, Column] | Sequence[str] | None = None,
    threshold: Number | Sequence[Number] | None = None,
    lower: str | Sequence[str] | None = None,
    metric: str | None = None,
    cost_ratio: Number | None = None,
    min_recall: Number | None = None,
    min_precision: Number | None = None,
    min_specificity: Number | None = None,
    max_alerts: Number | None = None,
    best_f1: bool = False,
    youden: bool = False,
    **shared: Unpack[Shared],
) -> Comparison:
    """Compare models on the same cases. Each meets the first, with scores before labels.

    Args:
        y_true: The true labels.
        y_pred: A mapping from each model's name to its labels; with `data`, a list of columns.
        scores: A mapping from each model's name to its scores; with `data`, a list of columns.
        threshold: One for all the scores, or a list with one for each.
        lower: The names of the models whose low scores mean positive.
        metric: The one metric that decides. Without it, the verdict allows for looking at several.
        cost_ratio, min_recall, min_precision, min_specificity, max_alerts, best_f1, youden: At most one rule of
            `choose_threshold`, which then chooses each model's threshold.

    >>> compare([1, 1, 0, 0], {"new": [1, 1, 0, 0], "old": [1, 0, 0, 0]}).differences[0].estimate.value
    0.25
    """
    rules = _rules_among(locals())
    columns = {"y_true": y_true, "y_pred": y_pred, "scores": scores, "models": ()}
    settings = {"threshold": threshold, "lower": lower, "metric": metric}
    result: Comparison = answer(shared, rule_among(rules, is_needed=False), **columns, **settings, **rules)
    return result


def _rules_among(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {kind: arguments[kind] for kind in RULES}


def rates(
    *,
    sensitivity: Number,
    specificity: Number,
    prevalence: Number | None = None,
    flagged: Number | None = None,
    cost_ratio: Number | None = None,
    margin: Number | None = None,
) -> FromRates:
    """What a test that is known only by its rates does in a population. Give `prevalence` or `flagged`.

    Args:
        sensitivity: The share of positives that it finds, such as 0.9 or "90%".
        specificity: The share of negatives that it clears.
        prevalence: The share of positives, such as 0.01 or "1 in 100".
        flagged: The share that it flags, from which the prevalence is worked out.
        cost_ratio: How many false alarms one miss is worth.
        margin: Adds a `plan`: the cases that a study needs to measure both rates this closely.

    >>> round(rates(sensitivity=0.9, specificity="91%", prevalence="1 in 100").precision.value, 3)
    0.092
    """
    found = from_rates(
        sensitivity, specificity, prevalence=prevalence, flagged=flagged, cost_ratio=cost_ratio, margin=margin
    )
    return FromRates(**vars(found))
