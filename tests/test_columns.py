"""The two implementations of columns: each operation against an obvious oracle, and every result against the other."""

import json
import math
from array import array
from itertools import accumulate
from random import Random

import numpy as np
import pytest

from signal_noise import InputError, choose_threshold, compare, evaluate
from signal_noise.core import columns
from signal_noise.core.columns import PlainColumn
from signal_noise.core.columns.fast import FastColumn
from signal_noise.core.metrics import METRICS
from signal_noise.core.rules import RULES
from tests.support import to_nine_digits

RULE_VALUES = {
    "cost_ratio": 5,
    "min_recall": 0.8,
    "min_precision": 0.6,
    "min_specificity": 0.9,
    "max_alerts": 25,
    "best_f1": True,
    "youden": True,
}
# Each takes columns, and its oracle the same as lists: x and y are floats, c and d codes under k, m and n masks.
OPERATIONS = {
    "add": (lambda c, d, **_: c + d, lambda c, d, **_: [a + b for a, b in zip(c, d)]),
    "add masks": (lambda m, n, **_: m + n, lambda m, n, **_: [a + b for a, b in zip(m, n)]),
    "subtract": (lambda c, d, **_: 1 - c - d, lambda c, d, **_: [1 - a - b for a, b in zip(c, d)]),
    "multiply": (lambda c, **_: c * c * 10**6, lambda c, **_: [a * a * 10**6 for a in c]),
    "divide": (lambda x, c, **_: x / (c + 1), lambda x, c, **_: [a / (b + 1) for a, b in zip(x, c)]),
    "order": (lambda x, y, **_: (x < y) + (x <= y), lambda x, y, **_: [(a < b) + (a <= b) for a, b in zip(x, y)]),
    "beyond a byte": (lambda c, **_: (c > -1) + (c >= 300), lambda c, **_: [1 + (a >= 300) for a in c]),
    "equals": (
        lambda c, d, **_: c.equals(d) - c.differs(1),
        lambda c, d, **_: [(a == b) - (a != 1) for a, b in zip(c, d)],
    ),
    "logic": (lambda m, n, **_: (m & n) | ~(m ^ n), lambda m, n, **_: [int(a == b) for a, b in zip(m, n)]),
    "log": (lambda c, **_: c.select(c > 0).log(), lambda c, **_: [math.log(a) for a in c if a]),
    "rounded": (lambda x, **_: (x * 5).rounded() * 1.0, lambda x, **_: [float(round(a * 5)) for a in x]),
    "where": (lambda x, y, m, **_: x.where(m, y), lambda x, y, m, **_: [a if k else b for a, b, k in zip(x, y, m)]),
    "sums": (
        lambda x, c, m, **_: [x.sum() * 1.0, c.sum(), m.sum()],
        lambda x, c, m, **_: [math.fsum(x), sum(c), sum(m)],
    ),
    "dot": (lambda c, m, **_: [c.dot(c), m.dot(m)], lambda c, m, **_: [sum(a * a for a in c), sum(m)]),
    "ends": (lambda m, **_: list(m.ends()) if len(m) else [], lambda m, **_: [min(m), max(m)] if m else []),
    "running": (lambda c, **_: c.running(), lambda c, **_: [0, *accumulate(c)]),
    "padded": (lambda c, **_: c[1:].padded([-1], [10**6]), lambda c, **_: [-1, *c[1:], 10**6]),
    "sorted": (lambda x, **_: x.sorted(), lambda x, **_: sorted(x)),
    "stable order": (lambda x, **_: x.order(), lambda x, **_: [row for _, row in sorted(zip(x, range(len(x))))]),
    "distinct": (lambda x, **_: x.distinct()[0], lambda x, **_: sorted(set(x))),
    "distinct places": (lambda c, **_: c.distinct()[1], lambda c, **_: [sorted(set(c)).index(a) for a in c]),
    "place": (
        lambda c, **_: [c.sorted().place(v, after_equals=after) for v in (1, 1.5, math.inf) for after in (0, 1)],
        lambda c, **_: [sum(a < v or (a == v and after) for a in c) for v in (1, 1.5, math.inf) for after in (0, 1)],
    ),
    "search": (
        lambda x, y, **_: x.sorted().search(y.sorted(), after_equals=True),
        lambda x, y, **_: [sum(a <= b for a in x) for b in sorted(y)],
    ),
    "search unsorted": (
        lambda x, y, **_: x.sorted().search_unsorted(y),
        lambda x, y, **_: [sum(a < b for a in x) for b in y],
    ),
    "take": (lambda x, m, **_: x.take(m.rows()), lambda x, m, **_: [a for a, k in zip(x, m) if k]),
    "take by mask": (lambda m, **_: m.of([7, 9]).take(m), lambda m, **_: [9 if k else 7 for k in m]),
    "first rows": (lambda m, **_: m.rows(3), lambda m, **_: [row for row, k in enumerate(m) if k][:3]),
    "recoded": (lambda c, k, **_: c.recoded(range(3 * k, 0, -3)), lambda c, k, **_: [3 * (k - a) for a in c]),
    "tally": (lambda c, k, **_: c.tally(k), lambda c, k, **_: list(map(c.count, range(k)))),
    "tally of amounts": (
        lambda m, d, **_: m.tally(2, d),
        lambda m, d, **_: [sum(b for a, b in zip(m, d) if a == code) for code in (0, 1)],
    ),
    "paired": (lambda c, d, k, **_: c.paired(d, k), lambda c, d, k, **_: [a * k + b for a, b in zip(c, d)]),
    "leaders": (lambda x, y, **_: x.leaders([x, y, x])[0], lambda x, y, **_: [int(b > a) for a, b in zip(x, y)]),
}


