"""The report and the exports."""

import csv
import re

import pytest
from sklearn.metrics import precision_recall_curve

from signal_noise import evaluate
from signal_noise.present import exports
from tests.support import CASES, load, play, scored_rows, text_of

JOBS = [
    ("evaluate", "read-plain.csv"),
    ("evaluate", "scores-logits.csv"),
    ("evaluate", "scores-one-class.csv"),
    ("evaluate", "classes-one-sided.csv"),
    ("threshold", "threshold.csv", "--min-recall=0.9", "--prevalence=1%"),
    ("threshold", "threshold-hopeless.csv", "--cost-ratio=0.5"),
    ("compare", "compare.csv", "--score=new", "--score=old", "--predicted=old_label"),
]


@pytest.mark.parametrize("job", JOBS, ids=" ".join)
def test_a_report_is_small_and_holds_no_script_or_row(job, as_json, tmp_path):
    result = as_json(job[0], CASES / job[1], *job[2:], "--report", tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text("utf-8")
    assert len(html) < 100_000
    assert not re.search(r"<script|<input|https?:|\bLine\b", html)
    for finding in result["findings"]:
        assert " ".join(finding["text"].split()) in text_of(html)


def test_the_page_and_the_command_write_the_same_report(command, tmp_path):
    command("threshold", CASES / "threshold.csv", "--cost-ratio=7", "--report", tmp_path / "report.html")
    turn, _ = load((CASES / "threshold.csv").read_bytes(), name="threshold.csv")
    turn, _ = play("data", turn.fields | {"cost_ratio": "7"}, "report", edited=["cost_ratio"])
    assert turn.effect["save"] == (tmp_path / "report.html").read_text("utf-8")


def test_the_input_is_never_overwritten(command, saved):
    path = saved("truth,score\n1,0.9\n0,0.1\n")
    assert command("evaluate", path, "--cutoffs", path)[0] == 2
    assert path.read_text().startswith("truth,score")


def test_cutoffs_match_scikit_learn(command, saved, tmp_path):
    for truth, scores, _ in scored_rows(20):
        path = saved("truth,score\n" + "".join(f"{y},{x}\n" for y, x in zip(truth, scores)))
        command("evaluate", path, "--cutoffs", tmp_path / "out.csv")
        rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))[::-1]
        for name, expected in zip(("precision", "recall", "threshold"), precision_recall_curve(truth, scores)):
            assert [float(row[name]) for row in rows] == pytest.approx(expected[: len(set(scores))], rel=1e-5)


def test_labels_stay_text_in_every_export():
    labels = ["=1+1", "<b>x</b>", "a|b\t[c](d)"]
    result = evaluate(labels, labels[::-1])
    assert not any(cell.startswith("=") for cell in re.split("[\t\n]", exports.as_cells(result)))
    assert not re.search(r"(?<!\\)(<b|\[c)|a\|b", exports.as_markdown(result))
    assert "<b>x" not in result.report()
