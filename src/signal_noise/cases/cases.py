"""The cases, as frozen columns. Nothing here infers what they mean."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..core import columns
from ..core.columns import Column
from ..core.sampling import Sampling
from ..words.prose import Finding
from .decision import Decision
from .labels import Labels

ScoreKind = Literal["probability", "confidence", "measure"]
_Change = Callable[[Column], Column]


class ScoreColumn(NamedTuple):
    """NaN is a missing score."""

    name: str
    values: Column
    # The key of the class that the column's name holds, and the kind of score that its name or its unit states.
    of_class: str | None = None
    named_as: ScoreKind | None = None


class Output(NamedTuple):
    """One model's output: labels, a score or a score for each class, or both."""

    name: str
    predicted: Labels | None
    scores: tuple[ScoreColumn, ...] = ()

    def changed(self, change: _Change) -> "Output":
        scores = tuple(score._replace(values=change(score.values)) for score in self.scores)
        return Output(self.name, self.predicted and self.predicted.changed(change), scores)


class Origin(NamedTuple):
    """Where the rows came from, and what was decided or noticed on the way."""

    # What a row's place is called, and the place of the source's row with a given index.
    unit: str = "index"
    place: Callable[[int], int] = int
    # Why rows or cases of the source are not here, and how many; each reason follows "so many with".
    left_out: Mapping[str, int] = {}
    # One sentence on what was read from where.
    summary: str = ""
    decisions: Sequence[Decision] = ()
    findings: Sequence[Finding] = ()
    # The id of the source's row with a given index, where rows have ids.
    id_of: Callable[[int], str] | None = None


@dataclass(frozen=True, eq=False)
class Cases:
    truth: Labels
    outputs: tuple[Output, ...]
    origin: Origin
    # How many cases each row stands for, and the sampling weight of each of those. Neither has a missing value.
    counts: Column | None = None
    weights: Column | None = None
    # Rows with one code belong together.
    clusters: Column | None = None
    # Columns to break the results down by. Their spellings are the groups, in the order to show.
    groups: tuple[Labels, ...] = ()
    # More such columns, which nobody named, to look through for weak spots.
    scanned: tuple[Labels, ...] = ()
    # Each row's index in its source, once some are gone.
    rows: Column | None = None

    def __len__(self) -> int:
        return len(self.truth.codes)

    def take(self, rows: Column) -> "Cases":
        taken = self._changed(lambda column: column.take(rows))
        return taken if self.rows else replace(taken, rows=rows)

    def in_one_kind(self) -> "Cases":
        """With every column in the implementation that suits so many cases."""
        return self._changed(columns.kind_for(len(self), sum(self.counts or ())).of)

    @cached_property
    def n(self) -> int:
        return len(self) if self.counts is None else self.counts.sum()

    @property
    def each_count(self) -> Column:
        return self.counts or self.truth.codes.of(bytes([1]) * len(self))

    @cached_property
    def amounts(self) -> Column | None:
        """What each row adds to a cell of the matrix; None where that is 1."""
        return self.counts * self.weights if self.counts and self.weights else self.counts or self.weights

    @cached_property
    def sampling(self) -> Sampling | None:
        """None where the cases are equal and independent."""
        if self.weights is None and self.clusters is None:
            return None
        return Sampling.of(self.each_count, self.weights, self.clusters)

    def count(self, mask: Column) -> int:
        """How many cases the marked rows stand for."""
        cases: int = (self.counts.select(mask) if self.counts else mask).sum()
        return cases

    def source_row(self, row: int) -> int:
        return self.rows[row] if self.rows else row

    def place(self, row: int) -> int:
        return self.origin.place(self.source_row(row))

    def where(self, row: int) -> str:
        return f"{self.origin.unit} {self.place(row):,}"

    def _changed(self, change: _Change) -> "Cases":
        return replace(
            self,
            truth=self.truth.changed(change),
            outputs=tuple(output.changed(change) for output in self.outputs),
            counts=self.counts and change(self.counts),
            weights=self.weights and change(self.weights),
            clusters=self.clusters and change(self.clusters),
            groups=tuple(group.changed(change) for group in self.groups),
            scanned=tuple(group.changed(change) for group in self.scanned),
            rows=self.rows and change(self.rows),
        )
