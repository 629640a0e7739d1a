"""Comparing models, against worked values, statsmodels and DeLong's definition."""

import math
import random

import numpy as np
import pytest
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

from signal_noise import InputError, compare
from signal_noise.core import paired
from tests.support import scored_rows


def by_metric(comparison):
    return {difference.metric: difference for difference in comparison.differences}


def test_worked_accuracy_is_borderline():
    result = compare([1, 1, 1, 0], {"a": [1, 0, 1, 0], "b": [0, 1, 1, 0]}, counts=[6, 16, 28, 50])
    gap = by_metric(result)["accuracy"]
    assert (*gap.estimate[:3], gap.p) == pytest.approx((-0.1, -0.1902320, -0.0058464, 0.0524788), abs=1e-7)
    assert gap.verdict == "borderline"


def test_worked_ratios_and_the_break_even():
    models = {"a": [1, 1, 0, 0] * 2, "b": [1, 0, 1, 0] * 2}
    result = compare([1] * 4 + [0] * 4, models, counts=[30, 8, 2, 10, 5, 8, 4, 133])
    gaps = by_metric(result)
    assert gaps["precision"].estimate[:3] == pytest.approx((-0.0353898, -0.1514676, 0.0846178), abs=1e-7)
    assert gaps["recall"].estimate[:3] == pytest.approx((0.12, -0.0056556, 0.2409497), abs=1e-7)
    assert gaps["f1"].estimate[:3] == pytest.approx((0.0491785, -0.0505026, 0.1477988), abs=1e-7)
    assert result.findings[0].text.startswith("This file cannot tell “a” and “b” apart.")
    assert "“a” makes 6 fewer misses, and “b” 4 fewer false alarms" in result.findings[1].text
    assert "worth 0.667 false alarms: above that, “a” is cheaper" in result.findings[1].text


def test_worked_auc():
    scores = {"a": [9, 8, 7, 6, 4, 3, 7, 5, 4, 2, 2, 1], "b": [8, 9, 4, 5, 6, 1, 6, 7, 2, 3, 1, 4]}
    [gap] = compare([1] * 6 + [0] * 6, scores=scores).differences
    assert (*gap.estimate[:3], gap.p) == pytest.approx((0.125, -0.1209012, 0.3709012, 0.3190963))


@pytest.mark.parametrize("scale", [1, -7, 1e-310, 1e299])
def test_delong_matches_its_definition_with_ties_and_counts(scale):
    for truth, scores, counts in scored_rows(60):
        other = [scale * (score - 0.4) for score in random.Random(0).sample(scores, len(scores))]
        y, a, b = (np.repeat(column, counts) for column in (truth, scores, other))
        if min(p := sum(y), n := sum(1 - y)) >= 5:
            wins = sum(sign * np.sign(x[y == 1, None] - x[None, y == 0]) / 2 for sign, x in ((1, a), (-1, b)))
            variance = wins.mean(1).var(ddof=1) / p + wins.mean(0).var(ddof=1) / n + (1 / p**2 + 1 / n**2) / 16
            for result in (
                compare(truth, scores={"a": scores, "b": other}, counts=counts),
                compare(y, scores={"a": a, "b": b}),
            ):
                gap = result.differences[0]
                assert gap.estimate.value == pytest.approx(wins.mean())
                assert gap.p == pytest.approx(math.erfc(abs(wins.mean()) / math.sqrt(2 * variance)))


@pytest.mark.parametrize(("b", "c"), [(0, 0), (0, 1), (5, 5), (0, 30), (480, 520), (49_000, 50_000)])
def test_mcnemar_matches_statsmodels(b, c):
    assert paired.accuracy(b, c, b + c + 1).p == pytest.approx(mcnemar([[1, b], [c, 0]]).pvalue)


def test_many_models_of_many_classes_allow_for_their_number():
    rng = random.Random(3)
    truth = [rng.randrange(4) for _ in range(300)]
    models = {str(s): [y if rng.random() < s else rng.randrange(4) for y in truth] for s in (0.8, 0.75, 0.7, 0.3)}
    alone = [
        compare(truth, {name: models[name] for name in ("0.8", rival)}).differences[0].p for rival in [*models][1:]
    ]
    result = compare(truth, models)
    assert [d.p for d in result.differences] == pytest.approx(multipletests(alone, method="holm")[1])
    assert "“0.8” is clearly ahead on accuracy" in result.conclusions["0.3"][0].text


