"""Two or more models on the same rows. Each meets the first."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress, product
from operator import eq
from typing import Any

from ..core import paired
from ..core.paired import Gap, Shift
from ..words import verdicts
from ..words.data_findings import points_backwards
from ..words.prose import Finding
from ..words.verdicts import Difference
from . import masks
from .classes import ClassReport, predicted_labels
from .dataset import Dataset
from .evaluation import Evaluation
from .remarks import remarks
from .result import Reportable
from .two_class import TwoClass


class Comparison(Reportable):
    """`models` has each one's own result, by name. Each of `differences` is the first model minus another."""

    def __init__(self, data: Dataset, results: Sequence[Evaluation] | Sequence[ClassReport]) -> None:
        self.data, self.metrics = data, {}
        self.n, self.skipped = data.n, data.left_out.total()
        self.models: dict[str, Evaluation | ClassReport] = dict(zip((m.name for m in data.models), results))
        first, *rivals = self.models
        gaps = {rival: dict(self._gaps(first, rival)) for rival in rivals}
        for key in {key for found in gaps.values() for key in found}:
            family = [found for found in gaps.values() if key in found]
            for found, p in zip(family, paired.holm([found[key].p for found in family])):
                found[key] = found[key]._replace(p=p)
        self.pairs = {
            rival: [Difference(first, rival, key, *gap) for key, gap in found.items()] for rival, found in gaps.items()
        }
        self.differences = [difference for pair in self.pairs.values() for difference in pair]
        self.conclusions = {rival: list(self._conclude(first, rival)) for rival in rivals}
        self.remarks = ([verdicts.many_comparisons(len(rivals))] if len(rivals) > 1 else []) + remarks(data, None)
        self.findings = [finding for found in self.conclusions.values() for finding in found] + self.remarks

    @property
    def reading(self) -> list[str]:
        """Every model's reading, with what they share said once."""
        sentences = (sentence for result in self.models.values() for sentence in result.reading)
        # A default threshold that only some models have plays no part.
        uses_cut = any(difference.metric != "roc_auc" for difference in self.differences)
        return [sentence for sentence in dict.fromkeys(sentences) if uses_cut or not sentence.endswith(" are flagged.")]

    def _gaps(self, first: str, rival: str) -> Iterator[tuple[str, Gap]]:
        a, b = self.models[first], self.models[rival]
        if isinstance(a, Evaluation) and isinstance(b, Evaluation):
            if a.subject.sweep and b.subject.sweep:
                yield "roc_auc", _auc_gap(a.subject, b.subject)
            if (a_flags := a.subject.flags(a.cut)) and (b_flags := b.subject.flags(b.cut)):
                yield from self._label_gaps(a.subject.is_positive, a_flags, b_flags)
        else:
            right = {name: self._right(name) for name in (first, rival)}
            yield "accuracy", self._accuracy_gap(right[first], right[rival])

    def _label_gaps(self, truth: bytes, first: bytes, second: bytes) -> Iterator[tuple[str, Gap]]:
        y, a, b = ((masks.inverse(mask), mask) for mask in (truth, first, second))
        yield "accuracy", self._accuracy_gap(masks.differing(y[0], first), masks.differing(y[0], second))
        cells = {
            (i, j, k): self.data.count(masks.both(y[i], masks.both(a[j], b[k])))
            for i, j, k in product((0, 1), repeat=3)
        }
        yield from ((key, paired.ratio(key, cells)) for key in paired.RATIOS)

    def _accuracy_gap(self, first_right: bytes, second_right: bytes) -> Gap:
        both = self.data.count(masks.both(first_right, second_right))
        return paired.accuracy(self.data.count(first_right) - both, self.data.count(second_right) - both, self.n)

    def _right(self, name: str) -> bytes:
        predicted = predicted_labels(self.data, next(model for model in self.data.models if model.name == name))
        numbers = {key: number for number, key in enumerate(self.data.classes, 1)}
        return bytes(map(eq, self.data.truth.recoded(numbers), predicted.recoded(numbers)))

    def _conclude(self, first: str, rival: str) -> Iterator[Finding]:
        a, b = self.models[first], self.models[rival]
        areas = {name: self.models[name].metrics.get("roc_auc") for name in (first, rival)}
        if backwards := {name: auc for name, auc in areas.items() if auc and points_backwards(auc)}:
            yield verdicts.unfair(backwards)
            return
        yield verdicts.conclusion(self.pairs[rival])
        if isinstance(a, Evaluation) and isinstance(b, Evaluation) and a.counts and b.counts:
            yield verdicts.break_even((first, rival), a.counts, b.counts, a.rule or b.rule)

    def _facts(self) -> dict[str, Any]:
        return {
            "n": self.n,
            "skipped": self.skipped,
            "reading": self.reading,
            "models": {name: result.to_dict() for name, result in self.models.items()},
            "differences": [difference.to_dict() for difference in self.differences],
        }


def _auc_gap(first: TwoClass, second: TwoClass) -> Gap:
    weights, shifts = first.data.weights, []
    for placing, mask in (
        (paired.of_positives, first.is_positive),
        (paired.of_negatives, masks.inverse(first.is_positive)),
    ):
        models = [(placing(m.require_sweep()), array("d", compress(m.scores or (), mask))) for m in (first, second)]
        shifts.append(Shift.of(models, weights and list(compress(weights, mask))))
    return paired.roc_auc(*shifts)
