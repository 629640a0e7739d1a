"""A result as text to take elsewhere: Markdown, spreadsheet cells, and the table of every cut-off."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from math import inf

from ..analysis.result import Result
from ..core.counts import Counts
from ..words.glossary import TERMS, wording
from . import summary, tidy
from .tables import Table

CUTOFFS_HEADER = "threshold,tp,fp,fn,tn,precision,recall,specificity,f1\n"
_HEADINGS = {"low": "95% low", "high": "95% high", "reason": "Note", "p_adjusted": "Adjusted p"}
# What a spreadsheet would run, or change, in place of showing it. A plain number may stay as it is.
_FORMULA = re.compile(r"\s*[=+@＝＋＠－-](?!\d*\.?\d+(e[+-]?\d+)?\Z)|[\t\r]")


def as_markdown(result: Result) -> str:
    """The summary, less the rows of the data. Every sign that Markdown acts on is escaped."""
    parts = []
    for block in summary.summarise(result):
        if isinstance(block, str):
            parts.append(_escaped(block))
        elif not block.lists_rows:
            parts += [f"**{_escaped(block.title)}**", _markdown_table(block), *map(_escaped, block.notes)]
    return "\n\n".join(parts) + "\n"


def as_cells(result: Result) -> str:
    """The metrics at full precision, separated by tabs."""
    with wording(result.terms):
        rows = [row | {"metric": TERMS[row["metric"]].name} for row in tidy.rows(result)]
    header = [_HEADINGS.get(key, key.capitalize()) for key in rows[0]]
    return for_spreadsheet([header, *(list(row.values()) for row in rows)], "\t")


def for_spreadsheet(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    """Text that would be taken for a formula gets an apostrophe, and so stays text."""
    out = StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def cutoffs(found: Iterable[tuple[float, Counts]]) -> Iterator[str]:
    """Lines of CSV."""
    yield CUTOFFS_HEADER
    for threshold, c in found:
        recall, specificity = f"{c.recall:.6g}" if c.positives else "", f"{c.specificity:.6g}" if c.negatives else ""
        yield f"{threshold!r},{c.tp},{c.fp},{c.fn},{c.tn},{c.precision:.6g},{recall},{specificity},{c.f1:.6g}\n"


def _markdown_table(table: Table) -> str:
    rule = ["---" if column < table.text_columns else "--:" for column in range(len(table.header))]
    lines = [map(_escaped, table.header), rule, *(map(_escaped, row) for row in table.rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escaped(words: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", words)


def _inert(cell: object) -> object:
    if isinstance(cell, str) and _FORMULA.match(cell):
        return f"'{cell}"
    return None if cell == inf else cell
