"""Your data, in the built page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DROP, ready, static_host
from tests.support import CASES
from tests.test_data_view import workbook_with_notes
from tools.digest import PAGE

VIEW = "[data-view=data]"


def choose(page, path):
    page.set_input_files("input[type=file]", path)
    expect(page.locator("#data-file")).to_contain_text(path.name)


def to_nine_digits(report):
    """Versions of Python add floats differently in the last digit."""
    return re.sub(r"\d\.\d{6,}", lambda number: f"{float(number[0]):.9g}", report.read_text("utf-8"))


def show(page, panel):
    tab = page.get_by_role("tab", name=panel)
    tab.click()
    expect(tab).to_have_attribute("aria-selected", "true")


def from_menu(page, menu, item):
    page.locator(f"{VIEW} summary").filter(has_text=menu).click()
    page.get_by_role("button", name=item).last.click()


def test_the_page_and_the_command_agree(visit, as_json):
    page = visit("#data")
    for name in ("read-xlsx.xlsx", "read-jsonl.jsonl", "read-semicolon.csv", "read-weka.csv", "classes-plain.csv"):
        choose(page, CASES / name)
        shown = page.locator(f"{VIEW} [data-metric]").evaluate_all(
            "all => all.map(({dataset}) => [dataset.metric, Number(dataset.value)])"
        )
        expected = {key: metric["value"] for key, metric in as_json("evaluate", CASES / name)["metrics"].items()}
        assert dict(shown) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(("name", "label"), [("read-cp1252.csv", "verdächtig"), ("read-utf16.txt", "maligné")])
def test_a_question_is_asked_with_a_choice(visit, audit, name, label):
    page = visit("#data")
    choose(page, CASES / name)
    audit(page)
    page.get_by_role("button", name=label).click()
    expect(page.locator("#data-title")).to_contain_text("9 of the 20")
    expect(page.locator(".read-as")).to_contain_text(label)
    show(page, "Reading")
    page.get_by_label("Positive class", exact=True).select_option(index=1)
    show(page, "Result")
    expect(page.locator("#data-title")).to_contain_text("19 of the 20")


def test_dropping_and_pasting(visit):
    page = visit()
    page.evaluate(f"given => (function () {{ {DROP} }})(...given)", ["a.csv", list(b"truth,pred\n1,1\n0,1\n")])
    expect(page.locator("#data-title")).to_contain_text("1 false alarm")
    from_menu(page, "a.csv", "Close")
    page.get_by_label("Or paste cells").fill("truth\tscore\nyes\t0,91\nno\t0,12")
    page.get_by_role("button", name="Read these rows").click()
    expect(page.locator("#data-title")).to_contain_text("no false alarms")


def test_cancel_brings_back_the_file_before(visit, saved):
    page = visit("#data")
    choose(page, CASES / "scores-probabilities.csv")
    page.fill("#data-cut", "0.3")
    expect(page.locator("#data-title")).to_contain_text("0.3 or more")
    page.set_input_files("input[type=file]", saved("truth,score\n" + "1,0.25\n0,0.5\n" * 4_000_000))
    page.get_by_role("button", name="Cancel").click()
    expect(ready(page).locator(VIEW)).to_have_attribute("data-state", "current")
    expect(page.locator("#data-cut")).to_have_value("0.3")
    page.fill("#data-cut", "0.4")
    expect(page.locator("#data-title")).to_contain_text("0.4 or more")
    expect(page.locator(".workbar")).to_contain_text("60 cases")


def test_a_worker_that_dies_is_restarted_with_the_file(visit):
    page = visit("#data")
    choose(page, CASES / "scores-probabilities.csv")
    page.workers[0].evaluate("postMessage({kind: 'fatal', detail: 'MemoryError'})")
    expect(page.get_by_role("alert")).to_contain_text("was started again")
    page.fill("#data-cut", "0.4")
    expect(page.locator("#data-title")).to_contain_text("0.4 or more")


def test_choosing_comparing_and_handing_over(visit, audit, command, tmp_path):
    page = visit("#data")
    choose(page, CASES / "threshold.csv")
    show(page, "Threshold")
    page.get_by_label("Catch at least", exact=True).check()
    expect(page.locator("#data-cut")).to_have_value("0.12")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save report").first.click()
    report = tmp_path / "report.html"
    command("threshold", CASES / "threshold.csv", "--min-recall=0.9", "--report", report)
    assert to_nine_digits(download.value.path()) == to_nine_digits(report)
    audit(visit(address=report.as_uri(), wait=False))

    page.set_input_files("input[type=file]", CASES / "compare.csv")
    expect(page.locator("#data-file")).to_contain_text("compare.csv")
    page.get_by_label("Column of scores").select_option("new")
    show(page, "Compare")
    page.get_by_role("button", name="old", exact=True).click()
    expect(page.locator("[data-finding=models_differ]")).to_contain_text("“new” is clearly ahead on ROC AUC")
    from_menu(page, "Export", "Copy as Markdown")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert "| ROC AUC |" in page.evaluate("navigator.clipboard.readText()")
    for name, start in (("every cut-off", "threshold,tp"), ("Download JSON", "{"), ("the comparison", "{")):
        with page.expect_download() as download:
            from_menu(page, "Export", name)
        assert download.value.path().read_text("utf-8").startswith(start)


def test_a_drag_outlasts_the_findings_that_come_and_go_above_it(visit):
    page = visit("#data?sample=tumours&panel=threshold")
    page.locator(f"{VIEW} .stage").scroll_into_view_if_needed()
    stage = page.locator(f"{VIEW} .stage").bounding_box()
    y = stage["y"] + stage["height"] / 2
    page.mouse.move(stage["x"] + stage["width"] / 2, y)
    page.mouse.down()
    for place in (0, 1, 0.25):
        page.mouse.move(stage["x"] + stage["width"] * place, y, steps=30)
    page.mouse.up()
    expect(page.locator("#data-cut")).to_have_value("0.25")


def test_back_does_not_put_the_sample_over_a_file(visit):
    page = visit("#data?sample=tumours")
    choose(page, CASES / "threshold.csv")
    page.get_by_role("navigation").get_by_role("link", name="Learn").click()
    page.go_back()
    page.fill("#data-cut", "0.4")
    expect(page.locator("#data-title")).to_contain_text("0.4 or more")
    expect(page.locator("#data-file")).to_contain_text("threshold.csv")
    assert page.url.endswith("#data")


def test_undo_brings_back_a_file_that_has_since_changed_on_disk(visit, tmp_path):
    page, mine, contacts = visit("#data"), tmp_path / "mine.csv", tmp_path / "contacts.csv"
    mine.write_bytes((CASES / "threshold.csv").read_bytes())
    contacts.write_text("name,phone\nAda,123\nBo,456\n")
    choose(page, mine)
    page.fill("#data-cost", "7")
    show(page, "Threshold")
    page.get_by_label("Catch at least", exact=True).check()
    expect(page.locator("#data-cut")).to_have_value("0.12")
    page.set_input_files("input[type=file]", contacts)
    expect(page.locator(VIEW)).to_contain_text("contacts.csv")
    mine.write_text("gone")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#data-file")).to_contain_text("mine.csv")
    expect(page.locator("#data-cost_ratio")).to_have_value("7")
    expect(page.get_by_label("Catch at least", exact=True)).to_be_checked()


def test_pasted_rows_survive_a_slip_and_an_undo(visit, audit):
    page, rows = visit("#data"), "truth,score\n1,0.9\n0,0.4o\n1,0.7\n0,0.2"
    box = page.locator("#data-pasted")
    box.fill(rows)
    page.get_by_role("button", name="Read these rows").click()
    expect(page.get_by_role("alert")).to_contain_text("0.4o")
    expect(box).to_have_value(rows)
    audit(page)
    box.fill(rows.replace("4o", "4"))
    page.get_by_role("button", name="Read these rows").click()
    expect(page.locator("#data-title")).to_contain_text("no false alarms")
    page.get_by_role("button", name="Undo").click()
    expect(box).to_have_value(rows.replace("4o", "4"))


def test_a_sheet_of_notes_leaves_a_way_back(visit, tmp_path):
    page = visit("#data")
    (tmp_path / "book.xlsx").write_bytes(workbook_with_notes())
    choose(page, tmp_path / "book.xlsx")
    show(page, "Reading")
    page.get_by_label("Sheet", exact=True).select_option("Notes")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Sheet", exact=True).select_option("Sheet")
    expect(page.locator("#data-title")).to_contain_text("The truth is in")
    show(page, "Result")
    expect(page.locator(f"{VIEW} [data-metric=accuracy]")).to_be_visible()


def test_messages_appear_in_sight(visit, audit):
    page = visit("#data?sample=tumours", viewport={"width": 360, "height": 740})
    page.fill("#data-cut", "0.2x")
    from_menu(page, "Export", "Save report")
    expect(page.get_by_role("alert").filter(has_text="Nothing was saved")).to_be_in_viewport(ratio=1)
    page.evaluate(f"given => (function () {{ {DROP} }})(...given)", ["a.pdf", list(b"%PDF-1.7")])
    expect(page.get_by_role("alert").filter(has_text="This is a PDF")).to_be_in_viewport(ratio=1)
    audit(page)
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".alert")).to_have_count(0)


def test_an_embedded_sample_keeps_its_authors_threshold(browser, tmp_path):
    with static_host(PAGE.parent) as (site, _), static_host(tmp_path) as (blog, _), browser.new_page() as page:
        page.goto(f"{site}/{PAGE.name}#data?sample=tumours")
        page.fill("#data-cut", "0.2")
        page.get_by_role("button", name="Embed").click()
        (tmp_path / "post.html").write_text(page.inner_text(".showing .snippet"))
        page.goto(f"{blog}/post.html")
        expect(page.frame_locator("iframe").locator("#data-title")).to_contain_text("0.2 or more")
