"""Which rows are cases, which columns are meant, and what is said when the file does not settle it."""

import json

import pytest

from signal_noise import InputError
from signal_noise.sources import formats
from signal_noise.sources.limits import MAX_COLUMNS, Limits
from tests.test_reading_exports import workbook

# Each holds one case of each cell of the matrix.
SCORES = "1,0.9\n0,0.6\n1,0.4\n0,0.2\n"
LABELS = "yes,yes\nno,yes\nyes,no\nno,no\n"


def each(cases):
    return dict.fromkeys(("tp", "fp", "fn", "tn"), cases)


@pytest.mark.parametrize("before", [2, 255, 256, 319, 900])
@pytest.mark.parametrize("after", [0, 300])
@pytest.mark.parametrize(
    ("row", "skipped"),
    [("Total,400", 1), ("Ward 3 total,", 1), ("ACTUAL, Predicted", 1), ("\ufeffactual,predicted", 1), ("---,---", 0)],
)
def test_rows_that_are_no_cases_are_found_anywhere(before, after, row, skipped, as_json, saved):
    result = as_json("evaluate", saved(f"actual,predicted\n{LABELS * before}{row}\n{LABELS * after}"))
    assert (result["counts"], result["skipped"]) == (each(before + after), skipped)


@pytest.mark.parametrize("label", ["total loss", "Total", "average", "mean"])
@pytest.mark.parametrize("others", [3, 3000])
def test_a_class_may_read_like_totals(label, others, as_json, saved):
    content = "truth,score\n" + "fine,0.1\nfine,0.7\n" * others + f"{label},0.9\n{label},0.2\n"
    result = as_json("evaluate", saved(content), "--positive", label)
    assert (result["counts"], result["skipped"]) == ({"tp": 1, "fp": others, "fn": 1, "tn": others}, 0)


def test_a_text_may_read_like_totals(as_json, saved):
    content = "text,truth,score\n" + "".join(f"text {i},{row}\n" for i, row in enumerate(SCORES.split() * 3))
    assert as_json("evaluate", saved(content + "Total waste,1,0.9\n"))["n"] == 13


@pytest.mark.parametrize("footer", ["Mean,0.525", "Total,21.0", "Checked by AB", ",see the notes"])
def test_a_footer_under_scores(footer, as_json, saved):
    result = as_json("evaluate", saved(f"truth,score\n{SCORES * 10}{footer}\n"))
    assert (result["counts"], result["skipped"]) == (each(10), 1)


@pytest.mark.parametrize(
    "top",
    [
        "a,b\nemu,owl\nant,bee\n",
        "Birds,March\n\na,b\nemu,owl\nant,bee\n",
        "actual,predicted\nhigh risk,low risk\nant,bee\n",
        "Threshold,0.5\nactual,predicted\nemu,owl\nant,bee\n",
        "emu,dog\nant,bee\n",
    ],
)
def test_rare_labels_at_the_top_are_no_header(top, as_json, saved):
    path = saved(top + "dog,dog\ncat,cat\n" * 2)
    assert as_json("evaluate", path, "--truth", "1", "--predicted", "2")["n"] == 6


@pytest.mark.parametrize(
    ("content", "positive"),
    [
        ("id,real,predicted\n1,real,fake\n2,fake,fake\n3,real,real\n", "fake"),
        ("y,p\ny,0.9\nn,0.2\nn,0.3\n", "y"),
        ("actual,x\nlow risk,low risk\nhigh risk,low risk\nlow risk,high risk\n", "high risk"),
    ],
)
def test_labels_may_read_like_names(content, positive, as_json, saved):
    assert as_json("evaluate", saved(content), "--positive", positive)["n"] == 3


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_line_numbers_count_titles_empty_rows_and_breaks_in_cells(line_end, as_json, command, saved):
    content = "Title\n\ntext,truth,score\n" + '"two\nlines",1,0.9\n\nplain,0,0.1\nblank,1,\n' * 1000
    line = content.count("\n") + 1
    result = as_json("evaluate", saved(f"{content}miss,1,0.2\n".replace("\n", line_end)))
    assert [mistake["line"] for mistake in result["mistakes"]] == [line]
    for fault in ("slip,1,0.4o", "one,too,1,0.3", '"open,1,0.3'):
        path = saved(f"{content}{fault}\nlast,0,0.1\n".replace("\n", line_end))
        assert f"Line {line:,}" in command("evaluate", path)[2]


