"""The result of a printed matrix, once its rows and its positive class are settled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..cases.decision import Decision
from ..core import multiclass
from ..core.agreement import Margins
from ..core.estimate import undefined
from ..errors import InputError
from ..sources.matrix.axes import AXES
from ..sources.matrix.grid import UNNAMED_PAIR, CountGrid
from ..words import vocabulary
from ..words.prose import Finding, listed, quoted
from .classes import ClassReport, measure_grid
from .confusion import Confusion, measure

# What needs no true negatives.
_DETECTOR_METRICS = {"precision", "recall", "f1"}
_DETECTOR_FINDINGS = {"summary", "precision_lags", "recall_lags", "few_cases"}
_NO_TRUE_NEGATIVES = "A detector’s matrix does not count true negatives."


def measure_matrix(grid: CountGrid, rows: str | None = None, positive: str | None = None) -> Confusion | ClassReport:
    """With three classes or more, a `positive` one is set against the rest."""
    axis = _rows(grid, rows)
    by_actual = grid.counts if axis.value == "actual" else [list(column) for column in zip(*grid.counts)]
    meaning = [] if grid.by_cell else [axis, *of_layout(grid)]
    if positive is None and grid.has_many_classes:
        return replace(measure_grid(grid.classes, by_actual, meaning), skipped=grid.missing)

    chosen = _positive(grid, positive)
    counts = multiclass.against_the_rest(Margins.of(by_actual))[grid.classes.index(chosen.value)]
    others = [name for name in grid.classes if name != chosen.value]
    words = vocabulary.named(chosen.value, others[0] if len(others) == 1 else "")
    known = counts._replace(tn=0) if grid.background else counts
    result = measure(known, words, positive=chosen.value, meaning=[*meaning, chosen])
    return replace(_of_detector(result) if grid.background else result, skipped=grid.missing)


def _of_detector(result: Confusion) -> Confusion:
    unknown = undefined(_NO_TRUE_NEGATIVES)
    estimates = {key: value if key in _DETECTOR_METRICS else unknown for key, value in result.metrics.items()}
    findings = [finding for finding in result.findings if finding.kind in _DETECTOR_FINDINGS]
    findings.append(Finding("no_true_negatives", f"{_NO_TRUE_NEGATIVES} Judge it by precision, recall and F1."))
    return replace(result, metrics=estimates, findings=findings, costs=None)


def _rows(grid: CountGrid, given: str | None) -> Decision:
    if given in AXES and not grid.by_cell:
        return Decision("rows", given, "chosen", f"The rows are the {given} classes, as you chose.")
    if grid.rows:
        return Decision("rows", grid.rows, "stated", f"The text says that the rows are the {grid.rows} classes.")
    raise InputError(
        "The text does not say which axis is the truth. Are the rows the actual classes (as in scikit-learn) or the "
        "predicted ones (as in caret)?",
        "rows",
        AXES,
    )


def _positive(grid: CountGrid, given: str | None) -> Decision:
    if given is not None:
        name = _class_called(grid, given)
        return Decision("positive", name, "chosen", f"{quoted(name)} is positive, as you chose.")
    if decision := implied_positive(grid):
        return decision
    choices = listed(map(quoted, grid.candidates), "or")
    raise InputError(f"Which class is the positive one: {choices}?", "positive", grid.candidates)


def implied_positive(grid: CountGrid) -> Decision | None:
    """The positive class, where the text leaves no doubt of it."""
    if len(grid.candidates) == 1:
        (name,) = grid.candidates
        return Decision("positive", name, "only_fit", f"{quoted(name)} is positive: the rest is background.")
    if grid.stated_positive and (stated := grid.class_called(grid.stated_positive)):
        return Decision("positive", stated, "stated", f"The text says that {quoted(stated)} is positive.")
    if not grid.stated_positive and (usual := grid.usual_positive):
        return Decision("positive", usual, "stated", f"{quoted(usual)} is positive, as its name says.")
    return None


def _class_called(grid: CountGrid, label: str) -> str:
    if (name := grid.class_called(label)) in grid.candidates:
        return name
    choices = listed(map(quoted, grid.candidates), "or")
    if name:
        message = f"A detector does not look for {quoted(name)}. Is the positive class {choices}?"
    elif tuple(grid.classes) == UNNAMED_PAIR:
        message = (
            f"These classes have no names, and tools number them in different ways, so {quoted(label)} is unclear. "
            "Is the positive class the first or the second? scikit-learn prints its class 1 second."
        )
    else:
        message = f"There is no {quoted(label)}. Is the positive class {choices}?"
    raise InputError(message, "positive", grid.candidates)


def of_layout(grid: CountGrid) -> Iterator[Decision]:
    """What the reader left out, and how it named the classes."""
    if grid.summaries:
        yield Decision("totals", "left out", "only_fit", _without_summaries(grid.summaries))
    if grid.missing:
        sentence = f"Cases whose label is missing are left out: {grid.missing:,}."
        yield Decision("missing", "left out", "stated", sentence)
    if not grid.is_labelled and len(grid.classes) > 2:
        yield Decision("labels", "numbered", "only_fit", "The classes have no names, so they are numbered from 1.")


def _without_summaries(labels: Sequence[str]) -> str:
    if all(labels):
        return f"These only sum up the counts, and are left out: {listed(map(quoted, labels))}."
    return "The totals or rates at the edge only sum up the counts, and are left out."
