"""The fields for what a miss is worth, and for how common positives are in use."""

from fractions import Fraction

from ..cases.typed import parse_ratio, parse_share
from .turn import Turn

DEFAULTS = {"cost": "", "prevalence": ""}


def asked(turn: Turn) -> tuple[Fraction | None, Fraction | None]:
    """The cost ratio and the prevalence. A wrong one gets its message, and leaves the rest of the view current."""
    return turn.parsed("cost", parse_ratio), turn.parsed("prevalence", lambda text: parse_share(text, "prevalence"))
