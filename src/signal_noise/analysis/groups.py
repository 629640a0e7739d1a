"""A result broken down by groups, all under one meaning and one threshold."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..cases.cases import Cases
from ..cases.labels import Labels
from ..core import metrics, two_class
from ..core.columns import Column
from ..core.counts import CELLS, Counts
from ..core.estimate import Estimate
from ..words import group_findings
from ..words.group_findings import Look
from ..words.prose import Finding
from ..words.vocabulary import Vocabulary
from . import weak_spots
from .binary import Flagged
from .weak_spots import Tallied

# Precision is shown and not tested, as it moves with a group's share of positives.
_TESTED = {"recall": two_class.recall, "specificity": two_class.specificity}


class Group(NamedTuple):
    n: int
    counts: Counts | None
    metrics: dict[str, Estimate]


class Breakdown(NamedTuple):
    """Column, then group. Columns that were `named` have every metric; those that were scanned have the main ones."""

    groups: dict[str, dict[str, Group]]
    named: list[str]
    looks: list[Look]
    weak_spots: list[Look]
    headline: str
    findings: list[Finding]


class Outcomes(NamedTuple):
    """What became of each case. Where there is no one positive class, every case is positive, and flagged if right."""

    flagged: Flagged
    # The metric that being right stands for, where there is no one positive class.
    accuracy: str = ""

    @classmethod
    def right_or_wrong(cls, cases: Cases, is_right: Column, key: str) -> "Outcomes":
        return cls(Flagged(cases, is_right | ~is_right, is_right), key)


def measure(cases: Cases, of_part: Callable[[Cases], Group], outcomes: Outcomes | None, words: Vocabulary) -> Breakdown:
    """`of_part` measures some of the cases as the whole was measured."""
    bare = replace(cases, groups=(), scanned=())
    groups = {
        column.name: {name: of_part(bare.take(rows)) for name, rows in _rows_by_group(column)}
        for column in cases.groups
    }
    named = list(groups)
    if outcomes is None:
        return Breakdown(groups, named, [], [], group_findings.headline(0, 0), [group_findings.NEEDS_THRESHOLD])

    flagged, accuracy = outcomes
    tallies = {column.name: _tallies(column, flagged) for column in flagged.cases.groups}
    for column in flagged.cases.scanned:
        if not _restates(found := _tallies(column, flagged), has_two_classes=not accuracy):
            tallies[column.name] = found
            groups[column.name] = {name: _in_brief(tallied, accuracy) for name, tallied in found.items()}
    tested = {accuracy: two_class.recall} if accuracy else _TESTED
    looks, weak, findings = weak_spots.search(tallies, Tallied(flagged.counts, flagged.cells), tested, words)
    return Breakdown(groups, named, looks, weak, group_findings.headline(len(weak), len(looks)), findings)


def _rows_by_group(column: Labels) -> Iterator[tuple[str, Column]]:
    order, ends = column.codes.order(), column.codes.tally(len(column.spellings)).running().tolist()
    return ((name, order[start:end]) for name, start, end in zip(column.spellings, ends, ends[1:]) if start < end)


def _tallies(column: Labels, flagged: Flagged) -> dict[str, Tallied]:
    cases, size = flagged.cases, len(CELLS)
    if cases.sampling is None:
        totals = (
            column.codes.paired(flagged.cell_of_row, size).tally(size * len(column.spellings), cases.amounts).tolist()
        )
        each = (Counts(*totals[start : start + size]) for start in range(0, len(totals), size))
        return {name: Tallied(counts) for name, counts in zip(column.spellings, each) if counts.n}
    rows = _rows_by_group(column)
    cells = {name: cases.sampling.take(own).by_cell(flagged.cell_of_row.take(own), size) for name, own in rows}
    return {name: Tallied(Counts._make(own.totals), own) for name, own in cells.items()}


def _restates(groups: Mapping[str, Tallied], has_two_classes: bool) -> bool:
    """Whether the groups are just the right and the wrong cases, the flagged and the others, or the two classes."""
    each = [tallied.counts for tallied in groups.values()]
    if not any(c.fp or c.fn for c in each):
        return len(each) < 2
    mixed_in = [sum(bool(c.correct and c.fp + c.fn) for c in each)]
    if has_two_classes:
        mixed_in += [sum(c.has_both_classes for c in each), sum(bool(c.flagged and c.cleared) for c in each)]
    return len(each) < 2 or 0 in mixed_in


def _in_brief(tallied: Tallied, accuracy: str) -> Group:
    counts, cells = tallied
    n = sum(cells.cases) if cells else counts.n
    if accuracy:
        return Group(n, None, {accuracy: two_class.recall(counts, cells)})
    keys = (*metrics.HEADLINE, "specificity")
    return Group(n, counts, {key: metrics.METRICS[key].estimate(counts, cells) for key in keys})
