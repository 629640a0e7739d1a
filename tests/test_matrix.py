"""One matrix, as many tools print it."""

import contextlib
import random

import numpy as np
import pandas as pd
import pytest

from signal_noise import Confusion, InputError
from signal_noise.present import exports
from signal_noise.sources.matrix import block
from tests.support import CASES, play

COUNTS = (38, 21, 9, 1532)
ACTUAL = pd.Series(np.repeat([1, 0, 1, 0], COUNTS), name="Actual")
PREDICTED = pd.Series(np.repeat([1, 1, 0, 0], COUNTS), name="Predicted")
CROSSTABS = [
    pd.crosstab(*pair, margins=margins)
    for convert in (int, bool, {0: "not spam", 1: "spam"}.get)
    for pair in ((ACTUAL.map(convert), PREDICTED.map(convert)), (PREDICTED.map(convert), ACTUAL.map(convert)))
    for margins in (False, True)
]
SELF_EXPLAINED = [
    *(str(table) for table in CROSSTABS),
    *(table.to_csv() for table in CROSSTABS),
    str(Confusion(tp=38, fp=21, fn=9, tn=1532)).split("Metrics")[0],
    exports.as_markdown(Confusion(tp=38, fp=21, fn=9, tn=1532)),
    "     pred\ntruth    0    1\n    0 1532   21\n    1    9   38",
    "     pred\ntruth    0    1  Sum\n  0   1532   21 1553\n  1      9   38   47\n  Sum 1541   59 1600",
    "          Truth\nPrediction  yes   no\n       yes   38   21\n       no     9 1532\n\n"
    " Accuracy : 0.98\n 95% CI : (0.97, 0.99)",
    "| | Predicted No | Predicted Yes |\n|---|--:|--:|\n| **Actual No** | 1,532 | 21 |\n| **Actual Yes** | 9 | 38 |",
    "| Actual \\ Predicted | yes | no |\n|---|---|---|\n| no | 21 | 1532 |\n| yes | 38 | 9 |",
    "\t\tPredicted\t\r\n\t\tYes\tNo\r\nActual\tYes\t38\t9\r\n\tNo\t21\t1\u202f532\r\n",
    "          Predicted 0  Predicted 1\nActual 0         1532           21\nActual 1            9           38",
    "        pred_0 pred_1\ntrue_0 1532 21\ntrue_1 9 38",
    ";Actual present;Actual absent;Total\nTest positive;38 (2.4%);21 (1.3%);59\n"
    "Test negative;9 (0.6%);1532 (95.8%);1541",
    "    a    b   <-- classified as\n 1532   21 |    a = 0\n    9   38 |    b = 1",
    "Rows are actual, columns are predicted\n     no yes\nno 1532  21\nyes   9  38",
    "TN=1,532, FP=21, FN=9, TP=38",
    "{'tp': np.int64(38), 'fp': np.int64(21), 'fn': np.int64(9), 'tn': np.int64(1532)}",
    "True positives (TP): 38\nFalse positives (FP): 21\nFalse negatives (FN): 9\nTrue negatives (TN): 1 532",
    "TP=38 FP=21 FN=9 TN=1.532e3",
    "Predicted yes,Predicted no,\n21,1.532E+03,Actual no\n38,9,Actual yes",
    "TP FP FN TN\n38 21 9 1532",
    str(pd.crosstab(ACTUAL.astype(float), PREDICTED.astype(float))),
]
BARE = [
    "[[1532, 21], [9, 38]]",
    "[[1532,21],[9,38]]",
    "Confusion matrix:\n[[1532.   21.]\n [   9.   38.]]",
    "[[1.532e+03 2.100e+01]\n [9.000e+00 3.800e+01]]",
    "tensor([[1532,   21],\n        [   9,   38]], device='cuda:0')",
    ">>> confusion_matrix(y_true, y_pred)\narray([[1532,   21],\n       [   9,   38]])",
    "     [,1] [,2]\n[1,] 1532   21\n[2,]    9   38",
    "1,532\t21\n9\t38",
    "1532,21\n9,38",
    "1 532\t21\n9\t38",
    "[1532 21; 9 38]",
    "tf.Tensor(\n[[1532   21]\n [   9   38]], shape=(2, 2), dtype=int32)",
    "1532 21 1553\n9 38 47\n1541 59 1600",
]


@pytest.mark.parametrize("text", SELF_EXPLAINED)
def test_where_the_text_names_its_axes_they_are_used(text):
    assert block.read(text).read().counts == COUNTS


