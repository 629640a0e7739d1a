"""The counts at every threshold that there is."""

from collections.abc import Iterator

from ..cases.cases import Cases
from ..core.counts import Counts
from ..errors import InputError
from .request import Request
from .run import interpreted

_BLOCK = 10_000


def every_cutoff(cases: Cases, request: Request) -> Iterator[tuple[float, Counts]]:
    """Each distinct score as a threshold in the column's own units, from the strictest. It refuses at once, or not."""
    if not (binaries := interpreted(cases, request).binaries):
        raise InputError("A table of cut-offs is for one class against the rest.", "positive")
    scored = binaries[0].require_scores()
    levels, _ = scored.scores.distinct()
    blocks = (levels[start : start + _BLOCK].tolist() for start in reversed(range(0, len(levels), _BLOCK)))
    return (
        (scored.scale.in_own_units(cut), counts)
        for cuts in blocks
        for cut, counts in zip(reversed(cuts), reversed(scored.sweep.at_each(cuts)))
        if counts.flagged
    )
