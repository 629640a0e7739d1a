"""A two-class matrix made ready for the shared components: the matrix, the picture and the metrics."""

from collections.abc import Mapping
from typing import NamedTuple

from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.metrics import HEADLINE, METRICS
from ..explain import glossary
from ..explain.glossary import Term
from ..explain.vocabulary import Vocabulary
from . import picture

# Past these totals, counts need smaller type.
SIZES = ((10**10, "vast"), (10**7, "huge"), (10**4, "long"), (0, ""))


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
    def __init__(self, counts: Counts, words: Vocabulary, estimates: Mapping[str, Estimate]) -> None:
        self.counts, self.words = counts, words
        self.size = type_size(counts.n)
        symbols = glossary.symbols(counts)
        scores = [_score(key, estimates[key], counts, symbols) for key in METRICS if key in estimates]
        self.headline = [score for score in scores if score.key in HEADLINE]
        self.others = [score for score in scores if score.key not in HEADLINE]

    @classmethod
    def of_headline(cls, counts: Counts, words: Vocabulary) -> "Scoreboard":
        return cls(counts, words, {key: METRICS[key].estimate(counts) for key in HEADLINE})

    def announcement(self) -> str:
        return " ".join(f"{score.term.name} {score.value}." for score in self.headline)

    def picture(self, most_dots: int = picture.MOST_DOTS) -> picture.Picture:
        return picture.draw(self.counts, most_dots)

    def fractions(self) -> dict[str, tuple[int, int]]:
        """For each headline metric, how many cases the picture lights and how many it outlines."""
        c = self.counts
        return dict(zip(HEADLINE, [(c.correct, c.n), (c.tp, c.flagged), (c.tp, c.positives), (c.tp, c.n - c.tn)]))


def type_size(total: int) -> str:
    return next(size for least, size in SIZES if total >= least)


def _score(key: str, estimate: Estimate, counts: Counts, symbols: Mapping[str, str]) -> Score:
    term = glossary.TERMS[key]
    return Score(
        key,
        term,
        estimate,
        term.value(estimate.value),
        term.interval(estimate),
        term.top.format_map(symbols),
        term.bottom.format_map(symbols),
        None if estimate.value is None else METRICS[key].no_skill(counts),
    )
