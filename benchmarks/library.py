"""The library beside scikit-learn, on arrays in one process with both imported. Give row counts to choose sizes."""

import sys
from functools import partial
from timeit import timeit

from benchmarks import files, rival
from signal_noise import choose_threshold, compare, evaluate

# A name, the columns that it takes, our call, and the rival's.
CALLS = [
    ("evaluate, scores", ["y_true", "a"], lambda y, a: evaluate(y, scores=a), rival.from_scores),
    ("evaluate, labels", ["y_true", "flags"], evaluate, rival.from_labels),
    ("choose_threshold", ["y_true", "a"], partial(choose_threshold, cost_ratio=5), rival.threshold),
    ("compare", ["y_true", "a", "b"], lambda y, a, b: compare(y, scores={"a": a, "b": b}), rival.compare),
]


def side_by_side(calls, rounds):
    """Each call's best time, as they take turns."""
    times = [[timeit(call, "gc.enable()", number=1) for call in calls] for _ in range(rounds)]
    return map(min, zip(*times))


def main(sizes):
    print("| Call | Rows | Ours | Theirs | Speed |\n|---|--:|--:|--:|--:|")
    for rows in sizes:
        frame = files.scored(rows, models=("a", "b")).assign(flags=lambda frame: (frame.a >= 0.5).astype(int))
        for name, columns, ours, theirs in CALLS:
            arrays = [frame[column].to_numpy() for column in columns]
            calls = partial(ours, *arrays), partial(theirs, *arrays)
            our_time, their_time = side_by_side(calls, rounds=9 if rows < 10**6 else 3 if rows == 10**6 else 1)
            times = f"{1000 * our_time:,.1f} ms | {1000 * their_time:,.1f} ms | {their_time / our_time:.1f}×"
            print(f"| {name} | {rows:,} | {times} |", flush=True)


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [1000, 1_000_000, 10_000_000])
