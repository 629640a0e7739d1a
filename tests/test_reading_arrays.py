"""The library's columns, and its `data=`."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

from signal_noise import InputError, compare, evaluate
from tests.test_reading_exports import FLAGGED, FRAME, P, Y, check


@pytest.mark.parametrize("name", ["model", "1", 1])
def test_a_score_under_a_name_is_not_turned_over(name):
    check(evaluate(Y, scores={name: P}).to_dict())


def test_several_scores_that_name_no_class():
    with pytest.raises(InputError, match=r"none of “new” and “old”.*compare\(\)"):
        evaluate(Y, scores={"new": P, "old": 1 - P})


NARROW = np.array([0.7, 0.7, 0.1, 0.69999], "float32")


@pytest.mark.parametrize("scores", [NARROW, list(NARROW), NARROW.tolist(), pd.Series(NARROW), iter(NARROW)])
def test_a_32_bit_score_meets_its_threshold(scores):
    counts = evaluate([1, 0, 0, 1], scores=scores, threshold=0.7).to_dict()["counts"]
    assert counts == {"tp": 1, "fp": 1, "fn": 1, "tn": 1}


SHUFFLED = FRAME.sample(frac=1, random_state=0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: evaluate(FRAME.y_true, scores=SHUFFLED.y_prob),
        lambda: evaluate(Y, pd.Series(FLAGGED), weights=SHUFFLED.y_prob),
        lambda: compare(FRAME.y_true, scores={"new": FRAME.y_prob, "old": SHUFFLED.y_prob}),
    ],
)
def test_one_index_in_two_orders(call):
    with pytest.raises(InputError, match=r"same index in different orders.*sort_index.*to_numpy"):
        call()


def test_other_indexes_are_paired_by_position():
    check(evaluate(pd.Series(Y, index=np.arange(600)[::-1] * 2), scores=pd.Series(P)).to_dict())
    check(evaluate(SHUFFLED.y_true, scores=SHUFFLED.y_prob).to_dict())


def test_ignore():
    result = evaluate([-100, 1, 0, *Y], scores=[0.5, "timeout", -100.0, *P], ignore=[-100, "timeout"]).to_dict()
    check(result)
    assert result["skipped"] == 3


@pytest.mark.parametrize("weight", [-1, float("nan"), float("inf")])
def test_a_weight_that_is_no_weight(weight):
    with pytest.raises(InputError, match="Index 1 has no usable weight"):
        evaluate([1, 0], [1, 0], weights=[2, weight])


def test_rows_without_a_cluster_stand_alone():
    ids = [None if row % 2 else row // 8 for row in range(600)]
    spelled_out = [f"alone {row}" if own is None else own for row, own in enumerate(ids)]
    first, second = (evaluate(Y, FLAGGED, clusters=own).to_dict()["metrics"]["recall"] for own in (ids, spelled_out))
    assert first == pytest.approx(second)


def test_a_path_as_data(saved):
    path = saved(FRAME.assign(old_score=P[::-1]).to_csv(index=False))
    with pytest.raises(InputError, match="scores="):
        evaluate(data=path)
    check(evaluate(data=path, scores="y_prob").to_dict())
    [difference, *_] = compare("y_true", scores=["y_prob", "old_score"], data=str(path)).to_dict()["differences"]
    assert difference["metric"] == "roc_auc"
    assert difference["value"] == pytest.approx(sk.roc_auc_score(Y, P) - sk.roc_auc_score(Y, P[::-1]))
