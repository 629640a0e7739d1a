"""One model's predictions of one class, sorted once, and ready to be asked about any threshold."""

from functools import cached_property
from itertools import compress, repeat
from math import inf
from operator import ge

from ..cases.typed import LARGEST_SCORE
from ..core import calibration as reliability
from ..core import ranking
from ..core.counts import Counts
from ..core.crossfit import CrossFit
from ..core.estimate import Estimate
from ..core.hull import Hull
from ..core.sweep import Scores, Sweep
from ..errors import InputError
from ..words import data_findings, vocabulary
from ..words.prose import Finding, quoted
from . import masks, positive
from .dataset import Dataset, Model
from .positive import Sides
from .suspects import Suspects


class TwoClass:
    """Thresholds here are on the sweep's scale, where higher means positive. `own` converts to and from the file's."""

    def __init__(self, data: Dataset, model: Model, sides: Sides, lower_is_positive: bool = False) -> None:
        self.data, self.model, self.sides = data, model, sides
        self.words = vocabulary.named(sides.positive, sides.negative)
        self.is_positive = data.truth.mask({sides.key})
        self.labelled = model.predicted.mask({sides.key}) if model.predicted else None
        oriented = positive.oriented(data, model, sides, lower_is_positive)
        self.scores = oriented.values if oriented else None
        self.note = oriented.note if oriented else ""
        self.flipped = lower_is_positive and self.scores is not None
        self.sweep = None
        self.in_unit_range = False
        if self.scores is not None:
            self.sweep = Sweep(self._sorted(self.is_positive), self._sorted(masks.inverse(self.is_positive)))
            low, high = sorted(map(self.own, self.sweep.ends))
            if max(-low, high) > LARGEST_SCORE:
                raise InputError(f"{quoted(model.name)} holds an infinite score, or one beyond 1e300. Replace it.")
            self.in_unit_range = low >= 0 and high <= 1
        elif self.labelled is None:
            raise InputError(f"{quoted(model.name)} is not a score of {quoted(sides.positive)}.", "score")

    def own(self, threshold: float) -> float:
        return 0.0 - threshold if self.flipped else threshold

    def shown(self, threshold: float) -> float | None:
        """A threshold in the file's units; None where it flags nothing."""
        return None if threshold == inf else self.own(threshold)

    @property
    def are_probabilities(self) -> bool:
        return self.in_unit_range and not self.flipped

    @property
    def default_threshold(self) -> float | None:
        """None where predicted labels give the matrix, and for scores that have no natural cut."""
        return self.own(0.5) if self.in_unit_range and self.labelled is None else None

    def counts(self, threshold: float | None) -> Counts | None:
        return self.sweep.at(threshold) if self.sweep and threshold is not None else self._labelled_counts

    def flags(self, threshold: float | None) -> bytes | None:
        if self.scores is None or threshold is None:
            return self.labelled
        return bytes(map(ge, self.scores, repeat(threshold)))

    @cached_property
    def suspects(self) -> Suspects:
        return Suspects(self.is_positive, self.labelled, self.scores, self.sweep)

    @cached_property
    def score_metrics(self) -> dict[str, Estimate]:
        if not self.sweep:
            return {}
        found = {"roc_auc": ranking.roc_auc(self.sweep), "average_precision": ranking.average_precision(self.sweep)}
        if self.are_probabilities:
            found |= {"brier": reliability.brier(self.sweep), "log_loss": reliability.log_loss(self.sweep)}
        return found

    @cached_property
    def bins(self) -> list[reliability.Bin]:
        """Calibration takes probabilities, and cases of both classes."""
        sweep = self.sweep
        return reliability.bins(sweep) if sweep and self.are_probabilities and sweep.has_both_classes else []

    @cached_property
    def calibration(self) -> Finding | None:
        if not self.sweep or not self.bins:
            return None
        return data_findings.calibration(self.bins, reliability.between(self.sweep, 0.7, 0.9), self.words)

    @cached_property
    def hull(self) -> Hull:
        return Hull.of(self.require_sweep())

    @cached_property
    def cross_fit(self) -> CrossFit:
        return CrossFit(self.require_sweep())

    def require_sweep(self) -> Sweep:
        if not self.sweep:
            raise InputError(
                f"A threshold needs a score for {quoted(self.sides.positive)}, and there is none.", "score"
            )
        return self.sweep

    def _sorted(self, mask: bytes) -> Scores:
        weights = self.data.weights and compress(self.data.weights, mask)
        return Scores(compress(self.scores or (), mask), weights)

    @cached_property
    def _labelled_counts(self) -> Counts | None:
        if self.labelled is None:
            return None
        marked = (masks.both(self.is_positive, self.labelled), self.labelled, self.is_positive)
        tp, flagged, positives = map(self.data.count, marked)
        return Counts(tp, flagged - tp, positives - tp, self.data.n - flagged - positives + tp)
