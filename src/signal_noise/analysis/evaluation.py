"""The evaluation of one model's predictions of one class, at one threshold."""

from functools import cached_property
from typing import Any

from ..core import metrics
from ..words import data_findings, findings, rules
from ..words.prose import Finding, quoted
from .consequences import Costs, Population
from .mistakes import Mistake, by_cell
from .remarks import remarks
from .result import Reportable
from .two_class import TwoClass


class Evaluation(Reportable):
    """Two classes, or one against the rest. Scores with no threshold have no `counts`: only their ranking is judged."""

    def __init__(
        self, subject: TwoClass, cut: float | None = None, cost_ratio: object = None, prevalence: object = None
    ) -> None:
        self.subject, self.words = subject, subject.words
        # The threshold on the sweep's scale, and in the file's own units.
        self.cut = subject.default_threshold if cut is None else cut
        self.threshold = None if self.cut is None else subject.own(self.cut)
        # Words and JSON have no infinity, which is the threshold that flags nothing.
        self.finite_threshold = None if self.cut is None else subject.shown(self.cut)
        self.n, self.skipped = subject.data.n, subject.data.left_out.total()
        self.positive = subject.sides.positive
        self.counts = subject.counts(self.cut)
        self.metrics = (metrics.estimates(self.counts) if self.counts else {}) | subject.score_metrics
        self.costs = self.counts and Costs(self.counts, self.words, cost_ratio)
        self.at_prevalence = None
        if self.counts and prevalence is not None:
            self.at_prevalence = Population(self.counts, self.words, prevalence)
        self.headline = data_findings.headline(self.counts, self.words, self.metrics.get("roc_auc"), self.rule)
        self.findings = self._findings()
        # The findings that are about the choice of threshold. They are among `findings` too.
        self.advice = self._costs_in_reverse()
        self.findings += self.advice

    @cached_property
    def mistakes_by_cell(self) -> dict[str, list[Mistake]]:
        return by_cell(self.subject, self.cut)

    @property
    def mistakes(self) -> list[Mistake]:
        return [mistake for found in self.mistakes_by_cell.values() for mistake in found]

    @property
    def rule(self) -> str:
        """Which cases are flagged, in words; empty where labels say so."""
        return data_findings.cut_in_words(self.finite_threshold, self.subject.flipped)

    @property
    def reading(self) -> list[str]:
        """How the input was understood."""
        subject = self.subject
        against = "" if subject.sides.negative else ", against all other labels"
        sentences = [
            *subject.data.origin.reading,
            f"{quoted(self.positive)} is positive{against}, {subject.sides.why}.",
        ]
        if subject.sweep and subject.labelled and self.cut is None:
            sentences.append("The predicted labels give the matrix.")
        elif self.rule:
            sentences.append(f"Cases {self.rule} are flagged.")
        return [*sentences, subject.note] if subject.note else sentences

    def _findings(self) -> list[Finding]:
        subject = self.subject
        found = list(data_findings.reversed_scores(self.metrics.get("roc_auc"), self.words))
        found += findings.interpret(self.counts, self.words) if self.counts else [data_findings.NO_THRESHOLD]
        found += [subject.calibration] if subject.calibration else []
        return found + remarks(subject.data, self.counts and self.counts.correct)

    def _costs_in_reverse(self) -> list[Finding]:
        subject, c = self.subject, self.counts
        if self.cut is None or not c or not c.has_both_classes:
            return []
        corners = subject.hull.around(c)
        if (corners[0].tp, corners[0].fp) == (c.tp, c.fp):
            return [rules.cheapest_when(corners[0])]
        return [rules.never_cheapest([subject.shown(corner.threshold) for corner in corners])]

    def _facts(self) -> dict[str, Any]:
        unit = self.subject.data.origin.unit
        return {
            "n": self.n,
            "skipped": self.skipped,
            "reading": self.reading,
            "positive": self.positive,
            "threshold": self.finite_threshold,
            "counts": self.counts and self.counts._asdict(),
            "costs": self.costs and self.costs.to_dict(),
            "at_prevalence": self.at_prevalence and self.at_prevalence.to_dict(),
            "calibration": [b._asdict() | {"observed": b.observed.to_dict()} for b in self.subject.bins],
            "mistakes": [mistake.to_dict(unit) for mistake in self.mistakes],
        }
