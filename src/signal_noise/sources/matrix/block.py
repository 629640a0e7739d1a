"""Finding the one confusion matrix in whatever another tool printed."""

import heapq
import re
from collections.abc import Iterator, Sequence

from ...errors import InputError
from . import bare, labelled, outcomes, surroundings
from .grid import CountGrid
from .lines import Line, runs, split
from .surroundings import Frame
from .table import SHARES

LONGEST = 2_000_000
MOST_CLASSES = 300
# Room for a header, totals and rates.
_MOST_ROWS = MOST_CLASSES + 10
# A long log has many small runs of numbers. Only the largest are tried.
_MOST_RUNS = 20

_SHARE = re.compile(r"\.\d{0,20}[1-9]|(?<![\d,])0,\d+(?![\d,])|\d%")
_SHORTENED = re.compile(r"\d[ ,|┆│]{1,40}(\.\.\.|…)[ ,|┆│]+\d|\n[ │|]*(\.\.\.?|…)[ ┆│|]+(\.\.\.|…)|only showing top")
_SCALED = re.compile(r"1\.0e\+\d\d \*")
_TOO_MANY = f"This is over the limit of {MOST_CLASSES} classes. Evaluate the predictions themselves."


def read(text: str) -> CountGrid:
    if len(text) > LONGEST:
        raise InputError(f"This is over the limit of {LONGEST:,} characters. Give the matrix alone.")
    lines = split(text)
    if named := outcomes.named(lines):
        spellings = {name: name for name in ("Positive", "Negative")}
        return CountGrid(list(map(list, named.by_actual())), list(spellings), "actual", None, spellings, by_cell=True)
    if _SHORTENED.search(text):
        raise InputError("The matrix is shortened with “...”. Print all of it, such as with print(matrix.tolist()).")
    if _SCALED.search(text):
        raise InputError("The counts are scaled by a power of ten, and so rounded. Print them in full.")
    grid = _only_grid(lines)
    if len(grid.classes) > MOST_CLASSES:
        raise InputError(_TOO_MANY)
    if len(grid.classes) < 2:
        raise InputError("This matrix has one class only. Give the other a row and a column too.")
    if not any(map(any, grid.counts)):
        raise InputError("Every count in this matrix is 0.")
    return grid._replace(stated_positive=surroundings.stated_positive(text))


def _only_grid(lines: Sequence[Line]) -> CountGrid:
    matched, others, faults = [], [], []
    for frames in _candidates(lines):
        try:
            if grid := labelled.read(frames):
                matched.append(grid)
            elif grid := bare.read(frames):
                others.append(grid)
        except InputError as fault:
            faults.append(fault)
    # Any table of figures can have labels on one axis. Beside a matrix, even a faulty one, it is something else.
    known = {name for grid in matched for name in grid.classes}
    if matched or faults:
        others = [grid for grid in others if not grid.is_labelled or known.issuperset(grid.classes)]
    grids = matched + others
    if any(grid.counts != grids[0].counts for grid in grids):
        raise InputError(f"There are {len(grids)} matrices here, or parts of one. Give one at a time, in one piece.")
    if grids:
        return grids[0]
    if faults:
        raise faults[0]
    if any(len(_SHARE.findall(line.text)) > 1 for line in lines):
        raise InputError(SHARES)
    raise InputError(
        "No square grid of whole numbers was found. A confusion matrix has a row and a column for each class, and "
        "any totals must add up. A list of labels with their counts is a file to evaluate, with --count."
    )


def _candidates(lines: Sequence[Line]) -> Iterator[list[Frame]]:
    def size(run: Sequence[int]) -> tuple[int, int]:
        return min(len(run), len(lines[run[-1]].numbers)), len(run)

    for run in heapq.nlargest(_MOST_RUNS, filter(None, runs(lines)), size):
        if size(run)[0] > _MOST_ROWS:
            raise InputError(_TOO_MANY)
        width = max(len(lines[at].numbers) for at in run)
        if width <= _MOST_ROWS and len(run) <= _MOST_ROWS and len(run) * width > 1:
            yield surroundings.frames(lines, run)
