"""How soon Python is ready, beside stock Pyodide served from this machine, in the same browser and run."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.driving import chromium, static_host
from tools.digest import PAGE, ROOT

RUNS = 9
WHEN_READY = """window.readyAt = new Promise((done) => new MutationObserver(() => {
  if (document.documentElement?.dataset.engine === "ready") done(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-engine"]}));"""
STOCK = """<!doctype html><script src="pyodide.js"></script><script>
loadPyodide().then((python) => { python.runPython("1"); document.documentElement.dataset.engine = "ready"; });
</script>"""


def time_to_ready(browser, address):
    """Milliseconds from the start of navigation, with a cold cache."""
    with browser.new_context() as context:
        context.add_init_script(WHEN_READY)
        page = context.new_page()
        page.goto(address)
        return page.evaluate("readyAt")


def main():
    with TemporaryDirectory() as folder, chromium() as browser, static_host(folder) as (host, _):
        shutil.copytree(ROOT / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
        shutil.copy(PAGE, folder)
        Path(folder, "stock.html").write_text(STOCK)
        addresses = {"stock Pyodide": f"{host}/stock.html", "from disk": PAGE.as_uri(), "hosted": f"{host}/{PAGE.name}"}
        runs = [[time_to_ready(browser, address) for address in addresses.values()] for _ in range(RUNS)]
        times = dict(zip(addresses, map(median, zip(*runs))))
        for name, time in times.items():
            print(f"{name:14} {time:6.0f} ms  {time / times['stock Pyodide']:.2f}")


if __name__ == "__main__":
    main()
