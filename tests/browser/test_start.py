"""Start here, in a browser: with and without Python, by every kind of input, on small screens and on paper."""

import io
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.paint import SLOW_LINK
from signal_noise.page.start.lesson import SLIDES, STEPS
from tests.browser.driving import static_host
from tools.digest import PAGE

NO_PYTHON = "delete window.WebAssembly; delete window.Worker"
ADDRESSES = [f"#start?step={STEPS.index(slide.step) + 1}&pick={slide.pick}" for slide in SLIDES]
# For each slide: whether the page scrolls, the smallest type, and any words that overlap or leave the screen.
SURVEY = """async (addresses) => {
  const faults = [];
  for (const address of addresses) {
    await new Promise((done) => { addEventListener("hashchange", done, {once: true}); location.hash = address; });
    const {scrollWidth, scrollHeight} = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push([address, "scrolls"]);
    const parts = [...document.querySelectorAll(".slide :is(h1, p:not(.sr, .cut), button, .gauge)")]
      .filter((part) => part.offsetWidth && !part.parentElement.closest("p"));
    for (const [place, part] of parts.entries()) {
      const a = part.getBoundingClientRect();
      if (a.left < 0 || a.right > innerWidth || a.bottom > innerHeight) faults.push([address, part.innerText]);
      if (parseFloat(getComputedStyle(part).fontSize) < 14) faults.push([address, "small", part.innerText]);
      for (const other of parts.slice(0, place)) {
        const b = other.getBoundingClientRect();
        const shared = [Math.min(a.right, b.right) - Math.max(a.left, b.left),
                        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
        if (Math.min(...shared) > 1) faults.push([address, part.innerText, other.innerText]);
      }
    }
  }
  return faults;
}"""


@pytest.fixture
def lesson(visit):
    """The lesson, in a browser where Python cannot start."""
    return lambda query="", **options: visit(f"#start{query}", wait=False, before=NO_PYTHON, **options)


def heading(page):
    return page.locator(".slide h1:visible")


def solid_dots(page):
    return page.evaluate(
        "[...document.querySelectorAll('.person')].filter((dot) => getComputedStyle(dot).fillOpacity == 1).length"
    )


def test_a_clicker_gives_every_question_and_answer_without_python(lesson):
    page = lesson()
    seen = []
    while page.locator("[data-step]").get_attribute("data-step") != "12":
        seen.append(heading(page).inner_text())
        page.keyboard.press("PageDown")
    expected = [step.frames[pick].heading for step in STEPS[:-1] for pick in dict.fromkeys(("", step.answer))]
    assert seen == expected
    expect(page.locator("#trouble")).to_be_hidden()
    for earlier in reversed(seen):
        page.keyboard.press("ArrowLeft")
        assert heading(page).inner_text() == earlier


def test_the_lesson_answers_while_python_is_still_downloading(browser, tmp_path):
    shutil.copy(PAGE, tmp_path)
    with static_host(tmp_path) as (host, _), browser.new_context() as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(f"{host}/{PAGE.name}#start?step=2", wait_until="commit")
        page.get_by_role("button", name="About half").click()
        expect(heading(page)).to_have_text("It finds nobody. It always says no.")
        assert page.evaluate("[document.readyState, document.documentElement.dataset.engine]") == [
            "loading",
            "starting",
        ]


def test_a_reply_replaces_the_question_and_the_choices_stay_put(lesson):
    page = lesson("?step=6", viewport={"width": 360, "height": 640}, has_touch=True)
    choice = page.get_by_role("button", name="80%")
    before = choice.bounding_box()
    expect(page.get_by_role("button", name="The right answer")).to_have_count(0)
    choice.tap()
    assert choice.bounding_box() == before
    expect(choice).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name="The right answer: 40%")).to_be_visible()
    heard = page.locator("[data-view=start] > [role=status]")
    expect(heard).to_contain_text(
        re.compile("Only 8 of the 20 flagged.*80% is recall.*Picture: The 8 found are lit", re.DOTALL)
    )
    page.reload()
    expect(page.get_by_text("80% is recall")).to_be_visible()


def test_a_double_click_does_not_give_the_answer_away(lesson):
    page = lesson()
    page.get_by_role("button", name="Try a test").dblclick()
    expect(heading(page)).to_have_text("This test is right 95% of the time.")


def test_the_line_follows_a_drag_and_the_arrow_keys(lesson):
    page = lesson("?step=7", reduced_motion="reduce")
    assert solid_dots(page) == 20
    scene, grip = page.locator(".scene").bounding_box(), page.locator(".grip").bounding_box()
    page.mouse.move(scene["x"] + 0.6 * scene["width"], grip["y"] + 10)
    page.mouse.down()
    page.mouse.move(scene["x"] + 0.4 * scene["width"], grip["y"] + 10, steps=4)
    page.mouse.up()
    assert solid_dots(page) == 50
    page.get_by_role("slider").press("ArrowRight")
    assert solid_dots(page) == 31
    page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    expect(heading(page)).to_be_focused()
    expect(heading(page)).to_contain_text("This test cheats")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_the_dots_move_unless_motion_is_unwanted(lesson, motion, moves):
    page = lesson("?step=3&pick=answer", reduced_motion=motion)
    page.get_by_role("button", name="Sort them").click()
    assert page.evaluate("document.getAnimations().length > 0") == moves


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (768, 1024), (1920, 1080)], ids=str)
def test_every_slide_fits_the_screen(lesson, size):
    page = lesson(viewport=dict(zip(("width", "height"), size)), reduced_motion="reduce")
    assert page.evaluate(SURVEY, ADDRESSES) == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_lesson_is_accessible(lesson, audit, scheme, width):
    page = lesson(color_scheme=scheme, reduced_motion="reduce", viewport={"width": width, "height": 720})
    for query in ("step=6&pick=2", "step=7", "step=12&pick=f1"):
        page.evaluate("(query) => { location.hash = `start?${query}` }", query)
        audit(page)


def test_the_handout_has_every_step_and_its_picture(lesson):
    page = lesson("?step=5")
    sheets = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    text = "".join("".join(sheet.extract_text() for sheet in sheets).split())
    assert len(sheets) == 3
    assert all("".join(step.frames[step.answer].heading.split()) in text for step in STEPS)
    assert text.count("Reallyhealthy") == 4
    expect(page.locator(".slide")).to_have_count(1)


def test_the_snippet_embeds_the_lesson(visit, tmp_path):
    shutil.copy(PAGE, tmp_path)
    with static_host(tmp_path) as (host, _):
        page = visit(f"/{PAGE.name}#start?step=12", address=host, wait=False, before=NO_PYTHON)
        page.get_by_role("button", name="Embed").click()
        snippet = page.locator("[data-view=start] .snippet").inner_text()
        (tmp_path / "post.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{snippet}')
        page.goto(f"{host}/post.html")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Try a test").click()
        frame.get_by_role("button", name="None").click()
        expect(frame.get_by_text("You saw the trap.").first).to_be_visible()
        expect(frame.locator("header.top")).to_be_hidden()
        assert page.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_lesson_hands_its_counts_to_learn_and_keeps_its_place(visit):
    page = visit("#start?step=12")
    page.get_by_role("link", name="Change these counts").click()
    expect(page.locator("[data-view=learn] [name=tn]")).to_have_value("178")
    page.get_by_role("link", name="Start here", exact=True).click()
    expect(heading(page)).to_have_text("Remember four questions.")


def test_without_scripts_the_lesson_reads_as_text(browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(PAGE.as_uri())
        assert heading(page).all_inner_texts() == [step.frames[step.answer].heading for step in STEPS]
