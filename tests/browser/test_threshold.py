"""Threshold, in the built page."""

import pytest
from playwright.sync_api import expect

VIEW = "[data-view=threshold]"


# The first answer is slow enough that the view shows it is waiting.
SLOW_START = """() => {
  const send = Worker.prototype.postMessage;
  let delay = 400;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => send.apply(this, message), delay);
    delay = 0;
  };
}"""


def test_dragging_settles_on_the_last_position(visit):
    page = visit("#threshold")
    page.evaluate(SLOW_START)
    stage = page.locator(f"{VIEW} .stage").bounding_box()
    y = stage["y"] + stage["height"] / 2
    page.mouse.move(stage["x"] + stage["width"] / 2, y)
    page.mouse.down()
    page.mouse.move(stage["x"] + stage["width"] * 0.2, y, steps=40)
    page.mouse.up()
    expect(page.locator(f"{VIEW} .handle")).to_contain_text("0.20")
    expect(page.locator(f"{VIEW} .move")).to_contain_text("more cancers found")
    page.keyboard.press("ArrowRight")
    expect(page.locator(f"{VIEW} .handle")).to_contain_text("0.21")
    expect(page.locator(f"{VIEW} .move")).to_contain_text("fewer false alarms")


def test_counts_carry_over_to_learn_and_back_returns(visit):
    page = visit("#threshold")
    page.get_by_role("button", name="Flag everyone").click()
    page.get_by_role("button", name="Open in Learn").click()
    expect(page.locator("[name=fp]")).to_have_value("9,000")
    expect(page.locator("[name=fp]")).to_be_visible()
    assert page.url.endswith("#learn")
    page.go_back()
    expect(page.locator(VIEW).get_by_text("Recall is perfect")).to_be_visible()


def swipe(page, selector, start, right, up):
    """`start` and `right` are shares of the element's width, and `up` is in pixels."""
    box, devtools = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + start * box["width"], box["y"] + box["height"] / 2
    for step in range(12):
        points = [{"x": x + right * box["width"] * step / 10, "y": y - up * step / 10}] if step <= 10 else []
        kind = {0: "touchStart", 11: "touchEnd"}.get(step, "touchMove")
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("name", ["threshold", "auc", "one_in", "cost"])
def test_a_finger_drags_a_slider_but_scrolling_does_not(visit, name):
    page = visit("#threshold", viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    selector, undo = f"#threshold-{name}", page.get_by_role("button", name="Undo")
    start = page.input_value(selector)
    scrolled = page.locator(selector).evaluate("slider => (slider.scrollIntoView({block: 'center'}), scrollY)")
    swipe(page, selector, 0.5, 0.4, 0)
    expect(undo).to_be_enabled()
    dragged = page.input_value(selector)
    assert float(dragged) > float(start)
    swipe(page, selector, 0.1, 0.04, 100)
    page.wait_for_function("before => scrollY > before", arg=scrolled)
    expect(page.locator(selector)).to_have_value(dragged)
    undo.click()
    expect(page.locator(selector)).to_have_value(start)
    expect(undo).to_be_disabled()
