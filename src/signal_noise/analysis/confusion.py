"""Everything that follows from four counts."""

from collections.abc import Sequence
from fractions import Fraction

from ..cases.decision import Decision
from ..core import metrics
from ..core.counts import Counts
from ..words import findings
from ..words.vocabulary import Vocabulary
from .costs import Costs, Population
from .result import Result, plain_data


@plain_data
class Confusion(Result):
    counts: Counts
    positive: str | None
    words: Vocabulary
    # None where the true negatives are not known.
    costs: Costs | None
    at_prevalence: Population | None
    beta: float | None = None


def measure(
    counts: Counts,
    words: Vocabulary,
    *,
    positive: str | None = None,
    cost_ratio: Fraction | None = None,
    prevalence: Fraction | None = None,
    beta: float | None = None,
    meaning: Sequence[Decision] = (),
) -> Confusion:
    estimates = metrics.estimates(counts, beta=beta)
    there = None if prevalence is None else Population.of(counts, estimates, words, prevalence, beta)
    return Confusion(
        n=counts.n,
        metrics=estimates,
        findings=findings.interpret(counts, words, estimates),
        reading=[decision.sentence for decision in meaning],
        meaning=list(meaning),
        counts=counts,
        positive=positive,
        words=words,
        costs=Costs.of(counts, words, cost_ratio, there),
        at_prevalence=there,
        beta=beta,
    )
