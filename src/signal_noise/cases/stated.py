"""What the user has said about the meaning of the cases."""

from typing import Literal, NamedTuple

from .cases import ScoreKind

# Declines what would otherwise be found, or asked about.
NONE = "none"
LabelMode = Literal["exact", "loose"]


class Stated(NamedTuple):
    """Whatever is None is to be worked out, or asked."""

    positive: str | None = None
    predicted_positive: str | None = None
    labels: LabelMode | None = None
    score_is: ScoreKind | None = None
    score_of: str | None = None
    # Low scores mean positive: for every model, or for those that are named.
    lower_is_positive: bool = False
    lower: tuple[str, ...] = ()
    # What separates several labels in one cell, or `NONE`.
    tags: str | None = None
