"""The slider that leans F1 toward precision or recall."""

from fractions import Fraction
from typing import NamedTuple

from ...core import metrics
from ...core.counts import Counts

BETAS = tuple(map(Fraction, ("1/10", "1/5", "1/3", "1/2", "1", "2", "3", "5", "10")))
# The field holds the number of the slider's stop.
DEFAULTS = {"beta": str(BETAS.index(2))}


class Leaning(NamedTuple):
    stops: int
    beta: Fraction
    value: float | None
    meaning: str


def at(stop: str, counts: Counts) -> Leaning:
    beta = BETAS[int(stop)]
    estimate = metrics.f_beta(counts, float(beta))
    if estimate.value is None:
        meaning = estimate.reason or ""
    elif beta == 1:
        meaning = "This is F1, in which a miss and a false alarm count the same."
    elif beta > 1:
        meaning = f"In its formula, one miss counts as much as {beta**2} false alarms."
    else:
        meaning = f"In its formula, one false alarm counts as much as {beta**-2} misses."
    return Leaning(len(BETAS), beta, estimate.value, meaning)