@pytest.mark.parametrize("text", BARE)
def test_bare_numbers_are_never_guessed_at(text):
    printed = block.read(text)
    for partial in ({}, {"rows": "actual"}, {"positive": "2"}):
        with pytest.raises(InputError, match="Choose with"):
            printed.read(**partial)
    assert printed.read("actual", "2").counts == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        "Predicted    0   1\n0         1532  21\n1            9  38",
        "Predicted vs actual\n      0   1\n0  1532  21\n1     9  38",
        "       False  True\nFalse   1532    21\nTrue       9    38",
        "col_0     0   1\nrow_0          \n0      1532  21\n1         9  38",
    ],
)
def test_words_that_leave_the_axes_open(text):
    assert block.read(text).rows is None
    assert block.read(text).read("actual").counts == COUNTS


def test_many_classes_in_any_layout():
    rng = np.random.default_rng(0)
    for size in (3, 4, 30):
        grid = rng.integers(0, 3000, (size, size))
        frame = pd.DataFrame(grid)
        for text in (str(grid), repr(grid), str(grid.tolist()), frame.to_string(), frame.to_csv(sep="\t")):
            assert block.read(text).read("actual").matrix == grid.T.tolist()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[1. 0.]\n [0. 1.]]", "shares"),
        ("[[1.  0. ]\n [0.2 0.8]]", "shares"),
        ("83% 17%\n20% 80%", "shares"),
        ("0,83\t0,17\n0,20\t0,80", "shares"),
        ("1 2\n3 4\nand\n5 6\n7 8", "2 matrices"),
        ("1 2 3 4\n5 6 7 8", "No square"),
        ("5 -2\n3 4", "No square"),
        ("x a b Total\na 1 2 3\nb 3 4 7\nTotal 4 9 13", "add up"),
        (str(pd.crosstab(ACTUAL, 0 * PREDICTED)), "fewer columns"),
        (str(pd.crosstab(ACTUAL + PREDICTED, PREDICTED)), "fewer columns"),
        ("35\t5\n10\t9.000", "without the point"),
        ("TP=35 FP=10 FN=5 TN=50k", "not a number"),
        ("Actual yes   35 (TP)   5 (FN)   40\nActual no   10 (FP)   50 (TN)   60", "No square"),
        ("0 0\n0 0", "Every count"),
        (str(np.ones((40, 40), int)), "shortened"),
        ("\tPredicted cat\tPredicted fox\nActual cat\t1\t2\nActual dog\t3\t4", "same labels"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        block.read(text)


def test_an_array_has_no_totals():
    assert block.read("[[10 0 10]\n [0 10 10]\n [10 10 20]]").read("actual").n == 80


def test_rows_that_contradict_the_text_are_refused():
    with pytest.raises(InputError, match="itself says"):
        block.read(SELF_EXPLAINED[0]).read("predicted")


def test_damaged_text_gives_a_result_or_a_message():
    rng, read = random.Random(0), 0
    for _ in range(1500):
        text = list(rng.choice(SELF_EXPLAINED + BARE))
        for _ in range(rng.randrange(1, 5)):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(3)] = rng.choice(
                ["", "\n", "\t", " ", ",", "0", "9" * 20, ".", "e+999", "[", "]", "²", "٣", "Actual"]
            )
        with contextlib.suppress(InputError):
            read += bool(block.read("".join(text)).read(None, None).metrics)
    assert read > 100


def test_learn_offers_the_readings_and_can_undo():
    turn, html = play("learn", {"pasting": "on", "pasted": BARE[0]}, edited=["pasted"])
    assert turn.fields["tp"] == "96"
    assert len(turn.context["readings"]) == 4
    assert "scikit-learn: rows are the truth, negatives first" in html
    assert "Precision 64.4%, recall 80.9%" in html
    turn, _ = play("learn", turn.fields, "read-as:actual:2")
    assert turn.context["result"].counts == COUNTS
    assert play("learn", turn.fields, "undo")[0].fields["tp"] == "96"


def test_learn_takes_a_named_matrix_at_once_and_one_class_of_many():
    turn, _ = play("learn", {"pasting": "on", "pasted": (CASES / "matrix-caret.txt").read_text()}, edited=["pasted"])
    assert (turn.fields["tn"], turn.fields["positive"]) == ("532", "yes")
    turn, html = play("learn", turn.fields | {"pasted": "5 1 0\n2 7 1\n0 0 9"}, "read-as:actual:")
    assert "across 3 classes" in html
    assert play("learn", turn.fields, "read-as:actual:2")[0].context["result"].counts == (7, 1, 3, 14)
