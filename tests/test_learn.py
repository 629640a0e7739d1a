"""The Learn view and its picture, without a browser."""

import pytest

from signal_noise.core.counts import Counts
from signal_noise.errors import InputError
from signal_noise.present import picture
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
