"""Seeded files of predictions, shaped as a scikit-learn script would save them."""

from pathlib import Path
from tempfile import gettempdir

import numpy as np
import pandas as pd
import polars as pl

# Files are made once, as the large ones take longer to write than to read.
CACHE = Path(gettempdir(), "signal-noise-benchmarks")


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


def grouped(rows):
    sites = np.array([f"site {number}" for number in range(20)])
    return scored(rows).assign(site=np.random.default_rng(0).choice(sites, rows))


def with_text(rows, between=" "):
    """A column of sentences that need quotes."""
    said = np.array([f'Order {number}, they said,{between}was "late" again' for number in range(5000)])
    frame = scored(rows)
    frame.insert(0, "text", np.random.default_rng(0).choice(said, rows))
    return frame


def wide(rows):
    features = np.random.default_rng(0).normal(size=(rows, 98)).round(3)
    return pd.DataFrame(features).add_prefix("x").join(scored(rows))


def worded(rows):
    frame = scored(rows)
    return frame.assign(y_true=np.array(["not spam", "spam"])[frame.y_true])


def tied(rows):
    return scored(rows).round(2)


def with_gaps(rows):
    frame = scored(rows).astype({"y_true": "Int64"})
    return frame.mask(np.random.default_rng(0).random(frame.shape) < 0.02)


def saved(name, make, rows):
    """The path of the file with so many rows, in the format that its name ends in."""
    path = CACHE / f"{rows}-{name}"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        frame, unfinished = make(rows), path.with_stem("unfinished")
        if path.suffix == ".xlsx":
            frame.to_excel(unfinished, index=False)
        else:
            writer = {".csv": "write_csv", ".jsonl": "write_ndjson", ".parquet": "write_parquet"}[path.suffix]
            getattr(pl.from_pandas(frame), writer)(unfinished)
        unfinished.rename(path)
    return path
