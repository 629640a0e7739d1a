"""Two questions about any matrix: is the model worth its mistakes, and how would it do in another population?"""

from fractions import Fraction
from math import inf
from typing import Any

from ..cases.typed import parse_ratio, parse_share
from ..core import implications
from ..core.counts import Counts
from ..words import costs, population
from ..words.vocabulary import Vocabulary


class Costs:
    """Costs in false alarms. Without a `ratio`, only `beats_both` is known: the ratios at which the model pays."""

    def __init__(self, counts: Counts, words: Vocabulary, ratio: object = None) -> None:
        self.ratio = None if ratio is None else parse_ratio(ratio)
        ratios = implications.worthwhile_ratios(counts)
        self.beats_both = ratios and (float(ratios[0]), float(ratios[1]))
        self.sentences = [costs.worth_it(counts, words)]
        self.model = self.flag_nothing = self.flag_everything = None
        if self.ratio is not None:
            self.model = float(counts.cost(self.ratio))
            self.flag_nothing = float(self.ratio * counts.positives)
            self.flag_everything = float(counts.negatives)
            self.sentences.insert(0, costs.cost_verdict(counts, words, self.ratio))

    def to_dict(self) -> dict[str, Any]:
        ratios = self.beats_both
        return {
            "ratio": self.ratio and float(self.ratio),
            "model": self.model,
            "flag_nothing": self.flag_nothing,
            "flag_everything": self.flag_everything,
            "beats_both": ratios and {"low": ratios[0], "high": None if ratios[1] == inf else ratios[1]},
        }


class Population:
    """Precision and NPV at another prevalence, if recall and specificity carry over."""

    def __init__(self, counts: Counts, words: Vocabulary, prevalence: object) -> None:
        share: Fraction = parse_share(prevalence, "prevalence")
        self.prevalence = float(share)
        self.precision = implications.precision_at(counts, self.prevalence)
        self.npv = implications.npv_at(counts, self.prevalence)
        self.sentences = [population.elsewhere(counts, words, share), population.CARRY_OVER]

    def to_dict(self) -> dict[str, Any]:
        return {"prevalence": self.prevalence, "precision": self.precision.to_dict(), "npv": self.npv.to_dict()}
