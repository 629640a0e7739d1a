"""What a result of one model's real predictions has, whatever its kind."""

from dataclasses import field

from ..core.estimate import Estimate
from ..words.group_findings import Look
from ..words.prose import Finding
from .groups import Breakdown, Group
from .mistakes import Mistake
from .requirements import Verdict
from .result import Result, plain_data


@plain_data
class Measured(Result):
    mistakes: list[Mistake] = field(default_factory=list)
    # What a mistake's place is called.
    unit: str = ""
    breakdown: Breakdown | None = None
    requirements: list[Verdict] = field(default_factory=list)

    @property
    def metrics_in_use(self) -> dict[str, Estimate]:
        return self.metrics

    @property
    def groups(self) -> dict[str, dict[str, Group]]:
        """For each column that was named, each group's `n`, `counts` and `metrics`."""
        return {name: self.breakdown.groups[name] for name in self.breakdown.named} if self.breakdown else {}

    @property
    def weak_spots(self) -> list[Look]:
        return self.breakdown.weak_spots if self.breakdown else []

    @property
    def general_findings(self) -> list[Finding]:
        """Those that are not about groups or requirements, which are shown in places of their own."""
        elsewhere = [
            *(self.breakdown.findings if self.breakdown else ()),
            *(each.finding for each in self.requirements),
        ]
        return [finding for finding in self.findings if finding not in elsewhere]

    @property
    def holds(self) -> bool:
        """Whether every requirement is met."""
        return all(verdict.holds for verdict in self.requirements)
