"""Threshold, in the built page."""

from playwright.sync_api import expect

VIEW = "[data-view=threshold]"


def test_dragging_settles_on_the_last_position(visit):
    page = visit("#threshold")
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
