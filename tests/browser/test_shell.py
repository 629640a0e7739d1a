"""The page as a whole: starting, failing to start, privacy and accessibility."""

import pytest
from playwright.sync_api import expect

from signal_noise.page.views import VIEWS
from tests.browser.driving import ready, static_host
from tools.digest import PAGE

# Holds back all that the page sends its worker, until `release()`.
HOLD_PYTHON = """{
  const send = Worker.prototype.postMessage, held = [];
  Worker.prototype.postMessage = function (...message) { held.push([this, message]); };
  window.release = () => { Worker.prototype.postMessage = send; for (const [to, m] of held) send.apply(to, m); };
}"""
LEARN = "[data-view=learn]"


def test_it_opens_on_real_numbers_and_keeps_what_is_typed_meanwhile(visit):
    page = visit(wait=False, before=HOLD_PYTHON)
    recall = page.locator(f"{LEARN} [data-metric=recall]")
    expect(recall).to_have_text("96.0%")
    page.click("[data-preset=spam]")
    page.fill("[name=tp]", "40")
    expect(page.locator(f"{LEARN} .out-of-date")).to_be_visible()
    page.evaluate("release()")
    expect(recall).to_have_text("20.0%")
    expect(page.locator(LEARN)).to_have_attribute("data-state", "current")


def test_a_link_is_out_of_date_until_it_is_answered(visit):
    page = visit("#learn?tp=1&fp=2&fn=3&tn=4", wait=False, before=HOLD_PYTHON)
    expect(page.locator(LEARN)).to_have_attribute("data-state", "waiting")
    page.fill("[name=fn]", "9")
    page.evaluate("release()")
    expect(page.locator(f"{LEARN} [data-metric=recall]")).to_have_text("10.0%")


def test_no_question_is_live_while_a_class_link_loads(visit):
    page = visit("#practice?seed=42", wait=False, before=HOLD_PYTHON)
    expect(page.locator("#practice-title")).to_be_visible()
    expect(page.get_by_role("group", name="Answers")).to_have_count(0)
    page.evaluate("release()")
    expect(page.get_by_text("Round 42")).to_be_visible()
    expect(page.get_by_role("group", name="Answers").get_by_role("button")).to_have_count(4)


@pytest.mark.parametrize("fragment", ["#learn?tp=1&fp=2&f", "#lear"])
def test_a_damaged_link_gets_a_message(visit, fragment):
    expect(visit(fragment).get_by_role("alert")).to_contain_text("damaged")


@pytest.mark.parametrize("damage", ["no workers", "cut short", "bad wasm"])
def test_where_python_cannot_start_the_page_says_why(visit, audit, tmp_path, damage):
    html = PAGE.read_bytes()
    wasm = html.index(b'data-payload="wasm"') + 5000
    copies = {"cut short": html[:wasm], "bad wasm": html[:wasm] + b"AAAA" * 50 + html[wasm + 200 :]}
    (tmp_path / "page.html").write_bytes(copies.get(damage, html))
    before = "delete window.Worker" if damage == "no workers" else ""
    page = visit(address=(tmp_path / "page.html").as_uri(), wait=False, before=before)
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text("Python could not start")
    expect(page.get_by_role("heading", name="Which metric matters most?")).to_be_visible()
    audit(page)


def test_without_scripts_it_reads_as_a_lesson(visit):
    page = visit(wait=False, java_script_enabled=False)
    expect(page.locator(f"{LEARN} [data-metric=precision]")).to_have_text("34.8%")
    expect(page.locator("[name=tp]")).to_be_disabled()


def test_the_policy_stops_requests_from_the_page_and_its_worker(browser, tmp_path):
    with static_host(tmp_path) as (host, requested), browser.new_page() as page:
        page.goto(PAGE.as_uri())
        ready(page)
        attempt = """address => new Promise(done => {
          const request = new XMLHttpRequest(); request.onloadend = () => done(request.status);
          request.open("GET", address); request.send(); })"""
        assert [place.evaluate(attempt, host) for place in (page, *page.workers)] == [0, 0]
        assert requested == []
        assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]


def test_it_carries_its_licences():
    html = PAGE.read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Pallets", "idiomorph", "Emscripten"):
        assert words in html


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (768, "light"), (1280, "dark"), (1280, "light")])
def test_every_view_is_accessible(visit, audit, width, scheme):
    page = visit(viewport={"width": width, "height": 800}, color_scheme=scheme)
    for view, title in VIEWS.items():
        page.get_by_role("navigation").get_by_role("link", name=title).click()
        expect(page.locator(f"[data-view={view}]")).to_be_visible()
        audit(page)
    page.goto(PAGE.as_uri() + "#learn?" + "&".join(f"{cell}={10**15}" for cell in ("tp", "fp", "fn", "tn")))
    expect(page.locator(f"{LEARN} [data-metric=precision]")).to_have_text("50.0%")
    audit(page)


def test_forced_colours_at_double_zoom(visit, audit):
    page = visit(viewport={"width": 640, "height": 400}, forced_colors="active", reduced_motion="reduce")
    for title in VIEWS.values():
        page.get_by_role("navigation").get_by_role("link", name=title).click()
        audit(page)
    assert page.evaluate("document.getAnimations().length") == 0
