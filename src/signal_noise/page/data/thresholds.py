"""The slider, the typed threshold and the rules all set one threshold: the last one touched has it."""

from ...analysis.binary import Binary
from ...analysis.evaluation import Evaluation
from ...analysis.measured import Measured
from ...analysis.request import Request
from ...cases.scale import Scale
from ...cases.typed import Threshold, parse_threshold
from ...errors import InputError
from ...words.numbers import exact
from ...words.rules import WORDS
from .. import moves
from ..turn import Turn
from . import rule_table
from .fields import RULES, SLIDER_STEPS
from .study import Reading


def link_controls(turn: Turn, binary: Binary) -> None:
    fields, edited, scored = turn.fields, set(turn.edited), binary.scored
    if scored and scored.curves and "slider" in edited:
        cut = scored.curves.axis.score(int(fields["slider"]) / SLIDER_STEPS)
        fields["cut"] = exact(scored.scale.in_own_units(cut))
    if edited & {"slider", "cut"}:
        fields["rule"] = ""
    for kind in edited.intersection(RULES):
        fields["rule"] = kind if fields[kind].strip() else ""
    # The rule of least cost and the panel of costs ask for the same ratio.
    fields["cost"] = fields["cost_ratio"] = fields["cost_ratio" if "cost_ratio" in edited else "cost"]
    if turn.action == "safer":
        fields |= {"cut": turn.argument, "rule": ""}


def applied(reading: Reading, binary: Binary, request: Request) -> Request:
    """With the rule that is chosen or, while there is no usable one, the threshold that is typed."""
    turn, scored = reading.turn, binary.scored
    fields, kind = turn.fields, turn.fields["rule"]
    row = rule_table.row(reading, binary, request, kind) if scored and scored.curves and kind in WORDS else None
    if row and not row.pick:
        turn.errors[kind] = row.problem or "The rule that you chose needs a value."
    if row and row.pick:
        request = request._replace(rule=row.rule)
        fields["cut"] = "" if row.pick.shown is None else exact(row.pick.shown)
    elif scored and (threshold := _last_usable(turn, scored.scale)):
        request = request._replace(threshold=(threshold,))
    elif binary.default_cut is None and not binary.labelled:
        request = request._replace(cost_ratio=None, prevalence=None, beta=None)
    if "cut" not in turn.errors:
        fields["usable_cut"] = fields["cut"]
    turn.stale = "cut" in turn.errors or kind in turn.errors
    return request


def follow(turn: Turn, result: Measured) -> None:
    """Bring the slider, and the record of the last move, to where the threshold now is."""
    if isinstance(result, Evaluation) and result.scores and result.scores.curves and result.cut is not None:
        turn.fields["slider"] = str(round(result.scores.curves.axis.place(result.cut) * SLIDER_STEPS))
        moves.track(turn, repr(result.cut))


def typed(turn: Turn, name: str, scale: Scale) -> Threshold | None:
    """A field's threshold, if it has one in the scale's units."""
    if not (text := turn.fields.get(name, "").strip()):
        return None
    try:
        scale.cut_at(threshold := parse_threshold(text))
    except InputError as error:
        turn.errors[name] = error.message
        return None
    return threshold


def _last_usable(turn: Turn, scale: Scale) -> Threshold | None:
    threshold = typed(turn, "cut", scale)
    return typed(turn, "usable_cut", scale) if "cut" in turn.errors else threshold
