"""Rates and plans, against published values, statsmodels and brute force."""

import random
from fractions import Fraction
from itertools import count

import pytest
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from signal_noise.analysis.rates import from_rates
from signal_noise.core.rates import Rates, cases_to_measure, prevalence_from_flagged
from signal_noise.errors import InputError

ORACLES = {
    "accuracy": metrics.accuracy_score,
    "precision": metrics.precision_score,
    "f1": metrics.f1_score,
    "mcc": metrics.matthews_corrcoef,
    "kappa": metrics.cohen_kappa_score,
}


def random_rates(seed):
    rng = random.Random(seed)
    sensitivity, specificity = (Fraction(rng.choice([0, 1000, *rng.sample(range(1000), 8)]), 1000) for _ in range(2))
    return Rates(sensitivity, specificity, Fraction(1, rng.choice([2, 3, 10, 77, 100, 2500, 10**6])))


def test_the_classic_mammogram_in_natural_frequencies():
    """Gigerenzer and others (2007): of 1,000 women, 10 have cancer, 9 of them test positive, and so do 89 others."""
    assert Rates(Fraction("0.9"), Fraction("0.91"), Fraction("0.01")).crowd() == (9, 89, 1, 901)


@pytest.mark.parametrize("seed", range(60))
def test_counts_keep_the_rates(seed):
    rates = random_rates(seed)
    exact, crowd = rates.exact_counts(), rates.crowd()
    assert Fraction(exact.tp, exact.positives) == rates.sensitivity
    assert Fraction(exact.tn, exact.negatives) == rates.specificity
    assert Fraction(exact.positives, exact.n) == rates.prevalence
    assert str(crowd.n).rstrip("0") == "1"
    assert [count > 0 for count in crowd] == [count > 0 for count in exact]
    assert all(abs(count - share * crowd.n) <= 1 for count, share in zip(crowd, rates.shares))


@pytest.mark.parametrize("seed", range(30))
def test_the_share_flagged_gives_the_prevalence_back(seed):
    sensitivity, specificity, prevalence = random_rates(seed)
    flagged = prevalence * sensitivity + (1 - prevalence) * (1 - specificity)
    if sensitivity + specificity != 1:
        assert prevalence_from_flagged(sensitivity, specificity, flagged) == prevalence


@pytest.mark.parametrize("margin", ["0.05", "0.1", "0.3", "0.7"])
@pytest.mark.parametrize("rate", ["0", "0.02", "0.5", "0.73", "0.9", "0.99", "1"])
def test_a_plan_takes_the_fewest_cases_that_will_do(rate, margin):
    def is_enough(n):
        ends = proportion_confint(float(rate) * n, n, method="wilson")
        return all(abs(end - float(rate)) <= float(margin) for end in ends)

    assert cases_to_measure(Fraction(rate), Fraction(margin)) == next(filter(is_enough, count(1)))


def test_a_papers_rates_give_every_metric_and_no_interval():
    result = from_rates("90%", "0.91", prevalence="1 in 100")
    truth, predicted, weights = [1, 0, 1, 0], [1, 1, 0, 0], [0.009, 0.0891, 0.001, 0.9009]
    for key, oracle in ORACLES.items():
        assert result.metrics[key].value == pytest.approx(oracle(truth, predicted, sample_weight=weights))
    assert result.metrics["lr_positive"].value == pytest.approx(10)
    assert {(estimate.low, estimate.high, estimate.reason) for estimate in result.metrics.values()} == {(None,) * 3}
    assert result.findings[0].text == (
        "Of 1,000 cases, 10 are positive. The model flags 9 of them, and about 89 of the other 990. "
        "So a flag is right 9% of the time."
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_rates_are_answered_without_talk_of_a_sample(seed):
    rates = random_rates(seed)
    result = from_rates(*rates[:2], prevalence=rates.prevalence, cost_ratio=3, margin=0.02)
    assert result.metrics["recall"].value == float(rates.sensitivity)
    assert all(
        estimate.low is None and "interval" not in (estimate.reason or "") for estimate in result.metrics.values()
    )
    kinds = {finding.kind for finding in result.findings}
    assert not kinds & {"few_cases", "could_be_chance"}
    assert ("no_better_than_chance" in kinds) == (rates.sensitivity + rates.specificity <= 1)


@pytest.mark.parametrize("rate", [0.1 + 0.2, 1 - 1e-15, 1e-15, "0." + "7" * 300])
def test_rates_with_many_digits_are_answered(rate):
    assert from_rates(rate, rate, prevalence=rate, margin=1e-15).metrics["recall"].value == pytest.approx(float(rate))


def test_costs_are_for_the_crowd_that_is_shown():
    costs = from_rates(0.9, 0.91, prevalence=0.01, cost_ratio=20).costs
    assert (costs.model, costs.flag_nothing, costs.flag_everything) == pytest.approx((20 + 89.1, 200, 990))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"flagged": "1%"}, "share flagged must lie between"),
        ({"flagged": "95%"}, "share flagged must lie between"),
        ({"flagged": "9%"}, "share flagged must lie between"),
        ({"flagged": "90%", "specificity": "10%"}, "says nothing about the prevalence"),
        ({}, "either the prevalence or the share flagged"),
        ({"flagged": "12%", "prevalence": "1%"}, "not both"),
        ({"prevalence": "1%", "sensitivity": "90"}, "Did you mean 90%"),
        ({"prevalence": "1%", "specificity": "101%"}, "specificity"),
        ({"prevalence": "0%"}, "prevalence"),
        ({"prevalence": "1%", "margin": "0.5"}, "margin of 50%"),
    ],
)
def test_a_refusal_names_its_cause(given, cause):
    with pytest.raises(InputError, match=cause):
        from_rates(**{"sensitivity": "90%", "specificity": "91%"} | given)
