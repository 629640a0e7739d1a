"""The command beside pandas + scikit-learn: whole processes, best of three. Give row counts to choose sizes."""

import compileall
import os
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import files
from tools.digest import ROOT

PROGRAM = Path(sys.executable).with_name("signal-noise")
RIVAL = Path(__file__).with_name("rival.py")
# A name, how to make the file, our arguments, and the rival's job.
JOBS = [
    ("evaluate, a tenth positive", files.scored, ["evaluate"], "evaluate"),
    ("evaluate, even classes", partial(files.scored, prevalence=0.5), ["evaluate"], "evaluate"),
    ("evaluate, labels only", partial(files.labelled, classes=2), ["evaluate"], "labels"),
    ("evaluate, 100 classes", partial(files.labelled, classes=100), ["evaluate"], "labels"),
    ("threshold", files.scored, ["threshold", "--cost-ratio=5"], "threshold"),
    ("compare", partial(files.scored, models=("score_a", "score_b")), ["compare"], "compare"),
]
# A small go-between, since a child's peak memory starts from its parent's.
STOPWATCH = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""
# Both sides run as they do for a user: free to keep byte code, and to use every core.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name != "PYTHONDONTWRITEBYTECODE" and not name.endswith("_THREADS")
}


def measure(command):
    """Seconds, and peak megabytes on Linux."""
    report = subprocess.check_output([sys.executable, "-c", STOPWATCH, *command], env=ENVIRONMENT)
    return tuple(map(float, report.split()))


def compile_byte_code():
    """As `pip` does when it installs. `uv` does not, and pandas with scikit-learn then imports far more slowly."""
    for folder in (sysconfig.get_path("purelib"), ROOT / "src"):
        compileall.compile_dir(folder, quiet=2, workers=0)


def main(sizes):
    compile_byte_code()
    print("| Job | Rows | Ours | Theirs | Speed | Our memory | Theirs |\n|---|--:|--:|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        path = Path(folder, "predictions.csv")
        for rows in sizes:
            for name, make, arguments, job in JOBS:
                make(rows).to_csv(path, index=False)
                commands = ([PROGRAM, *arguments, path], [sys.executable, RIVAL, job, path])
                runs = [[measure(command) for command in commands] for _ in range(3 if rows <= 10**6 else 1)]
                (ours, our_memory), (theirs, their_memory) = map(min, zip(*runs))
                print(
                    f"| {name} | {rows:,} | {ours:.2f} s | {theirs:.2f} s | {theirs / ours:.1f}× "
                    f"| {our_memory:,.0f} MB | {their_memory:,.0f} MB |",
                    flush=True,
                )


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [1000, 100_000, 1_000_000, 10_000_000])
