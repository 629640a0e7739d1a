"""Costs, and the same test in another population."""

from fractions import Fraction

import pytest

from signal_noise import Confusion, InputError
from signal_noise.words.prose import plain
from tests.support import matrices, play, text_of

EXAMPLE = {"tp": 670, "fp": 202, "fn": 74, "tn": 640}


def test_worked_values(as_json):
    cells = [f"--{cell}={count}" for cell, count in EXAMPLE.items()]
    result = as_json("counts", *cells, "--cost-ratio", "5")
    assert result["costs"].pop("beats_both") == pytest.approx({"low": 0.3014925, "high": 8.6486486})
    assert result["costs"] == {"ratio": 5, "model": 572, "flag_nothing": 3720, "flag_everything": 842}
    precision = as_json("counts", *cells, "--prevalence", "1%")["at_prevalence"]["precision"]
    assert precision == pytest.approx({"value": 0.0365313, "low": 0.0325087, "high": 0.0411595}, abs=1e-7)


def test_the_range_is_just_where_the_model_is_cheapest():
    for c in matrices(300, largest=1000):
        for ratio in (Fraction(1, 100), Fraction(1, 3), 1, 7, 1000):
            costs = Confusion(**c._asdict(), cost_ratio=ratio).costs
            cheapest = ratio * c.fn + c.fp < min(ratio * (c.tp + c.fn), c.fp + c.tn)
            low, high = costs.beats_both or (0, 0)
            assert (low < float(ratio) < high) == cheapest == ("is the cheapest" in costs.sentences[0])


def test_at_its_own_prevalence_nothing_changes():
    for c in matrices(300, largest=10**6):
        if c.positives and c.negatives:
            result = Confusion(**c._asdict(), prevalence=Fraction(c.positives, c.n))
            for key in ("precision", "npv"):
                value, low, high, *_ = getattr(result.at_prevalence, key)
                assert value == pytest.approx(result.metrics[key].value, abs=1e-9)
                assert low is None or low <= value <= high


def test_another_population_in_counts():
    there = Confusion(tp=90, fp=90, fn=10, tn=810, prevalence="1 in 100").at_prevalence
    assert plain(there.sentences[0]).startswith(
        "Where 10 in every 1,000 cases are positive, expect 9 positives found and 99 false alarms. A yes is right 8.3%"
    )


@pytest.mark.parametrize("bad", ["0", "-1", "x", "1/0", "nan", "inf", "1e999", "1:5"])
def test_bad_values_are_named(bad):
    for option in ("cost_ratio", "prevalence"):
        with pytest.raises(InputError, match="is no"):
            Confusion(**EXAMPLE, **{option: bad})


def test_a_bad_panel_field_leaves_the_rest_current():
    turn, html = play("learn", {"prevalence": "5"})
    assert (list(turn.errors), turn.stale) == (["prevalence"], False)
    assert "A yes is right" not in text_of(html)
