"""The library's `evaluate` against scikit-learn, slow oracles and its own invariants."""

import math
import random
import sqlite3

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics as sk

from signal_noise import InputError, evaluate
from tests.support import HANLEY, scored_rows


def numbers(result):
    return {(key, end): getattr(e, end) for key, e in result.metrics.items() for end in ("value", "low", "high")}


def kinds(result):
    return {finding.kind: finding.text for finding in result.findings}


def test_scores_match_scikit_learn():
    oracles = {
        "roc_auc": sk.roc_auc_score,
        "average_precision": sk.average_precision_score,
        "brier": sk.brier_score_loss,
        "log_loss": sk.log_loss,
    }
    for truth, scores, _ in scored_rows(100):
        result = evaluate(truth, scores=scores)
        assert list(result.counts) == sk.confusion_matrix(truth, np.array(scores) >= 0.5).T.ravel()[::-1].tolist()
        for key, oracle in oracles.items():
            assert result.metrics[key].value == pytest.approx(oracle(truth, scores)), key


def test_delongs_error_matches_its_definition():
    for truth, scores, _ in scored_rows(100):
        y, x = np.array(truth), np.array(scores)
        if min(sum(y), sum(1 - y)) >= 5:
            wins = (np.sign(x[y == 1, None] - x[None, y == 0]) + 1) / 2
            variance = sum(wins.mean(axis).var(ddof=1) / wins.shape[1 - axis] for axis in (0, 1))
            assert evaluate(truth, scores=scores).roc_auc.se == pytest.approx(math.sqrt(variance), abs=1e-12)


def test_worked_values():
    result = evaluate(**HANLEY | {"scores": [rating / 6 for rating in HANLEY["scores"]]})
    assert (*result.roc_auc[:3], result.roc_auc.se) == pytest.approx((0.8931711, 0.8130207, 0.941439, 0.0307244), 1e-5)
    assert result.average_precision[:3] == pytest.approx((0.8576399, 0.7367771, 0.9283999))
    assert (result.brier.value, result.log_loss.value) == pytest.approx((0.1373598, 0.4377254))
    assert [group["cases"] for group in result.to_dict()["calibration"]] == [36, 8, 30, 35]
    perfect = evaluate([0] * 20 + [1] * 10, scores=range(30))
    assert (perfect.roc_auc.low, perfect.average_precision.low) == pytest.approx((0.7832838, 0.7224672))


def test_row_order_changes_nothing_and_counts_equal_their_expansion():
    for truth, scores, counts in scored_rows(100):
        rows = [row for *row, count in zip(truth, scores, counts) for _ in range(count)]
        random.Random(0).shuffle(rows)
        expanded = evaluate([y for y, _ in rows], scores=[x for _, x in rows])
        counted = evaluate(truth, scores=scores, counts=counts)
        assert numbers(counted) == pytest.approx(numbers(expanded))
        assert kinds(counted).keys() == kinds(expanded).keys()


def test_lower_is_positive_mirrors_the_scores():
    for truth, scores, _ in scored_rows(30):
        high = evaluate(truth, scores=[100 * x for x in scores], threshold=100 * scores[0])
        low = evaluate(truth, scores=[-100 * x for x in scores], threshold=-100 * scores[0], lower_is_positive=True)
        assert (numbers(low), low.threshold) == (numbers(high), -high.threshold)


@pytest.mark.filterwarnings("ignore")
def test_many_classes_match_scikit_learn():
    rng = random.Random(1)
    for _ in range(60):
        truth = [0, 1, 2, *(rng.randrange(5) for _ in range(rng.randrange(40)))]
        predicted = [0] + [y if rng.random() < 0.6 else rng.randrange(1, 7) for y in truth[1:]]
        counts = [rng.randrange(1, 4) for _ in truth]
        result = evaluate(truth, predicted, counts=counts, labels="exact")
        predicted = [y if y in truth else 99 for y in predicted]  # Answers that are no class are pooled.
        weighted = {"sample_weight": counts}
        over_truth = {"labels": sorted(set(truth)), "zero_division": 0, **weighted}
        expected = {
            "accuracy": sk.accuracy_score(truth, predicted, **weighted),
            "balanced_accuracy": sk.balanced_accuracy_score(truth, predicted, **weighted),
            "macro_precision": sk.precision_score(truth, predicted, average="macro", **over_truth),
            "macro_recall": sk.recall_score(truth, predicted, average="macro", **over_truth),
            "macro_f1": sk.f1_score(truth, predicted, average="macro", **over_truth),
            "weighted_f1": sk.f1_score(truth, predicted, average="weighted", **over_truth),
            "mcc": sk.matthews_corrcoef(truth, predicted, **weighted),
            "kappa": sk.cohen_kappa_score(truth, predicted, **weighted),
        }
        assert {key: e.value or 0 for key, e in result.metrics.items()} == pytest.approx(expected)
        assert result.matrix == sk.confusion_matrix(truth, predicted, **weighted).T.tolist()
        assert ("stray_labels" in kinds(result)) == bool(set(predicted) - set(truth))
        assert ("never_predicted" in kinds(result)) == bool(set(truth) - set(predicted))


