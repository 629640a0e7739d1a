"""A result as text to take elsewhere: JSON, Markdown, spreadsheet cells, and the table of every cut-off."""

import csv
import json
import re
from collections.abc import Iterator
from io import StringIO

from ..analysis.result import Result
from ..analysis.two_class import TwoClass
from ..words.glossary import TERMS
from ..words.prose import printable
from . import summary


def as_json(result: Result) -> str:
    return json.dumps(result.to_dict(), indent=2, allow_nan=False)


def as_markdown(result: Result) -> str:
    """The summary, less the rows of the data. Every sign that Markdown acts on is escaped."""

    def text(words: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", words)

    parts = []
    for block in summary.summarise(result):
        if isinstance(block, str):
            parts.append(text(block))
        elif not block.lists_rows:
            rule = ["---", *["--:"] * (len(block.header) - 1)]
            lines = [map(text, block.header), rule, *(map(text, row) for row in block.rows)]
            parts += [f"**{text(block.title)}**", "\n".join(f"| {' | '.join(line)} |" for line in lines)]
    return "\n\n".join(parts) + "\n"


def as_cells(result: Result) -> str:
    """The metrics at full precision, separated by tabs."""
    rows = [["Metric", "Value", "95% low", "95% high", "Note"]]
    named = [(TERMS[key].name, estimate) for key, estimate in result.metrics.items()]
    # A label never starts a cell, so a spreadsheet cannot take it for a formula.
    for label, estimates in getattr(result, "classes", {}).items():
        named += [(f"{TERMS[key].name} of {printable(label)}", estimate) for key, estimate in estimates.items()]
    for name, estimate in named:
        found = estimate.to_dict()
        rows.append(
            [name, *("" if found.get(k) is None else str(found[k]) for k in ("value", "low", "high", "reason"))]
        )
    out = StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(rows)
    return out.getvalue()


def cutoffs(subject: TwoClass) -> Iterator[str]:
    """Lines of CSV: each distinct score as a threshold, from the strictest."""
    sweep = subject.require_sweep()
    p, n = sweep.positives.total, sweep.negatives.total
    levels = sorted({*sweep.positives.values, *sweep.negatives.values}, reverse=True)
    missed, cleared = (scores.each_below(levels) for scores in (sweep.positives, sweep.negatives))
    yield "threshold,tp,fp,fn,tn,precision,recall,specificity,f1\n"
    for level, fn, tn in zip(levels, missed, cleared):
        tp, fp = p - fn, n - tn
        recall, specificity = f"{tp / p:.6g}" if p else "", f"{tn / n:.6g}" if n else ""
        yield (
            f"{subject.own(level)!r},{tp},{fp},{fn},{tn},{tp / (tp + fp):.6g},{recall},{specificity},"
            f"{2 * tp / (tp + fp + p):.6g}\n"
        )
