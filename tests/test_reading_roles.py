"""Which column plays which role, on what ground, and what is asked where the file does not settle it."""

import pandas as pd
import pytest
from sklearn import metrics as sk

from tests.test_reading_exports import FLAGGED, FRAME, P, Y, check, rows

RIGHT = (Y == FLAGGED).astype(int)
WORDS = pd.Series(Y).map({0: "ok", 1: "fraud"})
FLAGGED_WORDS = pd.Series(FLAGGED).map({0: "ok", 1: "fraud"})
COIN = (P * 1000).round().astype(int) % 2


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


SETTLED = {
    "a verdict beside a score": csv(y_true=Y, score=P, prediction_correct=RIGHT),
    "a verdict beside an unnamed truth": csv(churn=Y, score=P, correct=RIGHT),
    "a cell of the matrix": csv(label=Y, prediction=FLAGGED, p=P, true_positive=Y & FLAGGED),
    "the probability of the true class": csv(y_true=Y, prob=P, prob_true_class=abs(1 - Y - P)),
    "a tester's words": csv(expected_output=Y, actual_output=FLAGGED, score=P),
    "the truth that the prediction names": csv(smoker=COIN, churn=Y, churn_pred=FLAGGED, prob=P),
    "a verdict's name as the truth": csv(smoker=COIN, success=Y, pred_success=FLAGGED, prob=P),
    "a class after =": csv(**{"fraud": Y, "P (fraud=0)": 1 - P, "P (fraud=1)": P}),
    "a negated class": csv(rain=Y, prob_no_rain=(1 - P).round(3)),
    "a body weight": csv(height=170 + COIN, weight=60 + 30 * P, y_true=Y, score=P),
    "folds": csv(split=[k % 5 for k in range(600)], fold=COIN, y_true=Y, score=P),
    "SAS's row numbers": csv(Obs=range(1, 601), churn=Y, prob=P),
    "observed and expected": csv(observed=Y, expected=P),
    "a figure about the output": csv(y_true=Y, pred=P, pred_std=P[::-1] / 4, p_value=P[::-1]),
    "an earlier label": csv(y_true=Y, previous_label=COIN, score=P),
    "the score that gives the labels": csv(y_true=Y, y_pred=FLAGGED, prob_rf=P, prob_old=P[::-1]),
    "R's fitted values": csv(**{"y": Y, ".fitted": P, ".hat": P[::-1] / 20}),
    "unnamed columns of pandas": pd.DataFrame({0: 1 - P, 1: P, "y": Y}).round(3).to_csv(),
}


@pytest.mark.parametrize("name", SETTLED)
def test_no_question(name, as_json, saved):
    check(as_json("evaluate", saved(SETTLED[name])))


