"""The command beside its rivals, as whole processes that take turns. Give words to run only the jobs that have one."""

import compileall
import os
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import files
from tools.digest import ROOT

PROGRAM = Path(sys.executable).with_name("signal-noise")
MILLION = 10**6
BOTH = MILLION, 10 * MILLION


class Job(NamedTuple):
    name: str
    file: str
    make: Callable
    sizes: tuple[int, ...] = (MILLION,)
    ours: str = "evaluate"
    theirs: str = "rival.py evaluate"


JOBS = [
    Job("evaluate, a tenth positive", "scored.csv", files.scored, (1000, *BOTH)),
    Job("evaluate, even classes", "even.csv", partial(files.scored, prevalence=0.5), BOTH),
    Job("threshold", "scored.csv", files.scored, BOTH, "threshold --cost-ratio=5", "rival.py threshold"),
    Job("compare", "ab.csv", partial(files.scored, models=("score_a", "score_b")), BOTH, "compare", "rival.py compare"),
    Job("labels, 2 classes", "labels.csv", partial(files.labelled, classes=2), BOTH, theirs="rival.py labels"),
    Job("labels, 100 classes", "classes.csv", partial(files.labelled, classes=100), BOTH, theirs="rival.py labels"),
    Job("--by, 20 groups", "groups.csv", files.grouped, ours="evaluate --by=site", theirs="rival.py by"),
    Job("evaluate, beside Polars", "scored.csv", files.scored, BOTH[1:], theirs="rival_polars.py"),
    Job("quoted text", "text.csv", files.with_text),
    Job("text with line breaks", "breaks.csv", partial(files.with_text, between="\n")),
    Job("100 columns", "wide.csv", files.wide, (MILLION // 2,)),
    Job("word labels", "words.csv", files.worded),
    Job("tied scores", "tied.csv", files.tied),
    Job("missing cells", "gaps.csv", files.with_gaps),
    Job("Parquet", "scored.parquet", files.scored),
    Job("JSON Lines", "scored.jsonl", files.scored),
    Job("xlsx", "scored.xlsx", files.scored, (MILLION // 10,)),
]
SIZED_JOBS = [(job, rows) for job in JOBS for rows in job.sizes]
# Each side runs three times, or until it has had so many seconds.
ENOUGH_SECONDS = 4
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


def side_by_side(commands):
    """Each command's best time and memory."""
    runs = [[] for _ in commands]
    for _ in range(3):
        for command, own in zip(commands, runs):
            if sum(seconds for seconds, _ in own) < ENOUGH_SECONDS:
                own.append(measure(command))
    return map(min, runs)


def main(words):
    compile_byte_code()
    print("| Job | Rows | Ours | Theirs | Speed | Our memory | Theirs |\n|---|--:|--:|--:|--:|--:|--:|")
    for job, rows in SIZED_JOBS:
        title = f"{job.name} | {rows:,} |"
        if words and not any(word in title for word in words):
            continue
        path = files.saved(job.file, job.make, rows)
        script, *arguments = job.theirs.split()
        rival = [sys.executable, Path(__file__).with_name(script), *arguments, path]
        (ours, our_memory), (theirs, their_memory) = side_by_side([[PROGRAM, *job.ours.split(), path], rival])
        times = f"{ours:.2f} s | {theirs:.2f} s | {theirs / ours:.1f}×"
        print(f"| {title} {times} | {our_memory:,.0f} MB | {their_memory:,.0f} MB |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
