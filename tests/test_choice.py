"""Every rule for choosing a threshold, against brute force over every cut."""

import math
import random
import re
import statistics
from fractions import Fraction

import pytest
from scipy.stats import binom
from statsmodels.stats.proportion import proportion_confint

from signal_noise import InputError, choose_threshold, evaluate
from signal_noise.core import binomial, crossfit
from tests.support import HANLEY, scored_rows

SHARES = ["0.1", "0.5", "0.75", "0.9", "1"]
RULES = [
    *({"cost_ratio": ratio} for ratio in ("0.1", "1", "1.5", "7")),
    *({f"min_{metric}": share} for metric in ("recall", "precision", "specificity") for share in SHARES),
    *({"max_alerts": alerts} for alerts in (0, 1, 10, 10_000)),
    {"best_f1": True},
    {"youden": True},
]


def every_cut(rows):
    """(threshold, TP, FP), from the highest threshold down, so that `min` and `max` break ties as the rules do."""
    cuts = [math.inf, *sorted({x for _, x in rows}, reverse=True)]
    return [(t, sum(y for y, x in rows if x >= t), sum(1 - y for y, x in rows if x >= t)) for t in cuts]


def brute_force(rows, rule):
    [(kind, value)] = rule.items()
    value, cuts = Fraction(value), every_cut(rows)
    _, p, n = cuts[-1]
    allowed, goal = {
        "cost_ratio": (lambda tp, fp: True, lambda tp, fp: value * tp - fp),
        "youden": (lambda tp, fp: True, lambda tp, fp: tp * n - fp * p),
        "best_f1": (lambda tp, fp: True, lambda tp, fp: Fraction(tp, tp + fp + p)),
        "min_recall": (lambda tp, fp: tp >= value * p, lambda tp, fp: 0),
        "min_precision": (lambda tp, fp: tp and tp >= value * (tp + fp), lambda tp, fp: tp),
        "min_specificity": (lambda tp, fp: n - fp >= value * n, lambda tp, fp: tp),
        "max_alerts": (lambda tp, fp: tp + fp <= value, lambda tp, fp: tp + fp),
    }[kind]
    return max((cut for cut in cuts if allowed(*cut[1:])), key=lambda cut: goal(*cut[1:]), default=None)


def expand(truth, scores, counts):
    return [(y, x) for y, x, count in zip(truth, scores, counts) for _ in range(count)]


@pytest.mark.parametrize("rule", RULES, ids=str)
def test_rules_match_brute_force(rule):
    for truth, scores, counts in scored_rows(40):
        rows = expand(truth, scores, counts)
        if (best := brute_force(rows, rule)) is None:
            with pytest.raises(InputError, match="The best there is"):
                choose_threshold(truth, scores, counts=counts, **rule)
            continue
        counted, expanded = (
            choose_threshold(truth, scores, counts=counts, **rule),
            choose_threshold(*zip(*rows), **rule),
        )
        for choice in (counted, expanded):
            assert (choice.threshold, *choice.counts[:2]) == best
        assert counted.expected == expanded.expected
        if counted.threshold < math.inf:
            typed_back = counted.findings[0].text.split()[-1].removesuffix(".")
            assert evaluate(truth, scores=scores, counts=counts, threshold=typed_back).counts == counted.counts


def test_a_forecast_sees_through_a_threshold_tuned_on_noise():
    """Scores that know nothing have recall + specificity = 1 on new data, however good their best cut looks."""
    rng, truth, here, expected = random.Random(5), [0, 1] * 30, [], []
    for _ in range(150):
        choice = choose_threshold(truth, [rng.random() for _ in truth], youden=True)
        if choice.expected["precision"].value is not None:
            here.append(choice.precision.value)
            expected.append(choice.expected["precision"].value)
    assert statistics.mean(here) > 0.6
    assert 0.42 < statistics.mean(expected) < 0.52


def test_a_forecast_does_not_depend_on_the_order_of_the_rows():
    for truth, scores, _ in scored_rows(20, most=100):
        forwards, backwards = (choose_threshold(truth[::step], scores[::step], cost_ratio=2) for step in (1, -1))
        assert forwards.expected == backwards.expected


def test_a_huge_class_is_shared_out_not_dealt():
    counts = [count * (10**9 if y == 0 else 1) for y, count in zip(HANLEY["y_true"], HANLEY["counts"])]
    expected = choose_threshold(**HANLEY | {"counts": counts}, cost_ratio=10**12).expected
    assert expected["precision"].value == pytest.approx(51 / (51 + 58e9))
    plenty = choose_threshold(**HANLEY | {"counts": [crossfit.MOST * c for c in HANLEY["counts"]]}, best_f1=True)
    assert plenty.expected["f1"].value == plenty.f1.value


