"""Your data, without a browser."""

import io
import re

import pytest
from openpyxl import Workbook

from signal_noise.page import files
from signal_noise.page.data.fields import PANELS
from tests.support import CASES, Visit, load, play, shelve, text_of

LAB = b"anaemic,level\n1,98\n1,120\n0,118\n0,140\n1,101\n0,133\n"


def edit(turn, **changes):
    return play("data", turn.fields | changes, edited=list(changes))


@pytest.mark.parametrize("path", sorted(CASES.glob("*-*")), ids=lambda path: path.name)
def test_every_case_gives_a_result_or_a_message(path):
    turn, html = load(path.read_bytes())
    for _ in range(3):
        if turn.context["problem"] and (choices := turn.context["question"].choices):
            turn, html = play("data", turn.fields, choices[0].action)
    assert turn.context["result"] or 'role="alert"' in html
    for panel in PANELS:
        turn, html = play("data", turn.fields, f"show:{panel}")
        # Reading and Mistakes show the file's own cells.
        assert not re.search(r"\b(nan|inf)\b", html) or turn.context["panel"] in ("reading", "mistakes")


def test_a_lab_value_in_its_own_units():
    turn, html = load(LAB)
    assert "scores_reversed" in html
    assert "no_threshold" in html
    turn, _ = edit(edit(turn, lower_is_positive="yes")[0], cut="118")
    assert turn.context["result"].counts == (2, 1, 1, 2)
    turn, html = edit(turn, slider="200")
    assert turn.context["result"].counts == (3, 3, 0, 0)
    assert f"scoring {turn.fields['cut']} or less" in text_of(html)
    assert float(turn.fields["cut"]) >= 140


@pytest.mark.parametrize("bad", [b"", b"PAR1", b"y_true,score\n1,inf\n0,0.3\n"])
def test_a_file_that_cannot_be_read_leaves_the_last_in_place(bad):
    before, _ = edit(load(LAB)[0], cut="118")
    turn, html = load(bad, before.fields, "b.csv")
    assert turn.context["result"].metrics == before.context["result"].metrics
    assert "“a.csv” is still shown" in text_of(html)


def test_a_file_past_the_limit_is_refused_by_its_size():
    assert "signal-noise command" in play("data", {}, "load", files=[f"1:{10**9}:big.csv"])[1]


def test_one_class_against_the_rest_and_back():
    turn, _ = play("data", {}, "sample:digits")
    report = turn.context["result"]
    turn, _ = play("data", turn.fields, "set:positive:8")
    assert turn.context["result"].counts == report.counts["8"]
    assert edit(turn, positive="")[0].context["heat"]


def test_labels_and_names_stay_text(command, saved):
    rows = 'actual,predicted\n<b>x</b>,=1+1\n=1+1,=1+1\n[red],"\x1b[2J\x02tp\x01"\n'
    turn, html = load(rows.encode(), name="<i>.csv")
    for fields in (turn.fields, play("data", turn.fields, "set:positive:<b>x</b>")[0].fields):
        html += "".join(play("data", fields, f"show:{panel}")[1] for panel in PANELS)
    assert "<b>x" not in html
    assert "<i>." not in html
    _, out, _ = command("evaluate", saved(rows, "\x1b[1m.csv"))
    assert "[red]" in out
    assert "\x1b" not in out


def test_the_last_control_touched_sets_the_threshold(monkeypatch):
    turn, _ = play("data", {}, "sample:tumours")
    monkeypatch.setattr("signal_noise.analysis.binary.Sweep.of", lambda *_: pytest.fail("sorted again"))
    turn, _ = edit(turn, min_recall="95%")
    choice = turn.context["result"]
    assert (turn.fields["rule"], float(turn.fields["cut"])) == ("min_recall", choice.shown_threshold)
    turn, _ = play("data", turn.fields, f"safer:{choice.safer_threshold}")
    assert (turn.fields["rule"], turn.context["result"].threshold) == ("", choice.safer_threshold)
    assert edit(turn, slider="50")[0].context["result"].threshold == 0.25
    assert edit(turn, min_recall="95")[0].stale


