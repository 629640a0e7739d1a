"""One matrix, as many tools print it."""

import contextlib
import random

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import classification_report

from signal_noise import Confusion, InputError
from signal_noise.analysis.matrix import measure_matrix
from signal_noise.present import exports
from signal_noise.sources.matrix import block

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
    *(table.to_latex() for table in CROSSTABS),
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
    "Pred yes  Pred no\nTrue no [21 1532]\nTrue yes [38 9]",
    "TP\t38\nFP\t21\nFN\t9\nTN\t1532",
    "Actual (rows) / Predicted (columns)\tYes\tNo\nYes\t38\t9\nNo\t21\t1532",
    "Predicted → / Actual ↓\tYes\tNo\nYes\t38\t9\nNo\t21\t1532",
    "\tyes (pred)\tno (pred)\nyes (true)\t38\t9\nno (true)\t21\t1532",
    "##           Reference\n## Prediction   no yes\n##        no  1532   9\n##        yes   21  38",
    "Reference\nPrediction   no yes\n       no  1532   9\n       yes   21  38",
    "        predicted\ntrue       no yes -err.-\n  no     1532  21     21\n  yes       9  38      9\n"
    "  -err.-    9  21     30",
    "\tPredicted\nActual\t∑\tno\tyes\n∑\t1600\t1541\t59\nno\t1553\t1532\t21\nyes\t47\t9\t38",
    "\tPredicted no\tPredicted yes\tTaux\nActual no\t1532\t21\t99\nActual yes\t9\t38\t81\nPrécision\t99\t64\t",
    "\tPredicted no\tPredicted yes\t\tn\t1600\nActual no\t1532\t21\t\tErrors\t30\nActual yes\t9\t38\t\tYear\t2024",
    "\ttrue no\ttrue yes\tclass precision\npred. no\t1532\t9\t99.42%\npred. yes\t21\t38\t64.41%\n"
    "class recall\t98.65%\t80.85%",
    "\tObserved\t\tPredicted\n\t\t\till\t\tPercentage Correct\n\t\t\tno\tyes\nStep 1\till\tno\t1532\t21\t98.6\n"
    "\t\tyes\t9\t38\t80.9\n\tOverall Percentage\t\t\t\t98.1",
    "              -------- True --------\nClassified |         D            ~D  |      Total\n"
    "     +     |        38            21  |         59\n     -     |         9          1532  |       1541",
    "       |      pred\nactual |     no     yes |   Total\n    no |  1,532      21 |   1,553\n"
    "       |  98.65    1.35 |  100.00\n   yes |      9      38 |      47\n       |  19.15   80.85 |  100.00",
    "Confusion Matrix (vertical: actual; across: predicted):\n          0  1    Error      Rate\n"
    "0      1532 21 0.013522  =21/1553\n1         9 38 0.191489     =9/47\nTotals 1541 59 0.018750  =30/1600",
    "  |    0    1 |\n--+-----------+\n0 |<1532>  21 |\n1 |    9  <38>|\n--+-----------+\n"
    "(row = reference; col = test)",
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
    "labels: [0 1]\n[[1532   21]\n [   9   38]]",
    *(
        f"{title}\n[[1532   21]\n [   9   38]]"
        for title in (
            "Ground truth vs model",
            "Predicted",
            "Actual -> Predicted",
            "Predictions → test set",
            "Predictions on 1600 rows",
            "Rows predicted: 1600",
            "Target column: label",
            "Columns: actual, predicted",
            "Label column: y_true",
            "Sorted by row: true",
            "rows=True",
            "Actual vs predicted: rows are actual",
            classification_report(ACTUAL, PREDICTED),
            classification_report(ACTUAL, ACTUAL),
        )
    ),
]


def score(text, rows=None, positive=None):
    return measure_matrix(block.read(text), rows, positive)


@pytest.mark.parametrize("text", SELF_EXPLAINED)
def test_where_the_text_names_its_axes_they_are_used(text):
    assert score(text).counts == COUNTS