def test_the_safe_rank_matches_scipy():
    for cases in (1, 28, 29, 59, 100, 1000, 123_456, 10**9):
        for floor in map(Fraction, ("0.01", "0.5", "0.9", "0.95", "0.99")):
            rank = binomial.safe_rank(cases, floor)
            assert binom.cdf(rank - 1, cases, float(1 - floor)) <= 0.05 + 1e-5 * (cases > 10**7)
            assert binom.cdf(rank, cases, float(1 - floor)) > 0.05 - 1e-5 * (cases > 10**7)
            assert (rank > 0) == (cases >= binomial.cases_needed(floor))


def test_floors_come_with_a_safer_threshold():
    truth, scores = [0] * 100 + [1] * 100, [*range(100), *range(50, 150)]
    recall = choose_threshold(truth, scores, min_recall="90%")
    assert (recall.threshold, recall.safer_threshold, recall.expected["recall"].value) == (60, 54, 90 / 101)
    specificity = choose_threshold(truth, scores, min_specificity=0.9)
    assert (specificity.threshold, specificity.safer_threshold) == (90, 96)
    assert "takes 299 positives" in choose_threshold(truth, scores, min_recall=0.99).advice[2].text
    cuts = every_cut(list(zip(truth, scores)))[1:]
    sure = [cut for cut, tp, fp in cuts if proportion_confint(tp, tp + fp, method="wilson")[0] >= 0.8]
    assert choose_threshold(truth, scores, min_precision=0.8).safer_threshold == min(sure)


def test_costs_in_reverse_are_true():
    ratios = [Fraction(a, b) for a in (1, 2, 3, 7, 100) for b in (1, 2, 5, 100)]
    for truth, scores, _ in scored_rows(40, most=25):
        cuts = every_cut(list(zip(truth, scores)))
        for threshold, tp, fp in cuts[1:]:
            result = evaluate(truth, scores=scores, threshold=threshold)
            [finding] = result.advice
            gains = {cut: [ratio * y - x for ratio in ratios] for cut, y, x in cuts}
            if finding.kind == "cost_range":
                assert not any(y >= tp and x <= fp and (y, x) != (tp, fp) for _, y, x in cuts)
                continue
            named = [float(text) for text in re.findall(r"threshold (\d[\d.e-]*\d|\d)", finding.text)]
            named += [math.inf] * ("flagging nothing" in finding.text)
            others = [evaluate(truth, scores=scores, threshold=cut).counts for cut in named]
            for ratio, gain in zip(ratios, gains[threshold]):
                assert max(ratio * c.tp - c.fp for c in others) >= gain


@pytest.mark.parametrize(
    ("rules", "cause"),
    [({}, "one rule"), ({"best_f1": True, "min_recall": 0.9}, "one rule"), ({"min_recall": 90}, "90%")],
)
def test_one_sound_rule_is_needed(rules, cause):
    with pytest.raises(InputError, match=cause):
        choose_threshold(**HANLEY, **rules)


def test_a_lab_limit_is_shown_and_typed_back_as_written(as_json, saved):
    path = saved("truth,level\n1,<5\n1,<5\n0,5\n0,9\n")
    chosen = as_json("threshold", path, "--lower-is-positive", "--youden")
    assert chosen["findings"][0]["text"].endswith("threshold <5.")
    assert "Cases scoring under 5 are flagged." in chosen["reading"]
    assert as_json("evaluate", path, "--lower-is-positive", "--threshold=<5")["counts"] == chosen["counts"]


def test_a_cut_in_the_tail_of_a_large_file_is_not_taken_at_face_value():
    def expected(size):
        return choose_threshold([1, 0, 1], [3, 1, 1], counts=[7, size, size], cost_ratio=0.1).advice[1].text

    assert "four fifths" in expected(20_000)
    assert "clearly worse" in expected(200_000)


def test_flagging_nothing_can_be_passed_back():
    for lower in (False, True):
        data = {"y_true": [0, 1], "scores": [0.1, 0.9], "lower_is_positive": lower}
        choice = choose_threshold(**data, max_alerts=0)
        assert choice.to_dict()["threshold"] is None
        assert evaluate(**data, threshold=choice.threshold).counts == (0, 0, 1, 1)
