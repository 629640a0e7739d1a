"""Mistakes: the rows that the model gets most wrong, with their own cells. None of this enters the report."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....analysis.evaluation import Evaluation
from ....analysis.mistakes import Mistake
from ....analysis.rows import every_mistake
from ....present import exports
from ....words.prose import capital
from .. import own_rows
from ..study import Study

_KINDS = {"fn": "miss", "fp": "false alarm", "": "wrong"}
# Without this mark, Excel reads UTF-8 as Windows-1252.
_BOM = "\ufeff"


class Listing(NamedTuple):
    """Mistakes of one kind: `fn`, `fp`, or neither where there is no one positive class."""

    cell: str
    mistakes: list[Mistake]


def context(study: Study) -> dict[str, Any]:
    reading, result = study.reading, study.result
    source = reading.source()
    names = source.names[: own_rows.MOST_COLUMNS]
    places = [mistake.place for mistake in result.mistakes]
    listings = [Listing(cell, [mistake for mistake in result.mistakes if mistake.cell == cell]) for cell in _KINDS]
    return {
        "headline": _headline(study),
        "listings": [listing for listing in listings if listing.mistakes],
        "names": names,
        "has_more_columns": len(names) < len(source.names),
        "cells": reading.workspace.remember("wrong rows", (source, places), lambda: own_rows.at(source, places, names)),
    }


def as_csv(study: Study) -> str:
    source, mistakes = study.reading.source(), every_mistake(study.reading.cases(), study.request)
    cells = own_rows.at(source, (mistake.place for mistake in mistakes), source.names)
    header: Sequence[object] = [capital(source.unit), "Mistake", "Read as actual", "Read as predicted", *source.names]
    rows = ([m.place, _KINDS[m.cell], m.actual, m.predicted, *cells[m.place]] for m in mistakes)
    return _BOM + exports.for_spreadsheet([header, *rows])


def _headline(study: Study) -> str:
    result = study.result
    if isinstance(result, Evaluation) and not result.counts:
        return "Without a threshold, no case is right or wrong yet."
    if not result.mistakes:
        return "The model makes no mistake on this file."
    if all(mistake.score is None for mistake in result.mistakes):
        return "These are the model’s first mistakes."
    return "The model was most confident about these mistakes."