def test_takahashis_table():
    result = evaluate([*"aaabbbccc"], [*"abc"] * 3, counts=[2, 5, 0, 2, 70, 2, 2, 2, 15])
    assert result.macro_f1[:3] == pytest.approx((0.6893927, 0.5549034, 0.7980353))
    assert result.weighted_f1[:3] == pytest.approx((0.8659645, 0.7802856, 0.9215899))
    assert result.kappa[:3] == pytest.approx((0.6697993, 0.4882688, 0.7957709))
    assert result.mcc[:3] == pytest.approx((0.6717290, 0.4913996, 0.7968308))
    assert "better on the larger classes" in kinds(result)["averages"]
    assert result.confusions[0] == ("a", "b", 5)


@pytest.mark.parametrize("column", [list, tuple, iter, np.array, pd.Series, pl.Series, pd.array])
def test_any_iterable_with_its_own_missing_values(column):
    result = evaluate(column([1.0, 0.0, 1.0, None, 0.0, 1.0]), scores=column([0.9, 0.6, None, 0.3, 0.1, 0.2]))
    assert (result.counts, result.skipped) == ((1, 1, 1, 1), 2)
    assert "accuracy would be 40.0%" in kinds(result)["rows_skipped"]
    assert [(m.place, m.score) for m in result.mistakes] == [(5, 0.2), (1, 0.6)]


def test_a_score_for_each_class():
    scores = {"cat": [0.7, 0.1, 0.5], "dog": [0.2, 0.8, 0.1], "fox": [0.1, 0.1, 0.4]}
    assert evaluate(["cat", "dog", "fox"], scores=scores).accuracy.value == 2 / 3
    fox = evaluate(["cat", "dog", "fox"], scores=scores, positive="fox")
    assert (fox.counts, fox.roc_auc.value) == ((0, 0, 1, 2), 1)


@pytest.mark.parametrize(
    ("truth", "more", "cause"),
    [
        ([0, 1], {"y_pred": [0]}, "differ in length"),
        ([0, 1], {}, "y_pred"),
        ([], {"y_pred": []}, "no rows"),
        ([0, 1], {"y_pred": [0.2, 0.7]}, "holds scores"),
        ([0, 1], {"scores": np.eye(2)}, "more than one dimension"),
        ([[0], [1]], {"scores": [0, 1]}, "more than one dimension"),
        ([0, 1], {"scores": [0, math.inf]}, "infinite"),
        ([0, 1], {"scores": [0, "x"]}, "not a number"),
        ([0, 1], {"y_pred": [0, 1], "threshold": 0.5}, "needs a score"),
        (["a", "b"], {"y_pred": ["a", "b"]}, "positive="),
        (range(100_000), {"y_pred": [0] * 100_000}, "look like ids"),
    ],
)
def test_refusals_name_the_cause(truth, more, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(truth, **more)


def test_certain_and_wrong_is_infinite_log_loss():
    loss = evaluate([1, 0, 0], scores=[0, 1, 0]).log_loss
    assert loss.value == math.inf
    assert "2 cases" in loss.reason


@pytest.mark.parametrize(
    ("rows", "power", "kind", "words"),
    [
        (20_000, 1, "calibrated", "No group"),
        (20_000, 2, "miscalibrated", "too high"),
        (20_000, 0.5, "miscalibrated", "too low"),
        (100, 1, "calibration_unknown", "cannot settle"),
    ],
)
def test_whether_a_score_means_what_it_says(rows, power, kind, words):
    scores, luck = np.random.default_rng(0).random((2, rows))
    assert words in kinds(evaluate(luck < scores**power, scores=scores))[kind]


def test_the_documented_group_by(as_json, saved):
    truth, scores, _ = max(scored_rows(9, most=2000), key=lambda rows: len(rows[0]) - len(set(rows[1])))
    database = sqlite3.connect(":memory:")
    pd.DataFrame({"truth": truth, "score": scores}).to_sql("predictions", database)
    grouped = pd.read_sql("SELECT truth, score, COUNT(*) AS n FROM predictions GROUP BY 1, 2", database)
    result = as_json("evaluate", saved(grouped.to_csv(index=False)), "--count", "n")
    assert len(grouped) < result["n"] == len(truth)
    assert result["metrics"]["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(truth, scores))


def test_a_wide_matrix_prints_its_numbers_whole():
    classes = [f"class {k}" for k in range(12)]
    assert str(evaluate(classes, classes, counts=[1_234_567] * 12)).count("1,234,567") >= 24


@pytest.mark.parametrize("column", [np.asarray, pd.Series, pl.Series])
def test_a_narrow_float_meets_its_own_threshold(column):
    scores = np.array([0.1, 0.2, 0.7, 0.9], "float32")
    for threshold in (0.7, scores[2]):
        assert evaluate([0, 0, 1, 1], scores=column(scores), threshold=threshold).counts == (2, 0, 0, 2)


def test_calibration_at_the_edges():
    overconfident = evaluate([0, 1, 0, 1], scores=[0.999, 0.999, 0.01, 0.01], counts=[4000, 96000, 99000, 1000])
    assert "miscalibrated" in kinds(overconfident)
    assert "calibrated" in kinds(evaluate([0, 1], scores=[0.8, 0.8], counts=[20_000, 80_000]))


def test_mistakes_follow_the_labels_where_those_give_the_matrix():
    assert (
        evaluate([1] * 12 + [0], [1] * 11 + [0, 0], scores=[0.6] * 11 + [0.9, 0.1], score_of=1).mistakes[0].place == 11
    )
    assert len(evaluate([1, 1, 0], scores=[0.0, -0.0, 0.1], counts=[1, 1, 1]).mistakes) == 2
