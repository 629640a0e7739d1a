"""How soon the first numbers are painted, beside the same page with its payloads removed."""

import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.driving import chromium, static_host
from tools.digest import PAGE

RUNS = 9
SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 1e5}
CONDITIONS = {
    "as it is": None,
    "CPU slowed 4×": ("Emulation.setCPUThrottlingRate", {"rate": 4}),
    "1.6 Mbit/s link": ("Network.emulateNetworkConditions", SLOW_LINK),
}
# The headline holds the first numbers.
WHEN_PAINTED = """() => new Promise((done) => new PerformanceObserver((list) => {
  const entry = list.getEntries().find(({element}) => element?.closest("main"));
  if (entry) done(entry.startTime);
}).observe({type: "largest-contentful-paint", buffered: true}))"""


def time_to_paint(browser, address, condition):
    with browser.new_context() as context:
        page = context.new_page()
        if condition:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send(*condition)
        page.goto(address, wait_until="commit")
        return page.evaluate(WHEN_PAINTED)


def main():
    with TemporaryDirectory() as folder, chromium() as browser, static_host(folder) as (host, _):
        whole = PAGE.read_text("utf-8")
        Path(folder, "whole.html").write_text(whole, "utf-8")
        Path(folder, "bare.html").write_text(
            re.sub(r'(?s)<script type="application/octet.*</script>', "", whole), "utf-8"
        )
        for name, condition in CONDITIONS.items():
            runs = [
                [time_to_paint(browser, f"{host}/{page}.html", condition) for page in ("whole", "bare")]
                for _ in range(RUNS)
            ]
            ours, bare = map(median, zip(*runs))
            print(f"{name:16} {ours:5.0f} ms   without payloads {bare:5.0f} ms   {ours / bare:.2f}")


if __name__ == "__main__":
    main()
