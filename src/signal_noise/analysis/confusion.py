"""Everything that follows from four counts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, SupportsFloat

from ..cases.decision import Decision
from ..cases.typed import parse_count
from ..core import metrics
from ..core.counts import CELLS, Counts
from ..errors import InputError
from ..words import findings, vocabulary
from ..words.vocabulary import Vocabulary
from .consequences import Costs, Population
from .result import Result


class Confusion(Result):
    """A two-class confusion matrix. The counts are keyword-only, so that no order can be mistaken.

    >>> round(Confusion(tp=96, fp=180, fn=4, tn=720).precision.value, 3)
    0.348
    """

    def __init__(
        self,
        *,
        tp: SupportsFloat | str,
        fp: SupportsFloat | str,
        fn: SupportsFloat | str,
        tn: SupportsFloat | str,
        positive: str | None = None,
        cost_ratio: SupportsFloat | str | None = None,
        prevalence: SupportsFloat | str | None = None,
        words: Vocabulary | None = None,
    ) -> None:
        self.counts = Counts(*map(_count, CELLS, (tp, fp, fn, tn)))
        self.positive = positive
        # How the counts were read, where they came from text.
        self.reading: list[str] = []
        self.words = words or vocabulary.named("" if positive is None else str(positive))
        self.metrics = metrics.estimates(self.counts)
        self.findings = findings.interpret(self.counts, self.words)
        self.costs = Costs(self.counts, self.words, cost_ratio)
        self.at_prevalence = None if prevalence is None else Population(self.counts, self.words, prevalence)

    def _facts(self) -> dict[str, Any]:
        return {
            "n": self.counts.n,
            "skipped": 0,
            "reading": self.reading,
            "positive": self.positive,
            "threshold": None,
            "counts": self.counts._asdict(),
            "costs": self.costs.to_dict(),
            "at_prevalence": self.at_prevalence and self.at_prevalence.to_dict(),
        }


def _count(cell: str, given: object) -> int:
    try:
        return parse_count(given)
    except InputError as error:
        raise InputError(f"{cell}: {error}") from None


def measure(
    counts: Counts,
    words: Vocabulary,
    *,
    positive: str | None = None,
    cost_ratio: Fraction | None = None,
    prevalence: Fraction | None = None,
    meaning: Sequence[Decision] = (),
) -> Confusion:
    tp, fp, fn, tn = counts
    result = Confusion(
        tp=tp, fp=fp, fn=fn, tn=tn, positive=positive, cost_ratio=cost_ratio, prevalence=prevalence, words=words
    )
    result.reading = [decision.sentence for decision in meaning]
    return result
