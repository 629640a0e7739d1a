"""Weights, clusters and another prevalence, against worked values, scikit-learn and brute force."""

import random
from fractions import Fraction
from functools import partial
from itertools import product
from math import inf

import numpy as np
import pytest
from sklearn import metrics as sk
from statsmodels.stats.proportion import proportion_confint

from signal_noise import Confusion, InputError, choose_threshold, compare, evaluate
from tests.support import scored_rows

WORKED = {
    "y_true": [1] * 6 + [0] * 6,
    "scores": [0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.7, 0.55, 0.4, 0.2, 0.2, 0.1],
    "weights": [1, 1, 2, 1, 1, 2, 10, 10, 20, 10, 20, 10],
}


def width(estimate):
    return estimate.high - estimate.low


def test_worked_values():
    result = evaluate(**WORKED)
    assert result.n == 12
    assert result.precision[:3] == pytest.approx((0.2, 0.0411185, 0.5930821), abs=1e-7)
    assert result.recall[:3] == pytest.approx((0.625, 0.2217091, 0.9069867), abs=1e-7)
    assert result.roc_auc[:3] == pytest.approx((0.796875, 0.3524056, 0.9658496), abs=1e-7)


def test_weighted_values_match_scikit_learn():
    rng = random.Random(0)
    for truth, scores, _ in scored_rows(30):
        scores = [min(score, 0.99) for score in scores]
        weights = [1, 1, *(rng.choice((0, 0.3, 1, 12.5)) for _ in truth[2:])]
        result, flags = evaluate(truth, scores=scores, weights=weights, beta=2), [int(x >= 0.5) for x in scores]
        oracles = {
            "accuracy": (sk.accuracy_score, flags),
            "f1": (sk.f1_score, flags),
            "f_beta": (lambda *given, **more: sk.fbeta_score(*given, beta=2, **more), flags),
            "kappa": (sk.cohen_kappa_score, flags),
            "roc_auc": (sk.roc_auc_score, scores),
            "average_precision": (sk.average_precision_score, scores),
            "brier": (sk.brier_score_loss, scores),
            "log_loss": (sk.log_loss, scores),
        }
        for key, (oracle, output) in oracles.items():
            assert result.metrics[key].value == pytest.approx(oracle(truth, output, sample_weight=weights), abs=1e-9), (
                key
            )


def test_many_weighted_classes_match_scikit_learn():
    rng = np.random.default_rng(0)
    truth, weights = rng.integers(3, size=200), rng.random(200)
    chances = rng.dirichlet([1, 1, 1], 200) + np.eye(3)[truth] / 3
    chances /= chances.sum(1, keepdims=True)
    result = evaluate(truth, scores=dict(enumerate(chances.T)), weights=weights)
    given = {"sample_weight": weights}
    assert result.macro_f1.value == pytest.approx(sk.f1_score(truth, chances.argmax(1), average="macro", **given))
    assert result.mcc.value == pytest.approx(sk.matthews_corrcoef(truth, chances.argmax(1), **given))
    assert result.macro_roc_auc.value == pytest.approx(sk.roc_auc_score(truth, chances, multi_class="ovr", **given))
    assert result.log_loss.value == pytest.approx(sk.log_loss(truth, chances, **given))
    assert result.mcc.low < result.mcc.value < result.mcc.high


def test_copies_of_a_row_in_its_cluster_tell_no_more_than_the_row():
    rng = np.random.default_rng(1)
    truth = rng.integers(2, size=300)
    a, b = (rng.normal(size=300) + 1.2 * truth for _ in "ab")
    once = compare(truth, scores={"a": a, "b": b}, threshold=0.6)
    ids, truth, a, b = (np.repeat(column, 6) for column in (np.arange(300), truth, a, b))
    copied = compare(truth, scores={"a": a, "b": b}, threshold=0.6, clusters=ids)
    for key, estimate in copied.models["a"].metrics.items():
        assert width(estimate) == pytest.approx(width(once.models["a"].metrics[key]), rel=0.04), key
    for gap, alone in zip(copied.differences, once.differences):
        assert width(gap.estimate) == pytest.approx(width(alone.estimate), rel=0.04), gap.metric


def test_under_five_clusters_give_no_interval():
    four, five = (
        evaluate([1, 1, 0] * 20, [1, 0, 0] * 20, clusters=[row % size for row in range(60)]) for size in (4, 5)
    )
    assert (four.recall.low, four.recall.reason) == (None, "An interval needs 5 clusters; this has 4.")
    assert five.recall.low < 0.5 < five.recall.high


def test_no_promise_is_made_that_needs_equal_cases():
    choice = choose_threshold(**WORKED, min_recall=0.7)
    assert (choice.threshold, choice.safer_threshold, choice.expected["recall"].value) == (0.4, None, None)
    assert "weights" in choice.expected["recall"].reason


