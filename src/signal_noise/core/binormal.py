"""The model behind the Threshold view: two bell curves of equal spread, squeezed onto scores from 0 to 1."""

from math import erfc, log, sqrt
from statistics import NormalDist

from .columns import PlainColumn
from .sweep import Scores, Sweep

# The positives stay the same as they get rarer: only the crowd of negatives around them grows.
POSITIVES = 1000
STEPS = 100


def population(auc: float, one_in: int) -> Sweep:
    """Whole cases on scores 0, 0.01, … 0.99, as the two curves share them out. Nothing is drawn at random."""
    gap = sqrt(2) * NormalDist().inv_cdf(auc)
    return Sweep(_scores(POSITIVES, gap / 2), _scores(POSITIVES * (one_in - 1), -gap / 2))


def _scores(cases: int, centre: float) -> Scores:
    tails = (erfc((log(step / (STEPS - step)) - centre) / sqrt(2)) / 2 for step in range(1, STEPS))
    at_least = PlainColumn.of([cases, *(round(cases * tail) for tail in tails), 0])
    return Scores(PlainColumn.of(range(STEPS)) / STEPS, at_least[:-1] - at_least[1:])
