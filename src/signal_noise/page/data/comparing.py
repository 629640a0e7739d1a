"""Other models in the file."""

from typing import Any

from ...analysis import jobs
from ...errors import InputError
from ...present.comparison import draw
from ...sources import models
from ...sources.roles import Options, Roles
from ...sources.table import Table
from ..turn import Turn
from .workspace import Workspace

DEFAULTS = {"shared_cut": ""}
TICKED = "rival:"


def context(turn: Turn, workspace: Workspace, table: Table, roles: Roles, positive: str | None) -> dict[str, Any]:
    fields = turn.fields
    comparable = roles.predicted or len(roles.scores) == 1
    others = workspace.remember("rivals", (table, roles), lambda: models.candidates(table, roles) if comparable else [])
    ticked = [model for model in others if fields.get(TICKED + model[1])]
    found: dict[str, Any] = {"rivals": [name for _, name in others], "compared": None, "by_score": False}
    if not ticked:
        return found
    found["by_score"] = any(role == "score" for role, _ in ticked)
    use_score = len(roles.scores) == 1 and (found["by_score"] or not roles.predicted)
    chosen = [("score", next(iter(roles.scores))) if use_score else ("predicted", roles.predicted or ""), *ticked]
    options = Options(truth=roles.truth, count=roles.frequency or "none", decimal=fields["decimal"] or None)
    key, lower, cut = (table, chosen, options, positive, fields["lower"]), bool(fields["lower"]), fields["shared_cut"]
    try:
        data = workspace.remember("rival data", key, lambda: models.dataset(table, options, chosen, workspace.name))
        subjects = workspace.remember("rival subjects", key, lambda: jobs.contestants(data, positive, lower))
        threshold = cut.strip() or None if found["by_score"] else None
        found["compared"] = workspace.remember(
            "compared", (key, cut), lambda: draw(jobs.compare(data, subjects, threshold))
        )
    except InputError as error:
        turn.errors["shared_cut"] = error.message
    return found