@pytest.mark.parametrize("kind", [PlainColumn, FastColumn])
@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_gives_what_plain_python_does(kind, name):
    operation, oracle = OPERATIONS[name]
    random = Random(name)
    for size in (0, 1, 2, 7, 60, 300):
        for k in (2, 16, 17, 256, 700):
            x, y = ([round(random.gauss(0, 2), random.choice((0, 1, 15))) for _ in range(size)] for _ in "xy")
            c, d = (random.choices(range(k), k=size) for _ in "cd")
            m, n = (random.choices((0, 1), k=size) for _ in "mn")
            codes = bytes if k <= 256 else lambda values: array("i", values)
            stored = {"x": array("d", x), "y": y, "c": codes(c), "d": codes(d)}
            given = {key: kind.of(values) for key, values in stored.items()}
            found = list(operation(**given, m=kind.of(m) > 0, n=kind.of(bytes(n)), k=k))
            expected = oracle(x=x, y=y, c=c, d=d, m=m, n=n, k=k)
            assert found == pytest.approx(expected, rel=1e-12, abs=1e-12)
            assert list(map(type, found)) == list(map(type, expected))


@pytest.mark.parametrize("kind", [PlainColumn, FastColumn])
def test_a_32_bit_float_becomes_the_decimal_that_numpy_prints(kind):
    rng = np.random.default_rng(0)
    spread = rng.normal(size=40_000) * 10.0 ** rng.integers(-9, 12, 40_000)
    singles = np.array([*spread, *np.arange(1001) / 1000, 1e7, -0.7, np.inf, np.nan], np.float32)
    np.testing.assert_array_equal(kind.widened(array("f", singles)).tolist(), singles.astype(str).astype(float))


def calls(seed):
    """Every way of asking, on cases with ties, gaps, counts, weights and clusters in some mixture."""
    random = Random(seed)
    size, digits = random.choice((3, 40, 700)), random.choice((1, 2, 15))
    share = random.choice((0.05, 0.5))
    truth = [int(random.random() < share) for _ in range(size)]
    a, b = ([round(1 / (1 + math.exp(random.gauss(1 - 2 * y, 1))), digits) for y in truth] for _ in "ab")
    flags = [int(score >= 0.5) for score in a]
    if seed % 3 == 0:
        for column in (truth, a, flags):
            column[random.randrange(size)] = None
    extras = {
        "counts": random.choices((0, 1, 2, random.choice((9, 2**30 // size))), k=size),
        "weights": [random.choice((0, 1, 3 * random.random())) for _ in truth],
        "clusters": random.choices(range(1 + size // 2), k=size),
    }
    shared = {key: value for key, value in extras.items() if random.random() < 0.3}
    binary = shared | random.choice(({}, {"prevalence": 0.02}, {"beta": 2}))
    yield lambda: evaluate(truth, flags, **binary)
    yield lambda: evaluate(truth, scores=a, cost_ratio=3, **binary)
    yield lambda: evaluate(truth, flags, scores=a, **binary)
    yield lambda: evaluate(truth, flags, scores=[s and max(s, 1 - s) for s in a], score_is="confidence", **binary)
    yield lambda: evaluate(truth, scores=[40 - 90 * s for s in b], lower_is_positive=True, threshold=0, **binary)
    yield lambda: compare(truth, {"flags": flags}, scores={"a": a, "b": b}, **binary)
    yield lambda: compare(truth, scores={"a": a, "b": b}, youden=True, **binary)
    for rule in RULES:
        yield lambda rule=rule: choose_threshold(truth, a, **{rule: RULE_VALUES[rule]}, **binary)

    classes = range(random.choice((3, 20, 20, 260)))
    actual = random.choices(classes, k=size)
    first, second = ([y if random.random() < 0.7 else random.choice([*classes, "odd"]) for y in actual] for _ in "ab")
    odds = [[random.random() + (y == k) for k in classes[:20]] for y in actual]
    scores = {k: [row[k] / sum(row) for row in odds] for k in classes[:20]}
    yield lambda: evaluate(actual, first, **shared)
    yield lambda: evaluate(actual, scores=scores, **shared)
    tags, found = ([random.sample("abcde", random.randrange(4)) for _ in actual] for _ in "ab")
    yield lambda: evaluate(tags, found, **shared)
    yield lambda: evaluate(truth, scores=a, by={"site": [y % 3 for y in actual], "age": b}, **binary)
    yield lambda: compare(actual, {"first": first, "second": second}, **shared)


def outcome(call, kind, monkeypatch):
    monkeypatch.setattr(columns, "WORTH_CALLING", 0 if kind is FastColumn else math.inf)
    assert columns.kind_for(1) is kind
    try:
        return call().to_dict()
    except InputError as error:
        return {"refusal": error.message}


@pytest.mark.filterwarnings("error")
def test_every_metric_and_rule_agrees_to_nine_digits(monkeypatch):
    seen = set()
    for seed in range(12):
        for number, call in enumerate(calls(seed)):
            plain, fast = (outcome(call, kind, monkeypatch) for kind in (PlainColumn, FastColumn))
            assert fast == plain or fast == to_nine_digits(plain), (seed, number)
            assert "np." not in repr(fast)
            json.dumps(fast, allow_nan=False)
            seen.update(plain.get("metrics", ()))
    assert seen >= METRICS.keys()


def test_counts_whose_products_would_overflow_are_left_to_python():
    assert columns.kind_for(10**6, 2**30) is FastColumn
    assert columns.kind_for(10**6, 2**30 + 1) is PlainColumn
    result = evaluate([1, 0] * 500, scores=[0.9, 0.1, 0.2, 0.3] * 250, counts=[10**9] * 1000)
    assert result.roc_auc.value == 0.75
