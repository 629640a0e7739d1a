"""What Your data shows for one class against another: the threshold's controls, and the results at it."""

from fractions import Fraction
from typing import Any

from ..analysis import jobs
from ..analysis.evaluation import Evaluation
from ..analysis.two_class import TwoClass
from ..core.metrics import HEADLINE
from ..explain import consequences
from ..explain.numbers import exact
from . import moves, panels
from .scoreboard import Score, Scoreboard, scores
from .scored import Scored
from .turn import Turn
from .workspace import Workspace

SLIDER_STEPS = 200
THRESHOLD = {"cut": "", "slider": str(SLIDER_STEPS // 2)} | moves.DEFAULTS
DEFAULTS = THRESHOLD | panels.DEFAULTS | {"prevalence": ""}


def context(turn: Turn, workspace: Workspace, subject: TwoClass) -> dict[str, Any]:
    fields = turn.fields
    scored = workspace.remember("scored", subject, lambda: Scored.of(subject))
    if scored and "slider" in turn.edited:
        fields["cut"] = exact(subject.own(scored.tradeoff.axis.score(int(fields["slider"]) / SLIDER_STEPS)))
    cut = turn.parsed("cut", lambda text: jobs.cut_at(subject, text))
    turn.stale = "cut" in turn.errors
    result = Evaluation(subject, cut)
    found: dict[str, Any] = {"result": result, "scored": scored, "move": "", "slider_steps": SLIDER_STEPS}
    found["more"] = beyond_headline(result)
    ratio: Fraction | None = None
    if result.counts:
        found |= {"board": Scoreboard.of_headline(result.counts, result.words)}
        found |= panels.context(turn, result.counts, result.words)
        ratio = found["panels"].costs.ratio
    if scored:
        found["charts"] = scored.charts(result, ratio)
    if scored and result.cut is not None and result.counts:
        fields["slider"] = str(round(scored.tradeoff.axis.place(result.cut) * SLIDER_STEPS))
        if origin := moves.track(turn, repr(result.cut)):
            found["move"] = consequences.last_move(scored.tradeoff.sweep.at(float(origin)), result.counts, result.words)
    return found


def beyond_headline(result: Evaluation) -> list[Score]:
    """The metrics of the scores first, then the rest of the matrix's."""
    others = {key: estimate for key, estimate in result.metrics.items() if key not in HEADLINE}
    return scores(result.subject.score_metrics | others, result.counts)
