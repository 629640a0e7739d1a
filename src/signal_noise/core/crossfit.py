"""What a threshold that was tuned on these cases will do on new ones: tune on four fifths, count on the rest."""

from collections.abc import Callable
from itertools import chain, repeat
from operator import mul, sub
from random import Random

from .counts import Counts
from .hull import Corner, Hull
from .sweep import Scores, Sweep

FOLDS = 5
# With a class smaller than this, the estimate is too noisy to show; with both larger, the optimism is negligible.
FEWEST, MOST = 10, 10_000
# Even then, a cut needs this many cases on either side of it.
FIRM = 2000
# A class larger than this is not dealt case by case: each fold takes a fifth of every count.
DEALT_UP_TO = 100_000


class _Dealt:
    """One class in folds. Counts are in fifths of a case, so that they stay whole either way."""

    def __init__(self, scores: Scores, levels: list[float], random: Random) -> None:
        self._scores, self._levels = scores, levels
        self._below = list(scores.each_below(levels))
        self._folds: list[Scores] = []
        if scores.total <= DEALT_UP_TO:
            hands: list[list[float]] = [[] for _ in range(FOLDS)]
            for score in chain.from_iterable(map(repeat, scores.values, scores.weights or repeat(1))):
                # Only `random()` keeps its sequence across versions of Python.
                hands[int(FOLDS * random.random())].append(score)
            self._folds = list(map(Scores, hands))

    def training(self, fold: int) -> tuple[list[int], int]:
        """Of the cases outside the fold: how many are under each level, and how many there are."""
        if not self._folds:
            return list(map(mul, self._below, repeat(FOLDS - 1))), (FOLDS - 1) * self._scores.total
        held = self._folds[fold]
        below = map(sub, self._below, held.each_below(self._levels))
        return list(map(mul, below, repeat(FOLDS))), FOLDS * (self._scores.total - held.total)

    def held_out(self, fold: int, threshold: float) -> int:
        scores = self._folds[fold] if self._folds else self._scores
        return (scores.total - scores.below(threshold)) * (FOLDS if self._folds else 1)


class CrossFit:
    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        random = Random(sweep.positives.total * 1_000_003 + sweep.negatives.total)
        levels = sweep.steps.levels
        self._positives = _Dealt(sweep.positives, levels, random)
        self._negatives = _Dealt(sweep.negatives, levels, random)
        self._hulls = []
        for fold in range(FOLDS):
            (fn, positives), (tn, negatives) = self._positives.training(fold), self._negatives.training(fold)
            self._hulls.append(Hull(levels, fn, tn, positives, negatives))

    def pooled(self, rule: Callable[[Hull], Corner]) -> Counts:
        """The held-out counts of all folds together, in fifths of a case."""
        cuts = list(enumerate(rule(hull).threshold for hull in self._hulls))
        tp, fp = (sum(dealt.held_out(*cut) for cut in cuts) for dealt in (self._positives, self._negatives))
        return Counts(tp, fp, FOLDS * self._sweep.positives.total - tp, FOLDS * self._sweep.negatives.total - fp)
