"""After any seeded series of edits, actions, links and Undo, a view tells the truth and loses nothing."""

import json
import random
import re
from html import unescape

import pytest

from signal_noise.core import binormal
from signal_noise.errors import InputError
from signal_noise.page import history
from signal_noise.page.history import History
from signal_noise.words.experiments import EXPERIMENTS
from tests.support import CASES, Visit

COUNTS = ["0", "1", "20", "99,7301", "1,000", "", "x"]
VALUES = {
    "learn": {"tp": COUNTS, "tn": COUNTS, "positive": ["", "ill"], "cost": ["", "5", "x"], "prevalence": ["2%", "9"]},
    "threshold": {"threshold": ["0", "0.2", "0.5", "0.9"], "auc": ["0", "8"], "one_in": ["0", "9"], "cost": ["0", "9"]},
    "data": {"cut": ["", "0.2", "x"], "slider": ["9", "150"], "cost": ["", "5"], "min_recall": ["80%", "9"]},
    "practice": {"guess": ["5", "50", "90"], "fool-tp": COUNTS, "fool-fp": COUNTS, "fool-tn": COUNTS},
}
LINKS = {
    "learn": ["tp=1&fp=2&fn=3&tn=4", "scenario=spam&cost=3", "tp=1"],
    "threshold": ["auc=0.8&one_in=100&cost=5&threshold=0.2", "experiment=rare", "auc=7"],
    "data": ["sample=tumours", "sample=tumours&threshold=0.3&cost=2", "sample=x"],
    "practice": ["seed=42", "seed=7", "seed=x"],
}


def wander(view, seed, steps=40):
    """Do what the view offers, at random. Gives the visit after each thing done."""
    rng = random.Random(seed)
    visit = Visit(view, rng.choice(["", *LINKS[view]]))
    for _ in range(steps):
        offered = [name for name in VALUES[view] if f'name="{name}"' in visit.html or view == "learn"]
        buttons = [unescape(action) for action in re.findall(r'data-action="(.*?)"', visit.html)]
        kind = rng.choice(["type", "enter", "enter", "press", "press", "press", "undo", "redo", "link"])
        if kind in ("type", "enter") and offered:
            name = rng.choice(offered)
            getattr(visit, kind)(name, *rng.choices(VALUES[view][name], k=rng.randint(1, 3)))
        elif kind == "link" and view == "data" and rng.random() < 0.5:
            visit.load((CASES / "threshold.csv").read_bytes())
        elif kind == "link":
            visit.press(f"open:{rng.choice(LINKS[view])}")
        else:
            visit.press(kind if kind in ("undo", "redo") else rng.choice(buttons))
        yield visit


def work(visit):
    return {name: value for name, value in visit.fields.items() if value and name != "history"}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("view", VALUES)
def test_undo_then_redo_changes_nothing(view, seed):
    for visit in wander(view, seed):
        if visit.turn.history.past and not visit.turn.alert and "link" not in visit.turn.errors:
            before = work(visit), visit.text, visit.turn.query
            assert work(visit.press("undo")) != before[0]
            assert (work(visit.press("redo")), visit.text, visit.turn.query) == before


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("view", VALUES)
def test_the_address_and_the_link_describe_what_is_shown(view, seed):
    for visit in wander(view, seed):
        for query in filter(None, (visit.turn.query, visit.turn.link.partition("?")[2])):
            reopened = Visit(view, query)
            assert reopened.turn.link == visit.turn.link
            if view != "practice" and (board := visit.turn.context["board"]):
                assert reopened.turn.context["board"].counts == board.counts


@pytest.mark.parametrize("seed", range(12))
def test_what_threshold_says_is_true_of_what_it_shows(seed):
    for visit in wander("threshold", seed):
        context, setting = visit.turn.context, visit.turn.context["setting"]
        if context["lesson_learnt"]:
            assert (setting, visit.fields["scenario"]) == (EXPERIMENTS[visit.fields["experiment"]].after, "screening")
        if "That move" in visit.text:
            # The move is the last step that changed the counts, and it moved the line alone.
            said, now = context["move"], context["board"].counts
            earlier = Visit("threshold")
            earlier.turn = visit.turn
            while earlier.press("undo").fields["origin"] == visit.fields["origin"] and earlier.turn.history.past:
                if earlier.fields["threshold"] != visit.fields["threshold"]:
                    break
            was = earlier.turn.context["setting"]
            assert (was.auc, was.one_in) == (setting.auc, setting.one_in)
            then = binormal.population(was.auc, was.one_in).at(was.threshold)
            changes = {f"{abs(now.tp - then.tp):,}", f"{abs(now.fp - then.fp):,}"} - {"0"}
            assert set(re.findall(r"\d[\d,]*(?= more| fewer)", said)) == changes


def test_opening_a_box_is_no_step_and_undo_leaves_it_open():
    visit = Visit("learn").press("scenario:spam").press("share:embed").press("undo")
    assert (visit.fields["scenario"], visit.fields["sharing"]) == ("screening", "embed")


def test_a_refusal_that_escapes_a_view_is_shown_and_can_be_undone(monkeypatch):
    def refuse(turn, *_):
        turn.fields["tp"] = "half done"
        raise InputError("Not with those counts.")

    visit = Visit("learn")
    with monkeypatch.context() as patch:
        patch.setattr("signal_noise.page.learn.view._from_counts", refuse)
        assert "Not with those counts." in visit.enter("tp", "5").text
    assert (visit.turn.stale, visit.fields["tp"]) == (True, "5")
    assert (visit.press("undo").turn.stale, visit.fields["tp"]) == (False, "96")


@pytest.mark.parametrize(("length", "kept"), [(1, history.MOST_STEPS), (100_000, 3), (10**6, 1)])
def test_a_history_is_bounded_but_keeps_its_last_step(length, kept):
    steps = History("", {})
    for number in range(kept + 5):
        steps.record({"text": str(number % 10) * length})
    assert len(json.loads(steps.saved())["past"]) == kept
