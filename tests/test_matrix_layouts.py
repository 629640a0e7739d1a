"""One matrix in many layouts, names and surroundings gives its own numbers or a question, and never other numbers."""

import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

from signal_noise import InputError
from signal_noise.analysis.matrix import measure_matrix
from signal_noise.sources.matrix import block

# Of two classes, the second is positive.
NAMES = [
    ["0", "1"],
    ["-1", "1"],
    ["0.0", "1.0"],
    ["no", "yes"],
    ["False", "True"],
    ["not spam", "spam"],
    ["real", "fake"],
    ["predicted", "observed"],
    ["<=50K", ">50K"],
    ["gesund", "krank"],
    ["狗", "猫"],
    ["0", "1", "2"],
    ["1", "3", "5", "7"],
    ["bad", "fair", "very good"],
    ["target", "class", "label"],
    ["cat", "dog", "guinea pig", "owl", "red fox"],
]
AXIS_NAMES = [
    ("Actual", "Predicted"),
    ("true", "pred"),
    ("Reference", "Prediction"),
    ("y_true", "y_pred"),
    ("Wahr", "Vorhersage"),
    ("Aktual", "Prediksi"),
]
TOTALS = ["All", "Sum", "Grand Total", "Gesamt", "合计", "∑"]
BEFORE = [
    "",
    "Confusion matrix:\n",
    "Predicted vs actual, 2024\n\n",
    "Results for 600 rows\n\n",
    "Epoch 9 loss 0.31\nEpoch 10 loss 0.29\n\n",
    "     precision  recall  support\n0  0.98  0.96  553\n1  0.64  0.81  47\n\n",
]
AFTER = ["", "\n", "\n\nAccuracy : 0.95\n95% CI : (0.93, 0.97)", "\n\nDone in 12 s", "\nKappa: 0.69"]


def crosstab(frame, rows, columns):
    return frame.rename_axis(index=rows, columns=columns).to_string()


def r_table(frame, rows, columns):
    lines = [[rows, *frame.columns], *([label, *map(str, row)] for label, row in zip(frame.index, frame.to_numpy()))]
    widths = [max(map(len, column)) for column in zip(*lines)]
    body = [" ".join(cell.rjust(width) for cell, width in zip(line, widths)) for line in lines]
    return "\n".join([" " * widths[0] + columns, *body])


def sheet(frame, rows, columns):
    return f"\t{columns}\n" + frame.replace(0, "").rename_axis(index=rows).to_csv(sep="\t")


def markdown(frame, rows, columns):
    lines = [[f"{rows} \\ {columns}", *frame.columns], ["---"] * (1 + frame.shape[1])]
    lines += [[f"**{label}**", *(f"{n:,}" for n in row)] for label, row in zip(frame.index, frame.to_numpy())]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def prefixed(frame, rows, columns):
    return frame.add_prefix(f"{rows}_", axis=0).add_prefix(f"{columns}_", axis=1).to_csv(sep=";")


def spaced_prefix(frame, rows, columns):
    return frame.add_prefix(f"{rows}: ", axis=0).add_prefix(f"{columns}: ", axis=1).to_string()


def captioned(frame, rows, columns):
    return f"Rows are {rows}, columns are {columns}\n{frame.astype(float).to_string()}"


def corner_alone(frame, rows, _):
    return frame.rename_axis(index=rows).to_csv()


def latex(frame, rows, columns):
    return frame.rename_axis(index=rows, columns=columns).to_latex()


def commented(frame, rows, columns):
    return "\n".join(f"#> {line}" for line in r_table(frame, rows, columns).splitlines())


LABELLED = [crosstab, r_table, sheet, markdown, prefixed, spaced_prefix, captioned, corner_alone, latex, commented]
BARE = [
    str,
    repr,
    lambda grid: str(grid.tolist()),
    lambda grid: pd.DataFrame(grid).to_csv(sep="\t", header=False, index=False),
    lambda grid: pd.DataFrame(grid).to_string(header=False, index=False),
]


def written(rng):
    """A text, what its rows are, its classes, and its counts with the truth in rows."""
    names = rng.choice(NAMES)
    most = rng.choice((9, 90, 9000))
    grid = np.array([[rng.choice((0, rng.randrange(most), rng.randrange(most))) for _ in names] for _ in names])
    grid += np.diag([rng.randrange(most, 3 * most) for _ in names])
    rows = rng.choice(("actual", "predicted"))
    turn = 1 if rows == "actual" else -1
    if rng.random() < 0.2:
        text = rng.choice(BARE)(grid if rows == "actual" else grid.T)
        names = ["first", "second"] if len(names) == 2 else [str(at + 1) for at in range(len(names))]
    else:
        frame = pd.DataFrame(grid, names, names)
        if rng.random() < 0.15:  # A class that is never predicted.
            never = rng.randrange(len(names))
            grid[never, never - 1] += grid[never, never]
            grid[:, never] = 0
            frame = pd.DataFrame(grid, names, names).drop(columns=names[never])
        frame = frame.sample(frac=1, axis=rng.randrange(2), random_state=rng.randrange(99))
        frame = frame if rows == "actual" else frame.T
        if rng.random() < 0.4:
            total = rng.choice(TOTALS)
            frame[total] = frame.sum(axis=1)
            frame.loc[total] = frame.sum()
        text = rng.choice(LABELLED)(frame, *rng.choice(AXIS_NAMES)[::turn])
    text = rng.choice(BEFORE) + text + rng.choice(AFTER)
    return text.replace("\n", rng.choice(("\n", "\r\n"))), rows, names, grid


def answered(text, right):
    """The result, and the questions that led to it."""
    options = {}
    while True:
        try:
            return measure_matrix(block.read(text), **options), list(options)
        except InputError as error:
            question = error
        if not question.option:
            raise question
        assert question.option not in options
        assert right[question.option] in question.choices, text
        options[question.option] = right[question.option]


def outcome(seed):
    text, rows, names, grid = written(random.Random(seed))
    try:
        result, questions = answered(text, {"rows": rows, "positive": names[-1]})
    except InputError:
        return "refused"
    if len(names) == 2:
        assert result.counts == (grid[1, 1], grid[0, 1], grid[1, 0], grid[0, 0]), text
    else:
        order = [names.index(label) for label in result.labels]
        assert np.array_equal(result.matrix, grid[np.ix_(order, order)].T), text
        assert sorted(order) == list(range(len(names))), text
    return "asked" if questions else "read"


@pytest.mark.parametrize("start", [0, 200])
def test_every_layout_gives_the_clean_numbers_or_a_question_that_leads_to_them(start):
    outcomes = Counter(map(outcome, range(start, start + 200)))
    assert outcomes["refused"] == 0
    assert outcomes["read"] > 50
