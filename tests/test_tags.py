"""Several labels for a case, against scikit-learn."""

import json
import random

import pandas as pd
import pytest
from sklearn import metrics as sk
from sklearn.preprocessing import MultiLabelBinarizer
from statsmodels.stats.proportion import proportion_confint

from signal_noise import InputError, evaluate

rng = random.Random(2)
TAGS = ["billing", "bug", "login", "refund"]
TRUTH = [rng.sample(TAGS, rng.randrange(4)) for _ in range(120)]
GIVEN = [
    rng.sample(found, len(found))
    for found in ([t for t in TAGS if (t in real) != (rng.random() < 0.15)] for real in TRUTH)
]
ACTUAL, PREDICTED = (MultiLabelBinarizer(classes=TAGS).fit_transform(column) for column in (TRUTH, GIVEN))


def expected(**weights):
    return {
        "micro_precision": sk.precision_score(ACTUAL, PREDICTED, average="micro", **weights),
        "micro_recall": sk.recall_score(ACTUAL, PREDICTED, average="micro", **weights),
        "micro_f1": sk.f1_score(ACTUAL, PREDICTED, average="micro", **weights),
        "macro_f1": sk.f1_score(ACTUAL, PREDICTED, average="macro", **weights),
        "exact_match": sk.accuracy_score(ACTUAL, PREDICTED, **weights),
    }


@pytest.mark.parametrize("weights", [None, [rng.random() for _ in TRUTH]], ids=["equal", "weighted"])
def test_lists_match_scikit_learn(weights):
    result = evaluate(TRUTH, list(map(set, GIVEN)), weights=weights)
    assert {key: e.value for key, e in result.metrics.items()} == pytest.approx(expected(sample_weight=weights))
    for tag, cells in zip(TAGS, sk.multilabel_confusion_matrix(ACTUAL, PREDICTED, sample_weight=weights)):
        tp, fp, fn, tn = result.tags[tag].counts
        assert [tn, fp, fn, tp] == pytest.approx([*cells.ravel()])


@pytest.mark.parametrize(
    ("spell", "options"),
    [(json.dumps, []), (repr, []), (", ".join, ["--tags=,"]), ("|".join, ["--tags=|"]), (" ".join, ["--tags= "])],
)
def test_however_a_cell_spells_them(spell, options, as_json, saved):
    path = saved(
        pd.DataFrame({"gold": map(spell, TRUTH), "predicted": map(spell, GIVEN), "id": range(120)}).to_csv(index=False)
    )
    metrics = as_json("evaluate", path, *options)["metrics"]
    assert {key: e["value"] for key, e in metrics.items()} == pytest.approx(expected())


def test_text_that_looks_like_tags_is_a_question():
    truth, given = ["a,b", "a", "b", "b,a"], ["b,a", "a", "b", "b,a"]
    with pytest.raises(InputError, match="several tags") as caught:
        evaluate(truth, given)
    assert caught.value.choices == [",", "none"]
    assert (evaluate(truth, given, tags=",").exact_match.value, evaluate(truth, given, tags="none").accuracy.value) == (
        1,
        0.75,
    )


def test_names_with_a_comma_are_classes():
    names = ["Cancer, lung", "Cancer, skin", "Fracture, hip"]
    assert evaluate(names, names).labels == names


def test_one_tag_can_be_judged_alone():
    assert evaluate(TRUTH, GIVEN, positive="bug").counts == evaluate(TRUTH, GIVEN).tags["bug"].counts


def test_tags_that_always_go_together_tell_no_more_than_one():
    truth, given = [["a"], []] * 100, [["a"], [], [], [], ["a"], ["a"], ["a"], []] * 25
    one = evaluate(truth, given).micro_recall
    three = evaluate(*([[*"abc"] * len(tags) for tags in column] for column in (truth, given))).micro_recall
    assert three[:3] == pytest.approx(one[:3], abs=0.002)


def test_a_tag_that_is_never_true_counts_as_wrong_and_is_not_quoted():
    result = evaluate([["a"], ["a", "b"]], [["a", "secret"], ["a", "b"]])
    assert (result.micro_precision.value, result.macro_f1.value, list(result.tags)) == (0.75, 1, ["a", "b"])
    assert "secret" not in result.report()


def test_indicator_lists_are_not_taken_for_the_tags_0_and_1():
    with pytest.raises(InputError, match="lists of 0 and 1"):
        evaluate(["[0, 1, 1]", "[1, 0, 0]"], ["[1, 1, 0]", "[1, 0, 0]"])


def test_tags_that_always_come_together_tell_as_much_as_one():
    """A case is one trial however many tags it has, so the interval is Wilson's for the cases, or a little wider."""
    truth, given = [["a", "b", "c"]] * 40, [["a", "b", "c"]] * 31 + [[]] * 9
    recall = evaluate(truth, given).micro_recall
    assert (recall.low, recall.high) == pytest.approx(proportion_confint(31, 40, method="wilson"), abs=0.005)
    alone = evaluate([1] * 40, [1] * 31 + [0] * 9, positive=1, clusters=range(40), weights=[3] * 40).recall
    assert (recall.low, recall.high) == pytest.approx((alone.low, alone.high))
