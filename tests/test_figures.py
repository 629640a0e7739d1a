"""Charts as standalone SVG files, clinical terms, and a result in a notebook."""

import os
import re
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pandas as pd
import polars as pl
import pytest
from nbclient import NotebookClient

from signal_noise import Confusion, compare, evaluate
from tests.support import CASES, text_of

SNAPSHOTS = Path(__file__).with_name("snapshots")
ROWS = pd.read_csv(CASES / "compare.csv")
TRUTH, SITES = ROWS.iloc[:, 0], ["north", "south"] * (len(ROWS) // 2)


def figures():
    alone = evaluate(TRUTH, scores=ROWS.new, cost_ratio=3, by={"site": SITES}).figures()
    both = compare(TRUTH, scores={"new": ROWS.new, "old": ROWS.old}).figures()
    classes = evaluate(data=CASES / "classes-plain.csv").figures()
    return alone | {f"compare-{name}": svg for name, svg in both.items()} | {"classes": classes["matrix"]}


def test_the_charts_are_as_they_were_last_looked_at():
    """After a change that is meant, run with UPDATE_SNAPSHOTS=1, and look at the files that differ."""
    drawn = figures()
    for name, svg in drawn.items() if os.environ.get("UPDATE_SNAPSHOTS") else ():
        (SNAPSHOTS / f"{name}.svg").write_text(svg, "utf-8")
    assert drawn == {path.stem: path.read_text("utf-8") for path in SNAPSHOTS.glob("*.svg")}


def test_each_figure_is_grey_and_needs_no_other_file():
    for svg in figures().values():
        ElementTree.fromstring(svg)
        assert all(
            len({digits[at::3] if len(digits) == 3 else digits[2 * at : 2 * at + 2] for at in range(3)}) == 1
            for digits in re.findall(r'"#(\w+)"', svg)
        )
        assert not re.search(r"href|<style|<script|class=", svg)


def test_a_point_of_a_curve_is_where_its_axes_say():
    svg = evaluate([1, 1, 1, 1, 0, 0, 0, 0], scores=[0.9, 0.8, 0.7, 0.1, 0.6, 0.3, 0.2, 0.15]).figures()["roc"]
    left, top, height, width = map(float, re.search(r'd="M(\S+) (\S+)v(\S+)h(\S+)" fill="none"', svg).groups())
    x, y = map(float, re.search(r'<circle cx="(\S+)" cy="(\S+)"', svg).groups())
    assert ((x - left) / width, 1 - (y - top) / height) == pytest.approx((0.25, 0.75))


def test_names_stay_text_and_stay_in_the_folder(command, saved, tmp_path):
    rows = "".join(f"{y},{p},{site}\n" for y, p, site in zip("ab" * 20, "aabb" * 10, ["<script>\x01", "]]>&"] * 20))
    path = saved(f"truth,pred,../../site\n{rows}")
    for _ in range(2):
        assert command("evaluate", path, "--positive=a", "--by=3", "--figures", tmp_path / "out" / "figures")[0] == 0
    written = {path.name: ElementTree.parse(path) for path in tmp_path.rglob("*.svg")}
    assert "]]>&" in written["recall-by-site.svg"].getroot().itertext()
    assert written.keys() == {path.name for path in (tmp_path / "out" / "figures").iterdir()}


def test_clinical_terms_change_the_words_and_not_the_keys():
    plain, clinical = (
        evaluate(TRUTH, scores=ROWS.new, threshold=0.8, prevalence=0.02, terms=terms) for terms in ("plain", "clinical")
    )
    assert clinical.metrics == plain.metrics
    assert re.search(rf"Sensitivity .* {plain.counts.tp}/{plain.counts.positives} ", str(clinical))
    assert "1 − specificity" in clinical.figures()["roc"]
    assert not re.search(
        r"(?i)recall|(?<!average )precision", str(clinical) + text_of("".join(clinical.figures().values()))
    )
    assert "Recall" in str(Confusion(tp=1, fp=2, fn=3, tn=4))


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_rows_go_straight_into_a_data_frame(frame):
    result = evaluate(TRUTH, scores=ROWS.new, by={"site": [row % 12 for row in range(len(ROWS))]})
    rows = frame(result.rows())
    assert list(rows.columns) == ["column", "group", "n", "metric", "value", "low", "high", "reason"]
    assert (len(rows), rows["value"][0]) == (13 * len(result.metrics), result.accuracy.value)


def test_a_notebook_shows_tables_and_charts():
    source = (
        f"import pandas, signal_noise\nsignal_noise.evaluate(data=pandas.read_csv({str(CASES / 'threshold.csv')!r}))"
    )
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    [output] = NotebookClient(notebook, timeout=120).execute().cells[0].outputs
    assert "<table" in output.data["text/html"]
    assert 'alt="ROC curve"' in output.data["text/html"]
