"""Whatever is typed into a field or left of a link, a view answers: with a result, or with a message."""

import random
import re

import pytest

from signal_noise.page import views
from tests.support import play

PIECES = [
    *"0159.,-+eE%/ <&=\"'\\\n\t\0",
    "00",
    "1e15",
    "1e-320",
    "9" * 17,
    "nan",
    "inf",
    " in ",
    "²",
    "٣",
    "½",
    "\ud800",
    "\u202e",
]
TYPED = {
    "learn": ("tp", "fp", "fn", "tn", "positive", "negative", "cost", "prevalence", "pasted", "host"),
    "data": (
        "cut",
        "cost",
        "prevalence",
        "cost_ratio",
        "min_recall",
        "min_precision",
        "min_specificity",
        "max_alerts",
        "beta",
        "require",
    ),
    "practice": ("fool-tp", "fool-fp", "fool-fn", "fool-tn", "host"),
}
LINKS = {
    "learn": "tp=96&fp=180&fn=4&tn=720&scenario=spam&positive=a%20b&cost=5&prevalence=1%25",
    "threshold": "auc=0.8&one_in=10000&cost=1%2F100&threshold=0.07&scenario=spam&experiment=rare",
    "data": "sample=tumours&embed=1",
    "practice": "seed=42&embed=1",
}


def junk(rng):
    return "".join(rng.choices(PIECES, [6 if piece in "0159" else 1 for piece in PIECES], k=rng.randrange(1, 5)))


def assert_sound(html):
    assert not re.search(r'="[^"]*\b(nan|inf)%?"', re.sub(r'value="[^"]*"', "", html))


@pytest.mark.parametrize("view", TYPED)
def test_typing(view):
    rng, refused = random.Random(view), 0
    opened = play(view, {"pasting": "on", "sharing": "embed", "challenge": "idle"}, f"open:{LINKS[view]}")[0].fields
    for _ in range(300):
        name = rng.choice(TYPED[view])
        turn, html = play(view, opened | {name: junk(rng)}, edited=[name])
        assert_sound(html)
        refused += name in turn.errors
    assert 30 < refused < 290


@pytest.mark.parametrize("view", views.VIEWS)
def test_damaged_links(view):
    rng, refused = random.Random(view), 0
    for _ in range(150):
        at = rng.randrange(len(LINKS[view]))
        turn, html = play(view, {}, f"open:{LINKS[view][:at]}{junk(rng)}{LINKS[view][at + rng.choice((0, 1, 99)) :]}")
        assert_sound(html)
        refused += "link" in turn.errors
    assert refused > 30
