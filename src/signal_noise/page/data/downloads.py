"""The buttons of Your data that copy or save something."""

import re
from pathlib import PurePath

from ...analysis.comparison import Comparison
from ...analysis.measured import Measured
from ...analysis.rows import every_cutoff
from ...present import documents, exports, figures, report
from ..turn import Turn
from .fields import CUT_OF, RULES
from .panels import compare, groups, mistakes
from .study import Study

_OF_EVERYTHING = ("report", "json", "comparison-json", "markdown", "cells")
_ACTIONS = (*_OF_EVERYTHING, "cutoffs", "mistakes", "svg", "png")
_HOMES = dict.fromkeys(RULES, "Threshold") | {"cut": "the bar", "by": "Groups", "beta": "Result", "require": "Result"}


def hand_over(study: Study) -> None:
    turn = study.reading.turn
    if turn.action not in _ACTIONS:
        return
    result, comparison = _looked_at(study) if turn.action in _OF_EVERYTHING else (study.result, None)
    if _is_held_up(turn):
        return
    stem = PurePath(study.reading.workspace.name).stem
    match turn.action:
        case "report":
            turn.save(f"{stem}-report.html", report.html(result, comparison))
        case "json":
            turn.save(f"{stem}-metrics.json", documents.as_json(result))
        case "comparison-json" if comparison:
            turn.save(f"{stem}-comparison.json", documents.as_json(comparison))
        case "cutoffs":
            lines = exports.cutoffs(every_cutoff(study.reading.cases(), study.request))
            turn.save(f"{stem}-cutoffs.csv", "".join(lines))
        case "mistakes":
            turn.save(f"{stem}-mistakes.csv", mistakes.as_csv(study))
        case "markdown":
            turn.copy("\n".join(map(exports.as_markdown, filter(None, (result, comparison)))), "Copied as Markdown.")
        case "cells":
            turn.copy(exports.as_cells(result), "Copied. Paste it into a spreadsheet.")
        case "svg" | "png":
            drawings = figures.drawings(study.result) | turn.context.get("drawings", {})
            # The button may be left over from a panel that has just changed.
            if drawing := drawings.get(turn.argument):
                turn.save(f"{stem}-{_safe(drawing.title)}.{turn.action}", figures.svg(drawing))


def _looked_at(study: Study) -> tuple[Measured, Comparison | None]:
    """The result with its groups, and the comparison, each once its panel has been opened."""
    seen = study.reading.turn.fields["seen"].split()
    result = groups.to_pass_on(study) if "groups" in seen else study.result
    return result, compare.comparison(study) if "compare" in seen else None


def _is_held_up(turn: Turn) -> bool:
    """Results that leave out a setting do not leave the page. The user is told which field, and why."""
    field = next(iter(turn.errors), "")
    if field:
        turn.alert = f"Nothing was saved or copied: a field in {_home_of(field)} cannot be used. {turn.errors[field]}"
        turn.effect = {"land": "[aria-invalid]"}
    return bool(field)


def _home_of(field: str) -> str:
    return "Compare" if field.startswith(CUT_OF) else _HOMES.get(field, "Reading")


def _safe(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower()))