@pytest.mark.parametrize("text", BARE)
def test_bare_numbers_are_never_guessed_at(text):
    for partial in ({}, {"rows": "actual"}, {"positive": "2"}):
        with pytest.raises(InputError, match="Choose with"):
            score(text, **partial)
    assert score(text, "actual", "second").counts == score(text, "actual", "2").counts == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        "Predicted    0   1\n0         1532  21\n1            9  38",
        "Predicted vs actual\n      0   1\n0  1532  21\n1     9  38",
        "       False  True\nFalse   1532    21\nTrue       9    38",
        *(table.to_csv() for table in CROSSTABS[:2]),
        "\tResults\nPredicted\tno\tyes\nno\t1532\t21\nyes\t9\t38",
        "Predicted (top) \\ Actual (left)\tno\tyes\nno\t1532\t21\nyes\t9\t38",
        "Actual / Predicted\t0\t1\n0\t1532\t21\n1\t9\t38",
        "\tActual no\tActual yes\nExpected no\t1532\t21\nExpected yes\t9\t38",
        ",Prediksi_no,Prediksi_yes\nAktual_no,1532,21\nAktual_yes,9,38",
        ",,no,yes,Error,Rate\n0,no,1532.0,21.0,0.0135, (21.0/1553.0)\n1,yes,9.0,38.0,0.1915, (9.0/47.0)",
        "col_0     0   1\nrow_0          \n0      1532  21\n1         9  38",
    ],
)
def test_words_that_leave_the_axes_open(text):
    assert block.read(text).rows is None
    assert score(text, "actual").counts == COUNTS


def test_many_classes_in_any_layout():
    rng = np.random.default_rng(0)
    for size in (3, 4, 30):
        grid = rng.integers(0, 3000, (size, size))
        frame = pd.DataFrame(grid)
        for text in (str(grid), repr(grid), str(grid.tolist()), frame.to_string(), frame.to_csv(sep="\t")):
            assert score(text, "actual").matrix == grid.T.tolist()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[1. 0.]\n [0. 1.]]", "shares"),
        ("[[1.  0. ]\n [0.2 0.8]]", "shares"),
        ("83% 17%\n20% 80%", "shares"),
        ("0,83\t0,17\n0,20\t0,80", "shares"),
        ("1 2\n3 4\nand\n5 6\n7 8", "2 matrices"),
        ("1 2 3 4\n5 6 7 8", "No square"),
        ("5 -2\n3 4", "negative"),
        ("x a b Total\na 1 2 3\nb 3 4 7\nTotal 4 9 13", "add up"),
        ("x a b Summe\na 10 2 12\nb 3 41 43\nSumme 13 42 55", "add up"),
        ("\tno\tyes\nno\t1\t0\nyes\t0.19\t0.81", "stand apart"),
        ("   a  b\na 50  1\nb  2 40\nc  3  4\n\n   c\na  5\nb  6\nc 70", "in one piece"),
        ("\tno\tyes\tFalsch\nno\t532\t21\t21\nyes\t9\t38\t9", "one axis only"),
        ("\tno\tyes\nno\t532\t21\nyes\t9\t38\nYear\t2024", "one axis only"),
        ("\tno\tyes\tSuma\nno\t532\t21\t553\nyes\t9\t38\t48", "one axis only"),
        ("\tno\tyes\tF\nno\t532\t21\t97\nyes\t9\t38\t72", "one axis only"),
        ("\tno\tyes\nno\t532\t21\nyes\t<5\t<5", "only whole numbers"),
        ("\tno\tyes\nno\t532\t#REF!\nyes\t9\t#REF!", "No square"),
        ("\ta\tb\tc\na\t20\t2\t1.5\nb\t3\t15\t1\nc\t4.5\t6\t9", "fraction"),
        ("20\t\t1\n\t15\t1", "No square"),
        ("yes  9 38\nno  532 21\n   no  yes", "labelled below"),
        ("38 TP, 21 FP, 9 FN, 532 TN, 600 in all", "No square"),
        ("TP  FP  FN  TN\n38 21 9 532\n30 2 17 551\n1 2 3 4\n5 6 7 8", "4 matrices"),
        ("a,p,n\n2,2,38\n4,2,21\n4,4,532", "--count"),
        ("\tTrue\tFalse\nPositive\t38\t21\nNegative\t532\t9", "same labels"),
        ("label,prediction,count\n1,1,38\n0,1,21\n0,0,532", "--count"),
        ("actual,predicted,0\n0,0,532\n0,1,21\n1,0,9\n1,1,38", "--count"),
        ("  a p Freq\n1 0 0  532\n2 1 0    9\n3 0 1   21\n4 1 1   38", "label the rows"),
        ("C =\n   1.0e+03 *\n    5.0000    2.0000\n    1.0000    3.0000", "scaled"),
        (str(np.ones((301, 301), int).tolist()), "300 classes"),
        ("1\n" * 100_002, "100,000 lines"),
        ("1" * 2_000_001, "2,000,000 characters"),
        ("35\t5\n10\t9.000", "without the point"),
        ("TP=35 FP=10 FN=5 TN=50k", "not a number"),
        ("Actual yes   35 (TP)   5 (FN)\nActual no   10 (FP)   50 (TN)", "No square"),
        ("0 0\n0 0", "Every count"),
        (str(np.ones((40, 40), int)), "shortened"),
        ("\tPredicted cat\tPredicted fox\nActual cat\t1\t2\nActual dog\t3\t4", "same labels"),
    ],
    ids=lambda text: text[:40],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        block.read(text)