STACKED = pd.concat([FRAME, FRAME.assign(y_prob=1 - P)], keys=["new", "old"])
SHUFFLED = STACKED[:1000].sample(frac=1, random_state=0)
SPLIT = pd.concat([FRAME, FRAME[:50]], keys=["test", "train"]).droplevel(1)
CELLS = pd.DataFrame({"actual": Y, "predicted": FLAGGED, "score": P}).groupby(["actual", "predicted"])
# Each has the cause that the question must name, and its answer.
ASKED = {
    "two weak names": (csv(label=Y, **{"class": COIN}, score=P), "“label” or “class”", "--truth", "label"),
    "a tester's word": (csv(label=Y, actual_output=FLAGGED, p=P), "“actual_output”", "--truth", "label"),
    "a yes-or-no input": (csv(smoker=COIN, final_diagnosis=WORDS, y_pred=FLAGGED), "“final_diagnosis”", None),
    "a label that the score gives": (csv(label=FLAGGED, score=P), "follows exactly from “score”", None),
    "a label and its confidence": (csv(label=FLAGGED, score=0.5 + abs(P - 0.5)), "the confidence in “label”", None),
    "no labels at all": (csv(height=P, score=P), "No column looks like a truth", None),
    "a verdict in any language": (csv(y_true=Y, score=P, pred_stimmt=RIGHT), "is right", "--predicted", "none"),
    "a verdict alone": (csv(y_true=Y, prediction_correct=RIGHT), "whether the model is right", None),
    "a grade of 0 and 1": (csv(y_true=Y, gpt=FLAGGED, score=RIGHT), "whether “gpt” is right", None),
    "a confidence in unnamed labels": (csv(y_true=Y, gpt=FLAGGED, confidence=0.5 + abs(P - 0.5)), "“gpt”", None),
    "an input named as a score": (csv(y_true=Y, credit_score=COIN * 99 + 500, xgb=P), "“xgb”", "--score", "xgb"),
    "classes by number": (csv(y_true=Y + 1, prob_0=1 - P, prob_1=P), "do not say which class", None),
    "models by number": (csv(y_true=Y, score_0=P), "The 0 in “score_0”", "--score-of", "1"),
    "text among scores": (FRAME.to_csv(index=False) + "1,failed\n", "“failed” is not a", "--ignore", "failed"),
    "sampling weights": (FRAME.assign(survey_wt=1 + P).to_csv(), "sampling weights", "--weight", "none"),
    "models in any language": (STACKED.to_csv(index_label=["Art", "id"]), "“new” and “old”", "--where", "Art=new"),
    "splits under any name": (SPLIT.to_csv(index_label="part"), "“test” and “train”", "--where", "part=test"),
    "counts under a score's name": (CELLS.count().to_csv(), "“score” looks like a count", None),
    "shares in place of counts": ((CELLS.size() / 600).rename("share").to_csv(), "“share” may hold", None),
    "counts beside fine scores": (FRAME.value_counts().rename("k").to_csv(), "looks like a count", "--count", "k"),
    "one table under another": (2 * FRAME.to_csv(index=False), "Under each header", None),
    "tables side by side": (csv(gold=Y, score=P, gold_2=Y[::-1]), "“gold” or “gold_2”", "--truth", "gold"),
    "an input named as the truth": (csv(target=COIN, click=Y, score=P), "more to do with “click”", "--truth", "click"),
    "a verdict named as the truth": (csv(outcome=RIGHT, sick=Y, score=P), "more to do with “sick”", "--truth", "sick"),
    "an input named as an output": (csv(y_true=Y, prior_prob=P[::-1], post=P), "do with “post”", "--score", "post"),
    "the truth twice": (csv(target=Y, doc_label=Y), "only repeats “target”", None),
    "the other class in other words": (csv(real=Y, prob_fake=(1 - P).round(3)), "is lower for", "--score-of", "0"),
    "ticks and empty cells": (csv(y_true=["x" * y for y in Y], score=P), "only “x” and empty cells", None),
    "counts under an id's name": (CELLS.size().rename("patient_id").to_csv(), "“patient_id” looks like a count", None),
    "a weak name beside no output": (csv(diagnosis=FLAGGED, autopsy=Y), "“diagnosis” or “autopsy”", None),
    "a loss": (csv(target=Y, loss=abs(Y - P)), "Which column holds the model’s", None),
    "a grade alone": (csv(y_true=WORDS, reward=RIGHT), "“reward” has only two values", None),
    "models in any order": (SHUFFLED.to_csv(index_label=["arm", "image"]), "“arm” seems", "--where", "arm=new"),
    "a matrix with captions": (
        ",Predicted 0,Predicted 1\nActual 0,70,13\nActual 1,7,138\n",
        "a confusion matrix",
        None,
    ),
    "each class's scores in a list": ('{"truth": 0, "p": [0.1, 0.2, 0.6]}\n{"truth": 1, "p": [0.9]}', "column", None),
    "a matrix": (pd.crosstab(WORDS.rename("actual"), FLAGGED_WORDS).to_csv(), "is a confusion matrix", None),
}


@pytest.mark.parametrize("name", ASKED)
def test_a_question_and_its_answer(name, as_json, command, saved):
    content, cause, *answer = ASKED[name]
    code, _, message = command("evaluate", saved(content))
    assert code == 2
    assert cause in message
    if answer != [None]:
        assert answer[0] in message
        check(as_json("evaluate", saved(content), *answer))


def test_each_role_has_its_ground(as_json, saved):
    path = saved(csv(churn=WORDS, y_pred=FLAGGED_WORDS, xgb=P, part=1))
    meaning = as_json("evaluate", path, "--score", "xgb", "--where", "part=1", "--positive", "fraud")["meaning"]
    found = {decision["what"]: (decision["value"], decision["ground"]) for decision in meaning}
    assert found["truth"] == ("churn", "only_fit")
    assert found["predicted"] == ("y_pred", "stated")
    assert found["score"] == ("xgb", "chosen")
    assert found["where"] == ("part=1", "chosen")


def test_a_grade_beside_the_answers(as_json, saved):
    content = csv(y_true=WORDS, gpt=FLAGGED_WORDS, score=RIGHT)
    check(as_json("evaluate", saved(content), "--positive", "fraud"), with_scores=False)


def test_scores_in_order_of_size_are_of_no_class(as_json, saved):
    ranked = csv(y_true=Y, y_pred=FLAGGED, p_0=0.5 + abs(P - 0.5), p_1=0.5 - abs(P - 0.5))
    check(as_json("evaluate", saved(ranked)), with_scores=False)


def test_an_answer_repeats_no_option_that_was_given(command, saved):
    message = command("evaluate", saved(csv(y_true=Y, score_0=P, score_1=P[::-1])), "--score", "score_0")[2]
    assert message.splitlines()[-2:] == ["  --score-of 0", "  --score-of 1"]


def test_the_labels_show_the_class_of_each_score(as_json, saved):
    content = csv(truth=WORDS, pred=FLAGGED_WORDS, prob_0=P, prob_1=(1 - P).round(3))
    check(as_json("evaluate", saved(content), "--positive", "fraud"))


