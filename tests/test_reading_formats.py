"""Encodings, workbooks and JSON, as programs really save them."""

import io
import json
import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from sklearn import metrics as sk

from signal_noise.sources import formats
from tests.test_reading_exports import workbook
from tests.test_reading_rows import each

CASES = [["truth", "predicted", "score"], [1, 1, 0.9], [0, 1, 0.6], [1, 0, 0.4], [0, 0, 0.2]]


@pytest.mark.parametrize("label", ["✓", "≥5", "→", "é", "décédé", "Größe", "€", "Ã"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_text_is_decoded_as_it_was_written(label, encoding):
    written = label.encode(encoding, "replace").decode(encoding)
    table = formats.read_table(f"actual,predicted\n{written},a\na,a\n".encode(encoding))
    assert (table.names, table.sample("actual")) == (["actual", "predicted"], [written, "a"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("header", ["", '"truth","score"\n'])
def test_files_joined_with_their_marks(encoding, header, as_json, saved):
    parts = ['"truth","score"\n1,0.9\n0,0.6\n', f"{header}1,0.4\n0,0.2\n"]
    assert as_json("evaluate", saved(b"".join(part.encode(encoding) for part in parts)))["counts"] == each(1)


def test_bytes_that_are_no_text(command, saved):
    assert "not text" in command("evaluate", saved(b"truth,score\n\x81\x8d\x00\xff"))[2]


def rewritten(book, *replacements):
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode()
            for pattern, replacement in replacements:
                xml = re.sub(pattern, replacement, xml)
            new.writestr(name, xml)
    return out.getvalue()


def edited(rows, edit):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("error", ["#NUM!", "#NULL!", "#SPILL!", "#GETTING_DATA"])
def test_every_error_is_a_missing_value(error, as_json, saved):
    book = rewritten(workbook(("Data", "visible", [*CASES, ["#N/A", 1, 0.7]])), ("#N/A", error))
    result = as_json("evaluate", saved(book))
    assert (result["counts"], result["skipped"]) == (each(1), 1)


def test_a_merged_cell_holds_for_all_its_rows(as_json, saved):
    rows = [["Audit"], ["truth", "score"], [1, 0.9], [None, 0.4], [0, 0.6], [None, 0.2]]
    book = edited(rows, lambda sheet: list(map(sheet.merge_cells, ["A1:B1", "A3:A4", "A5:A6"])))
    assert as_json("evaluate", saved(book))["counts"] == each(1)


def test_merged_cells_that_were_saved_as_text(command, saved):
    assert "Line 3 is empty in “truth”" in command("evaluate", saved("truth,score\n1,0.9\n,0.4\n0,0.6\n,0.2\n"))[2]


FORMULAS = workbook(("Data", "visible", [CASES[0], *([y, "=C2>0.5", p] for y, _, p in CASES[1:])]))
NO_VALUE = r"<v ?/>|<v></v>"


@pytest.mark.parametrize("book", [FORMULAS, rewritten(FORMULAS, (NO_VALUE, "<v>0</v>"))], ids=["empty", "zero"])
def test_formulas_that_were_never_calculated(book, as_json, command, saved):
    assert "Row 2, column “predicted”: this formula was never" in command("evaluate", saved(book))[2]
    assert as_json("evaluate", saved(book), "--predicted", "none")["counts"] == each(1)


def test_formulas_that_a_spreadsheet_found_to_be_zero(as_json, saved):
    book = rewritten(FORMULAS, (NO_VALUE, "<v>0</v>"), ('fullCalcOnLoad="1"', ""))
    assert as_json("evaluate", saved(book), "--score", "none")["counts"] == {"tp": 0, "fp": 0, "fn": 2, "tn": 2}


def test_totals_that_were_never_calculated(as_json, saved):
    book = workbook(("Data", "visible", [*CASES, ["Summe", "=SUM(B2:B5)", "=SUM(C2:C5)"], ["PPV", "=1/2"]]))
    assert as_json("evaluate", saved(book))["counts"] == each(1)


def test_escaped_line_breaks(as_json, saved):
    rows = [["truth", "predicted"], ["yes_x000D_\n", "yes"], ["no", "yes"], ["yes", "no_x000D_"], ["no", "no"]]
    assert as_json("evaluate", saved(workbook(("Data", "visible", rows))))["counts"] == each(1)


def test_strict_ooxml(as_json, saved):
    transitional = r"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    book = rewritten(workbook(("Data", "visible", CASES)), (transitional, r"http://purl.oclc.org/ooxml/\1/"))
    assert as_json("evaluate", saved(book))["counts"] == each(1)


def test_styled_cells_far_to_the_right():
    book = edited(CASES, lambda sheet: [setattr(sheet[f"XFD{row}"], "font", Font(bold=True)) for row in (1, 2, 3)])
    assert formats.read_table(book).names == CASES[0]


def test_long_lists_that_are_not_needed(as_json, saved):
    inputs = {name: [0.5] * 1900 for name in ("embedding", "input_ids", "mask")} | {"logits": [0.1] * 30_000}
    lines = [json.dumps({"truth": y, "prob": p} | inputs) for y, _, p in CASES[1:]]
    assert as_json("evaluate", saved("\n".join(lines)))["counts"] == each(1)


def test_a_short_sheet_with_usual_names_may_be_an_example(command, saved):
    book = workbook(("Example", "visible", CASES), ("Daten", "visible", [["krank", "Test", "Wert"], *CASES[1:] * 5]))
    assert "--sheet Daten" in command("evaluate", saved(book))[2]


@pytest.mark.parametrize("header", [("gold", "predicted"), ("labels", "llm_prediction")])
@pytest.mark.parametrize("form", ["words", "numbers", "text"])
def test_tags_stay_in_one_column(header, form, as_json, saved):
    rng = np.random.default_rng(0)
    truth = rng.random((300, 40)) < 0.15
    predicted = truth ^ (rng.random(truth.shape) < 0.05)
    spell = {"words": "tag {}".format, "numbers": int, "text": "tag {}".format}[form]
    cells = ([list(map(spell, row.nonzero()[0])) for row in marks] for marks in (truth, predicted))
    frame = pd.DataFrame(dict(zip(header, cells)))
    if form == "text":
        result = as_json("evaluate", saved(frame.map(";".join).to_csv()), "--tags", ";")
    else:
        result = as_json("evaluate", saved(frame.to_json(orient="records", lines=True)))
    assert result["metrics"]["micro_f1"]["value"] == pytest.approx(sk.f1_score(truth, predicted, average="micro"))
