"""Seeded inputs and small helpers that several test modules use."""

import itertools
import random
import re
from html import unescape

from signal_noise.core.counts import MAX_COUNT, Counts
from signal_noise.views import pages, rendering
from signal_noise.views.turn import Turn


def matrices(how_many, seed=0, largest=MAX_COUNT):
    """Every pattern of empty and nearly empty cells, then random matrices on every scale."""
    yield from itertools.starmap(Counts, itertools.product((0, 1, 6, largest), repeat=4))
    rng = random.Random(seed)
    for _ in range(how_many):
        yield Counts(*(min(largest, rng.randrange(10 ** rng.choice((1, 1, 2, 2, 3, 4, 8, 15)))) for _ in range(4)))


def play(view, fields=None, action="", **more):
    """One turn of a view: the turn afterwards, and all its regions' HTML."""
    turn = Turn(view, fields or {}, action, **more)
    return turn, "\n".join(rendering.render_regions(f"{view}.html", **pages.play(turn)).values())


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