@pytest.mark.parametrize("prevalence", [Fraction(1, 50), Fraction(4, 5)])
@pytest.mark.parametrize("kind", ["cost_ratio", "best_f1", "min_precision", "max_alerts"])
def test_a_prevalence_governs_every_rule(kind, prevalence):
    value = {"cost_ratio": 5, "best_f1": True, "min_precision": Fraction(3, 5), "max_alerts": 4}[kind]
    for truth, scores, _ in scored_rows(30):
        p, n = sum(truth), len(truth) - sum(truth)
        weights = [len(truth) * (prevalence / p if y else (1 - prevalence) / n) for y in truth]
        cuts = {
            cut: [sum(w for y, x, w in zip(truth, scores, weights) if x >= cut and y == real) for real in (1, 0)]
            for cut in (inf, *sorted(set(scores), reverse=True))
        }
        merit = {
            "cost_ratio": lambda tp, fp: value * tp - fp,
            "best_f1": lambda tp, fp: tp / (tp + fp + prevalence * len(truth)),  # noqa: B023
            "min_precision": lambda tp, fp: tp if tp and tp >= value * (tp + fp) else -1,
            "max_alerts": lambda tp, fp: tp + fp if tp + fp <= value else -1,
        }[kind]
        merits = {cut: merit(*flagged) for cut, flagged in cuts.items()}
        if kind == "min_precision" and max(merits.values()) < 0:
            with pytest.raises(InputError, match="are positive, no threshold"):
                choose_threshold(truth, scores, prevalence=prevalence, min_precision=value)
        else:
            assert choose_threshold(truth, scores, prevalence=prevalence, **{kind: value}).threshold == max(
                merits, key=merits.get
            )


def test_a_prevalence_governs_the_costs_and_says_so():
    costs = Confusion(tp=90, fp=9, fn=10, tn=91, prevalence="1 in 100", cost_ratio=20).costs
    assert (costs.model, costs.flag_nothing, costs.flag_everything) == pytest.approx((21.82, 40, 198))
    assert "is the cheapest" in costs.sentences[0]
    assert "200 cases of a population where 1% are positive" in costs.sentences[-1]


def test_accuracy_elsewhere_combines_two_wilson_intervals():
    there = Confusion(tp=45, fp=20, fn=5, tn=80, prevalence=0.25).at_prevalence.metrics["accuracy"]
    (r_low, r_high), (s_low, s_high) = (proportion_confint(*rate, method="wilson") for rate in ((45, 50), (80, 100)))
    down, up = (
        np.hypot(0.25 * (0.9 - r_low), 0.75 * (0.8 - s_low)),
        np.hypot(0.25 * (r_high - 0.9), 0.75 * (s_high - 0.8)),
    )
    assert there[:3] == pytest.approx((0.825, 0.825 - down, 0.825 + up))


def test_net_benefit_by_its_definition():
    truth, scores = WORKED["y_true"], WORKED["scores"]
    for row in evaluate(truth, scores=scores).to_dict()["net_benefit"]:
        t = row["threshold"]
        worth = [1 if y else -t / (1 - t) for y in truth]
        assert row["model"] == pytest.approx(sum(w for w, x in zip(worth, scores) if x >= t) / 12)
        assert row["flag_everything"] == pytest.approx(sum(worth) / 12)


def test_the_auc_allows_for_a_heavy_miss_that_the_sample_lacks():
    """All flagged cases were checked and one in fifty of the rest, among which no positive turned up."""
    rng = np.random.default_rng(0)
    truth = np.arange(5000) < 100
    scores = rng.normal(size=5000) + 1.8 * truth
    kept = (scores >= 0.9) | (~truth & (np.arange(5000) % 50 == 0))
    result = evaluate(truth[kept], scores=scores[kept], threshold=0.9, weights=np.where(scores < 0.9, 50, 1)[kept])
    assert result.roc_auc.low < sk.roc_auc_score(truth, scores) < result.roc_auc.value


def test_rows_without_weight_are_left_out():
    assert evaluate([1, 1, 0, 0], scores=[0.9, 0.7, 0.2, 0.8], weights=[0, 1, 1, 1]).roc_auc.value == 0.5
    with pytest.raises(InputError, match="2 with a weight of 0"):
        evaluate([None, 0, 1], [1, 0, 0], weights=[1, 0, 0])


def test_what_moves_with_the_prevalence_matches_reweighted_scikit_learn():
    oracles = {"mcc": sk.matthews_corrcoef, "kappa": sk.cohen_kappa_score, "f_beta": partial(sk.fbeta_score, beta=2)}
    for tp, fp, fn, tn in product((0, 7, 300), (1, 40), (2, 90), (0, 500)):
        weights = [0.02 * tp / (tp + fn), 0.98 * fp / (fp + tn), 0.02 * fn / (tp + fn), 0.98 * tn / (fp + tn)]
        there = Confusion(tp=tp, fp=fp, fn=fn, tn=tn, prevalence=0.02, beta=2).at_prevalence.metrics
        for key, oracle in oracles.items():
            assert there[key].value == pytest.approx(oracle([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=weights))


def test_a_requirement_is_never_met_by_the_file_in_place_of_the_population():
    rows = {"y_true": [1, 1, 0, 0], "scores": [0.9, 0.2, 0.8, 0.1], "counts": [90, 10, 10, 90]}
    assert evaluate(**rows, require="mcc>=0.5").holds
    assert not evaluate(**rows, require="mcc>=0.5", prevalence=0.01).holds
    with pytest.raises(InputError, match="brier cannot be required"):
        evaluate(**rows, require="brier<=0.5", prevalence=0.01)
