"""Requirements, such as `recall>=90%`, that a result must meet: overall, and in every group that was named."""

import operator
import re
from collections.abc import Mapping
from typing import NamedTuple

from ..cases.typed import parse_score
from ..core.estimate import Estimate
from ..core.metrics import METRICS
from ..errors import InputError
from ..words import requirement_findings
from ..words.prose import Finding, listed, quoted

_FORM = re.compile(r"\s*(?P<metric>[a-z][\w -]*?)(\.(?P<part>value|low|high))?\s*(?P<sign>[<>]=?)\s*(?P<bound>\S.*)")
_SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
_OTHER_NAMES = {"sensitivity": "recall", "ppv": "precision", "auc": "roc_auc"}
# A float's last digits never decide.
_DIGITS = 12


class Requirement(NamedTuple):
    """`part` is `value`, or the `low` or `high` end of the interval."""

    text: str
    metric: str
    part: str
    sign: str
    bound: float

    @classmethod
    def parse(cls, given: object) -> "Requirement":
        """
        >>> Requirement.parse("recall.low ≥ 90%")[1:]
        ('recall', 'low', '>=', 0.9)
        """
        text = str(given).strip()
        if not (form := _FORM.fullmatch(text.lower().replace("≥", ">=").replace("≤", "<="))):
            raise InputError(
                f"{quoted(text)} is no requirement. Give a metric, a sign and a number, such as 'recall>=90%'. In a "
                "shell, put it in quotes.",
                "require",
            )
        key = re.sub("[ -]", "_", form["metric"])
        if (key := _OTHER_NAMES.get(key, key)) not in METRICS:
            raise InputError(f"There is no metric {quoted(key)}. They are {listed(METRICS, most=40)}.", "require")
        if (bound := parse_score(form["bound"])) > METRICS[key].highest:
            raise InputError(f"{quoted(text)} goes beyond the most that {key} can be. A percentage needs its % sign.")
        return cls(text, key, form["part"] or "value", form["sign"], bound)

    def value_in(self, estimates: Mapping[str, Estimate]) -> float | None:
        value: float | None = getattr(estimates.get(self.metric), self.part, None)
        return value

    def is_met_by(self, value: float | None) -> bool:
        """What is undefined fails."""
        return value is not None and _SIGNS[self.sign](round(value, _DIGITS), round(self.bound, _DIGITS))


class Shortfall(NamedTuple):
    """Where a requirement fails: in a group of a column or, with neither, overall."""

    column: str | None
    group: str | None
    value: float | None


class Verdict(NamedTuple):
    text: str
    # Over all cases.
    value: float | None
    holds: bool
    # From the worst.
    failures: list[Shortfall]
    finding: Finding


def check(
    requirement: Requirement,
    overall: Mapping[str, Estimate],
    groups: Mapping[tuple[str, str], Mapping[str, Estimate]],
    prevalence: float | None,
) -> Verdict:
    text, key, part, _, bound = requirement
    if key not in overall:
        raise InputError(f"This result has no {key} to require. It has {listed(overall, most=20)}.", "require")
    value = requirement.value_in(overall)
    in_groups = [Shortfall(*place, requirement.value_in(estimates)) for place, estimates in groups.items()]
    in_groups.sort(key=lambda found: 0 if found.value is None else -abs(found.value - bound))
    failures = [found for found in (Shortfall(None, None, value), *in_groups) if not requirement.is_met_by(found.value)]
    if failures:
        finding = requirement_findings.fails(text, key, part, bound, failures)
    else:
        finding = requirement_findings.holds(text, key, part, bound, value or 0, len(groups))
    return Verdict(text, value, not failures, failures, requirement_findings.placed(finding, prevalence))
