"""Metrics of a score for each of three classes or more."""

from functools import reduce
from math import fsum
from operator import add
from typing import NamedTuple

from . import calibration, ranking
from .columns import Column
from .estimate import Estimate, undefined
from .sweep import Sweep

# Probabilities that were rounded for saving still add up this nearly.
_ROUNDING = 0.02


class ClassScores(NamedTuple):
    """Each row's class, each class's scores under its number, and what each row counts for."""

    actual: Column
    by_class: dict[int, Column]
    amounts: Column | None = None


def macro_roc_auc(scores: ClassScores) -> Estimate:
    """The mean over the classes in the truth, each against the rest."""
    actual, by_class, amounts = scores
    sweeps = (Sweep.of(values, actual.equals(number), amounts) for number, values in by_class.items())
    areas = [ranking.area(sweep) for sweep in sweeps if sweep.has_both_classes]
    return Estimate(fsum(areas) / len(areas)) if areas else undefined("Only one class occurs in the truth.")


def log_loss(scores: ClassScores) -> Estimate | None:
    """None unless the scores are probabilities, which add up to 1 in every row."""
    actual, by_class, amounts = scores
    least, most = reduce(add, by_class.values()).ends()
    if max(1 - least, most - 1) > _ROUNDING or any(values.ends()[0] < 0 for values in by_class.values()):
        return None
    given = next(iter(by_class.values()))
    for number, values in by_class.items():
        given = values.where(actual.equals(number), given)
    if amounts:
        given, amounts = given.select(amounts > 0), amounts.select(amounts > 0)
    if (certain := given.equals(0)).sum():
        return calibration.certain_and_wrong(amounts.select(certain).sum() if amounts else certain.sum())
    return Estimate(abs(given.log().dot(amounts) / amounts.sum() if amounts else given.log().sum() / len(given)))
