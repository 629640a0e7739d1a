"""By simulation: coverage under weights and clusters, and how often a verdict is reached where nothing differs."""

import sys
from collections import defaultdict
from itertools import product
from multiprocessing import Pool
from statistics import median

import numpy as np
from scipy.stats import norm

from benchmarks.simulation import matrix_metrics, shares_at
from signal_noise import InputError, compare, evaluate
from signal_noise.core.rules import RULES

RUNS = int(sys.argv[1]) if sys.argv[1:] else 1000
GAP, CUT = 1.8, 0.9
RULE_VALUES = {"min_recall": 0.9, "min_specificity": 0.9, "min_precision": 0.6, "cost_ratio": 3, "best_f1": True}


def clustered(rng, clusters, size, correlation, models=1, prevalence=0.3):
    """Half of a cluster's class and a share of each model's error are common to its rows."""
    ids = np.repeat(np.arange(clusters), size)

    def noise(shared):
        return shared**0.5 * rng.normal(size=clusters)[ids] + (1 - shared) ** 0.5 * rng.normal(size=len(ids))

    truth = noise(correlation) < norm.ppf(prevalence)
    common = noise(correlation)
    scores = [0.7**0.5 * common + 0.3**0.5 * noise(correlation) + GAP * truth for _ in range(models)]
    return truth, scores, {"clusters": ids} if size > 1 else {}


def sampled(rng, rows, one_in, by, models=1, prevalence=0.02):
    """The negatives, or the cases that the first model leaves unflagged, are kept one in so many."""
    truth, scores, _ = clustered(rng, rows * one_in // 2, 1, 0, models, prevalence)
    is_thinned = ~truth if by == "class" else scores[0] < CUT
    kept = ~is_thinned | (rng.random(len(truth)) < 1 / one_in)
    return truth[kept], [each[kept] for each in scores], {"weights": np.where(is_thinned, one_in, 1.0)[kept]}


def long_run(prevalence):
    tp, fp, *_ = shares_at(GAP + norm.ppf((np.arange(10**4) + 0.5) / 10**4), GAP, prevalence)
    areas = {"roc_auc": norm.cdf(GAP / 2**0.5), "average_precision": np.mean(tp / (tp + fp))}
    gaps = {f"gap in {key}": 0 for key in ("roc_auc", "accuracy", "precision", "recall", "f1", "specificity")}
    return matrix_metrics(*shares_at(CUT, GAP, prevalence)) | areas | gaps


def coverage_of(cell):
    make, settings, prevalence = cell
    rng, truths, covered = np.random.default_rng(0), long_run(prevalence), defaultdict(list)
    for _ in range(RUNS):
        truth, (a, b), drawn = make(rng, *settings, models=2)
        if 0 < truth.sum() < len(truth):
            both = compare(truth, scores={"a": a, "b": b}, threshold=CUT, **drawn)
            for key, e in (
                both.models["a"].metrics | {f"gap in {d.metric}": d.estimate for d in both.differences}
            ).items():
                covered[key] += [] if e.low is None else [e.low <= truths[key] <= e.high]
    return {key: np.mean(found) for key, found in covered.items() if len(found) >= RUNS / 4}


def lead_claimed(cell):
    clusters, size, rule = cell
    rng, claims = np.random.default_rng(1), []
    for _ in range(RUNS // 2 if rule else RUNS):
        truth, (a, b), drawn = clustered(rng, clusters, size, 0.5 * (size > 1), models=2)
        how = {rule: RULE_VALUES[rule]} if rule else {"threshold": CUT}
        try:
            result = compare(truth, scores={"a": a, "b": b}, **how, **drawn)
        except InputError:
            continue
        claims.append(
            [
                result.findings[0].kind == "models_differ",
                *(d.verdict != "unknown" and d.p < 0.05 for d in result.differences),
            ]
        )
    any_metric, *named = np.mean(claims, 0)
    return any_metric, max(named)


def weak_spot_claimed(cell):
    rng, claims = np.random.default_rng(2), 0
    for _ in range(RUNS):
        truth, [scores], drawn = cell[0](rng, *cell[1])
        ids = drawn.get("clusters", np.arange(len(truth)))
        by = {f"of {size}": rng.integers(size, size=ids.max() + 1)[ids] for size in (2, 4, 8)}
        by["by row"] = rng.integers(5, size=len(truth))
        claims += bool(evaluate(truth, scores=scores, threshold=CUT, by=by, **drawn).weak_spots)
    return claims / RUNS


def main(pool):
    cells = {
        "Clusters": [(clustered, settings, 0.3) for settings in product((12, 30, 100), (3, 10), (0, 0.5))],
        "Weights": [(sampled, settings, 0.02) for settings in product((200, 1000), (10, 50), ("class", "flag"))],
    }
    for name, own in cells.items():
        found = pool.map(coverage_of, own)
        print(f"\n| {name} | Lowest coverage | Median |\n|---|--:|--:|")
        for key in dict.fromkeys(key for cell in found for key in cell):
            shares = [cell[key] for cell in found if key in cell]
            print(f"| {key} | {min(shares):.1%} | {median(shares):.1%} |", flush=True)

    designs = [
        (clustered, (1000, 1, 0)),
        (clustered, (40, 10, 0.5)),
        (clustered, (200, 4, 0.5)),
        (sampled, (1000, 10, "class")),
    ]
    print("\nWeak spots claimed:", *(f"{share:.1%}" for share in pool.map(weak_spot_claimed, designs)), flush=True)

    shapes = [(100, 1), (1000, 1), (60, 5)]
    print("\n| Thresholds | 100 cases | 1,000 cases | 60 clusters of 5 |\n|---|--:|--:|--:|")
    for rule in (None, *(kind for kind in RULES if kind in RULE_VALUES)):
        found = pool.map(lead_claimed, [(*shape, rule) for shape in shapes])
        print(f"| {rule or 'fixed'} | {' | '.join('{:.1%} ({:.1%})'.format(*cell) for cell in found)} |", flush=True)


if __name__ == "__main__":
    with Pool() as workers:
        main(workers)
