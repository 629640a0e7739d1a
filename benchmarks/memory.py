"""Whether the page's memory stays level: its resident size over 10,000 edits and twenty files. Linux only."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import files
from benchmarks.controls import EDIT
from tests.browser.driving import chromium, ready
from tools.digest import PAGE


def megabytes(browser, page):
    page.request_gc()
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = (Path(f"/proc/{p['id']}/statm").read_text().split()[1] for p in processes if p["type"] == "renderer")
    return f"{max(map(int, sizes)) * 4096 / 1e6:.0f}"


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        page = browser.new_page()
        page.goto(PAGE.as_uri())
        ready(page)
        sizes = []
        for start in range(0, 10_000, 1000):
            page.evaluate(EDIT, ["[name=tp]", [str(count) for count in range(start, start + 1000)]])
            sizes.append(megabytes(browser, page))
        print("MB after each 1,000 edits:", *sizes)

        page.click("nav a[href='#data']")
        sizes = []
        for number in range(20):
            path = Path(folder, f"file-{number}.csv")
            files.scored(200_000 + number).to_csv(path, index=False)
            page.set_input_files("input[type=file]", path)
            page.wait_for_selector(f"#data-file >> text={path.name}")
            sizes.append(megabytes(browser, page))
        print("MB after each file of 200,000 rows:", *sizes)


if __name__ == "__main__":
    main()
