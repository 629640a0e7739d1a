"""What a threshold that was tuned on these cases will do on new ones: tune on four fifths, count on the rest."""

from itertools import chain, repeat
from random import Random

from .columns import Column
from .counts import Counts
from .hull import Hull
from .ranking import Ranking
from .rules import Candidates, Rule
from .sweep import Scores

FOLDS = 5
# With a class smaller than this, the estimate is too noisy to show; with both larger, the optimism is negligible.
FEWEST, MOST = 10, 10_000
# Even then, a cut needs this many cases on either side of it.
FIRM = 2000
# A class larger than this is not dealt case by case: each fold takes a fifth of every count.
DEALT_UP_TO = 100_000


class _Dealt:
    """One class in folds; with none, in even fifths. Counts are in fifths of a case, to stay whole either way."""

    def __init__(self, scores: Scores, folds: list[Scores], levels: Column) -> None:
        self._scores, self._folds, self._levels = scores, folds, levels
        self._below = scores.each_below(levels)

    def training(self, fold: int) -> tuple[Column, int]:
        """Of the cases outside the fold: how many are under each level, and how many there are."""
        if not self._folds:
            return self._below * (FOLDS - 1), self._scores.total * (FOLDS - 1)
        held = self._folds[fold]
        return (self._below - held.each_below(self._levels)) * FOLDS, (self._scores.total - held.total) * FOLDS

    def held_out(self, fold: int, threshold: float) -> int:
        scores = self._folds[fold] if self._folds else self._scores
        return (scores.total - scores.below(threshold)) * (FOLDS if self._folds else 1)


class CrossFit:
    def __init__(self, ranking: Ranking) -> None:
        sweep = ranking.sweep
        # Only `random()` keeps its sequence across versions of Python.
        random = Random(round(sweep.positives.total * 1_000_003 + sweep.negatives.total))
        levels = sweep.steps.levels
        self._classes = [_Dealt(*dealt, levels) for dealt in zip(sweep.classes, _folds(ranking, random))]
        self._hulls = []
        for fold in range(FOLDS):
            (fn, positives), (tn, negatives) = (dealt.training(fold) for dealt in self._classes)
            # A level whose positives are all held out is no candidate.
            is_known = fn[1:].padded(after=[positives]) > fn
            fn, tn = fn.select(is_known), tn.select(is_known)
            self._hulls.append(Hull.around_points(levels.select(is_known), fn, tn, positives, negatives))

    def pooled(self, rule: Rule, candidates: Candidates) -> Counts:
        """The held-out counts of all folds together, in fifths of a case."""
        cuts = [rule.choose(candidates._replace(hull=hull)) or 0.0 for hull in self._hulls]
        tp, fp = (sum(map(dealt.held_out, range(FOLDS), cuts)) for dealt in self._classes)
        p, n = (FOLDS * scores.total for scores in candidates.sweep.classes)
        return Counts(tp, fp, max(0, p - tp), max(0, n - fp))


def _folds(ranking: Ranking, random: Random) -> list[list[Scores]]:
    """Each class's folds. A cluster is dealt whole."""
    sweep, scores, is_positive, sampling = ranking
    if sampling is None:
        return [_case_by_case(each, random) if each.total <= DEALT_UP_TO else [] for each in sweep.classes]
    draws = scores.of([int(FOLDS * random.random()) for _ in range(sampling.size or len(scores))])
    fold_of_row = draws.take(sampling.clusters) if sampling.clusters else draws
    masks = ([fold_of_row.equals(fold) & among for fold in range(FOLDS)] for among in (is_positive, ~is_positive))
    return [[Scores(scores.select(mask), sampling.mass.select(mask)) for mask in each] for each in masks]


def _case_by_case(scores: Scores, random: Random) -> list[Scores]:
    running = scores.each_before(scores.values.of(range(len(scores.values) + 1)))
    hands: list[list[float]] = [[] for _ in range(FOLDS)]
    for score in chain.from_iterable(map(repeat, scores.values, running[1:] - running[:-1])):
        hands[int(FOLDS * random.random())].append(score)
    return [Scores(scores.values.of(hand)) for hand in hands]
