"""A matrix of many classes as a heat map."""

from bisect import bisect_left
from collections import defaultdict
from typing import Any, NamedTuple

from ..analysis.classes import ClassReport
from ..core.counts import Counts
from ..words.numbers import percent
from ..words.vocabulary import Vocabulary
from . import tables
from .scoreboard import scores
from .tables import Table

MOST_CLASSES = 120
# Past this the table scrolls, and a small map gives the whole at a glance.
OVERVIEW_FROM = 16
_SHADES = (0.02, 0.1, 0.3, 0.6)


class Cell(NamedTuple):
    cases: int
    share: str
    shade: int


class Heat(NamedTuple):
    """Rows are predicted. A cell's share is of its column: of the cases that really are that class."""

    labels: list[str]
    rows: list[list[Cell | None]]
    left_out: int = 0
    per_class: Table | None = None
    confusions: Table | None = None

    @property
    def overview(self) -> dict[int, str]:
        """A path for each shade."""
        paths: dict[int, str] = defaultdict(str)
        for y, row in enumerate(self.rows if len(self.rows) >= OVERVIEW_FROM else ()):
            for x, cell in enumerate(row):
                if cell:
                    paths[cell.shade] += f"M{x} {y}h1v1h-1z"
        return paths


def context(report: ClassReport) -> dict[str, Any]:
    return {"result": report, "heat": of_classes(report), "averages": scores(report.metrics)}


def of_classes(report: ClassReport) -> Heat:
    counts = list(report.counts.values())
    by_mistakes = sorted(range(len(counts)), key=lambda k: -(counts[k].fp + counts[k].fn))
    shown = sorted(by_mistakes[:MOST_CLASSES])
    rows = [[_cell(report.matrix[row][column], counts[column].positives) for column in shown] for row in shown]
    labels, left_out = [report.labels[k] for k in shown], len(counts) - len(shown)
    return Heat(labels, rows, left_out, tables.per_class(report), tables.confusions(report))


def of_counts(c: Counts, words: Vocabulary) -> Heat:
    rows = [[_cell(real, c.positives), _cell(other, c.negatives)] for real, other in ((c.tp, c.fp), (c.fn, c.tn))]
    return Heat([words.positive, words.negative], rows)


def _cell(cases: int, of: int) -> Cell | None:
    return Cell(cases, percent(cases / of), bisect_left(_SHADES, cases / of)) if cases else None
