"""Takes docs/start.png, the README's picture, from the built page. Run: .venv/bin/python -m scripts.make_picture"""

from tests.browser.driving import chromium
from tools.digest import PAGE, ROOT

with chromium() as browser:
    page = browser.new_page(viewport={"width": 1200, "height": 640}, device_scale_factor=1.5, reduced_motion="reduce")
    page.goto(f"{PAGE.as_uri()}#start?step=6&pick=2")
    page.screenshot(path=ROOT / "docs" / "start.png")
