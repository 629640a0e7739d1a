"""The Learn view and its picture, without a browser."""

import re

import pytest
from sklearn.metrics import fbeta_score

from signal_noise.core.counts import Counts
from signal_noise.errors import InputError
from signal_noise.page.learn import f_beta
from signal_noise.present import picture
from signal_noise.words.scenarios import SCENARIOS
from tests.support import Visit, matrices, play, text_of


def test_the_picture_is_honest_and_small_at_every_size():
    for counts in matrices(1500):
        drawn = picture.draw(counts)
        assert sum(block.dots for block in drawn.blocks) <= picture.MOST_DOTS + 4
        for block, cases in zip(drawn.blocks, counts):
            assert bool(block.dots) == bool(cases)
            error = abs(block.dots * drawn.unit + block.not_drawn - cases)
            assert error <= drawn.unit / 2 or (block.rounded_up and block.dots == 1)
            assert block.not_drawn >= 0


def test_rare_outcomes_set_the_scale():
    drawn = picture.draw(Counts(150, 70, 50, 10**12))
    assert [block.dots for block in drawn.blocks[:3]] == [150, 70, 50]


def test_every_matrix_renders():
    for counts in matrices(100):
        turn, html = play("learn", {cell: str(count) for cell, count in counts._asdict().items()})
        assert not turn.errors
        assert not {"nan", "None", "inf"} & set(text_of(html).split())


def test_undo_steps_back_through_edits_scenarios_and_resets():
    visit = Visit("learn").enter("tp", "o", "oops").press("scenario:spam").enter("fn", "1", "12").press("reset")
    seen = [(visit.press("undo").fields["tp"], visit.fields["fn"]) for _ in range(5)]
    assert seen == [("240", "12"), ("240", "160"), ("oops", "4"), ("96", "4"), ("96", "4")]


@pytest.mark.parametrize(
    ("keystrokes", "count"),
    [
        (["99,7301"], 997_301),
        (["99,7301", "99,73012"], 9_973_012),
        (["99,1730"], 991_730),
        (["199,730", "1199,730"], 1_199_730),
        (["99,73", "99,7", "99,"], 99),
        (["9,730", ",730"], 730),
    ],
)
def test_digits_can_be_added_to_a_grouped_count_or_taken_from_it(keystrokes, count):
    visit = Visit("learn").press("scenario:fraud")
    assert not any(visit.type("tn", text).turn.errors for text in keystrokes)
    assert visit.turn.context["board"].counts.tn == count
    assert visit.press("settle").fields["tn"] == f"{count:,}"


@pytest.mark.parametrize("keystrokes", [["1", "1,", "1,5"], ["1,5"], ["99,5"]])
def test_a_comma_that_the_user_types_is_not_dropped(keystrokes):
    assert "fraction" in Visit("learn").press("scenario:fraud").enter("tn", *keystrokes).turn.errors["tn"]


def test_reset_in_an_embedded_page_gives_the_authors_numbers():
    visit = Visit("learn", "tp=1&fp=2&fn=3&tn=4&positive=ill&cost=7&embed=1")
    visit.enter("tp", "50").press("scenario:spam").press("reset")
    assert visit.turn.link == "#learn?tp=1&fp=2&fn=3&tn=4&positive=ill&cost=7"


def test_a_paste_that_is_refused_late_leaves_the_box_alive(monkeypatch):
    def refuse(_):
        raise InputError("No such class.")

    visit = Visit("learn").press("paste")
    with monkeypatch.context() as patch:
        patch.setattr("signal_noise.page.learn.pasting.context", refuse)
        assert visit.type("pasted", "1 2\n3 4").turn.errors == {"pasted": "No such class."}
    assert visit.type("pasted", "1 2\n3 5").turn.context["readings"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("tp=1&fp=2&fn=3&tn=4000", {"tp": "1", "tn": "4,000", "scenario": "", "positive": ""}),
        ("tp=1&fp=2&fn=3&tn=4&scenario=spam", {"tp": "1", "scenario": "spam"}),
        ("tp=1&fp=2&fn=3&tn=4&positive=a%20%26%20%C3%A9&negative=b", {"positive": "a & é", "negative": "b"}),
        ("scenario=spam&utm_source=x", {"tp": "240"}),
    ],
)
def test_links_that_users_have_stored_keep_opening(query, expected):
    turn, _ = play("learn", {}, f"open:{query}")
    assert not turn.errors
    assert expected.items() <= turn.fields.items()


