"""What every result can do: print as a table, show in a notebook, and turn into JSON."""

from abc import ABC, abstractmethod
from typing import Any

from ..core.estimate import Estimate
from ..words.prose import Finding


class Result(ABC):
    """Each of `metrics` is also an attribute: `result.recall`."""

    metrics: dict[str, Estimate]
    findings: list[Finding]

    def __getattr__(self, name: str) -> Estimate:
        estimates: dict[str, Estimate] = vars(self).get("metrics", {})
        if name not in estimates:
            raise AttributeError(f"This result has no {name!r}. Its metrics are: {', '.join(estimates)}.")
        return estimates[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.metrics]

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        estimates = {key: estimate.to_dict() for key, estimate in self.metrics.items()}
        findings = [{"kind": finding.kind, "text": finding.text} for finding in self.findings]
        return self._facts() | ({"metrics": estimates} if estimates else {}) | {"findings": findings}

    @abstractmethod
    def _facts(self) -> dict[str, Any]:
        """The part of the JSON that is particular to this kind of result."""

    def __repr__(self) -> str:
        from ..present import summary, terminal

        return terminal.as_text(summary.summarise(self))

    def _repr_html_(self) -> str:
        from ..present import rendering, summary

        return rendering.render("notebook.html", blocks=summary.summarise(self))


class Reportable(Result):
    """A result of real predictions."""

    def report(self) -> str:
        """A whole HTML document to hand over. It has no script, and holds no row of the data."""
        from ..present import report

        return report.html(self)
