"""What a newcomer meets first is short, large enough to read, and hides no warning."""

import pytest
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
# Each piece of text that can be seen, with its size in pixels and its distance from the top of the page.
TEXTS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [], range = new Range();
  while (walker.nextNode()) {
    const {data: text, parentElement: holder} = walker.currentNode;
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect(), style = getComputedStyle(holder);
    if (text.trim() && box.height && style.visibility == "visible" && !holder.closest(".sr"))
      found.push({text, size: parseFloat(style.fontSize), top: box.top + scrollY});
  }
  return found;
}"""
SCENARIOS = ["balanced", "screening", "spam", "fraud", "always-no"]


def settled(page):
    page.wait_for_selector("form.showing[data-state=current]")
    return page


def first_screen(page):
    return [piece for piece in page.evaluate(TEXTS) if piece["top"] < page.viewport_size["height"]]


@pytest.mark.parametrize("view", ["learn", "threshold"])
def test_a_first_screen_is_short_and_large(visit, view):
    page = settled(visit(f"#{view}", viewport=LAPTOP))
    for scenario in SCENARIOS:
        page.click(f".showing .chips [data-action='scenario:{scenario}']")
        expect(page.locator(f".showing .chips [data-action='scenario:{scenario}']")).to_have_attribute(
            "aria-pressed", "true"
        )
        pieces = first_screen(page)
        words = [word for piece in pieces for word in piece["text"].split() if any(map(str.isalnum, word))]
        assert len(words) <= 230, scenario
        assert [piece for piece in pieces if piece["size"] < 14] == []


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(
    "link", ["#learn?tp=1e15&fp=2&fn=3&tn=4&cost=5&intervals=on", "#threshold", "#practice", "#data?sample=tumours"]
)
def test_nothing_anywhere_is_under_13_pixels(visit, link, size):
    page = settled(visit(link, viewport=size))
    assert [piece for piece in page.evaluate(TEXTS) if piece["size"] < 13] == []


def test_intervals_and_baselines_are_behind_one_switch(visit, audit):
    page = visit(viewport=LAPTOP)
    desk = page.locator(".desk")
    expect(desk).not_to_contain_text("95% interval")
    expect(desk).not_to_contain_text("No skill")
    page.get_by_role("switch").check()
    expect(desk).to_contain_text("No skill: 10.0%95% interval: 29.4–40.6%")
    audit(page)


@pytest.mark.parametrize(
    ("counts", "warnings"),
    [
        ("scenario=screening", ["accuracy_misleads"]),
        ("scenario=always-no", ["no_better_than_chance", "accuracy_misleads"]),
        ("tp=2&fp=60&fn=8&tn=430", ["could_be_chance", "accuracy_misleads", "few_cases"]),
        ("tp=1&fp=900&fn=9&tn=200", ["no_better_than_chance", "accuracy_misleads", "few_cases"]),
    ],
)
def test_a_warning_is_on_the_first_screen(visit, counts, warnings):
    page = settled(visit(f"#learn?{counts}", viewport=LAPTOP))
    for kind in warnings:
        expect(page.locator(f"[data-view=learn] [data-finding={kind}]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [PHONE, {"width": 390, "height": 844}], ids=str)
def test_on_a_phone_the_matrix_the_metrics_and_the_lit_dots_share_the_first_screen(visit, size):
    page = visit(viewport=size, has_touch=True)
    page.tap(".desk [data-points-at=recall]")
    expect(page.locator(".desk")).to_have_attribute("data-spotlight", "recall")
    assert page.evaluate("scrollY") == 0
    parts = page.locator(".invite, .desk :is(.cell, .metric, .block.tp)")
    expect(parts).to_have_count(10)
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_contents_lead_to_every_part_without_python(visit):
    page = visit(wait=False, before="delete window.Worker", viewport=LAPTOP)
    entries = page.get_by_role("navigation", name="On this page").get_by_role("button").all()
    headings = page.locator("[data-view=learn] .band h2").all()
    assert len(entries) == len(headings)
    for entry, heading in zip(entries, headings):
        entry.click()
        expect(heading).to_be_focused()
        assert 0 <= heading.bounding_box()["y"] < LAPTOP["height"] / 2
