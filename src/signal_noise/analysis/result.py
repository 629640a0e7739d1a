"""What every result holds. Results are plain, frozen data, with no column inside."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

from ..cases.decision import Decision
from ..core.estimate import Estimate
from ..words.glossary import Wording, current_wording
from ..words.prose import Finding

T = TypeVar("T")


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
def plain_data(cls: type[T]) -> type[T]:
    """A frozen dataclass that is equal only to itself, so that it can be a key."""
    return dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)


@plain_data
class Result:
    n: int
    metrics: dict[str, Estimate]
    findings: list[Finding]
    # The answer in one sentence.
    headline: str = ""
    skipped: int = 0
    # How the input was understood: in brief, and as every decision with its ground.
    reading: list[str] = field(default_factory=list)
    meaning: list[Decision] = field(default_factory=list)
    # The names for the metrics that its sentences use, and that its tables and charts should.
    terms: Wording = field(default_factory=current_wording)
