"""The panels of Your data, in the built page."""

import struct

import pytest
from playwright.sync_api import expect

from signal_noise.page.data.fields import PANELS
from tests.browser.driving import DROP
from tests.browser.test_data import VIEW, choose, from_menu, show

SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("[data-view=data] *")]
  .filter((node) => node.checkVisibility() && node.textContent.trim())
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""
# From the width that a heading has on the narrowest phone.
WIDTHS_WITH_A_LONE_STOP = """(heading) => Array.from({length: 900}, (_, more) => 288 + more).filter((width) => {
  heading.style.width = `${width}px`;
  const stop = new Range();
  stop.selectNode(heading.lastChild);
  return stop.getBoundingClientRect().left < heading.getBoundingClientRect().left + 1;
})"""


@pytest.mark.parametrize("sample", ["payments&prevalence=1%25", "digits"])
@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_every_panel_is_accessible(visit, audit, sample, width, scheme):
    page = visit(f"#data?sample={sample}", viewport={"width": width, "height": 800}, color_scheme=scheme)
    for panel in PANELS:
        show(page, panel)
        audit(page)
        assert page.evaluate(SMALLEST_TYPE) >= 13


def test_tabs_and_menus_work_by_keyboard(visit):
    page = visit("#data?sample=payments")
    page.get_by_role("tab", name="Result").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("tabpanel", name="Groups")).to_contain_text("“phone”")
    expect(page.get_by_role("tab", name="Groups")).to_be_focused()
    for key in ("Shift+Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Copy as Markdown")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Copy as Markdown")).to_be_hidden()
    expect(page.locator(f"{VIEW} summary", has_text="Export")).to_be_focused()


def test_the_bar_stays_in_sight_and_a_new_panel_starts_at_its_top(visit):
    page = visit("#data?sample=payments", viewport={"width": 360, "height": 740})
    page.locator("#data-require").scroll_into_view_if_needed()
    expect(page.locator("#data-cut")).to_be_in_viewport(ratio=1)
    show(page, "Threshold")
    expect(page.locator("#data-title")).to_be_in_viewport(ratio=1)


def test_a_full_stop_stays_with_the_coloured_phrase_before_it(visit):
    page = visit("#data?sample=payments")
    expect(page.locator("#data-title")).to_contain_text("false alarms.")
    assert page.locator("#data-title").evaluate(WIDTHS_WITH_A_LONE_STOP) == []


def test_a_figure_is_saved_as_svg_and_as_png(visit):
    page, files = visit("#data?sample=payments&panel=threshold"), {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Save figure as {kind}: ROC curve").click()
        files[download.value.suggested_filename] = download.value.path().read_bytes()
    assert b'width="560"' in files["payments-roc-curve.svg"]
    assert struct.unpack(">4s12xI", files["payments-roc-curve.png"][:20]) == (b"\x89PNG", 4 * 560)


def test_the_truth_can_be_dropped_beside_the_predictions(visit, saved):
    page = visit("#data")
    choose(page, saved("id,score\na,0.9\nb,0.8\nc,0.2\n"))
    drop = DROP.replace("document.body", 'document.querySelector("[data-takes-file]")')
    page.evaluate(f"given => (function () {{ {drop} }})(...given)", ["t.csv", list(b"id,truth\nc,0\nb,0\na,1\n")])
    expect(page.locator("#data-title")).to_contain_text("1 false alarm")


def test_a_copied_link_opens_on_the_same_panel(visit):
    page = visit("#data?sample=payments")
    show(page, "Groups")
    page.get_by_role("button", name="region").click()
    from_menu(page, "Export", "Copy link")
    expect(page.locator("#toast")).to_contain_text("copied")
    fragment = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    expect(visit(fragment).get_by_role("heading", name="Recall by region")).to_be_visible()