def test_line_numbers_in_json_and_in_sheets(as_json, saved):
    lines = '```json\n{"truth": 0, "score": 0.1}\n\n{"truth": 1, "score": 0.2}\n```'
    assert as_json("evaluate", saved(lines))["mistakes"][0]["line"] == 4
    wrapped = json.dumps({"run": 3, "results": [{"truth": 0, "score": 0.1}, {"truth": 1, "score": 0.2}]}, indent=1)
    assert as_json("evaluate", saved(wrapped))["mistakes"][0]["record"] == 2
    book = workbook(("Data", "visible", [[], ["Title"], [], ["truth", "score"], [0, 0.1], [], [1, 0.2]]))
    assert as_json("evaluate", saved(book))["mistakes"][0]["row"] == 7


TEXTS = "text,truth,score\n" + "a,1,0.9\nb,0,0.2\n" * 5
REFUSALS = {
    "two stray quotes": (TEXTS + '"x,1,0.3\ny",0,0.4\n', "Line 12 opens a quote"),
    "two stray quotes in tabs": ((TEXTS + '"x,1,0.3\n"y,0,0.4\n').replace(",", "\t"), "Line 12 opens a quote"),
    "files joined in another order": (f"actual,predicted\n{LABELS * 400}predicted,actual\n{LABELS}", "Line 1,602"),
    "decimal commas between commas": ("id,truth,score\n1,1,0,9\n2,0,0,2\n3,1,0,4\n", "Line 2 has 4 cells"),
    "an empty cell between spaces": ("n actual predicted error p\n1 no no 0.9\n2 yes no + 0.6\n", "Line 2 has 4 cells"),
    "a late percentage": (f"truth,score\n{SCORES * 2000}1,50%\n", "line 8,002"),
    "a late decimal comma": (f'truth,score\n{SCORES * 2000}1,"0,5"\n', "Line 8,002"),
    "infinity": (f"truth,score\n{SCORES}1,-inf\n", "is infinite"),
    "ids as predictions": ("actual,predicted\n" + "".join(f"{i % 2},{i}\n" for i in range(100)), "look like ids"),
    "scores as the truth": (f"score,truth\n{SCORES * 3}", "holds scores"),
    "classes from 0 and from 1": ("actual,predicted\n0,1\n1,2\n2,3\n", "different labels"),
    "a class without a score": (
        "truth,p_a,p_b,p_c\na,.5,.3,.2\nb,.1,.8,.1\nBe,.1,.8,.1\n",
        "Line 4 has the class “Be”",
    ),
    "right or wrong is no prediction": ("actual,correct\n1,1\n0,1\n0,0\n", "--predicted"),
    "a weight is no score": ("actual,weight\n1,1.5\n0,1.2\n0,0.3\n", "It could be “weight”"),
    "`response` may be the prediction": (f"label,response\n{LABELS}", "--truth"),
    "`class` may be an input": ("class,survived,prob\n" + "1,1,0.9\n2,0,0.1\n3,0,0.6\n" * 3, "--truth"),
    "a count under any name": ("actual,predicted,Anzahl\n1,1,5\n0,1,3\n1,0,2\n0,0,90\n", "--count"),
    "JSON by columns": ('{\n"truth": [1, 0],\n"score": [0.2, 0.3]}', "whole columns"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_names_the_cause(name, command, saved):
    content, cause = REFUSALS[name]
    code, _, message = command("evaluate", saved(content))
    assert code == 2
    assert cause in message


def test_a_count_with_a_point_is_not_regrouped(as_json, command, saved):
    options = ("--count", "n", "--decimal", ",")
    assert as_json("evaluate", saved("truth;score;n\n1;0,5;2.500\n0;0,1;3\n"), *options)["n"] == 2503
    assert "fraction" in command("evaluate", saved("truth;score;n\n1;0,5;2.5\n0;0,1;3\n"), *options)[2]


@pytest.mark.parametrize(
    ("name", "own"), [("p0", "no"), ("prob_negative", "no"), ("p1", "yes"), ("score_model_0", "yes")]
)
def test_the_class_that_a_score_names(name, own, as_json, saved):
    other = "yes" if own == "no" else "no"
    content = f"truth,{name}\n{own},0.9\n{other},0.6\n{own},0.4\n{other},0.2\n"
    assert as_json("evaluate", saved(content))["metrics"]["roc_auc"]["value"] == 0.75


def test_a_stated_confidence_may_dip_under_one_half(as_json, saved):
    content = "gold,answer,confidence\nyes,yes,0.9\nno,no,0.95\nyes,yes,0.8\nno,no,0.4\nno,no,0.9\n"
    assert as_json("evaluate", saved(content))["metrics"]["roc_auc"]["value"] == 1


def test_marks_for_right_and_wrong_are_no_scores(as_json, saved):
    result = as_json("evaluate", saved("gold,answer,score\nyes,yes,1\nno,yes,0\nyes,no,0\nno,no,1\n"))
    assert (result["counts"], "roc_auc" in result["metrics"]) == (each(1), False)


def test_a_faulty_sheet_is_not_passed_over_for_another(command, saved):
    cases = [["truth", "score"], [1, 0.9], [0, 0.1], [0, 0.3]]
    book = workbook(("Test", "visible", [*cases, [1, 0.2, "check"]]), ("Train", "visible", cases))
    assert "--sheet" in command("evaluate", saved(book))[2]


def table_of(size, form):
    cases = [{"truth": i % 2, "score": 0.5} for i in range(size)]
    return {
        "text": lambda: ("truth,score\n" + "1,0.5\n" * size).encode(),
        "long cells": lambda: ("text,truth,score\n" + '"a\nb\nc",1,0.5\n' * size).encode(),
        "lines": lambda: "\n".join(map(json.dumps, cases)).encode(),
        "array": lambda: json.dumps(cases, indent=1).encode(),
        "sheet": lambda: workbook(("Data", "visible", [["truth", "score"], *([1, 0.5] for _ in cases)])),
    }[form]()


@pytest.mark.parametrize("form", ["text", "long cells", "lines", "array", "sheet"])
def test_the_limit_on_rows(form):
    limits = Limits(1, 1300, "count the rows")
    assert formats.read_table(table_of(1300, form), limits=limits).size == 1300
    with pytest.raises(InputError, match=r"1,300 rows.*count the rows"):
        formats.read_table(table_of(1301, form), limits=limits)


def test_the_limit_on_size():
    limits, content = Limits(1, 100, "count the rows"), b"truth,score\n1,0.5\n".ljust(10**6)
    assert formats.read_table(content, limits=limits).size == 1
    with pytest.raises(InputError, match="1 MB"):
        formats.read_table(content + b" ", limits=limits)


def test_a_workbook_is_measured_unpacked():
    def book(texts):
        return workbook(("Data", "visible", [["text", "truth"], *([f"{i}" + "x" * 30_000, 1] for i in range(texts))]))

    assert formats.read_table(book(32), limits=Limits(1, 100, "")).size == 32
    with pytest.raises(InputError, match="Unpacked"):
        formats.read_table(book(34), limits=Limits(1, 100, ""))


@pytest.mark.parametrize("form", ["text", "lines"])
def test_the_limit_on_columns(form):
    def content(width):
        record = {f"x{i}": "1" for i in range(width)}
        return (json.dumps(record) if form == "lines" else f"{','.join(record)}\n{','.join(record.values())}").encode()

    assert len(formats.read_table(content(MAX_COLUMNS)).names) == MAX_COLUMNS
    with pytest.raises(InputError, match="5,000 columns"):
        formats.read_table(content(MAX_COLUMNS + 1))


@pytest.mark.parametrize("ids", ["P{:04}", "pred {}", "risk-{}"])
@pytest.mark.parametrize("header", ["Patient,Age,Level,Diagnosis", "Patient,Age,Level,Ill"])
@pytest.mark.parametrize("first", ["65,,no", "65,,", ",,no"])
def test_a_gap_in_the_first_row_does_not_make_it_the_header(ids, header, first, as_json, saved):
    rows = [first, *(f"{30 + k},{k}.5,{'yes' if k % 2 else 'no'}" for k in range(10))]
    path = saved("\n".join([header, *(f"{ids.format(k)},{row}" for k, row in enumerate(rows))]))
    result = as_json("evaluate", path, "--score", "Level", "--truth", "4")
    assert (result["n"], result["skipped"]) == (10, 1)


@pytest.mark.parametrize(
    "footer",
    [
        ["Summe,20,21.0"],
        ["合計,20,"],
        ["Moyenne,0.5,0.53"],
        ["Anzahl,40,40"],
        ["Som,20,21", "Min,0,0.2", "Mediaan,0.5,0.5", "Max,1,0.9"],
    ],
)
def test_totals_are_known_by_their_sums(footer, as_json, saved):
    cases = [f"P{index},{row}" for index, row in enumerate(SCORES.split() * 10)]
    result = as_json("evaluate", saved("\n".join(["patient,truth,score", *cases, *footer])))
    assert (result["counts"], result["skipped"]) == (each(10), len(footer))


def test_subtotals_all_through_a_long_file(as_json, saved):
    ward = SCORES * 100 + "Zwischensumme,210\n"
    result = as_json("evaluate", saved(f"truth,score\n{ward * 20}Gesamt,4200\n"))
    assert (result["counts"], result["skipped"]) == (each(2000), 21)


@pytest.mark.parametrize(
    "content",
    [
        "id,truth,predicted\na,0,0\nb,1,1\nc,1,1\nd,2,2\n",
        "truth,score\nno,0.2\nno,0.6\nno,0.3\nno,0.5\nyes,0.4\n",
        "truth,level\nno,1\nno,2\nno,3\nno,4\nyes,10\n",
    ],
)
def test_a_case_may_add_up_by_chance(content, as_json, saved):
    assert as_json("evaluate", saved(content))["skipped"] == 0


def test_figures_set_apart_under_many_classes(as_json, saved):
    content = "actual,predicted\n" + "cat,cat\ndog,fox\nfox,fox\n" * 10 + "\nGenauigkeit,0.67\n"
    assert as_json("evaluate", saved(content))["n"] == 30


@pytest.mark.parametrize("header", ["Patient,Outcome,Risk", "Nr,krank,Wert"])
@pytest.mark.parametrize("units", [",,ng/mL", ",yes/no,mg/L", ",,percent"])
def test_a_row_of_units(header, units, as_json, saved):
    cases = [f"P{index},{row}" for index, row in enumerate(SCORES.split() * 3)]
    result = as_json("evaluate", saved("\n".join([header, units, *cases])))
    assert (result["counts"], result["skipped"]) == (each(3), 1)


@pytest.mark.parametrize("cases", ["--,--\n--,+\n+,+\n-,+\n", "--,--\n++,++\n+,++\n"])
@pytest.mark.parametrize("times", [4, 1000])
def test_a_row_of_dashes_may_be_a_case(cases, times, as_json, saved):
    result = as_json("evaluate", saved(f"actual,predicted\n---,---\n{cases * times}"))
    assert result["n"] == cases.count("\n") * times


@pytest.mark.parametrize("gap", [".. ... ...", "---"])
def test_a_printout_that_leaves_rows_out(gap, command, saved):
    content = f"actual predicted\n1 1 1\n2 0 1\n3 0 0\n{gap}\n99 1 0\n100 0 0\n"
    assert "Line 5 stands for rows that were not printed" in command("evaluate", saved(content))[2]


def test_stray_quotes_are_found_far_down_among_real_line_breaks():
    rows = [f'"Well, yes,\nand no",{row % 2},0.{row}' for row in range(600)]
    assert formats.read_table("\n".join(["text,truth,score", *rows]).encode()).size == 600
    rows[300:300] = ['"x,1,0.3', 'y",0,0.4']
    with pytest.raises(InputError, match="Line 602 opens a quote"):
        formats.read_table("\n".join(["text,truth,score", *rows]).encode())
