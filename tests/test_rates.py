"""Rates and plans, against published values, statsmodels and brute force."""

import random
from fractions import Fraction
from itertools import count

import pytest
from statsmodels.stats.proportion import proportion_confint

from signal_noise.core.rates import Rates, cases_to_measure, prevalence_from_flagged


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
