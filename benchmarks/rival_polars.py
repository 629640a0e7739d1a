"""The fastest peer found: Polars with rapidstats. It gives no intervals, log loss or calibration. Run: FILE."""

import sys

import polars as pl
from rapidstats import metrics


def main(path):
    truth, scores = pl.read_csv(path).get_columns()
    return {
        "matrix": metrics.confusion_matrix(truth, scores >= 0.5),
        "roc_auc": metrics.roc_auc(truth, scores),
        "average_precision": metrics.average_precision(truth, scores),
        "brier": metrics.brier_loss(truth, scores),
    }


if __name__ == "__main__":
    print(main(sys.argv[1]))
