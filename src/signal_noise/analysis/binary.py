"""One model's output for one class against the rest: sorted once, and ready to be asked about any threshold."""

from decimal import ROUND_FLOOR, Context
from functools import cached_property
from math import inf

from ..cases import missing
from ..cases.cases import Cases
from ..cases.meaning import Meaning
from ..cases.scale import Scale
from ..core import calibration, metrics
from ..core.axis import Axis
from ..core.columns import Column
from ..core.counts import CELLS, Counts
from ..core.crossfit import CrossFit
from ..core.curves import Curves
from ..core.estimate import Estimate
from ..core.hull import Hull
from ..core.ranking import Ranking
from ..core.sampling import Cells
from ..core.sweep import Sweep
from ..errors import InputError
from ..words import vocabulary
from ..words.prose import quoted


class Flagged:
    """Cases that are each flagged or not, by a label or by a threshold."""

    def __init__(self, cases: Cases, is_positive: Column, flags: Column) -> None:
        self.cases, self.is_positive, self.flags = cases, is_positive, flags

    @cached_property
    def cell_of_row(self) -> Column:
        """0 to 3, from TP to TN."""
        return (~self.flags).paired(~self.is_positive, 2)

    @cached_property
    def counts(self) -> Counts:
        return Counts(*self.cell_of_row.tally(len(CELLS), self.cases.amounts))

    @cached_property
    def cells(self) -> Cells | None:
        return self.cases.sampling and self.cases.sampling.by_cell(self.cell_of_row, len(CELLS))


class Scored:
    """Cases with a score on which higher means positive. A cut is a threshold on that scale."""

    def __init__(self, cases: Cases, is_positive: Column, scores: Column, scale: Scale) -> None:
        self.cases, self.is_positive, self.scores, self.scale = cases, is_positive, scores, scale
        self.sweep = Sweep.of(scores, is_positive, cases.amounts)
        self.ranking = Ranking(self.sweep, scores, is_positive, cases.sampling)

    def flagged(self, cut: float) -> Flagged:
        return Flagged(self.cases, self.is_positive, self.scores >= cut)

    def cells(self, cut: float) -> Cells | None:
        return self.flagged(cut).cells if self.cases.sampling else None

    def shortest(self, cut: float) -> float | None:
        """In the column's own units, the threshold with the fewest digits that flags the same rows; None if none."""
        if cut == inf:
            return None
        unflagged = self.sweep.next_below(cut)
        rounded = (float(Context(digits, ROUND_FLOOR).create_decimal(repr(cut))) for digits in range(1, 16))
        return self.scale.in_own_units(next((number for number in rounded if number > unflagged), cut))

    @cached_property
    def probabilities(self) -> Sweep | None:
        if not self.scale.gives_probabilities:
            return None
        top = self.scale.top
        return self.sweep if top == 1 else Sweep.of(self.scores / top, self.is_positive, self.cases.amounts)

    @cached_property
    def metrics(self) -> dict[str, Estimate]:
        of_probabilities = metrics.probability_estimates(self.probabilities) if self.probabilities else {}
        return metrics.ranking_estimates(self.ranking) | of_probabilities

    @cached_property
    def redundancy(self) -> float:
        """How much weight tells as much as one independent case."""
        sampling = self.cases.sampling
        return sampling.typical_mass(self.is_positive | ~self.is_positive) if sampling else 1

    @cached_property
    def bins(self) -> list[calibration.Bin]:
        """Calibration takes probabilities, and cases of both classes."""
        sweep = self.probabilities
        return calibration.bins(sweep, self.redundancy) if sweep and sweep.has_both_classes else []

    @cached_property
    def curves(self) -> Curves | None:
        scale = self.scale
        if not self.sweep.has_both_classes:
            return None
        low, high = sorted(map(scale.in_own_units, (0, scale.top)))
        axis = Axis.around(self.sweep) if scale.kind == "measure" else Axis(low, high)
        return Curves.of(self.sweep, axis._replace(flipped=scale.is_flipped))

    @cached_property
    def hull(self) -> Hull:
        return Hull.of(self.sweep)

    @cached_property
    def cross_fit(self) -> CrossFit:
        return CrossFit(self.ranking)


class Binary:
    """A row that lacks a label is still among those that are `scored`, and the reverse."""

    def __init__(self, cases: Cases, meaning: Meaning, model: int) -> None:
        assert meaning.positive is not None
        self.cases, self.meaning, self.model = cases, meaning, model
        self.positive, self.scale = meaning.positive, meaning.scales[model]
        others = [name for number, name in enumerate(meaning.classes.names) if number != self.positive]
        self.name = meaning.classes.names[self.positive]
        self.words = vocabulary.named(self.name, others[0] if len(others) == 1 else "")

    @cached_property
    def labelled(self) -> Flagged | None:
        """Among two classes, an answer that is no class is the wrong one."""
        cases, predicted = answered(self.cases, self.meaning, self.model)
        if predicted is None:
            return None
        is_positive, flags = self._is_positive(cases), predicted.equals(self.positive)
        if len(self.meaning.classes.names) <= 2 and self.meaning.has_strays(self.model):
            flags |= predicted.equals(self.meaning.classes.stray) & ~is_positive
        return Flagged(cases, is_positive, flags)

    @cached_property
    def scored(self) -> Scored | None:
        if self.scale is None:
            return None
        cases, says_positive = missing.scored(self.cases, self.model), None
        if self.scale.kind == "confidence":
            predicted = self.meaning.predicted(cases, self.model)
            assert predicted
            if (is_class := predicted < self.meaning.classes.stray).sum() < len(cases):
                cases, predicted = cases.take(is_class.rows()), predicted.select(is_class)
            says_positive = predicted.equals(self.positive)
        scores = self.scale.oriented(cases.outputs[self.model].scores[self.scale.column].values, says_positive)
        return Scored(cases, self._is_positive(cases), scores, self.scale) if len(cases) else None

    @property
    def default_cut(self) -> float | None:
        """None where predicted labels give the matrix, and for scores that have no natural cut."""
        return self.scale.default_cut if self.scale and not self.labelled else None

    def flagged(self, cut: float | None) -> Flagged | None:
        return self.labelled if cut is None else self.require_scores().flagged(cut)

    def require_scores(self) -> Scored:
        if self.scored is None:
            raise InputError(f"A threshold needs a score for {quoted(self.name)}, and there is none.", "score")
        return self.scored

    def _is_positive(self, cases: Cases) -> Column:
        return self.meaning.actual(cases).equals(self.positive)


def answered(cases: Cases, meaning: Meaning, model: int) -> tuple[Cases, Column | None]:
    """The cases that have a predicted class, and the number of each one's; None where none has."""
    predicted = meaning.predicted(cases, model)
    if predicted and meaning.classes.missing in meaning.predicted_numbers[model]:
        has_answer = predicted.differs(meaning.classes.missing)
        if not has_answer.sum():
            return cases, None
        if has_answer.sum() < len(cases):
            return cases.take(has_answer.rows()), predicted.select(has_answer)
    return cases, predicted
