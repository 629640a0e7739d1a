"""The lesson's people. Each is ill or healthy, and has a risk score from a test. Every count comes from them."""

from collections import Counter
from random import Random
from typing import NamedTuple

from ...core.counts import CELLS, Counts
from ...core.metrics import METRICS

# How many people have each score. They are invented, so that the metrics come out as round numbers.
_HEALTHY = {1: 45, 2: 45, 3: 36, 4: 24, 5: 18, 6: 10, 7: 8, 8: 4}
_ILL = {5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 2}
# A test flags the scores at or above its threshold.
EVERYONE, OUR_TEST, NOBODY = 1, 7, 11
THRESHOLDS = range(EVERYONE, NOBODY + 1)
# This order spreads the ill people through the crowd.
_SEED = 3366


class Person(NamedTuple):
    is_ill: bool
    score: int

    def outcome(self, threshold: int) -> str:
        """The person's cell of the confusion matrix."""
        if self.score >= threshold:
            return "tp" if self.is_ill else "fp"
        return "fn" if self.is_ill else "tn"


def _crowd() -> tuple[Person, ...]:
    groups = ((False, _HEALTHY), (True, _ILL))
    people = [Person(is_ill, score) for is_ill, tally in groups for score in Counter(tally).elements()]
    Random(_SEED).shuffle(people)
    return tuple(people)


PEOPLE = _crowd()


def counts_at(threshold: int) -> Counts:
    outcomes = [person.outcome(threshold) for person in PEOPLE]
    return Counts(*map(outcomes.count, CELLS))


def value_at(metric: str, threshold: int) -> float | None:
    return METRICS[metric].estimate(counts_at(threshold)).value


def best_threshold(metric: str) -> int:
    """Where the metric is highest. Among equals, where the fewest mistakes are made."""
    return max(THRESHOLDS, key=lambda threshold: (value_at(metric, threshold) or 0, counts_at(threshold).correct))
