"""Other models in the file."""

from typing import Any

from ...analysis.comparison import Comparison
from ...analysis.request import Request
from ...analysis.run import run
from ...errors import InputError
from ...present.comparison import draw
from ...sources import assembly
from ...sources.roles import Roles, models
from ...sources.table import Table
from ..turn import Turn
from .workspaces import Workspace

DEFAULTS = {"shared_cut": ""}
TICKED = "rival:"


def context(turn: Turn, workspace: Workspace, table: Table, roles: Roles, own: Request) -> dict[str, Any]:
    fields = turn.fields
    comparable = roles.predicted or len(roles.scores) == 1
    others = workspace.remember("rivals", (table, roles), lambda: models.candidates(table, roles) if comparable else [])
    ticked = [model for model in others if fields.get(TICKED + model[1])]
    by_score = any(role == "score" for role, _ in ticked)
    found: dict[str, Any] = {"rivals": [name for _, name in others], "compared": None, "by_score": by_score}
    if not ticked:
        return found
    use_score = len(roles.scores) == 1 and (by_score or not roles.predicted)
    first = ("score", next(iter(roles.scores))) if use_score else ("predicted", roles.predicted or "")
    options = own.options._replace(truth=roles.truth, predicted=None, score=None, models=(first, *ticked))
    try:
        request = Request.of({"threshold": fields["shared_cut"] if by_score else None})._replace(stated=own.stated)
        cases = workspace.remember(
            "rival cases", (table, options), lambda: assembly.load(table, options, workspace.name)
        )
        result = run(cases, request)
        assert isinstance(result, Comparison)
        found["compared"] = workspace.remember("compared", result, lambda: draw(result))
    except InputError as error:
        turn.errors["shared_cut"] = error.message
    return found
