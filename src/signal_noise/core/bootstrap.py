"""How far the gap between two models moves when a rule chooses both thresholds anew on other cases like these."""

from math import inf, isqrt, nextafter
from random import Random
from statistics import pvariance
from typing import NamedTuple

from .columns import Column, PlainColumn
from .counts import Counts
from .hull import Hull
from .paired import SHARES
from .prevalence import ClassWeights
from .ranking import Ranking
from .rules import Candidates, Rule
from .sampling import Sampling
from .sweep import Scores, Sweep

DRAWS = 200
# Each band of scores lies this much further from the chosen threshold than the last.
_GROWTH = 1.7
# More clusters than this are merged, which leaves their variance as it is.
_MOST_CLUSTERS = 200


class Banded(NamedTuple):
    """A model's scores in bands that are narrow near its threshold, so that a draw costs little on any file."""

    bands: Column
    size: int
    # Labels have two bands, and no rule moves them.
    is_fixed: bool = False

    @classmethod
    def around(cls, ranking: Ranking, cut: float) -> "Banded":
        edges = {edge for scores in ranking.sweep.classes for edge in _edges(scores.values, cut)}
        just_under = ranking.scores.of([nextafter(edge, -inf) for edge in sorted(edges)])
        return cls(just_under.search_unsorted(ranking.scores), len(edges) + 1)


def variances(
    models: tuple[Banded, Banded], is_positive: Column, sampling: Sampling, rule: Rule, weights: ClassWeights
) -> dict[str, float]:
    """Of the gap in each metric, by a paired Bayesian bootstrap (Rubin 1981) within each class."""
    first, second = models
    if sampling.clusters and sampling.size > _MOST_CLUSTERS:
        merged = sampling.clusters.recoded([cluster % _MOST_CLUSTERS for cluster in range(sampling.size)])
        sampling = sampling._replace(clusters=merged, size=_MOST_CLUSTERS)
    kinds = (~is_positive).paired(first.bands, first.size).paired(second.bands, second.size)
    cells = sampling.by_cell(kinds, 2 * first.size * second.size)
    codes = range(cells.size)
    of_first = cells.cells.recoded([code // second.size for code in codes])
    of_second = cells.cells.recoded([code // (cells.size // 2) * second.size + code % second.size for code in codes])
    class_totals = sum(cells.totals[: cells.size // 2]), sum(cells.totals[cells.size // 2 :])

    random = Random(len(is_positive))
    gaps: dict[str, list[float]] = {key: [] for key in SHARES}
    for _ in range(DRAWS):
        masses = _drawn(cells.sampling, random)
        both = [
            _counts(model, _sweep(own.tally(2 * model.size, masses).tolist(), class_totals), rule, weights)
            for model, own in zip(models, (of_first, of_second))
        ]
        for key, share in SHARES.items():
            (a, of_a), (b, of_b) = map(share.parts, both)
            gaps[key] += [a / of_a - b / of_b] if of_a and of_b else []
    return {key: pvariance(found) if found else 0.0 for key, found in gaps.items()}


def _edges(values: Column, cut: float) -> list[float]:
    place, size = values.place(cut), len(values)
    places, distance = [place], max(1, isqrt(min(place, size - place)) / 5)
    while distance < size:
        places += [place - round(distance), place + round(distance)]
        distance *= _GROWTH
    return [values[at] for at in places if 0 <= at < size]


def _drawn(sampling: Sampling, random: Random) -> Column:
    """Each cluster, or else each case, gets an exponential weight. A cell's cases then add up to a gamma."""
    mass = sampling.mass
    if sampling.clusters:
        return mass * mass.of([random.expovariate(1) for _ in range(sampling.size)]).take(sampling.clusters)
    moments = zip(mass, sampling.squares)
    return mass.of([total and random.gammavariate(total**2 / squares, squares / total) for total, squares in moments])


def _sweep(masses: list[float], class_totals: tuple[float, float]) -> Sweep:
    """Of the positives' bands and then the negatives', with each class scaled back to its own size."""
    size = len(masses) // 2
    halves = PlainColumn.of(masses[:size]), PlainColumn.of(masses[size:])
    bands = PlainColumn.of(range(size))
    return Sweep(*(Scores(bands, half * (total / half.sum())) for half, total in zip(halves, class_totals)))


def _counts(model: Banded, sweep: Sweep, rule: Rule, weights: ClassWeights) -> Counts:
    hull = Hull.of(sweep)
    cut = 1 if model.is_fixed else rule.choose(Candidates(sweep, hull, weights))
    return weights.applied(sweep.at(hull.most_precise().threshold if cut is None else cut))
