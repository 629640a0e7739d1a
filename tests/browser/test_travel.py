"""Practice, pasting and embedding, in the built page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ready, static_host
from tools.digest import PAGE

HOST_PAGE = """<!doctype html><title>A post</title><link rel="icon" href="data:,"><input autofocus aria-label="Comment">
<script>heard = []; addEventListener("message", ({data}) => heard.push(data));</script>"""


def test_a_round_by_keyboard(visit, audit):
    page = visit("#practice?seed=42", viewport={"width": 360, "height": 800})
    for number in range(1, 11):
        expect(page.get_by_text(f"Question {number} of 10")).to_be_visible()
        page.focus("#practice-title")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#practice-verdict")).to_be_focused()
        if number <= 2:
            audit(page)
        page.keyboard.press("Enter")
    expect(page.locator("#practice-title")).to_contain_text("You got")
    audit(page)
    page.get_by_role("button", name="Try it in Threshold").first.click()
    expect(page.locator("[data-view=threshold] .prompts [aria-pressed=true]")).to_be_visible()
    expect(page.locator("#threshold-lesson")).to_be_in_viewport(ratio=0.99)
    page.go_back()
    page.locator("li", has_text="Divide the true positives by the real positives").get_by_role("button").click()
    expect(page.locator("[data-view=learn] .captions p:visible")).to_contain_text("Recall is")


def test_a_second_or_held_enter_answers_no_unread_question(visit):
    page = visit("#practice?seed=42")
    page.locator("[data-action='answer:0:0']").press("Enter")
    expect(page.locator("#practice-verdict")).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Enter")
        expect(page.locator("#practice-title")).to_be_focused()
    page.focus("#practice-guess")
    for _ in range(20):
        page.keyboard.down("Enter")
        page.wait_for_timeout(20)
    expect(page.locator("#practice-verdict")).to_be_focused()
    expect(page.get_by_text("Question 2 of 10")).to_be_visible()


def test_a_challenge(visit, audit):
    page = visit("#practice")
    page.get_by_role("button", name="Easy negatives").click()
    page.fill("[name=fool-tn]", "1,000")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 5 solved")).to_be_visible()
    audit(page)


def test_pasting_a_matrix(visit, audit):
    page = visit()
    page.get_by_role("button", name="Paste a matrix").click()
    expect(page.locator("#learn-pasted")).to_be_focused()
    page.keyboard.insert_text("[[532  21]\n [  9  38]]")
    page.get_by_role("button", name="scikit-learn").click()
    expect(page.locator("[name=tp]")).to_have_value("38")
    page.fill("#learn-pasted", "5 1 0\n2 7 1\n0 0 9")
    page.get_by_role("button", name="Rows are the truth (scikit-learn)").click()
    expect(page.locator(".heat")).to_be_visible()
    audit(page)


def test_from_disk_a_class_link_asks_where_the_page_is_hosted(visit, audit):
    page = visit("#practice?seed=42")
    page.get_by_role("button", name="Link for a class").click()
    page.fill("#practice-host", "C:\\Users\\me\\page.html")
    expect(page.get_by_role("alert")).to_contain_text("web address")
    page.fill("#practice-host", "example.org/svn.html")
    expect(page.locator(".showing .snippet")).to_have_text("https://example.org/svn.html#practice?seed=42")
    audit(page)


@pytest.mark.parametrize("only_scripts", [False, True])
def test_the_snippet_works_across_origins(browser, audit, tmp_path, only_scripts):
    with static_host(PAGE.parent) as (site, _), static_host(tmp_path) as (blog, _), browser.new_context() as context:
        page, complaints = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(f"{site}/{PAGE.name}#learn?tp=1&fp=3&fn=1&tn=5")
        page.get_by_role("button", name="Embed").click()
        snippet = page.inner_text(".showing .snippet")
        assert "allow-same-origin" not in snippet
        if only_scripts:
            snippet = re.sub('sandbox=".*?"', 'sandbox="allow-scripts"', snippet)
        (tmp_path / "post.html").write_text(HOST_PAGE + snippet)

        page.goto(f"{blog}/post.html")
        frame = ready(page.wait_for_selector("iframe").content_frame())
        precision = frame.locator("[data-view=learn] [data-metric=precision]")
        expect(precision).to_have_text("25.0%")
        page.keyboard.type("r")
        expect(page.get_by_label("Comment")).to_have_value("r")
        history = page.evaluate("history.length")
        frame.fill("[name=tp]", "3")
        page.keyboard.press("Enter")
        expect(precision).to_have_text("50.0%")
        expect(frame.get_by_role("navigation")).to_be_hidden()
        assert page.evaluate("history.length") == history
        heard = page.evaluate("heard")
        assert {tuple(message) for message in heard} == {("type", "height")}
        assert heard[-1]["height"] == pytest.approx(frame.evaluate("document.body.offsetHeight"), abs=1)
        assert complaints == []
        frame.get_by_role("button", name="Reset").press("Enter")
        expect(precision).to_have_text("25.0%")
        if not only_scripts:  # Last, as the new tab takes the focus.
            frame.fill("[name=tp]", "3")
            expect(precision).to_have_text("50.0%")
            with context.expect_page() as opened:
                frame.press("#full-page", "Enter")
            assert opened.value.url.endswith("#learn?tp=3&fp=3&fn=1&tn=5")
