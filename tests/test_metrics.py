"""The two-class metrics against published values, scikit-learn, statsmodels and their own invariants."""

import json
import math

import pytest
from sklearn import metrics as sk
from statsmodels.stats.proportion import proportion_confint

from signal_noise import Confusion
from signal_noise.core.counts import Counts
from signal_noise.core.estimate import wilson
from signal_noise.core.metrics import METRICS, OF_COUNTS, estimates
from signal_noise.words import glossary
from signal_noise.words.prose import plain
from tests.support import matrices

EXAMPLE = Counts(670, 202, 74, 640)
PERFECT = Counts(10, 0, 0, 20)


@pytest.mark.parametrize(
    ("counts", "key", "expected"),
    [
        (Counts(81, 182, 0, 0), "precision", (0.3079848, 0.2552885, 0.3662096)),  # Newcombe (1998)
        (Counts(0, 0, 20, 0), "recall", (0, 0, 0.1611252)),
        (EXAMPLE, "f1", (0.8292079, 0.8084475, 0.8481410)),
        (EXAMPLE, "balanced_accuracy", (0.8303163, 0.8112361, 0.8472190)),
        (EXAMPLE, "lr_positive", (3.7537262, 3.3264964, 4.2497027)),
        (EXAMPLE, "lr_negative", (0.1308552, 0.1049306, 0.1625666)),
        (EXAMPLE, "kappa", (0.6540840, 0.6159549, 0.6891557)),
        (EXAMPLE, "mcc", (0.6626668, 0.6256135, 0.6967370)),
        (PERFECT, "lr_positive", (math.inf, 5.9625460, math.inf)),
        (PERFECT, "lr_negative", (0, 0, 0.2812071)),
        (PERFECT, "mcc", (1, 0.7566122, 1)),
        (PERFECT, "kappa", (1, 0.7566122, 1)),
    ],
)
def test_worked_values(counts, key, expected):
    assert estimates(counts)[key][:3] == pytest.approx(expected, abs=1e-7)


def test_wilson_matches_statsmodels():
    for tries in (1, 2, 7, 100, 10**6):
        for hits in {0, 1, tries // 3, tries}:
            assert wilson(hits, tries) == pytest.approx(proportion_confint(hits, tries, method="wilson"), abs=1e-12)


@pytest.mark.filterwarnings("ignore")
def test_values_match_scikit_learn():
    oracles = {
        "accuracy": sk.accuracy_score,
        "precision": sk.precision_score,
        "recall": sk.recall_score,
        "f1": sk.f1_score,
        "specificity": lambda *a, **k: sk.recall_score(*a, pos_label=0, **k),
        "npv": lambda *a, **k: sk.precision_score(*a, pos_label=0, **k),
        "balanced_accuracy": sk.balanced_accuracy_score,
        "mcc": sk.matthews_corrcoef,
        "kappa": sk.cohen_kappa_score,
        "lr_positive": lambda *a, **k: sk.class_likelihood_ratios(*a, **k)[0],
        "lr_negative": lambda *a, **k: sk.class_likelihood_ratios(*a, **k)[1],
    }
    assert oracles.keys() == set(OF_COUNTS)
    for counts in list(matrices(200, largest=5000))[::5]:
        for key, estimate in estimates(counts).items():
            if estimate.value not in (None, math.inf):
                expected = oracles[key]([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=counts)
                assert estimate.value == pytest.approx(expected, abs=1e-9), (counts, key)


def test_every_estimate_is_ordered_in_range_or_explained():
    for counts in matrices(2000):
        for key, (value, low, high, reason, _) in estimates(counts).items():
            metric = METRICS[key]
            known = [x for x in (metric.lowest, low, value, high, metric.highest) if x is not None]
            assert known == sorted(known), (counts, key)
            assert not any(map(math.isnan, known))
            assert bool(reason) == (low is None or math.inf in (value, high)), (counts, key)
        json.dumps(Confusion(**counts._asdict()).to_dict(), allow_nan=False)


def test_each_working_shown_gives_the_value_shown():
    for counts in matrices(300, largest=10**6):
        for key, estimate in estimates(counts).items():
            term = glossary.TERMS[key]
            working = plain(f"{term.top} / {term.bottom}".format_map(glossary.symbols(counts)))
            python = working.translate(str.maketrans({"×": "*", "−": "-", "√": "sqrt", ",": ""}))
            if estimate.value in (None, math.inf):
                with pytest.raises(ZeroDivisionError):
                    eval(python, vars(math))
            else:
                assert eval(python, vars(math)) == pytest.approx(estimate.value), working


def test_no_skill_is_what_random_flags_score():
    # 30% are flagged in each class, and a fifth of all cases are positive.
    random_flags, skilled = Counts(60, 240, 140, 560), Counts(190, 110, 10, 690)
    for key in OF_COUNTS:
        metric = METRICS[key]
        expected = 0.8 if key == "accuracy" else metric.estimate(random_flags).value
        assert metric.no_skill(skilled) == pytest.approx(expected), key


@pytest.mark.parametrize("key", ["balanced_accuracy", "mcc", "kappa", "lr_positive", "lr_negative"])
def test_an_interval_needs_five_of_each_class(key):
    assert "this has 4" in METRICS[key].estimate(Counts(3, 10, 1, 50)).reason
    assert METRICS[key].estimate(Counts(4, 10, 1, 50)).low is not None
