"""Work is never lost: links, Back, reloading, Undo and Redo, in the built page."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ready

LEARN_LINK = "#learn?tp=1&fp=3&fn=1&tn=5"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def switch_to(page, title):
    page.get_by_role("navigation").get_by_role("link", name=title).click()
    expect(page.locator("nav [aria-current]")).to_have_text(title)


def reloaded(page):
    page.reload()
    return ready(page)


def test_back_does_not_apply_a_link_over_the_sliders(visit):
    page = visit("#threshold?auc=0.8&one_in=100&cost=5&threshold=0.2")
    expect(page.locator("[name=threshold]")).to_have_value("0.2")
    page.fill("[name=threshold]", "0.7")
    switch_to(page, "Learn")
    page.go_back()
    expect(page).to_have_url(re.compile(r"#threshold$"))
    expect(page.get_by_role("heading", name="At threshold 0.70")).to_be_visible()
    press(page, "Undo")
    expect(page).to_have_url(re.compile(r"threshold=0.2$"))


def test_back_does_not_apply_a_link_over_a_round(visit):
    page = visit("#practice?seed=42")
    expect(page.get_by_text("Round 42")).to_be_visible()
    press(page, "New round")
    expect(page).to_have_url(re.compile(r"#practice$"))
    page.click("[data-action='answer:0:0']")
    expect(page.locator("#practice-verdict")).to_be_visible()
    switch_to(page, "Learn")
    page.go_back()
    expect(page).to_have_url(re.compile(r"#practice$"))
    expect(page.locator("#practice-verdict")).to_be_visible()


def test_a_copied_link_survives_a_reload(visit):
    page = visit(LEARN_LINK)
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Link copied.")
    expect(reloaded(page).locator("[name=tn]")).to_have_value("5")


def test_a_class_link_survives_a_visit_to_learn_and_a_reload(visit):
    page = visit("#practice?seed=42")
    page.click("[data-action='answer:0:0']")
    switch_to(page, "Learn")
    switch_to(page, "Practice")
    expect(page.locator("#practice-verdict")).to_be_visible()
    expect(reloaded(page).get_by_text("Round 42")).to_be_visible()


def test_undo_and_redo_step_through_typing_scenarios_and_links(visit):
    page = visit()
    tp, name = page.locator("[name=tp]"), page.locator("[name=positive]")
    page.click("[data-preset=spam]")
    tp.fill("7")
    name.press_sequentially("churn")
    page.goto(page.url + LEARN_LINK)
    states = [("96", ""), ("240", ""), ("7", ""), ("7", "churn"), ("1", "")]
    for button, path in (("Undo", states[-2::-1]), ("Redo", states[1:])):
        for count, words in path:
            press(page, button)
            expect(tp).to_have_value(count)
            expect(name).to_have_value(words)
        expect(page.get_by_role("button", name=button)).to_be_disabled()


def test_a_double_click_on_new_round_is_one_step(visit):
    page = visit("#practice?seed=42")
    page.click("[data-action='answer:0:0']")
    press(page, "Next question")
    expect(page.get_by_text("Question 2 of 10")).to_be_visible()
    page.get_by_role("button", name="New round").dblclick(delay=60)
    expect(page.get_by_text("Question 1 of 10")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("Question 2 of 10")).to_be_visible()
    expect(page.get_by_text("Round 42")).to_be_visible()


def test_undo_outlives_the_worker(visit):
    page = visit()
    page.click("[data-preset=spam]")
    expect(page.locator("[name=tp]")).to_have_value("240")
    page.workers[0].evaluate("postMessage({kind: 'fatal', detail: 'MemoryError'})")
    expect(page.get_by_role("alert")).to_contain_text("was started again")
    press(page, "Undo")
    expect(page.locator("[name=tp]")).to_have_value("96")


@pytest.mark.parametrize("seed", range(2))
def test_after_any_travel_the_work_stays_and_the_address_is_true(visit, seed):
    """Against a plain model: a list of the counts that were entered, and a place in it."""
    rng, page = random.Random(seed), visit(LEARN_LINK)
    tp, entered, at, depth = page.locator("[name=tp]"), ["1"], 0, 0
    for fresh in map(str, range(2, 40)):
        match rng.choice(["type", "link", "tab", "back", "back", "undo", "redo"]):
            case "type":
                tp.fill(fresh)
                tp.press("Enter")
                entered[at + 1 :], at = [fresh], at + 1
            case "link":
                page.goto(page.url.partition("#")[0] + LEARN_LINK.replace("tp=1", f"tp={fresh}"))
                entered[at + 1 :], at, depth = [fresh], at + 1, depth + 1
            case "tab":
                switch_to(page, "Threshold")
                switch_to(page, "Learn")
                depth += 2
            case "back" if depth:
                page.go_back()
                depth -= 1
                if page.evaluate("location.hash") == "#threshold":
                    page.go_back()
                    depth -= 1
            case "undo" if at:
                press(page, "Undo")
                at -= 1
            case "redo" if entered[at + 1 :]:
                press(page, "Redo")
                at += 1
        expect(page.locator("#learn-title")).to_be_visible()
        expect(page.locator("#learn-title")).to_contain_text(f"Of {int(entered[at]) + 9} ")
        expect(page).to_have_url(re.compile(rf"#learn(\?tp={entered[at]}&.*)?$"))
