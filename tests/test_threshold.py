"""The Threshold view's model, its rules and its sentences, at every stop of every control."""

import itertools
import re
from fractions import Fraction

import pytest
from scipy.stats import norm
from sklearn.metrics import roc_auc_score

from signal_noise.core import binormal
from signal_noise.core.counts import Counts
from signal_noise.core.hull import Hull
from signal_noise.words import moves
from signal_noise.words.experiments import AUCS, COST_RATIOS, EXPERIMENTS, RARITIES
from signal_noise.words.prose import plain
from signal_noise.words.scenarios import SCENARIOS
from tests.support import Visit, play

THRESHOLDS = [step / 100 for step in range(101)]


@pytest.mark.parametrize("auc", AUCS)
def test_the_model_keeps_its_promises(auc):
    for one_in in RARITIES:
        sweep = binormal.population(auc, one_in)
        counts = [sweep.at(threshold) for threshold in THRESHOLDS]
        assert {(c.positives, c.n) for c in counts} == {(1000, 1000 * one_in)}
        assert (counts[0].cleared, counts[-1].flagged) == (0, 0)
        assert all(a.tp >= b.tp and a.fp >= b.fp for a, b in itertools.pairwise(counts))
        assert counts[50].tp == round(1000 * norm.cdf(norm.ppf(auc) / 2**0.5))

        positives, negatives = sweep.positives, sweep.negatives
        truth = [1] * len(positives.values) + [0] * len(negatives.values)
        weights = [*positives.amounts, *negatives.amounts]
        area = roc_auc_score(truth, [*positives.values, *negatives.values], sample_weight=weights)
        assert area == pytest.approx(auc, abs=0.001)

        hull = Hull.of(sweep)
        best = sweep.at(hull.best_f1().threshold)
        f1 = [Fraction(2 * c.tp, 2 * c.tp + c.fp + c.fn) for c in (best, *counts)]
        assert f1[0] == max(f1)
        for ratio in COST_RATIOS:
            cheapest = sweep.at(hull.cheapest(ratio).threshold)
            costs = [ratio.numerator * c.fn + ratio.denominator * c.fp for c in (cheapest, *counts)]
            assert costs[0] == min(costs)
        # The exchange rate that the view attributes to F1 does make F1's threshold a cheapest one.
        implied = 2 / f1[0] - 1
        assert implied * best.fn + best.fp == min(implied * c.fn + c.fp for c in counts)


def test_every_extreme_renders():
    for auc, one_in, cost, threshold in itertools.product((0, 16), (0, 13), (0, 16), (0, 0.01, 0.5, 0.99, 1)):
        fields = {"auc": auc, "one_in": one_in, "cost": cost, "threshold": threshold}
        _, html = play("threshold", {name: str(value) for name, value in fields.items()})
        assert not re.search(r"\b(nan|inf|None)\b", html)
        assert all(0 <= float(place) <= 100 for place in re.findall(r'c[xy]="(.*?)%"', html))


@pytest.mark.parametrize(
    ("after", "sentence"),
    [
        ((62, 440, 38, 460), "12 more cancers found, for 340 more false alarms."),
        ((51, 100, 49, 800), "1 more cancer found, with no more false alarms."),
        ((50, 101, 50, 799), "1 more false alarm, and nothing gained."),
        ((48, 90, 52, 810), "10 fewer false alarms, for 2 more cancers missed."),
        ((50, 99, 50, 801), "1 fewer false alarm, with no more cancers missed."),
        ((49, 100, 51, 800), "1 more cancer missed, and nothing gained."),
        ((50, 100, 50, 800), "No case changed sides."),
    ],
)
def test_what_a_move_bought(after, sentence):
    words = SCENARIOS["screening"].words
    assert plain(moves.last_move(Counts(50, 100, 50, 800), Counts(*after), words)) == sentence


def test_a_whole_drag_is_one_move_until_the_model_changes():
    visit = Visit("threshold")
    start = visit.turn.context["board"].counts
    visit.enter("threshold", "0.55", "0.5", "0.45", "0.4").enter("cost", "3")
    assert f"{visit.turn.context['board'].counts.tp - start.tp} more cancers found" in visit.text
    assert "That move" not in visit.enter("one_in", "9").text


def test_rounding_is_not_explained_as_if_it_meant_something():
    for one_in, cost in itertools.product(range(len(RARITIES)), (0, 6, 11, 16)):
        assert "They differ" not in play("threshold", {"auc": "0", "one_in": str(one_in), "cost": str(cost)})[1]
    assert "almost the same" in moves.why_they_differ(Counts(51, 103, 49, 97), Counts(50, 100, 50, 100), Fraction(5))


def test_each_experiment_shows_what_it_claims():
    turns = {key: play("threshold", {}, f"experiment:{key}")[0] for key in EXPERIMENTS}
    everyone, rare, dear, coin = (turn.context for turn in turns.values())
    assert everyone["board"].counts.fn == 0
    assert rare["board"].counts.fp > 100 * rare["board"].counts.tp
    assert dear["cheapest"] < everyone["cheapest"]
    assert dear["best_f1"] == everyone["best_f1"]
    assert coin["board"].counts == (500, 4500, 500, 4500)
    assert all(turn.context["lesson_learnt"] for turn in turns.values())
    assert not play("threshold", turns["rare"].fields | {"auc": "0"})[0].context["lesson_learnt"]


def test_a_link_keeps_the_whole_state():
    stored = "auc=0.8&one_in=10000&cost=1%2F100&threshold=0.07&scenario=spam"
    turn, _ = play("threshold", {}, f"open:{stored}")
    assert turn.context["setting"] == (0.8, 10000, Fraction(1, 100), 0.07)
    assert play("threshold", turn.fields, "copy-link")[0].effect["copy"] == f"#threshold?{stored}"
    assert "damaged" in play("threshold", {}, f"open:{stored.replace('0.07', 'nan')}")[1]
