"""Both sides of each limit in the core, and the details that the worked examples leave open."""

import itertools
import math
from fractions import Fraction
from math import inf

import pytest
from scipy.special import logit
from scipy.stats import norm

from signal_noise import InputError, choose_threshold, compare, evaluate
from signal_noise.core import binormal, calibration, multiclass
from signal_noise.core.columns import PlainColumn
from signal_noise.core.estimate import wilson
from signal_noise.core.hull import Hull
from signal_noise.core.sweep import Scores, Sweep
from tests.support import HANLEY

column = PlainColumn.of


def rated(positives, negatives):
    """A sweep with so many cases of each class at the scores 1, 2, 3 and so on."""
    return Sweep(
        *(Scores(column(range(1, len(counts) + 1)) * 1.0, column(counts)) for counts in (positives, negatives))
    )


def test_wilson_ends_exactly_at_none_and_at_all():
    for tries in range(1, 5000):
        assert (wilson(0, tries)[0], wilson(tries, tries)[1]) == (0, 1)


def test_a_perfect_auc_stays_tight_where_its_padding_rounds_away():
    assert evaluate([1, 0] * 50, scores=[2, 1] * 50, counts=[10**15] * 100).roc_auc[:3] == pytest.approx((1, 1, 1))


def test_macro_f1_needs_five_cases_of_its_smallest_class():
    four, five = (
        multiclass.macro_f1(multiclass.ClassTable.of([[20, 2, 1], [3, 30, 0], [1, 0, right]])) for right in (3, 4)
    )
    assert four.low is None
    assert four.reason.endswith("this has 4.")
    assert five.low < five.value < five.high


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_no_gap_in_precision_where_one_model_flags_nothing(names):
    result = compare([1, 1, 0, 0], dict(zip(names, ([1, 0, 1, 0], [0, 0, 0, 0]))))
    gap = next(difference for difference in result.differences if difference.metric == "precision")
    assert (gap.estimate.value, gap.p) == (None, None)


@pytest.mark.parametrize("label", [0, 1])
def test_one_class_has_no_threshold_and_no_calibration(label):
    with pytest.raises(InputError, match="both classes"):
        choose_threshold([label] * 3, [0.2, 0.5, 0.7], best_f1=True)
    assert evaluate([label] * 3, scores=[0.2, 0.5, 0.7]).to_dict()["calibration"] == []


@pytest.mark.parametrize(("stray", "threshold"), [(-0.01, None), (0, 0.5), (1, 0.5), (1.01, None)])
def test_one_score_outside_the_unit_range_rules_out_probabilities(stray, threshold):
    result = evaluate([0, 1, 0, 1], scores=[stray, 0.4, 0.3, 0.8])
    assert (result.threshold, "brier" in result.metrics) == (threshold, threshold is not None)


@pytest.mark.parametrize(("most", "threshold"), [(0, math.inf), (1, 4), (3, 2), (4, 1), (5, 1)])
def test_a_budget_of_alerts_up_to_every_case(most, threshold):
    assert choose_threshold([0, 1, 0, 1], [1, 2, 3, 4], max_alerts=most).threshold == threshold


@pytest.mark.parametrize(
    ("rows", "sizes"), [(2, [2]), (39, [39]), (40, [20, 20]), (61, [21, 20, 20]), (220, [22] * 10)]
)
def test_bins_hold_twenty_cases_and_know_their_ends(rows, sizes):
    scores = [row / rows for row in range(rows)]
    found = calibration.bins(Sweep(Scores(column(scores[::2])), Scores(column(scores[1::2]))))
    starts = itertools.accumulate(sizes, initial=0)
    expected = [(scores[start], scores[start + size - 1], size) for start, size in zip(starts, sizes)]
    assert [(group.low, group.high, group.cases) for group in found] == expected


def test_a_bins_mean_never_rounds_past_one():
    # As floats the two counts add up to 2^53 + 6, while their exact sum rounds to 2^53 + 4.
    assert calibration.between(rated([2**53 + 3], [2]), 0, 1).mean == 1


def test_worked_cost_ranges():
    hull = Hull.of(rated(HANLEY["counts"][5:], HANLEY["counts"][:5]))
    ranges = [(inf, 0, Fraction(2, 33)), (5, Fraction(2, 33), 1), (4, 1, 3), (2, 3, 11), (1, 11, inf)]
    assert [(corner.threshold, corner.low, corner.high) for corner in hull.corners] == ranges


def test_a_threshold_on_a_straight_edge_is_no_corner():
    # (FP, TP) runs (1, 4), (2, 5), (3, 6), (7, 7): the second lies on the line from the first to the third.
    sweep = rated([1, 1, 1, 4], [4, 1, 1, 1])
    hull = Hull.of(sweep)
    assert [corner.threshold for corner in hull.corners] == [inf, 4, 2, 1]
    assert [corner.threshold for corner in hull.around(sweep.at(3))] == [4, 2]


def test_flagging_nothing_loses_to_a_cut_with_no_false_alarms():
    sweep = rated([1, 2], [3, 0])
    assert [corner.threshold for corner in Hull.of(sweep).around(sweep.at(inf))] == [2]


@pytest.mark.parametrize(
    ("smaller", "how"), [(9, "at least 10"), (10, "four fifths"), (10_000, "four fifths"), (10_001, "this many")]
)
def test_which_sizes_are_cross_fitted(smaller, how):
    result = choose_threshold([0, 0, 1, 1], [1, 2, 1, 2], counts=[smaller, 3, 2, smaller - 2], best_f1=True)
    assert how in next(finding.text for finding in result.findings if finding.kind == "expected")


@pytest.mark.parametrize("negatives", [100_000, 100_001])
def test_a_forecast_does_not_jump_where_dealing_case_by_case_ends(negatives):
    counts = [20, 50, 80, 120, 150, 180, negatives - 30_000, 15_000, 8_000, 4_000, 2_000, 1_000]
    choice = choose_threshold([1] * 6 + [0] * 6, [*range(6)] * 2, counts=counts, cost_ratio=60)
    # The fourth score is the cheapest by far, so every fold chooses it.
    assert (choice.expected["recall"].value, choice.expected["precision"].value) == pytest.approx((0.75, 450 / 7450))


def test_the_bell_curves_match_scipy_at_every_threshold():
    sweep, centre = binormal.population(0.9, 10), norm.ppf(0.9) / 2**0.5
    for threshold in (step / 100 for step in range(1, 100)):
        tails = 1000 * norm.sf(logit(threshold), centre), 9000 * norm.sf(logit(threshold), -centre)
        assert sweep.at(threshold)[:2] == tuple(map(round, tails))
