"""Findings about the rows themselves, whatever was computed from them."""

from ..cases.labels import PERHAPS_MISSING
from ..words import data_findings
from ..words.prose import Finding
from .dataset import Dataset


def remarks(data: Dataset, correct: int | None) -> list[Finding]:
    found = list(data.origin.findings)
    if data.left_out:
        found.append(
            data_findings.rows_skipped(
                data.left_out, "row" if data.weights is None else "case", data.n, correct, data.unanswered
            )
        )
    if doubtful := [data.names[key] for key in data.classes if key in PERHAPS_MISSING - {"-"}]:
        found.append(data_findings.perhaps_missing(doubtful))
    return found
