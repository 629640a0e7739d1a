"""What a result says of its rows: how they were read, which were left out, and how they were drawn."""

from collections.abc import Sequence
from typing import Any

from ..cases.cases import Cases
from ..cases.decision import Decision
from ..cases.meaning import Meaning
from ..words import row_findings
from ..words.prose import Finding


def of(cases: Cases, decisions: Sequence[Decision], n: int) -> dict[str, Any]:
    """The fields of a result that rests on `n` of these cases."""
    origin = cases.origin
    notable = (decision.sentence for decision in decisions if not decision.is_routine)
    return {
        "n": n,
        "skipped": sum(origin.left_out.values()) + cases.n - n,
        "reading": list(filter(None, [origin.summary, *notable])),
        "meaning": [*origin.decisions, *decisions],
    }


def findings(cases: Cases, meaning: Meaning, correct: int | None) -> list[Finding]:
    return [*meaning.findings, *of_rows(cases, correct, meaning.unanswered)]


def of_rows(cases: Cases, correct: int | None = None, unanswered: int = 0) -> list[Finding]:
    """With `correct`, it says what accuracy would be if the cases with no prediction counted as wrong."""
    found = list(cases.origin.findings)
    if sampling := cases.sampling:
        if cases.weights:
            found.append(row_findings.weighted(cases.n, sampling.mass.sum() ** 2 / sampling.squares.sum()))
            correct = None
        if cases.clusters:
            found.append(row_findings.clustered(sampling.size, cases.n))
    if left_out := cases.origin.left_out:
        unit = "row" if cases.counts is None else "case"
        found.append(row_findings.rows_skipped(left_out, unit, cases.n, correct, unanswered))
    return found


def strays(cases: Cases, meaning: Meaning, model: int) -> list[Finding]:
    predicted = meaning.predicted(cases, model) if meaning.has_strays(model) else None
    if predicted and (count := cases.count(predicted.equals(meaning.classes.stray))):
        return [row_findings.strays(count, meaning.positive is not None and len(meaning.classes.names) <= 2)]
    return []
