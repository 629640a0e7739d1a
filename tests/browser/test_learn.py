"""Learn, in the built page."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


def shown(page, key):
    return page.locator(f"[data-view=learn] [data-metric={key}]")


def test_metrics_follow_each_keystroke(visit):
    page = visit()
    page.fill("[name=fp]", "")
    page.type("[name=fp]", "9 504")
    expect(shown(page, "precision")).to_have_attribute("data-value", "0.01")
    expect(page.locator("[name=fp]")).to_be_focused()
    expect(page.locator("[name=fp]")).to_have_value("9 504")
    expect(page.locator("#announcer")).to_contain_text("Precision 1.0%")
    for key in ("ArrowUp", "ArrowUp", "Shift+ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("[name=fp]")).to_have_value("9,515")


def test_a_click_selects_a_count_and_a_second_click_amends_it(visit):
    page = visit()
    page.click("[name=tp]")
    page.keyboard.type("45")
    expect(page.locator("[name=tp]")).to_have_value("45")
    page.click("[data-preset=fraud]")
    expect(page.locator("[name=tn]")).to_have_value("99,730")
    page.click("[name=tn]")
    page.keyboard.press("End")
    page.keyboard.type("12")
    page.keyboard.press("Tab")
    expect(page.locator("[name=tn]")).to_have_value("9,973,012")
    page.keyboard.press("Control+z")
    expect(page.locator("[name=tn]")).to_have_value("99,730")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("[name=tn]")).to_have_value("9,973,012")


@pytest.mark.parametrize("width", [320, 360, 768, 1280])
def test_long_counts_are_not_clipped(visit, width):
    page = visit(viewport={"width": width, "height": 800})
    for digits in range(3, 16):
        page.fill("[name=tn]", f"{int('8' * digits):,}")
        expect(page.locator("[data-view=learn] tfoot")).to_contain_text(f"{int('8' * digits) + 180:,}")
        assert page.locator("[name=tn]").evaluate("cell => cell.scrollWidth <= cell.clientWidth"), digits


@pytest.mark.parametrize("width", [320, 768, 1280])
def test_long_rates_are_not_clipped(visit, width):
    page = visit("#learn?sensitivity=0.9&specificity=0.91&prevalence=0.01", viewport={"width": width, "height": 800})
    for text, precision in (("1 in 250", "3.9%"), ("1 in 10,000", "0.1%")):
        page.fill("[name=base_rate]", text)
        expect(shown(page, "precision")).to_have_text(precision)
        assert page.locator("[name=base_rate]").evaluate("field => field.scrollWidth <= field.clientWidth"), text


def test_bad_input_stays_and_results_show_their_age(visit, audit):
    page = visit()
    page.fill("[name=fn]", "-3")
    expect(page.get_by_role("alert")).to_contain_text("negative")
    expect(page.locator("[name=fn]")).to_have_value("-3")
    expect(page.locator("[name=fn]")).to_have_attribute("aria-invalid", "true")
    expect(shown(page, "recall")).to_have_css("text-decoration-line", "line-through")
    audit(page)
    page.fill("[name=fn]", "4")
    expect(shown(page, "recall")).to_have_css("text-decoration-line", "none")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_r_resets_unless_it_is_part_of_something_else(visit):
    page = visit()
    tp = page.locator("[name=tp]")
    tp.fill("7")
    page.keyboard.press("Alt+r")
    page.type("[name=positive]", "river")
    page.fill("[name=fn]", "")
    page.type("[name=fn]", "four")
    expect(page.get_by_role("alert")).to_contain_text("four")
    page.fill("[name=fn]", "5")
    page.keyboard.press("End")
    page.keyboard.press("r")
    expect(tp).to_have_value("96")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("[name=fn]")).to_have_value("5")
    expect(page.locator("[name=positive]")).to_have_value("river")


def test_a_copied_link_reopens_the_numbers_and_names(visit):
    page = visit()
    page.click("[data-preset=spam]")
    page.fill("[name=positive]", "<b>é&=</b>")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#toast")).to_have_text("Link copied.")
    assert "?" not in page.url
    again = visit("#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2])
    expect(again.locator("#learn-title")).to_contain_text("400 are “<b>é&=</b>”")
    again.fill("[name=tp]", "1")
    expect(again).to_have_url(re.compile(r"#learn$"))


def test_pointing_or_focusing_lights_a_metric(visit):
    page = visit()
    caption = page.locator("[data-view=learn] .captions p:visible")
    page.hover("[data-view=learn] .metric[data-points-at=recall]")
    expect(caption).to_have_text("Recall is 96 lit out of 100 outlined")
    page.focus("[data-view=learn] .metric[data-points-at=accuracy] button")
    expect(caption).to_have_text("Accuracy is 816 lit out of 1,000 outlined")


def test_the_guide_advises_and_its_examples_load(visit):
    page = visit()
    page.get_by_label("About the same").check()
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", "f1")
    page.get_by_role("button", name="Load fraud detection").click()
    expect(page.locator("[name=tn]")).to_have_value("99,730")
    expect(page.locator("[name=tn]")).to_be_in_viewport()


def test_rates_are_typed_in_place_of_counts(visit, audit):
    page = visit()
    page.get_by_label("I have rates").check()
    for label, text in (("Sensitivity, or recall", "90%"), ("Specificity Of", "0.91"), ("Prevalence", "1 in 100")):
        page.locator(".desk").get_by_label(label).fill(text)
    expect(page.locator("#learn-title")).to_contain_text("Of 1,000 people, 10 have cancer.")
    expect(shown(page, "precision")).to_have_text("9.2%")
    audit(page)
    page.get_by_role("slider", name="Beta").press("End")
    expect(shown(page, "f_beta")).to_have_text("82.8%")
    page.get_by_label("I have counts").check()
    expect(page.locator("[name=tp]")).to_have_value("96")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_cheat_sheet_prints_on_one_page(visit, paper):
    [sheet] = PdfReader(io.BytesIO(visit().pdf(format=paper, margin=dict.fromkeys(("top", "bottom"), "1cm")))).pages
    assert "Negativelikelihoodratio" in sheet.extract_text().replace(" ", "")