@pytest.mark.parametrize(
    "query", ["tp=1&fp=2&fn=3", "tp=1&fp=2&fn=3&tn=", "tp=-1&fp=2&fn=3&tn=4", "scenario=x", "tp=1&tp=2", "positive=%C3"]
)
def test_a_damaged_link_changes_nothing_and_says_so(query):
    turn, html = play("learn", {}, f"open:{query}")
    assert turn.fields["tp"] == "96"
    assert "This link is damaged" in html


def value_of(visit, key):
    return float(re.search(rf'data-metric="{key}" data-value="([^"]*)"', visit.html)[1])


def with_rates(*rates):
    visit = Visit("learn").enter("given", "rates")
    for name, text in zip(("sensitivity", "specificity", "base_rate"), rates):
        visit.enter(name, text)
    return visit


def test_rates_are_shown_as_a_crowd_with_no_intervals():
    visit = with_rates("90%", "0.91", "1 in 100").enter("intervals", "on")
    assert "Of 1,000 people, 10 have cancer." in visit.text
    assert value_of(visit, "precision") == pytest.approx(0.009 / (0.009 + 0.0891))
    assert not re.search(r"\d–\d", visit.text)
    assert "196 positives and 186 negatives" in visit.text
    again = Visit("learn", visit.turn.link.partition("?")[2])
    assert (again.text, again.turn.link) == (visit.text, visit.turn.link)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_rates_begin_as_those_of_the_counts(scenario):
    counts = Visit("learn").press(f"scenario:{scenario}")
    for rates in (
        with_rates().press(f"scenario:{scenario}"),
        Visit("learn", f"scenario={scenario}").enter("given", "rates"),
    ):
        for key in ("accuracy", "recall", "f1"):
            assert value_of(rates, key) == pytest.approx(value_of(counts, key), abs=1e-4)


def test_neither_way_of_giving_a_test_loses_the_other():
    visit = Visit("learn").enter("tp", "7").enter("given", "rates").enter("sensitivity", "33%").enter("given", "counts")
    assert visit.turn.context["board"].counts.tp == 7
    assert value_of(visit.enter("given", "rates"), "recall") == 0.33


@pytest.mark.parametrize(("text", "cause"), [("", "is empty"), ("90", "Did you mean 90%"), ("high", "sensitivity")])
def test_an_unusable_rate_gets_a_message(text, cause):
    turn = with_rates(text).turn
    assert turn.stale
    assert cause in turn.errors["sensitivity"]


def test_a_percentage_in_the_matrix_points_to_rates():
    assert "I have rates" in Visit("learn").enter("tp", "90%").turn.errors["tp"]


def test_only_a_prevalence_that_was_given_governs_the_costs():
    """This link, from 1.0.0, showed these costs and, beside them, a population with 1% positives."""
    visit = Visit("learn", "tp=90&fp=9&fn=10&tn=91&cost=20")
    assert visit.turn.context["panels"].costs.model == 20 * 10 + 9
    assert "Where 10 in every 1,000 cases are positive" in visit.text
    assert "prevalence" not in visit.turn.link
    visit.enter("prevalence", "1%")
    assert visit.turn.context["panels"].costs.model == pytest.approx(20 * 0.2 + 198 * 0.09)
    assert visit.turn.link.endswith("prevalence=1%25")


@pytest.mark.parametrize("stop", range(len(f_beta.BETAS)))
def test_the_slider_gives_f_beta(stop):
    beta = float(f_beta.BETAS[stop])
    expected = fbeta_score([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=[96, 180, 4, 720], beta=beta)
    assert value_of(Visit("learn").enter("beta", str(stop)), "f_beta") == pytest.approx(expected)


def test_one_switch_governs_every_metrics_interval():
    visit = Visit("learn")
    assert "77.3–82.5%" not in visit.text
    assert "77.3–82.5%" in visit.press("intervals").text
    assert (visit.turn.link.endswith("intervals=on"), visit.turn.history.past) == (True, [])
