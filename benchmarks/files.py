"""Seeded files of predictions, shaped as a scikit-learn script would save them."""

import numpy as np
import pandas as pd


def scored(rows, prevalence=0.1, models=("score",)):
    rng = np.random.default_rng(rows)
    truth = rng.random(rows) < prevalence
    shared = rng.normal(size=rows)
    columns = {"y_true": truth.astype(int)}
    for weaker, name in enumerate(models):
        evidence = 0.8 * shared + 0.6 * rng.normal(size=rows) + (1.8 - 0.2 * weaker) * truth
        columns[name] = 1 / (1 + np.exp(3 - 1.8 * evidence))
    return pd.DataFrame(columns)


def labelled(rows, classes):
    rng = np.random.default_rng(rows)
    truth = rng.integers(classes, size=rows)
    predicted = np.where(rng.random(rows) < 0.8, truth, rng.integers(classes, size=rows))
    names = np.array(["no", "yes"] if classes == 2 else [f"class {k}" for k in range(classes)])
    return pd.DataFrame({"y_true": names[truth], "y_pred": names[predicted]})
