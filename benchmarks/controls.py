"""How long each control takes, from its input event until the reply is in the DOM and laid out."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import files
from benchmarks.command import PROGRAM, compile_byte_code, measure
from tests.browser.driving import chromium, ready
from tools.digest import PAGE

# A reply is written in one task, so the first mutation's callback runs once all of it is in. Asking for a
# box then makes the browser work out styles and layout.
EDIT = """async ([selector, values]) => {
  const control = document.querySelector(selector), times = [];
  for (const value of values) {
    await new Promise(requestAnimationFrame);
    await new Promise((next) => setTimeout(next));
    control.value = value;
    const start = performance.now();
    await new Promise((done) => {
      const watch = new MutationObserver(() => { watch.disconnect(); done(); });
      watch.observe(control.form, {subtree: true, childList: true, characterData: true});
      control.dispatchEvent(new Event("input", {bubbles: true}));
    });
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}"""
CONTROLS = [
    ("learn", "tp", range(100, 400)),
    ("learn", "cost", range(1, 100)),
    ("learn", "prevalence", [f"{share}%" for share in range(2, 100)]),
    ("threshold", "threshold", [step / 100 for step in range(101)] * 3),
    ("threshold", "auc", [*range(17)] * 6),
    ("threshold", "one_in", [*range(14)] * 7),
    ("threshold", "cost", [*range(17)] * 6),
]
FILE_CONTROLS = [
    ("slider", range(1, 200)),
    ("cut", [step / 100 for step in range(1, 100)]),
    ("cost_ratio", range(1, 60)),
    ("min_recall", [f"{share}%" for share in range(50, 100)]),
    ("min_precision", [f"{share}%" for share in range(30, 90)]),
    ("min_specificity", [f"{share}%" for share in range(50, 100)]),
    ("max_alerts", range(1000, 60_000, 1000)),
]


def time_control(page, view, name, values):
    page.click(f"nav a[href='#{view}']")
    times = page.evaluate(EDIT, [f"[data-view={view}] [name={name}]", [str(value) for value in values]])
    print(f"{view:10} {name:16} median {median(times):5.1f} ms   95th percentile {quantiles(times, n=20)[-1]:5.1f} ms")


def time_practice(page):
    page.click("nav a[href='#practice']")
    for action in ("answer:0:0", "next", "challenge:idle"):
        page.click(f"[data-action='{action}']")
    page.wait_for_selector("[name=fool-tn]")
    time_control(page, "practice", "guess", range(101))
    time_control(page, "practice", "fool-tn", range(100, 200))


def time_file(page, path):
    files.scored(1_000_000).to_csv(path, index=False)
    compile_byte_code()
    command = min(measure([PROGRAM, "evaluate", path])[0] for _ in range(3))
    page.click("nav a[href='#data']")
    start = perf_counter()
    page.set_input_files("input[type=file]", path)
    page.wait_for_function("() => document.querySelector('#data-file')")
    seconds = perf_counter() - start
    print(f"a million rows: page {seconds:.2f} s, command {command:.2f} s, ratio {seconds / command:.2f}")


def main():
    with chromium() as browser:
        page = browser.new_page()
        page.goto(PAGE.as_uri())
        ready(page)
        for control in CONTROLS:
            time_control(page, *control)
        time_practice(page)
        with TemporaryDirectory() as folder:
            time_file(page, Path(folder, "million.csv"))
        page.click("#data-tab-threshold")
        for control in FILE_CONTROLS:
            time_control(page, "data", *control)


if __name__ == "__main__":
    main()