def test_a_mistyped_threshold_keeps_the_last_usable_one():
    turn, _ = edit(edit(load(LAB)[0], cut="118")[0], cut="118x")
    assert (turn.stale, turn.context["result"].threshold) == (True, 118)


def test_undo_brings_back_a_file_with_its_settings():
    visit = Visit("data", "sample=tumours").load(LAB).enter("cut", "118").enter("cost", "7")
    before = visit.text
    visit.load(b"name,phone\nAda,123\nBo,456\n", "contacts.csv").press("close")
    assert visit.press("undo").press("undo").text == before
    assert visit.turn.query == ""


def test_earlier_files_are_held_within_a_limit(monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES", 3 * len(LAB))
    visit = Visit("data")
    for number in range(6):
        visit.load(LAB, f"{number}.csv")
    assert sorted(files.File.of(key).name for key in visit.turn.held) == ["3.csv", "4.csv", "5.csv"]
    assert "3.csv" in visit.press("undo").press("undo").press("undo").text


def test_a_second_file_is_not_ignored_in_silence():
    turn, _ = play("data", {}, "load", files=[shelve("a.csv", LAB), shelve("b.csv", LAB)])
    assert turn.context["file_name"] == "a.csv"
    assert "did not read “b.csv”" in turn.alert


def workbook_with_notes():
    book = Workbook()
    for row in [("truth", "score"), *((n % 2, 0.1 + n / 10) for n in range(8))]:
        book.active.append(row)
    book.create_sheet("Notes").append(["Scored in March."])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_the_menu_of_sheets_outlives_a_sheet_of_notes():
    visit = Visit("data").load(workbook_with_notes(), "book.xlsx").enter("sheet", "Notes")
    assert visit.turn.context["problem"]
    assert '<option value="Sheet">' in visit.html
    assert visit.enter("sheet", "Sheet").turn.context["result"]


def test_each_sheet_is_offered_with_its_result():
    book = Workbook()
    for sheet, answers in ((book.active, (1, 0, 0, 0)), (book.create_sheet("Retest"), (1, 1, 1, 0))):
        for row in [("truth", "predicted"), *zip((1, 1, 0, 0), answers)]:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    visit = Visit("data").load(saved.getvalue(), "book.xlsx")
    choices = visit.turn.context["question"].choices
    assert [choice.result.counts for choice in choices] == [(1, 0, 1, 2), (2, 1, 0, 1)]
    assert visit.press(choices[1].action).turn.context["result"].counts == (2, 1, 0, 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("cut", "0.2x"),
        ("cost", "lots"),
        ("prevalence", "9"),
        ("cut:score_bayes", "x"),
        ("require", "x"),
        ("rule", "cost_ratio"),
    ],
)
def test_a_report_that_would_leave_out_a_setting_is_refused_aloud(name, value):
    turn = Visit("data", "sample=tumours&panel=compare").enter(name, value).press("report").turn
    assert "Nothing was saved" in turn.alert
    assert turn.effect.keys() == {"land"}


def test_a_link_to_a_sample_keeps_its_settings_and_one_to_a_file_nothing():
    visit = Visit("data", "sample=tumours").enter("cut", "0.2").enter("cost", "5").press("show:compare")
    visit.enter("cut:score_bayes", "0.7")
    assert visit.turn.link == "#data?sample=tumours&threshold=0.2&cost=5&panel=compare&cut%3Ascore_bayes=0.7"
    reopened = Visit("data", visit.turn.link.partition("?")[2])
    assert reopened.turn.context["compared"].comparison.models["score_bayes"].threshold == 0.7
    assert reopened.turn.context["result"].counts == visit.turn.context["result"].counts
    assert visit.load(LAB).enter("truth", "anaemic").turn.link == "#data"
