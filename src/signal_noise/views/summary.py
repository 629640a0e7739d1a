"""A result as paragraphs and tables of plain text, for a terminal, a notebook or the clipboard."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..analysis.confusion import Confusion
from ..analysis.result import Result
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.metrics import METRICS
from ..explain.glossary import TERMS
from ..explain.vocabulary import Vocabulary


class Table(NamedTuple):
    """The first column names each row; the others hold numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = str | Table


def summarise(result: Result) -> list[Block]:
    blocks: list[Block] = []
    if isinstance(result, Confusion):
        blocks += [matrix(result.counts, result.words), *metric_blocks(result.metrics, result.counts)]
    return blocks + [finding.text for finding in result.findings]


def matrix(c: Counts, words: Vocabulary) -> Table:
    return Table(
        "Confusion matrix",
        ["", f"Actual: {words.positive}", f"Actual: {words.negative}", "Total"],
        [
            [f"Predicted: {words.positive}", f"TP {c.tp:,}", f"FP {c.fp:,}", f"{c.flagged:,}"],
            [f"Predicted: {words.negative}", f"FN {c.fn:,}", f"TN {c.tn:,}", f"{c.cleared:,}"],
            ["Total", f"{c.positives:,}", f"{c.negatives:,}", f"{c.n:,}"],
        ],
    )


def metric_blocks(estimates: Mapping[str, Estimate], counts: Counts) -> Iterator[Block]:
    """The table of metrics, then the reason for each gap in it."""
    rows = []
    reasons: dict[str, list[str]] = {}
    for key, estimate in estimates.items():
        term = TERMS[key]
        no_skill = "" if estimate.value is None else term.value(METRICS[key].no_skill(counts))
        rows.append([term.name, term.value(estimate.value), term.interval(estimate), no_skill])
        if estimate.reason:
            reasons.setdefault(estimate.reason, []).append(term.name)
    yield Table("Metrics", ["Metric", "Value", "95% interval", "No skill"], rows)
    yield from (f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