def test_rows_that_one_model_lacks_are_left_out_for_all():
    result = compare([1, 0, 1, 0], {"labels": [1, 0, None, 1]}, scores={"scores": [0.9, None, 0.2, 0.1]})
    assert [model.n for model in result.models.values()] == [2, 2]
    assert result.findings[-1].text.startswith("2 rows were left out")


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ({}, "two models"),
        ({"scores": {"a": [0, 1]}}, "two models"),
        ({"scores": [0, 1]}, "by name"),
        ({"y_pred": {"a": [0, 1]}, "scores": {"b": [3, 4]}}, "need a threshold"),
        ({"scores": {"a": [0, 1], "b": [3, 4]}, "threshold": [1, 2, 3]}, "one for each of 2"),
        ({"scores": {"a": [0, 1], "b": [3, 4]}, "lower": "c"}, "“c” is not one of the models"),
        ({"y_pred": {"a": [0, 1], "b": [1, 1]}, "metric": "roc_auc"}, "cannot all be compared on ROC AUC"),
    ],
)
def test_what_cannot_be_compared(models, cause):
    with pytest.raises(InputError, match=cause):
        compare([0, 1], **models)


def test_scores_that_run_the_other_way_get_no_verdict():
    truth = [0] * 30 + [1] * 30
    [finding] = compare(truth, scores={"fair": [*range(30), *range(15, 45)], "better": range(60, 0, -1)}).findings
    assert finding.kind == "scores_reversed"
    assert "for “better”" in finding.text


def test_five_cases_do_not_make_a_clear_gap_in_recall():
    result = compare([1, 1, 0, 0], {"a": [1, 0, 0, 0], "b": [1, 1, 0, 0]}, counts=[50, 5, 50, 1])
    assert (by_metric(result)["recall"].p, by_metric(result)["recall"].verdict) == (pytest.approx(1 / 16), "borderline")


def two_models(rows=400):
    rng = np.random.default_rng(5)
    truth = rng.integers(2, size=rows)
    return truth, {"a": rng.normal(size=rows) + 2 * truth, "b": 10 * (rng.normal(size=rows) + 1.2 * truth)}


def test_a_threshold_for_each_model_equals_comparing_their_labels():
    truth, scores = two_models()
    cut = by_metric(compare(truth, scores=scores, threshold=[1, 6]))
    labelled = by_metric(compare(truth, {"a": (scores["a"] >= 1) * 1, "b": (scores["b"] >= 6) * 1}))
    assert [cut[key].estimate for key in labelled] == [gap.estimate for gap in labelled.values()]


def test_the_verdict_allows_for_every_metric_looked_at_unless_one_was_named():
    truth, scores = two_models()
    gaps = compare(truth, scores=scores, threshold=[1, 6]).differences
    assert [d.p_adjusted for d in gaps] == pytest.approx(multipletests([d.p for d in gaps], method="holm")[1])
    named = by_metric(compare(truth, scores=scores, threshold=[1, 6], metric="f1"))["f1"]
    assert named.p_adjusted == named.p


def test_thresholds_chosen_by_a_rule_are_as_uncertain_as_a_plain_bootstrap_says():
    (truth, scores), rng = two_models(), np.random.default_rng(0)

    def specificity(y, x):
        cut = np.sort(x[y == 1])[::-1][math.ceil(0.9 * y.sum()) - 1]
        return np.mean(x[y == 0] < cut)

    def gap(rows):
        return specificity(truth[rows], scores["a"][rows]) - specificity(truth[rows], scores["b"][rows])

    spread = np.std([gap(rng.integers(len(truth), size=len(truth))) for _ in range(1000)])
    found = by_metric(compare(truth, scores=scores, min_recall=0.9))["specificity"].estimate
    assert found.value == pytest.approx(gap(slice(None)))
    assert found.high - found.low == pytest.approx(2 * 1.96 * spread, rel=0.25)
