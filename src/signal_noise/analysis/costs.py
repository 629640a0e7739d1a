"""Two questions about any matrix: is the model worth its mistakes, and how would it do in another population?"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..core import prevalence as elsewhere
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.prevalence import ClassWeights
from ..words import costs, population
from ..words.vocabulary import Vocabulary


class Population(NamedTuple):
    """The model where positives have this share, if recall and specificity carry over."""

    prevalence: float
    # For as many cases there.
    counts: Counts
    weights: ClassWeights
    metrics: dict[str, Estimate]
    sentences: list[str]

    @classmethod
    def of(
        cls, counts: Counts, here: Mapping[str, Estimate], words: Vocabulary, share: Fraction, beta: float | None = None
    ) -> "Population":
        weights = ClassWeights.toward(share, counts.positives, counts.negatives)
        there = elsewhere.estimates(here, float(share), beta)
        sentences = [population.elsewhere(counts, there, words, share), population.CARRY_OVER]
        return cls(float(share), weights.applied(counts), weights, there, sentences)

    @property
    def precision(self) -> Estimate:
        return self.metrics["precision"]

    @property
    def npv(self) -> Estimate:
        return self.metrics["npv"]


class Costs(NamedTuple):
    """Costs in false alarms. Without a `ratio`, only `beats_both` is known: the ratios at which the model pays."""

    beats_both: tuple[float, float] | None
    sentences: list[str]
    ratio: Fraction | None = None
    model: float | None = None
    flag_nothing: float | None = None
    flag_everything: float | None = None

    @classmethod
    def of(cls, counts: Counts, words: Vocabulary, ratio: Fraction | None, there: Population | None) -> "Costs":
        """Once a population is given, the costs are those there."""
        scope = []
        if there and counts.has_both_classes:
            counts, scope = there.counts, [costs.in_population(counts.n, there.prevalence, words)]
        ratios = counts.worthwhile_ratios()
        beats_both = ratios and (float(ratios[0]), float(ratios[1]))
        sentences = [costs.worth_it(counts, words), *scope]
        if ratio is None:
            return cls(beats_both, sentences)
        plans = counts.cost(ratio), ratio * Fraction(counts.positives), counts.negatives
        return cls(beats_both, [costs.cost_verdict(counts, words, ratio), *sentences], ratio, *map(float, plans))

    @property
    def plans(self) -> list[float]:
        """What the model, flagging nothing and flagging everything cost, where that is known."""
        return [cost for cost in (self.model, self.flag_nothing, self.flag_everything) if cost is not None]
