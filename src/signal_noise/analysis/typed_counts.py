"""Four counts as they were typed, for the command and the library."""

from collections.abc import Mapping

from ..cases.typed import parse_count
from ..core.counts import CELLS, Counts
from ..errors import InputError
from ..words import vocabulary
from ..words.glossary import wording
from . import confusion
from .confusion import Confusion
from .request import Request


def measure(counts: Mapping[str, object], request: Request) -> Confusion:
    """The counts are under their names."""
    name = request.stated.positive
    with wording(request.terms):
        return confusion.measure(
            Counts(*(_count(cell, counts[cell]) for cell in CELLS)),
            vocabulary.named(name or ""),
            positive=name,
            cost_ratio=request.cost_ratio,
            prevalence=request.prevalence,
            beta=request.beta,
        )


def _count(cell: str, given: object) -> int:
    try:
        return parse_count(given)
    except InputError as error:
        raise InputError(f"{cell}: {error}") from None
