"""Threshold, in the built page."""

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
    expect(page.get_by_text("Recall is perfect")).to_be_visible()


def test_a_finger_drags_the_line_but_scrolling_does_not(visit):
    page = visit("#threshold", viewport={"width": 360, "height": 600}, has_touch=True, is_mobile=True)
    devtools = page.context.new_cdp_session(page)

    def swipe(start, right, up):
        stage = page.locator(f"{VIEW} .stage").bounding_box()
        x, y = stage["x"] + start * stage["width"], stage["y"] + stage["height"] / 2
        for step in range(12):
            points = [{"x": x + right * stage["width"] * step / 10, "y": y - up * step / 10}] if step <= 10 else []
            kind = {0: "touchStart", 11: "touchEnd"}.get(step, "touchMove")
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe(0.5, 0.3, 0)
    expect(page.locator(f"{VIEW} .handle")).to_contain_text("0.80")
    swipe(0.1, 0, 100)
    page.wait_for_function("() => scrollY > 0")
    expect(page.locator("[name=threshold]")).to_have_value("0.8")
    expect(page.locator(f"{VIEW} .handle")).to_contain_text("0.80")
