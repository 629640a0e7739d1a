"""What the product's own statistics deliver on simulated data whose truth is known. See docs/methods.md."""

from collections import defaultdict
from itertools import product
from statistics import median

import numpy as np
from scipy.stats import multivariate_normal, norm

from signal_noise import Confusion, InputError, choose_threshold, compare, evaluate
from signal_noise.core.metrics import class_estimates
from signal_noise.core.multiclass import ClassTable

RUNS = 1000
SIZES, PREVALENCES = (30, 100, 1000), (0.5, 0.1)
rng = np.random.default_rng(0)


def matrix_metrics(tp, fp, fn, tn):
    recall, specificity = tp / (tp + fn), tn / (tn + fp)
    return table_metrics(np.array([[tp, fn], [fp, tn]])) | {
        "precision": tp / (tp + fp),
        "recall": recall,
        "f1": 2 * tp / (2 * tp + fp + fn),
        "specificity": specificity,
        "npv": tn / (tn + fn),
        "balanced_accuracy": (recall + specificity) / 2,
        "lr_positive": recall / (1 - specificity),
        "lr_negative": (1 - recall) / specificity,
    }


def table_metrics(shares):
    real, flagged, right = shares.sum(1), shares.sum(0), np.diag(shares)
    excess, f1 = right.sum() - real @ flagged, 2 * right / (real + flagged)
    return {
        "accuracy": right.sum(),
        "kappa": excess / (1 - real @ flagged),
        "mcc": excess / np.sqrt((1 - real @ real) * (1 - flagged @ flagged)),
        "macro_f1": f1.mean(),
        "weighted_f1": f1 @ real,
    }


def shares_at(threshold, gap, q):
    """TP, FP, FN and TN in the long run, for normal scores whose means are `gap` apart."""
    recall, alarms = norm.sf(threshold - gap), norm.sf(threshold)
    return q * recall, (1 - q) * alarms, q * (1 - recall), (1 - q) * (1 - alarms)


def two_class_cells():
    for n, q, (recall, specificity) in product(SIZES, PREVALENCES, ((0.65, 0.65), (0.85, 0.9), (0.98, 0.995))):
        shares = (q * recall, (1 - q) * (1 - specificity), q * (1 - recall), (1 - q) * specificity)
        truth = matrix_metrics(*shares) | {"precision at 1%": 1 / (1 + 99 * (1 - specificity) / recall)}
        results = (
            Confusion(tp=a, fp=b, fn=c, tn=d, prevalence=0.01) for a, b, c, d in rng.multinomial(n, shares, RUNS)
        )
        yield truth, [r.metrics | {"precision at 1%": r.at_prevalence.precision} for r in results]


def many_class_cells():
    for n, classes, accuracy in product(SIZES[1:], (3, 10), (0.6, 0.87, 0.99)):
        sizes = np.linspace(1, 5, classes) / (3 * classes)
        shares = sizes[:, None] * np.where(np.eye(classes), accuracy, (1 - accuracy) / (classes - 1))
        grids = rng.multinomial(n, shares.ravel(), RUNS).reshape(RUNS, classes, classes).tolist()
        yield table_metrics(shares), [class_estimates(ClassTable.of(grid)) for grid in grids]


def score_cells():
    """One model's areas, and its gaps from a second whose scores correlate with its own at 0.7."""
    for n, q, gap in product(SIZES, PREVALENCES, (0.75, 1.8, 3.3)):
        tp, fp, *_ = shares_at(gap + norm.ppf((np.arange(10**4) + 0.5) / 10**4), gap, q)
        first, second = (matrix_metrics(*shares_at(gap / 2, g, q)) for g in (gap, 0.8 * gap))
        truth = {"roc_auc": norm.cdf(gap / 2**0.5), "average_precision": np.mean(tp / (tp + fp))}
        truth |= {f"gap in {key}": first[key] - second[key] for key in ("accuracy", "precision", "recall", "f1")}
        truth["gap in roc_auc"] = truth["roc_auc"] - norm.cdf(0.8 * gap / 2**0.5)
        noise, samples = multivariate_normal(cov=[[1, 0.7], [0.7, 1]], seed=rng), []
        for _ in range(RUNS):
            y = rng.random(n) < q
            a, b = noise.rvs(n).T + np.outer([gap, 0.8 * gap], y)
            result = compare(y, scores={"a": a, "b": b}, threshold=gap / 2)
            samples.append(
                result.models["a"].scores.metrics | {f"gap in {d.metric}": d.estimate for d in result.differences}
            )
        yield truth, samples


def calibration_coverage():
    """The bars of the calibration plot, where the scores are the true probabilities."""
    for n in SIZES:
        scores = rng.beta(1, 3, (RUNS, n))
        groups = [group for row in scores for group in evaluate(rng.random(n) < row, scores=row).scores.bins]
        yield np.mean([group.observed.low <= group.mean <= group.observed.high for group in groups])


def coverage():
    found = defaultdict(list, {"calibration bars": list(calibration_coverage())})
    for truth, samples in (*two_class_cells(), *many_class_cells(), *score_cells()):
        for key, value in truth.items():
            covered = [e.low <= value <= e.high for sample in samples if (e := sample.get(key)) and e.low is not None]
            if len(covered) >= RUNS / 4:
                found[key].append(np.mean(covered))
    print("| Interval | Lowest coverage | Median |\n|---|--:|--:|")
    for key, shares in found.items():
        print(f"| {key} | {min(shares):.1%} | {median(shares):.1%} |")


def choices(positives, rule, gap=1.8):
    """Thresholds chosen on samples with a tenth positive, each with its long-run metrics."""
    y = np.arange(10 * positives) < positives
    for _ in range(RUNS):
        try:
            choice = choose_threshold(y, rng.normal(size=len(y)) + gap * y, **rule)
        except InputError:
            continue
        if choice.threshold < np.inf:
            cuts = (choice.threshold, choice.safer_threshold)
            yield choice, *(None if cut is None else matrix_metrics(*shares_at(cut, gap, 0.1)) for cut in cuts)


def forecasts(sizes=(10, 30, 100, 300)):
    print(f"\n| Rule | Metric | {' | '.join(f'{size} positives' for size in sizes)} |\n|---|---|{'--:|' * len(sizes)}")
    rules = {"best_f1": True, "cost_ratio": 5, "youden": True, "min_recall": 0.9, "min_specificity": 0.9}
    for kind, value in rules.items():
        key, cells = "f1" if kind == "best_f1" else "recall", []
        for size in sizes:
            errors = [
                (c.metrics[key].value - t[key], c.expected[key].value - t[key])
                for c, t, _ in choices(size, {kind: value})
            ]
            cells.append("{:+.1f} → {:+.1f}".format(*100 * np.mean(errors, 0)))
        print(f"| {kind} | {key} | {' | '.join(cells)} |")


def floors(sizes=(30, 100, 300)):
    print(f"\n| Floor | {' | '.join(f'{size} positives' for size in sizes)} |\n|---|{'--:|' * len(sizes)}")
    for key, floor in (("recall", 0.9), ("specificity", 0.9), ("precision", 0.5)):
        cells = []
        for size in sizes:
            _, plain, safer = zip(*choices(size, {f"min_{key}": floor}))
            cells.append(" → ".join(f"{np.mean([t[key] >= floor for t in cuts if t]):.0%}" for cuts in (plain, safer)))
        print(f"| {key} ≥ {floor:.0%} | {' | '.join(cells)} |")


if __name__ == "__main__":
    coverage()
    forecasts()
    floors()
