"""Seeded inputs and small helpers that several test modules use."""

import itertools
import random
import re
from html import unescape
from pathlib import Path

import pytest

from signal_noise.core.counts import MAX_COUNT, Counts
from signal_noise.page import views
from signal_noise.page.files import BytesWanted
from signal_noise.page.turn import Turn

CASES = Path(__file__).parent / "cases"


def matrices(how_many, seed=0, largest=MAX_COUNT):
    """Every pattern of empty and nearly empty cells, then random matrices on every scale."""
    yield from itertools.starmap(Counts, itertools.product((0, 1, 6, largest), repeat=4))
    rng = random.Random(seed)
    for _ in range(how_many):
        yield Counts(*(min(largest, rng.randrange(10 ** rng.choice((1, 1, 2, 2, 3, 4, 8, 15)))) for _ in range(4)))


# The files that the page would be holding, by key.
_SHELF = {}


def shelve(name, content):
    key = f"{len(_SHELF)}:{len(content)}:{name}"
    _SHELF[key] = content
    return key


def play(view, fields=None, action="", **more):
    """One turn of a view, with any file that it asks for: the turn afterwards, and all its regions' HTML."""
    uploads = {}
    while True:
        turn = Turn(view, fields or {}, action, **more)
        turn.uploads = uploads
        try:
            return turn, "\n".join(views.regions(turn).values())
        except BytesWanted as wanted:
            uploads = {wanted.key: _SHELF[wanted.key]}


def load(content, fields=None, name="a.csv"):
    return play("data", fields, "load", files=[shelve(name, content)])


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def scored_rows(how_many, most=60):
    """Truths, scores and counts: with both classes, and often with ties."""
    rng = random.Random(how_many)
    for _ in range(how_many):
        truth = [0, 1] + [int(rng.random() < 0.4) for _ in range(rng.randrange(most))]
        levels, skill = rng.choice((3, 10, 10**6)), rng.choice((-0.3, 0, 0.3, 0.6))
        scores = [(int(levels * (rng.random() + skill * y + 0.3) / 2) + 0.5) / levels for y in truth]
        yield truth, scores, [1, 1] + [rng.randrange(4) for _ in truth[2:]]


# Hanley and McNeil (1982): how many normal and abnormal images got each rating.
HANLEY = {"y_true": [0] * 5 + [1] * 5, "scores": [1, 2, 3, 4, 5] * 2, "counts": [33, 6, 6, 11, 2, 3, 2, 2, 11, 33]}


class Visit:
    """One view across many turns, driven as the page's script drives it."""

    def __init__(self, view, query=""):
        self.view = view
        self.turn, self.html = play(view)
        self.press(f"arrive:{query}")

    @property
    def fields(self):
        return self.turn.fields

    @property
    def text(self):
        return text_of(self.html)

    def press(self, action):
        self.turn, self.html = play(self.view, self.fields, action)
        return self

    def load(self, content, name="a.csv"):
        self.turn, self.html = load(content, self.fields, name)
        return self

    def type(self, name, *values):
        """Each value is one keystroke, or one position of a drag."""
        for value in values:
            self.turn, self.html = play(self.view, self.fields | {name: value}, edited=[name])
        return self

    def enter(self, name, *values):
        return self.type(name, *values).press("settle")


def to_nine_digits(document):
    """For comparing with another JSON document."""
    if isinstance(document, dict):
        return {key: to_nine_digits(value) for key, value in document.items()}
    if isinstance(document, list):
        return list(map(to_nine_digits, document))
    return pytest.approx(document, rel=1e-9, abs=1e-12) if isinstance(document, float) else document


def typed_frames():
    """Tables with each type of column that a model's output is saved in."""
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=3000)
    scores = (truth + 2 * rng.random(len(truth))) / 3
    words, gaps = np.array(["no", "yes", "maybe"]), rng.random(len(truth)) < 0.05
    frames = {
        "numbers": {"y_true": truth, "score": scores, "when": pd.date_range("2024-01-01", periods=len(truth))},
        "narrow": {"y_true": truth.astype(bool), "score": scores.round(2).astype("float32")},
        "words": {"actual": pd.Categorical(words[truth], words[::-1]), "predicted": words[(scores > 0.5) * 1]},
        "gaps": {
            "y_true": pd.Series(truth, dtype="Int64").mask(gaps),
            "score": np.where(gaps[::-1] & ~gaps, np.nan, scores),
        },
        "ratings": {"y_true": truth * 1.0, "score": (scores * 100).astype("uint8")},
        "text": {"y_true": words[truth], "score": [f"{score:.1%}" for score in scores]},
    }
    return {name: pd.DataFrame(columns) for name, columns in frames.items()}
