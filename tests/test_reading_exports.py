"""One set of predictions, written as real tools write it, gives scikit-learn's numbers."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook
from sklearn import metrics as sk

RNG = np.random.default_rng(0)
Y = (RNG.random(600) < 0.3).astype(int)
P = np.clip(RNG.normal(0.3 + 0.35 * Y, 0.2), 0.002, 0.998).round(3)
P[P == 0.5] = 0.501
FLAGGED = (P >= 0.5).astype(int)
FRAME = pd.DataFrame({"y_true": Y, "y_prob": P})


def rows(header, row, footer="", words=("no", "yes")):
    """In `row`, y and f are the truth and the prediction, Y and F their words, p and q the two probabilities, c the
    confidence in the prediction, and i the row's number."""
    lines = (
        row.format(i=i, y=y, f=f, Y=words[y], F=words[f], p=p, q=round(1 - p, 3), c=max(p, round(1 - p, 3)))
        for i, (y, f, p) in enumerate(zip(Y, FLAGGED, P), 1)
    )
    return "\n".join(filter(None, [header, *lines, footer])) + "\n"


def savetxt(**more):
    np.savetxt(out := io.StringIO(), np.c_[Y, P], **more)
    return out.getvalue()


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for title, state, content in sheets:
        sheet = book.create_sheet(title)
        sheet.sheet_state = state
        for row in content:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def check(result, truth=Y, scores=P, with_scores=True):
    tn, fp, fn, tp = sk.confusion_matrix(truth, np.array(scores) >= 0.5, labels=[0, 1]).ravel()
    assert result["counts"] == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    assert ("roc_auc" in result["metrics"]) == with_scores
    if with_scores:
        assert result["metrics"]["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(truth, scores))
        assert result["metrics"]["brier"]["value"] == pytest.approx(sk.brier_score_loss(truth, scores))


CLASSES = ("Class2", "Class1")
WEKA = ("1:tested_negative", "2:tested_positive")
BORDER = "+-----+-----+"
SCORED = {
    "pandas with its index": FRAME.to_csv(),
    "pandas, saved twice": FRAME.rename_axis("Unnamed: 0").reset_index().to_csv(),
    "pandas, unnamed columns": (FRAME.set_axis([0, 1], axis=1).to_csv(), "--truth", "0", "--score", "1"),
    "pandas to_string": FRAME.to_string(),
    "pandas to_json": FRAME.to_json(orient="records", indent=2),
    "pandas, sorted by class": FRAME.sort_values(["y_true", "y_prob"]).to_csv(),
    "savetxt": savetxt(),
    "savetxt with a header": savetxt(header="y_true y_prob"),
    "savetxt with commas": savetxt(header="label,score", delimiter=",", fmt="%.3f"),
    "write.csv": rows('"","obs","prob"', '"{i}","{Y}",{p}'),
    "write.csv2": rows('"";"obs";"prob"', '"{i}";"{Y}";{p}').replace(".", ","),
    "write.table": rows('"obs" "prob"', '"{i}" "{Y}" {p}'),
    "write.table with tabs": rows("obs\tprob", "{i}\t{Y}\t{p}"),
    "caret": (
        rows("pred,obs,Class1,Class2,rowIndex,mtry,Resample", "{F},{Y},{p},{q},{i},2,Fold1", words=CLASSES),
        *("--positive", "Class1"),
    ),
    "caret, X0 and X1": (rows("pred,obs,X0,X1", "{F},{Y},{q},{p}", words=("X0", "X1")), "--positive", "X1"),
    "tidymodels": rows("id,.pred_no,.pred_yes,.row,.pred_class,churn,.config", "Fold1,{q},{p},{i},{F},{Y},Model1"),
    "tidymodels, 0 and 1": rows(".pred_class,.pred_0,.pred_1,class", "{f},{q},{p},{y}"),
    "mlr3": rows("row_ids,truth,response,prob.no,prob.yes", "{i},{Y},{F},{q},{p}"),
    "H2O": rows("predict,p0,p1,response", "{f},{q},{p},{y}"),
    "H2O, words": rows("predict,no,yes,churn", "{F},{q},{p},{Y}"),
    "H2O, True and False": rows("predict,False,True,actual", "{F},{q},{p},{Y}", words=("False", "True")),
    "Weka": (
        rows(
            "=== Predictions on test data ===\n\ninst#,actual,predicted,error,prediction", "{i},{Y},{F},,{c}", "", WEKA
        ),
        *("--positive", "tested_positive"),
    ),
    "PyCaret": rows("age,Purchase,prediction_label,prediction_score", "3{i},{Y},{F},{c}"),
    "PyCaret 2": (rows("age,default,Label,Score", "3{i},{y},{f},{c}"), "--truth", "default"),
    "Azure": rows("income,Scored Labels,Scored Probabilities", "{y},{f},{p}"),
    "Spark show": rows(f"{BORDER}\n|label|score|\n{BORDER}", "|  {y}.0|{p}|", f"{BORDER}\nonly showing top 600 rows"),
    "psql": rows(" truth | score\n-------+-------", "     {y} | {p}", "(600 rows)"),
    "psql, booleans": rows(" truth | score\n-------+-------", " {Y}     | {p}", "(600 rows)", "ft"),
    "MySQL": rows(f"{BORDER}\n| truth | score |\n{BORDER}", "| {y} | {p} |", f"{BORDER}\n600 rows in set (0.00 sec)"),
    "Markdown": rows("| truth | score |\n|:--|--:|", "| {y} | {p} |"),
    "Markdown in a fence": rows("```csv\ntruth,score", "{y},{p}", "```"),
    "Excel's sep line": rows("sep=;\ntruth;score", "{y};{p}"),
    "comment lines": rows("# model: forest, depth 3\n# score, truth\ntruth,score", "{y},{p}"),
    "a title with usual words": rows("Prediction,Risk score\n\nid,truth,score", "{i},{y},{p}"),
    "a row of units": rows("Patient,Outcome,Risk\n(no.),(0/1),(0-1)", "P{i},{y},{p}"),
    "totals and notes": rows("Patient,Outcome,Risk", "P{i},{y},{p}", "Total,180,\nMean,0.3,0.4\n\nChecked by AB,,"),
    "a total with no word": rows("Patient,Outcome,Risk", "P{i},{y},{p}", f",{Y.sum()},"),
    "other names": rows("krank;Wahrscheinlichkeit", "{y};{p}"),
    "inputs named like outputs": rows("real_estate,credit_score,y,prob", "{f},7{i},{y},{p}"),
    "trailing delimiters": rows("truth,score,", "{y},{p},"),
    "text over several lines": rows("text,truth,score", '"Dear Sir,\nno, thanks, {i}\nyours, truly, me\nAB",{y},{p}'),
    "text with other delimiters": rows("text,truth,score", "a;b|c;d {i},{y},{p}"),
    "inches": rows("item,truth,score", '{i}" nail,{y},{p}'),
    "tabs and quoted speech": rows("text\ttruth\tscore", '"No" she said\t{y}\t{p}'),
    "nested JSON": rows("", '{{"id": {i}, "gold": "{Y}", "output": {{"label": "{F}", "score": {c}}}}}'),
    "JSON with a list of probabilities": rows("", '{{"label": {y}, "probs": [{q}, {p}]}}'),
    "JSON in a fence": rows("```json", '{{"label": {y}, "score": {p}}}', "```"),
    "JSON under a comment": rows("// run 3", '{{"label": {y}, "score": {p}}}'),
    "workbook": workbook(
        ("Notes", "visible", [["Item", "Meaning"], ["Outcome", "1 if confirmed"], ["Risk", "from the model"]]),
        ("Old", "hidden", [["Outcome", "Risk"], [1, 0.1], [0, 0.9]]),
        ("Data", "visible", [["Audit"], [], [None, "Outcome", "Risk"], *([None, y, p] for y, p in zip(Y, P))]),
    ),
}
LABELLED = {
    "Hugging Face": rows("text,label,prediction", "words {i},{y},{f}"),
    "Spark": rows(
        "features,label,rawPrediction,probability,prediction", '"[1,{i}]",{y}.0,"[-{p},{p}]","[{q},{p}]",{f}.0'
    ),
    "a log with a verdict": rows("", '{{"q": "why {i}", "expected": "{Y}", "answer": "{F}", "seconds": {p}}}'),
    "a log with `correct`": rows("gold,output,correct", "{Y},{F},True"),
    "a test against a reference": rows("Patient,Reference standard,Index test", "{i},{Y},{F}", words=("neg", "pos")),
    "labels that read like names": (
        rows("", "{Y},{F}", words=("fake", "real")),
        *("--truth", "1", "--predicted", "2", "--positive", "real"),
    ),
    "labels that read like scores": (
        rows("actual_risk,predicted_risk", "{Y},{F}", words=("low risk", "high risk")),
        *("--positive", "high risk"),
    ),
    "plus and minus": rows("actual,predicted", "{Y},{F}", words="-+"),
}


@pytest.mark.parametrize("name", SCORED | LABELLED)
def test_an_export(name, as_json, saved):
    export = (SCORED | LABELLED)[name]
    content, *options = export if isinstance(export, tuple) else [export]
    check(as_json("evaluate", saved(content), *options), with_scores=name in SCORED)


@pytest.mark.parametrize("count", ["n", "count(1)", "COUNT(*)", "f0_", "_col2", "num_rows", "total"])
def test_a_group_by_is_never_read_as_single_cases(count, as_json, command, saved):
    path = saved(FRAME.value_counts().rename(count).to_csv())
    assert "--count" in command("evaluate", path)[2]
    check(as_json("evaluate", path, "--count", count))


def test_a_group_by_with_its_rollup(as_json, saved):
    content = "actual,predicted,n\nyes,yes,5\nyes,no,2\nno,yes,3\nno,no,90\nTotal,,100\n"
    result = as_json("evaluate", saved(content), "--count", "n")
    assert result["counts"] == {"tp": 5, "fp": 3, "fn": 2, "tn": 90}


def test_stray_answers_are_wrong_answers(as_json, saved):
    truth = ["cat", "dog", "fox"] * 100
    answers = [f"I think, {i},\nthat it is a {label}" if i % 4 == 0 else label for i, label in enumerate(truth)]
    for column in ("prediction", "model_answer", "llm_prediction"):
        records = [{"id": i, "gold": t, column: a, "tokens": i % 17} for i, (t, a) in enumerate(zip(truth, answers))]
        result = as_json("evaluate", saved("\n".join(map(json.dumps, records))))
        assert result["metrics"]["accuracy"]["value"] == sk.accuracy_score(truth, answers)


def test_lab_values_with_limits(as_json, saved):
    content = (
        "Ward audit\nPatient;MI;Troponin (ng/mL)\na;no;<0,01\nb;no;0,01\nc;yes;0,01\nd;no;0,4\ne;yes;>50\nf;yes;50"
    )
    result = as_json("evaluate", saved(content))
    expected = sk.roc_auc_score([0, 0, 1, 0, 1, 1], [0, 0.01, 0.01, 0.4, 51, 50])
    assert result["metrics"]["roc_auc"]["value"] == pytest.approx(expected)


@pytest.mark.parametrize("header", ["y_true,y_pred,score", "label,prediction,p1", "fraud,predicted,prob_1"])
def test_rare_positives_anywhere_in_a_long_file(header, as_json, saved):
    truth, scores = np.zeros(20_000, int), np.zeros(20_000)
    truth[[700, 9000]], scores[[700, 12_000]] = 1, 0.9
    lines = [f"{y},{int(p > 0.5)},{p:g}" for y, p in zip(truth, scores)]
    check(as_json("evaluate", saved("\n".join([header, *lines]))), truth, scores)


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.parametrize("header", ["y_true,score", "label,p", "sick,result"])
@pytest.mark.parametrize("words", [("0", "1"), ("no", "yes")])
def test_tiny_files(size, header, words, as_json, saved):
    truth, scores = [1, 0, 0, 1, 0][:size], [0.9, 0.2, 0.7, 0.4, 0.1][:size]
    lines = [f"{words[y]},{p}" for y, p in zip(truth, scores)]
    check(as_json("evaluate", saved("\n".join([header, *lines]))), truth, scores)


@pytest.mark.parametrize("classes", [100, 1000])
@pytest.mark.parametrize("spelling", ["{}", "n0{}"])
def test_many_classes_sorted_by_class(classes, spelling, as_json, saved):
    rng = np.random.default_rng(1)
    truth = np.repeat(np.arange(classes), 20)
    predicted = np.where(rng.random(len(truth)) < 0.4, truth, rng.integers(classes, size=len(truth)))
    frame = pd.DataFrame({"label": truth, "top1_pred": predicted}).map(spelling.format)
    result = as_json("evaluate", saved(frame.to_csv()))
    assert result["metrics"]["macro_f1"]["value"] == pytest.approx(sk.f1_score(truth, predicted, average="macro"))


@pytest.mark.parametrize("column", ["p{}", "prob_{}", "{}", "logit_{}", "class_{}"])
def test_a_score_for_each_of_many_classes(column, as_json, saved):
    rng = np.random.default_rng(2)
    truth, scores = np.sort(rng.integers(100, size=400)), rng.random((400, 100)).round(6)
    scores[np.arange(400), truth] += 0.5
    frame = pd.DataFrame(scores).rename(columns=column.format).assign(y_true=truth)
    result = as_json("evaluate", saved(frame.to_csv(index=False)))
    assert result["metrics"]["accuracy"]["value"] == sk.accuracy_score(truth, scores.argmax(1))
