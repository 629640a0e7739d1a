"""What Your data shows for one class against another: the threshold's controls, and the results at it."""

from typing import Any

from ...analysis.binary import Scored
from ...analysis.evaluation import Evaluation
from ...analysis.request import Request
from ...analysis.run import interpreted, run
from ...cases.cases import Cases
from ...cases.typed import Threshold, parse_threshold
from ...present import two_classes
from ...words.moves import last_move
from ...words.numbers import exact
from .. import cost_fields, moves
from ..turn import Turn
from . import rule_table
from .workspaces import Workspace

SLIDER_STEPS = 200
THRESHOLD = {"cut": "", "usable_cut": "", "rule": "", "slider": str(SLIDER_STEPS // 2)} | moves.DEFAULTS
DEFAULTS = THRESHOLD | cost_fields.DEFAULTS | rule_table.DEFAULTS
# These follow from the others.
DERIVED = ("usable_cut", "slider", "cost_ratio", *moves.DEFAULTS)


def context(turn: Turn, workspace: Workspace, cases: Cases, request: Request) -> dict[str, Any]:
    fields = turn.fields
    [binary] = interpreted(cases, request).binaries
    scored = binary.scored
    _link_controls(turn, scored)
    ratio, prevalence = cost_fields.asked(turn)
    request = request._replace(cost_ratio=ratio, prevalence=prevalence)
    rules = rule_table.rows(turn, workspace, binary, request) if scored and scored.curves else {}
    row = rules.get(fields["rule"])
    if row and row.rule and row.pick:
        request = request._replace(rule=row.rule)
        fields["cut"] = "" if row.pick.shown is None else exact(row.pick.shown)
    elif scored and (threshold := _typed_threshold(turn, scored)):
        request = request._replace(threshold=(threshold,))
    elif binary.default_cut is None and not binary.labelled:
        request = request._replace(cost_ratio=None, prevalence=None)
    if "cut" not in turn.errors:
        fields["usable_cut"] = fields["cut"]
    turn.stale = "cut" in turn.errors or bool(row and not row.rule)

    result = run(cases, request)
    assert isinstance(result, Evaluation)
    found = two_classes.context(result) | {"rules": rules, "move": "", "slider_steps": SLIDER_STEPS}
    if scored and scored.curves and result.cut is not None and result.counts:
        fields["slider"] = str(round(scored.curves.axis.place(result.cut) * SLIDER_STEPS))
        if origin := moves.track(turn, repr(result.cut)):
            found["move"] = last_move(scored.sweep.at(float(origin)), result.counts, result.words)
    return found


def _typed_threshold(turn: Turn, scored: Scored) -> Threshold | None:
    """What is typed or, while that is unusable, what was typed last."""

    def usable(text: str) -> Threshold:
        scored.scale.cut_at(threshold := parse_threshold(text))
        return threshold

    typed = turn.parsed("cut", usable)
    return turn.parsed("usable_cut", usable) if "cut" in turn.errors else typed


def _link_controls(turn: Turn, scored: Scored | None) -> None:
    """The slider, the typed threshold and the rules all set one threshold: the last one touched has it."""
    fields, edited = turn.fields, set(turn.edited)
    if scored and scored.curves and "slider" in edited:
        cut = scored.curves.axis.score(int(fields["slider"]) / SLIDER_STEPS)
        fields["cut"] = exact(scored.scale.in_own_units(cut))
    if edited & {"slider", "cut"}:
        fields["rule"] = ""
    for kind in edited.intersection(rule_table.DEFAULTS):
        fields["rule"] = kind if fields[kind].strip() else ""
    # The rule of least cost and the panel of costs ask for the same ratio.
    fields["cost"] = fields["cost_ratio"] = fields["cost_ratio" if "cost_ratio" in edited else "cost"]
    if turn.action == "safer":
        fields |= {"cut": turn.argument, "rule": ""}
