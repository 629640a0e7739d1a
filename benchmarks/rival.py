"""The same jobs in pandas and scikit-learn, as someone who knows both would write them. Run: rival.py JOB FILE."""

import sys

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve


def from_labels(truth, predicted):
    """One pass for the matrix; all else follows from it."""
    matrix = metrics.confusion_matrix(truth, predicted)
    n, right, real, flagged = matrix.sum(), np.diag(matrix), matrix.sum(1), matrix.sum(0)
    luck = (real / n) @ (flagged / n)
    spread = (1 - ((real / n) ** 2).sum()) * (1 - ((flagged / n) ** 2).sum())
    return {
        "accuracy": right.sum() / n,
        "interval": stats.binomtest(int(right.sum()), int(n)).proportion_ci(method="wilson"),
        "classes": (right / flagged, right / real, 2 * right / (real + flagged)),
        "kappa": (right.sum() / n - luck) / (1 - luck),
        "mcc": (right.sum() / n - luck) / np.sqrt(spread),
    }


def placements(truth, scores):
    """DeLong's components, by midranks."""
    ranks, positive = stats.rankdata(scores), truth == 1
    above = (ranks[positive] - stats.rankdata(scores[positive])) / (~positive).sum()
    below = 1 - (ranks[~positive] - stats.rankdata(scores[~positive])) / positive.sum()
    return above, below


def from_scores(truth, scores, threshold=0.5):
    above, below = placements(truth, scores)
    worst = np.argpartition(-abs(truth - scores), 20)[:20]
    return from_labels(truth, (scores >= threshold).astype(truth.dtype)) | {
        "roc_auc": (above.mean(), np.sqrt(above.var(ddof=1) / len(above) + below.var(ddof=1) / len(below))),
        "average_precision": metrics.average_precision_score(truth, scores),
        "brier": metrics.brier_score_loss(truth, scores),
        "log_loss": metrics.log_loss(truth, scores),
        "calibration": calibration_curve(truth, scores, n_bins=10, strategy="quantile"),
        "mistakes": worst,
        "placements": (above, below),
    }


def cheapest(truth, scores, ratio):
    fpr, tpr, thresholds = metrics.roc_curve(truth, scores)
    return thresholds[np.argmin(ratio * (1 - tpr) * truth.sum() + fpr * (1 - truth).sum())]


def threshold(truth, scores, ratio=5):
    """Cross-fits only where the product does."""
    if truth.sum() <= 10_000:
        folds = np.random.default_rng(0).integers(5, size=len(truth))
        cuts = np.array([cheapest(truth[folds != k], scores[folds != k], ratio) for k in range(5)])
        from_labels(truth, (scores >= cuts[folds]).astype(int))
    return from_scores(truth, scores, cheapest(truth, scores, ratio))


def compare(truth, first, second):
    a, b = from_scores(truth, first), from_scores(truth, second)
    variance = sum((x - y).var(ddof=1) / len(x) for x, y in zip(a["placements"], b["placements"]))
    right_a, right_b = (first >= 0.5) == truth, (second >= 0.5) == truth
    only_a, split = int((right_a & ~right_b).sum()), int((right_a != right_b).sum())
    return a, b, variance, stats.binomtest(only_a, split).pvalue


def by_group(frame):
    """The whole and each group: their figures, and no test of the gaps between them."""
    parts = [frame, *(part for _, part in frame.groupby("site"))]
    return [from_scores(part.y_true.to_numpy(), part.score.to_numpy()) for part in parts]


def read(path, **options):
    """Only the columns in use, where the format allows it."""
    import pandas as pd

    if path.endswith(".jsonl"):
        return pd.read_json(path, lines=True)
    if path.endswith(".parquet"):
        return pd.read_parquet(path)
    reader = pd.read_excel if path.endswith(".xlsx") else pd.read_csv
    return reader(path, usecols=lambda name: name.startswith(("y_", "score", "site")), **options)


def main(job, path):
    if job == "labels":
        frame = read(path, dtype="category")
        return from_labels(frame.y_true.cat.codes.to_numpy(), frame.y_pred.cat.codes.to_numpy())
    frame = read(path)
    if frame.isna().any(axis=None):
        frame = frame.dropna()
    if job == "by":
        return by_group(frame)
    if frame.y_true.dtype.kind not in "if":
        frame["y_true"] = (frame.y_true == "spam").astype(int)
    columns = [frame.pop("y_true").to_numpy(int), *(column.to_numpy() for _, column in frame.items())]
    return {"evaluate": from_scores, "threshold": threshold, "compare": compare}[job](*columns)


if __name__ == "__main__":
    print(main(*sys.argv[1:]))
