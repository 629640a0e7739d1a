"""What must not change an answer: counting rows, their order, their labels' names, and weights that are all alike."""

import random

import pytest

from signal_noise import InputError, choose_threshold, compare, evaluate
from tests.support import to_nine_digits

# What names rows or labels, or says how they were read.
PARTICULAR = ("mistakes", "reading", "meaning", "findings", "positive")


def sample(seed):
    rng = random.Random(seed)
    truth = [0, 1] + [int(rng.random() < 0.4) for _ in range(rng.randrange(10, 60))]
    first, second = ([round(min(0.99, max(0.01, rng.gauss(0.35 + 0.3 * y, 0.2))), 2) for y in truth] for _ in "ab")
    classes = [rng.randrange(4) for _ in truth]
    return {
        "truth": truth,
        "first": first,
        "second": second,
        "labels": [int(x >= 0.5) for x in first],
        "confidence": [max(x, round(1 - x, 2)) for x in first],
        "classes": classes,
        "answers": [y if rng.random() < 0.7 else rng.randrange(4) for y in classes],
        "site": [rng.choice("ab") for _ in truth],
        "counts": [1, 1] + [rng.choice((0, 1, 1, 2, 7, 40)) for _ in truth[2:]],
    }


JOBS = {
    "scores": lambda c, **more: evaluate(c["truth"], scores=c["first"], cost_ratio=3, prevalence=0.1, **more),
    "labels and scores": lambda c, **more: evaluate(c["truth"], c["labels"], scores=c["first"], **more),
    "labels and confidences": lambda c, **more: evaluate(c["truth"], c["labels"], scores=c["confidence"], **more),
    "classes": lambda c, **more: evaluate(c["classes"], c["answers"], labels="exact", **more),
    "groups": lambda c, **more: evaluate(c["truth"], scores=c["first"], by={"site": c["site"]}, **more),
    "least cost": lambda c, **more: choose_threshold(c["truth"], c["first"], cost_ratio=2, **more),
    "a floor": lambda c, **more: choose_threshold(c["truth"], c["first"], min_recall=0.8, **more),
    "a comparison": lambda c, **more: compare(c["truth"], scores={"a": c["first"], "b": c["second"]}, **more),
}


def figures(job, columns, **more):
    """The numbers of the answer, or the option that it asks for."""

    def general(found):
        if isinstance(found, dict):
            return {key: general(value) for key, value in found.items() if key not in PARTICULAR}
        return found

    try:
        return to_nine_digits(general(JOBS[job](columns, **more).to_dict()))
    except InputError as error:
        return error.option


def rows_of(columns, rows):
    return {name: [column[row] for row in rows] for name, column in columns.items()}


@pytest.mark.parametrize("job", JOBS)
def test_counted_rows_equal_expanded_rows(job):
    answered = 0
    for columns in map(sample, range(25)):
        expanded = rows_of(columns, [row for row, times in enumerate(columns["counts"]) for _ in range(times)])
        counted = figures(job, columns, counts=columns["counts"])
        assert counted == figures(job, expanded)
        answered += isinstance(counted, dict)
    assert answered > 15


@pytest.mark.parametrize("job", JOBS)
def test_the_order_of_the_rows_changes_nothing(job):
    for seed in range(10):
        columns = sample(seed)
        order = random.Random(seed).sample(range(len(columns["truth"])), len(columns["truth"]))
        assert figures(job, rows_of(columns, order)) == figures(job, columns)


@pytest.mark.parametrize("job", [job for job in JOBS if job != "classes"])
def test_the_names_of_the_labels_change_nothing(job):
    for columns in map(sample, range(10)):
        renamed = columns | {name: [("well", "ill")[y] for y in columns[name]] for name in ("truth", "labels")}
        assert figures(job, renamed, positive="ill") == figures(job, columns)


@pytest.mark.parametrize("job", JOBS)
def test_the_scale_of_the_weights_changes_no_metric(job):
    for columns in map(sample, range(8)):
        weights = [count + 1 for count in columns["counts"]]
        small, large = (figures(job, columns, weights=[scale * weight for weight in weights]) for scale in (1 / 64, 8))
        for key in ("metrics", "differences", "threshold", "at_prevalence", "weak_spots"):
            assert small.get(key) == large.get(key)


def test_a_count_does_not_turn_a_confidence_into_a_score():
    rows = {"y_true": [1, 0, 1, 0, 0], "y_pred": [1, 0, 0, 0, 1], "scores": [0.9, 0.95, 0.3, 0.2, 0.8]}
    result = evaluate(**rows, counts=[100, 100, 1, 1, 5], score_is="confidence")
    assert result.roc_auc.value == pytest.approx(1 - 6 / (101 * 106))