@pytest.mark.parametrize("title", ["Fold 1", "Epoch 1 loss 0.29", "Pred 0  Pred 1"])
def test_a_number_above_the_counts_does_not_make_labels_of_them(title):
    assert block.read(f"{title}\n50  3\n1  46").counts == [[50, 3], [1, 46]]


def test_an_array_has_no_totals():
    assert score("[[10 0 10]\n [0 10 10]\n [10 10 20]]", "actual").n == 80


def test_the_rows_that_the_user_gives_always_win():
    assert score(SELF_EXPLAINED[0], "predicted").counts == (38, 9, 21, 1532)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("\tPredicted no\tPredicted yes\nActual no\t532\t\nActual yes\t9\t38", (38, 0, 9, 532)),
        ("      pred\nactual  no yes\n   no  532\n   yes      38", (38, 0, 0, 532)),
        ("         actual\npredicted   0   1\n        0 532   9", (0, 0, 9, 532)),
        (str(pd.crosstab(ACTUAL, 0 * PREDICTED, margins=True)), (0, 0, 47, 1553)),
        ("      pred\nactual  no yes\n   no    5   5\n   yes   9   9", (9, 5, 9, 5)),
        (
            "      pred\nactual  no yes <NA>\n  no   532  21    4\n  yes    9  38    0\n  <NA>   1   0    0",
            (38, 21, 9, 532),
        ),
        ("\tPredicted\nActual\tno\tyes\t(blank)\nno\t532\t21\t4\nyes\t9\t38", (38, 21, 9, 532)),
    ],
)
def test_what_is_missing_is_0_and_what_has_no_label_is_left_out(text, counts):
    assert score(text).counts == counts


def test_a_class_may_be_called_as_an_axis_is():
    for text in (
        "Predicted  fake  real\nActual\nfake  38  9\nreal  21  1532",
        ",pred_fake,pred_real\nactual_fake,38,9\nactual_real,21,1532",
    ):
        assert block.read(text).classes == ["fake", "real"]
        assert score(text, positive="fake").counts == COUNTS


def test_a_class_may_be_called_as_a_total_is():
    assert score("\tAML\tCML\tALL\nAML\t20\t2\t0\nCML\t3\t15\t1\nALL\t4\t6\t9", "actual").n == 60


def test_a_label_may_hold_a_delimiter_or_a_colour():
    assert block.read(',"a; b",c\n"a; b",5,1\nc,2,7').counts == [[5, 1], [2, 7]]
    assert block.read("  a b\n\x1b[32ma\x1b[0m 5 1\nb 2 \x1b[1m7\x1b[0m").counts == [[5, 1], [2, 7]]


def test_a_shared_prefix_is_dropped_and_the_whole_label_still_works():
    text = "\tIris setosa\tIris virginica\nIris setosa\t38\t9\nIris virginica\t21\t1532"
    assert score(text, "actual", "Iris setosa").counts == score(text, "actual", "setosa").counts == COUNTS


def test_a_stated_positive_class_is_used():
    text = (
        "          Reference\nPrediction   no yes\n       no    38  21\n       yes    9 1532\n\n'Positive' Class : no"
    )
    assert score(text).counts == COUNTS
    assert score(text, positive="yes").counts == COUNTS[::-1]


def test_a_detector_has_no_metric_that_needs_true_negatives():
    text = "\tActual car\tActual bus\tActual background\nPredicted car\t40\t1\t8\nPredicted bus\t3\t30\t2\n"
    text += "Predicted background\t7\t4\t"
    with pytest.raises(InputError, match="“car” or “bus”"):
        score(text)
    result = score(text, positive="car")
    given = {key: estimate.value for key, estimate in result.metrics.items() if estimate.value is not None}
    assert given == pytest.approx({"precision": 40 / 49, "recall": 40 / 50, "f1": 80 / 99})
    assert [finding.kind for finding in result.findings] == ["summary", "no_true_negatives"]


def test_each_decision_has_its_ground():
    grounds = {each.what: (each.value, each.ground) for each in score(str(CROSSTABS[1]), positive="0").meaning}
    assert grounds == {"rows": ("actual", "stated"), "totals": ("left out", "only_fit"), "positive": ("0", "chosen")}


def test_1_is_neither_of_two_unnamed_classes():
    with pytest.raises(InputError, match="first or the second") as question:
        score(BARE[0], "actual", "1")
    assert question.value.choices == ["first", "second"]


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
            read += bool(score("".join(text)).metrics)
    assert read > 100
