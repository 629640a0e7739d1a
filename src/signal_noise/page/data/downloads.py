"""The buttons of Your data that copy or save something."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from ...analysis.rows import every_cutoff
from ...present import documents, exports, report
from ..turn import Turn
from . import rule_table

_ACTIONS = ("report", "json", "comparison-json", "cutoffs", "markdown", "cells")


def hand_over(turn: Turn, found: Mapping[str, Any], file_name: str) -> None:
    if turn.action not in _ACTIONS or _is_held_up(turn):
        return
    result, stem = found["result"], PurePath(file_name).stem
    comparison = found["compared"].comparison if found["compared"] else None
    match turn.action:
        case "report":
            turn.save(f"{stem}-report.html", report.html(result, comparison))
        case "json":
            turn.save(f"{stem}-metrics.json", documents.as_json(result))
        case "comparison-json" if comparison:
            turn.save(f"{stem}-comparison.json", documents.as_json(comparison))
        case "cutoffs":
            turn.save(f"{stem}-cutoffs.csv", "".join(exports.cutoffs(every_cutoff(found["cases"], found["request"]))))
        case "markdown":
            turn.copy("\n".join(map(exports.as_markdown, filter(None, (result, comparison)))), "Copied as Markdown.")
        case "cells":
            turn.copy(exports.as_cells(result), "Copied. Paste it into a spreadsheet.")


def _is_held_up(turn: Turn) -> bool:
    """Results that leave out a setting do not leave the page. The user is taken to the field, and told why."""
    rule = turn.fields["rule"]
    unused_rules = rule_table.DEFAULTS.keys() - {rule}
    field = next((name for name in turn.errors if name not in unused_rules), rule if turn.stale else "")
    if field:
        cause = turn.errors.get(field, "The rule that you chose needs a value.")
        turn.alert = f"Nothing was saved or copied, because a field cannot be used. {cause}"
        turn.effect = {"land": f"#data-{field}"}
    return bool(field)