@pytest.mark.parametrize("unit", [" ng/mL", "ng/mL", " µg/L", " mmHg", "s", " °C"])
def test_one_unit_after_every_value(unit, as_json, saved):
    result = as_json("evaluate", saved(rows("truth,level", "{y},{p}" + unit)))
    assert result["metrics"]["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(Y, P))
    assert result["counts"] is None


def test_two_units_in_one_column(command, saved):
    assert "“5 µg/L”" in command("evaluate", saved(rows("truth,level", "{y},{p} mg/L", "1,5 µg/L")))[2]


TWO_MODELS = csv(
    y_true=Y, pred_a=FLAGGED[::-1], confidence_a=0.5 + P / 2, pred_b=FLAGGED, confidence_b=(0.5 + abs(P - 0.5)).round(3)
)


@pytest.mark.parametrize("chosen", [("--score", "confidence_b"), ("--predicted", "pred_b")])
def test_a_model_keeps_its_own_columns(chosen, as_json, saved):
    check(as_json("evaluate", saved(TWO_MODELS), *chosen))


@pytest.mark.parametrize(
    ("conditions", "cases"), [(["part=TEST"], 600), (["part=test", "1=train"], 650), (["none"], 650)]
)
def test_where(conditions, cases, as_json, saved):
    options = [f"--where={condition}" for condition in conditions]
    assert as_json("evaluate", saved(SPLIT.to_csv(index_label="part")), *options)["n"] == cases


@pytest.mark.parametrize(
    ("condition", "cause"), [("part", "no condition"), ("pert=test", "no column “pert”"), ("part=dev", "“test” and")]
)
def test_a_condition_that_fits_nothing(condition, cause, command, saved):
    assert cause in command("evaluate", saved(SPLIT.to_csv(index_label="part")), "--where", condition)[2]


def test_ignore_looks_only_at_the_columns_in_use(as_json, saved):
    content = FRAME.assign(age=-9).to_csv(index=False) + "1,-9.0,40\n-9,0.5,40\n0,timeout,40\n"
    result = as_json("evaluate", saved(content), "--ignore=-9", "--ignore", "Timeout")
    check(result)
    assert result["skipped"] == 3


@pytest.mark.parametrize("caption", ["All", "Gesamt", "合計"])
@pytest.mark.parametrize("kept", [slice(None), slice(0, 6)], ids=["both margins", "one margin"])
def test_margins_among_counted_rows(caption, kept, as_json, saved):
    table = pd.crosstab(WORDS.rename("actual"), FLAGGED_WORDS.rename("predicted"), margins=True, margins_name=caption)
    path = saved(table.stack().rename("n")[kept].to_csv())
    check(as_json("evaluate", path, "--count", "n", "--positive", "fraud"), with_scores=False)


def test_a_class_whose_count_may_be_a_total(as_json, command, saved):
    path = saved("actual,predicted,n\ncat,cat,5\ncat,dog,2\ndog,dog,3\nfox,fox,10\n")
    assert "Line 5: “fox”" in command("evaluate", path, "--count", "n")[2]
    assert as_json("evaluate", path, "--count", "n", "--labels", "exact")["n"] == 20
    assert as_json("evaluate", path, "--count", "n", "--ignore", "fox", "--positive", "cat")["n"] == 10


ROLLED_UP = "no,no,26\nno,yes,9\nno,Alle,35\nyes,no,11\nyes,yes,14\nyes,Alle,25\nAlle,Alle,60\n"
BY_REGION = "".join(
    f"{region},{pair},{cases}\n"
    for pair, total in (("no,no", 26), ("no,yes", 9), ("yes,no", 11), ("yes,yes", 14))
    for region, cases in (("north", 4), ("south", total - 4), ("", total))
)


@pytest.mark.parametrize("content", [f"actual,predicted,n\n{ROLLED_UP}", f"region,actual,predicted,n\n{BY_REGION}"])
def test_the_margins_of_sql(content, as_json, saved):
    assert as_json("evaluate", saved(content), "--count", "n")["counts"] == {"tp": 14, "fp": 9, "fn": 11, "tn": 26}


@pytest.mark.parametrize(
    ("name", "is_used"), [("patient_id", True), ("Subject", True), ("user", True), ("ward", False)]
)
def test_rows_that_belong_together(name, is_used, as_json, saved):
    path = saved(FRAME.assign(**{name: [row // 4 for row in range(600)]}).to_csv(index=False))
    found, chosen = (as_json("evaluate", path, *options)["metrics"] for options in ([], ["--cluster", name]))
    assert (found == chosen) == is_used


def test_two_columns_that_could_group_the_rows(command, saved):
    path = saved(FRAME.assign(user=COIN, patient=[row // 4 for row in range(600)]).to_csv(index=False))
    assert "--cluster patient" in command("evaluate", path)[2]


def test_a_confidence_means_the_same_in_a_comparison(as_json, saved):
    path = saved(TWO_MODELS)
    alone = [as_json("evaluate", path, "--score", f"confidence_{model}", "--score-is=confidence") for model in "ba"]
    both = as_json("compare", path, "--score", "confidence_b", "--score", "confidence_a", "--score-is=confidence")
    first, second = (result["metrics"]["roc_auc"]["value"] for result in alone)
    assert first == pytest.approx(sk.roc_auc_score(Y, P))
    assert both["differences"][0]["value"] == pytest.approx(first - second)
