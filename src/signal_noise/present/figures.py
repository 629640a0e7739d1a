"""Every chart of a result as a standalone SVG, in black and grey so that it prints."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..analysis.classes import ClassReport
from ..analysis.comparison import Comparison
from ..analysis.confusion import Confusion
from ..analysis.evaluation import Evaluation
from ..analysis.measured import Measured
from ..analysis.result import Result
from ..words import glossary
from ..words.prose import capital, printable
from . import comparison, cost_panels, forests, heat_map, rendering, score_charts
from .charts import Chart
from .forests import Forest
from .heat_map import Heat
from .tradeoff import Tradeoff

# Of a caption, in letters: it is wrapped here, since SVG cannot wrap text.
_LINE_LENGTH = 76


class Matrix(NamedTuple):
    title: str
    caption: str
    heat: Heat


class Distributions(NamedTuple):
    title: str
    caption: str
    tradeoff: Tradeoff
    cut: float | None
    names: Sequence[str]


Drawing = Chart | Forest | Matrix | Distributions


def drawings(result: Result) -> dict[str, Drawing]:
    """Each under a name that is safe for a file."""
    found: dict[str, Drawing] = {}
    with glossary.wording(result.terms):
        for name, drawing in _drawings(result):
            stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:80]
            found[f"{stem}-{len(found) + 1}" if stem in found else stem] = drawing
    return found


def svg(drawing: Drawing) -> str:
    caption = textwrap.wrap(drawing.caption, _LINE_LENGTH)
    return (
        rendering.render("figure.html", kind=type(drawing).__name__.lower(), it=drawing, caption=caption).strip() + "\n"
    )


def _drawings(result: Result) -> Iterator[tuple[str, Drawing]]:
    if isinstance(result, Confusion | Evaluation):
        yield from _of_counts(result)
    if isinstance(result, Evaluation):
        yield from _of_scores(result)
    if isinstance(result, ClassReport):
        yield "matrix", _matrix(heat_map.of_classes(result))
    if isinstance(result, Measured) and result.breakdown:
        for column in shown_columns(result):
            yield from ((f"{key} by {column}", forest) for key, forest in forests.of_groups(result, column).items())
    if isinstance(result, Comparison):
        drawn = comparison.draw(result)
        yield from ((f"gaps from {rival}", forest) for rival, forest in drawn.gaps.items())
        yield from drawn.charts.items()


def shown_columns(result: Measured) -> list[str]:
    """The columns that were named, and those with a weak spot."""
    return list(dict.fromkeys([*result.groups, *(spot.column for spot in result.weak_spots)]))


def _of_counts(result: Confusion | Evaluation) -> Iterator[tuple[str, Drawing]]:
    if result.counts and result.costs:
        yield "matrix", _matrix(heat_map.of_counts(result.counts, result.words))
        panels = cost_panels.draw(result.counts, result.words, result.costs, result.at_prevalence)
        if panels and panels.chart:
            yield "prevalence", panels.chart


def _of_scores(result: Evaluation) -> Iterator[tuple[str, Drawing]]:
    if (drawn := score_charts.tradeoff(result)) and result.scores:
        flags = f"Cases {result.flags_in_words} are flagged, and their bars are black." if result.flags_in_words else ""
        title = capital(f"the cases by {printable(result.scores.scale.name)}")
        yield "scores", Distributions(title, flags, drawn, result.cut, (result.words.positive, result.words.negative))
    yield from score_charts.over_thresholds(result).items()
    yield from score_charts.of_probabilities(result).items()


def _matrix(heat: Heat) -> Matrix:
    return Matrix("Confusion matrix", "Each cell gives its cases, and their share of that actual class.", heat)
