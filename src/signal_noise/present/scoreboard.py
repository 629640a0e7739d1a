"""A two-class matrix made ready for the shared components: the matrix, the picture and the metrics."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.metrics import HEADLINE, METRICS, no_skill
from ..words import glossary, numbers
from ..words.glossary import Term
from ..words.vocabulary import Vocabulary
from . import picture


class Score(NamedTuple):
    """One metric as shown."""

    key: str
    term: Term
    estimate: Estimate
    value: str
    interval: str
    top: str
    bottom: str
    no_skill: float | None


class Scoreboard:
    """Unless it is `in_full`, it has no intervals and no baselines."""

    def __init__(
        self, counts: Counts, words: Vocabulary, estimates: Mapping[str, Estimate], in_full: bool = True
    ) -> None:
        self.counts, self.words, self.in_full = counts, words, in_full
        shown = scores(estimates, counts, in_full)
        self.headline = [score for score in shown if score.key in HEADLINE]
        self.others = [score for score in shown if score.key not in HEADLINE]

    @classmethod
    def of_headline(cls, counts: Counts, words: Vocabulary) -> "Scoreboard":
        return cls(counts, words, {key: METRICS[key].estimate(counts) for key in HEADLINE})

    @classmethod
    def against_goals(cls, counts: Counts, words: Vocabulary, goals: Mapping[str, int]) -> "Scoreboard":
        """The headline, with no metric rounded up or down to its goal in percent."""
        board = cls.of_headline(counts, words)
        for place, score in enumerate(board.headline):
            if score.key in goals and score.estimate.value is not None:
                value = numbers.percent_against(score.estimate.value, goals[score.key])
                board.headline[place] = score._replace(value=value)
        return board

    def announcement(self) -> str:
        return " ".join(f"{score.term.name} {score.value}." for score in self.headline)

    def picture(self, most_dots: int = picture.MOST_DOTS) -> picture.Picture:
        return picture.draw(self.counts, most_dots)

    def fractions(self) -> dict[str, tuple[int, int]]:
        """For each headline metric, how many cases the picture lights and how many it outlines."""
        c = self.counts
        return dict(zip(HEADLINE, [(c.correct, c.n), (c.tp, c.flagged), (c.tp, c.positives), (c.tp, c.n - c.tn)]))


def scores(estimates: Mapping[str, Estimate], counts: Counts | None = None, in_full: bool = True) -> list[Score]:
    """With counts, a two-class metric also gets its working and what no skill would score."""
    symbols = glossary.symbols(counts)
    shown = []
    for key, estimate in estimates.items():
        term = glossary.TERMS[key]
        if not in_full and estimate.value not in (None, inf):
            estimate = Estimate(estimate.value)
        top, bottom = (half.format_map(symbols) if counts else "" for half in (term.top, term.bottom))
        baseline = no_skill(key, counts) if in_full and counts and estimate.value is not None else None
        value, interval = term.with_interval(estimate)
        shown.append(Score(key, term, estimate, value, interval, top, bottom, baseline))
    return shown
