"""What needs the rows themselves: every cut-off, every mistake, and what a row counts as."""

from collections.abc import Iterator

from ..cases.cases import Cases
from ..core.counts import CELLS, Counts
from ..errors import InputError
from . import mistakes, tags
from .binary import answered
from .evaluation import Evaluation
from .interpreted import ByTag
from .mistakes import Mistake
from .request import Request
from .run import interpreted, run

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


def every_mistake(cases: Cases, request: Request) -> list[Mistake]:
    found, result = interpreted(cases, request), run(cases, request)
    if isinstance(found, ByTag):
        return tags.wrong_rows(found.cases, found.tags, None)
    if isinstance(result, Evaluation):
        return mistakes.of_two_classes(found.binaries[0], result.cut, None)
    usable, predicted = answered(found.cases, found.meaning, 0)
    return mistakes.of_many_classes(usable, found.meaning, 0, predicted, None) if predicted else []


def first_outcomes(cases: Cases, request: Request, most: int) -> dict[int, str]:
    """Under its place, what each of the first rows in use counts as: `tp`, `fp`, `fn`, `tn`, `right` or `wrong`.

    Scores that have no threshold make a row only `positive` or `negative`.
    """
    found, result = interpreted(cases, request), run(cases, request)
    names: tuple[str, ...] = ("wrong", "right")
    if isinstance(found, ByTag):
        usable, codes = found.cases, tags.is_right(found.cases, found.tags)
    elif not isinstance(result, Evaluation):
        usable, predicted = answered(found.cases, found.meaning, 0)
        codes = found.meaning.actual(usable).equals(predicted or -1)
    elif flagged := found.binaries[0].flagged(result.cut):
        usable, codes, names = flagged.cases, flagged.cell_of_row, CELLS
    else:
        scored = found.binaries[0].require_scores()
        usable, codes, names = scored.cases, scored.is_positive, ("negative", "positive")
    return {usable.place(row): names[code] for row, code in enumerate(codes[:most])}
