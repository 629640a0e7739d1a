"""The library beside scikit-learn, in one process with both imported. Give row counts to choose sizes."""

import sys
from functools import partial
from timeit import repeat

import numpy as np

from benchmarks import files, rival
from signal_noise import choose_threshold, compare, evaluate

# A name, the columns that it takes, our call, and the rival's.
CALLS = [
    ("evaluate, scores", ["y_true", "a"], lambda y, a: evaluate(y, scores=a), rival.from_scores),
    ("evaluate, labels", ["y_true", "flags"], evaluate, rival.from_labels),
    ("choose_threshold", ["y_true", "a"], partial(choose_threshold, cost_ratio=5), rival.threshold),
    ("compare", ["y_true", "a", "b"], lambda y, a, b: compare(y, scores={"a": a, "b": b}), rival.compare),
]


def side_by_side(ours, theirs, columns):
    calls = (lambda: ours(*columns), lambda: theirs(*map(np.asarray, columns)))
    repeats = 5 if len(columns[0]) < 10**6 else 2 if len(columns[0]) == 10**6 else 1
    our_time, their_time = (min(repeat(call, "gc.enable()", repeat=repeats, number=1)) for call in calls)
    return f"{1000 * our_time:,.1f} ms | {their_time / our_time:.1f}×"


def main(sizes):
    print("| Call | Rows | On lists | Speed | On arrays | Speed |\n|---|--:|--:|--:|--:|--:|")
    for rows in sizes:
        frame = files.scored(rows, models=("a", "b")).assign(flags=lambda frame: (frame.a >= 0.5).astype(int))
        for name, columns, ours, theirs in CALLS:
            arrays = [frame[column].to_numpy() for column in columns]
            times = (side_by_side(ours, theirs, given) for given in ([a.tolist() for a in arrays], arrays))
            print(f"| {name} | {rows:,} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [1000, 100_000, 1_000_000, 10_000_000])
