"""What Your data shows for one class against another: the threshold's controls, and the results at it."""

from typing import Any

from ...analysis import jobs
from ...analysis.choice import Choice
from ...analysis.evaluation import Evaluation
from ...analysis.two_class import TwoClass
from ...cases.typed import parse_score
from ...present.score_charts import Scored
from ...present.two_classes import shown
from ...words.moves import last_move
from ...words.numbers import exact
from .. import cost_fields, moves
from ..turn import Turn
from . import rule_table
from .workspace import Workspace

SLIDER_STEPS = 200
THRESHOLD = {"cut": "", "usable_cut": "", "rule": "", "slider": str(SLIDER_STEPS // 2)} | moves.DEFAULTS
DEFAULTS = THRESHOLD | cost_fields.DEFAULTS | rule_table.DEFAULTS | {"prevalence": ""}


def context(turn: Turn, workspace: Workspace, subject: TwoClass) -> dict[str, Any]:
    fields = turn.fields
    scored = workspace.remember("scored", subject, lambda: Scored.of(subject))
    _link_controls(turn, subject, scored)
    rules = rule_table.rows(turn, workspace, subject) if scored else {}
    ratio, prevalence = cost_fields.asked(turn)
    row = rules.get(fields["rule"])
    result: Evaluation
    if row and row.rule:
        result = Choice(subject, row.rule, row.pick, ratio, prevalence)
        fields["cut"] = "" if result.finite_threshold is None else exact(result.finite_threshold)
    else:
        turn.parsed("cut", parse_score)
        typed = fields["usable_cut"] if "cut" in turn.errors else fields["cut"]
        result = Evaluation(subject, jobs.cut_at(subject, typed.strip() or None), ratio, prevalence)
    if "cut" not in turn.errors:
        fields["usable_cut"] = fields["cut"]
    turn.stale = "cut" in turn.errors or bool(row and not row.rule)

    found = shown(result, scored) | {"rules": rules, "move": "", "slider_steps": SLIDER_STEPS}
    if scored and result.cut is not None and result.counts:
        fields["slider"] = str(round(scored.tradeoff.axis.place(result.cut) * SLIDER_STEPS))
        if origin := moves.track(turn, repr(result.cut)):
            found["move"] = last_move(scored.tradeoff.sweep.at(float(origin)), result.counts, result.words)
    return found


def _link_controls(turn: Turn, subject: TwoClass, scored: Scored | None) -> None:
    """The slider, the typed threshold and the rules all set one threshold: the last one touched has it."""
    fields, edited = turn.fields, set(turn.edited)
    if scored and "slider" in edited:
        fields["cut"] = exact(subject.own(scored.tradeoff.axis.score(int(fields["slider"]) / SLIDER_STEPS)))
    if edited & {"slider", "cut"}:
        fields["rule"] = ""
    for kind in edited.intersection(rule_table.DEFAULTS):
        fields["rule"] = kind if fields[kind].strip() else ""
    # The rule of least cost and the panel of costs ask for the same ratio.
    fields["cost"] = fields["cost_ratio"] = fields["cost_ratio" if "cost_ratio" in edited else "cost"]
    if turn.action == "safer":
        fields |= {"cut": turn.argument, "rule": ""}
