"""The lines around a run of counts, and what they say about it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import axes
from .lines import Line

_NEAR, _FAR = 4, 320
_EXPECTED = re.compile(r"(?i)(?<![a-z])expected(?![a-z])")
_POSITIVE = re.compile(r"(?i)\b(?:positive['\"’]?[ _](?:class|label)|pos_label) {0,9}(?:[:=]|is\b)(.{1,200})")


class Frame(NamedTuple):
    """Rows of counts, with a line that may be their header. `under` lies between the two."""

    over: Sequence[Line]
    header: Line
    under: Sequence[Line]
    rows: Sequence[Line]
    after: Sequence[Line]
    # The lines beyond the run, as far as another part of the same matrix could lie. Reports on each class are not.
    elsewhere: Sequence[Line]

    def votes(self, corner: str) -> Iterator[str | None]:
        """What each piece of evidence says that the rows are."""
        if any(_EXPECTED.search(line.text) for line in (*self.over[-1:], self.header, *self.under, self.rows[0])):
            yield from axes.AXES  # Beside "expected", "actual" can mean what the model said.
        yield from self.captions()
        yield from axes.from_places(corner, self.over[-2:], self.header, self.under)

    def captions(self) -> Iterator[str | None]:
        return axes.from_words([*self.over, self.header, *self.under, *self.after])


def frames(lines: Sequence[Line], run: Sequence[int]) -> list[Frame]:
    """One for each line that could be the header: those just above the run, or its first, if classes are numbers."""
    above = [Line(""), *_with_text(lines[max(0, run[0] - 4 * _NEAR) : run[0]])]
    after = _with_text(lines[run[-1] + 1 : run[-1] + 2 * _NEAR])[:_NEAR]
    rows = [lines[at] for at in run]
    adjoining = range(run[0] - 1, run[-1] + 2)
    others = set(range(max(0, run[0] - _FAR), min(len(lines), run[-1] + _FAR))) - set(run)
    elsewhere = [lines[at] for at in others if at in adjoining or (lines[at].figures and not lines[at].has_decimals)]
    found = []
    for at in reversed(range(len(above))[-_NEAR:]):
        found.append(Frame(above[:at][-_NEAR:], above[at], above[at + 1 :], rows, after, elsewhere))
        if above[at].has_counts:
            break
    for at in range(min(len(rows) - 1, _NEAR)):
        found.append(Frame([*above, *rows[:at]][-_NEAR:], rows[at], [], rows[at + 1 :], after, elsewhere))
    return found


def _with_text(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.cells]


def stated_positive(text: str) -> str | None:
    found = _POSITIVE.search(text)
    return found and found[1].strip(" \t\r\"'`*.,)“”")
