"""The Learn view and its picture, without a browser."""

import pytest

from signal_noise.core.counts import Counts
from signal_noise.present import picture
from tests.support import matrices, play, text_of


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


def test_undo_steps_back_through_scenarios_and_resets():
    typed = play("learn", {"tp": "oops & more", "positive": "a b"})[0].fields
    spam = play("learn", typed, "scenario:spam")[0].fields
    reset = play("learn", spam | {"fn": "1"}, "reset")[0].fields
    assert reset["fn"] == "160"
    once = play("learn", reset, "undo")[0].fields
    assert once["fn"] == "1"
    assert play("learn", once, "undo")[0].fields == typed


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
