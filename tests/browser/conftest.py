import pytest
from playwright.sync_api import expect

from tests.browser.driving import chromium, ready
from tools.digest import PAGE, ROOT

FROM_DISK = PAGE.as_uri()
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Open the built page from disk. The test fails if the page makes a request or logs an error."""
    contexts, complaints = [], []

    def open_page(fragment="", *, wait=True, before="", address=FROM_DISK, **options):
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        contexts.append(context)
        context.add_init_script(before)
        context.on("request", lambda r: r.url.startswith((address, "blob:", "data:")) or complaints.append(r.url))
        page = context.new_page()
        page.on("pageerror", complaints.append)
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(address + fragment)
        return ready(page) if wait else page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(scope="session")
def audit():
    """Check a page with axe, and that nothing sticks out sideways."""
    axe = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")

    def check(page):
        page.evaluate(axe)
        violations = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(v["id"], node["html"][:200]) for v in violations for node in v["nodes"]] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
