"""The Learn view: counts or rates to edit, and all that follows from them."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from ...analysis import confusion, rates
from ...analysis.confusion import Confusion
from ...analysis.costs import Population
from ...cases.typed import parse_count, parse_ratio, parse_share
from ...core.counts import CELLS, Counts
from ...core.metrics import HEADLINE
from ...core.rates import Rates
from ...errors import InputError
from ...present import cost_panels
from ...present.scoreboard import Scoreboard
from ...words import findings, guide
from ...words.rates import PLAN_ASSUMES, plan_finding
from ...words.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, cost_fields, link, sharing
from ..turn import Turn
from . import f_beta, fields
from .fields import DEFAULTS as DEFAULTS
from .fields import MINOR as MINOR
from .fields import RATES

# The parts that a link can ask to be shown. To focus a metric is to light it in the picture.
PLACES = {key: f"[data-points-at={key}] button" for key in HEADLINE}
PLACES |= {"matrix": "#learn-title", "guide": "#learn-guide", "plan": "#learn-plan"}
# Until the reader gives a prevalence, the panel for another population shows this one. It governs nothing else.
_EXAMPLE_PREVALENCE = Fraction(1, 100)


def respond(turn: Turn) -> None:
    _act(turn)
    if turn.fields["pasting"]:
        turn.context = _pasting(turn)
    words = fields.words(turn.fields)
    turn.context |= {
        "scenarios": SCENARIOS,
        "inputs": (*CELLS, *RATES),
        "words": words,
        "board": None,
        "guide": guide,
        "advice": guide.advise(turn.fields["rare"] == "yes", turn.fields["costlier"]),
    }
    counts = _from_rates(turn, words) if turn.fields["given"] == "rates" else _from_counts(turn, words)
    turn.stale = counts is None
    sharing.respond(turn, None if counts is None else fields.to_link(turn.fields, counts))


def _act(turn: Turn) -> None:
    match turn.action:
        case "open":
            turn.open_link(fields.from_link, PLACES)
        case "scenario":
            turn.fields |= fields.of_scenario(turn.argument)
        case "example":
            turn.fields |= fields.of_scenario(turn.argument) | {"given": "counts"}
            turn.effect = {"focus": "learn-title"}
        case "reset":
            turn.fields |= _starting_point(turn.fields)
        case "step":
            cells.step(turn)
        case "intervals":
            turn.fields["intervals"] = "" if turn.fields["intervals"] else "on"
        case "paste":
            turn.fields["pasting"] = "" if turn.fields["pasting"] else "on"
            turn.effect = {"focus": "learn-pasted"}
    if turn.action == "read-as" or "pasted" in turn.edited:
        turn.fields["given"] = "counts"


def _starting_point(now: Mapping[str, str]) -> dict[str, str]:
    """What Reset goes back to: in someone's post, its author's numbers; elsewhere, the scenario's."""
    opened = link.parse(now["opened"])
    if opened.get("embed") == "1" and opened.keys() & {*CELLS, *RATES, "scenario"}:
        return fields.from_link(opened)
    return fields.of_scenario(now["scenario"] or DEFAULT_SCENARIO)


def _pasting(turn: Turn) -> dict[str, Any]:
    from . import pasting  # Not needed to start.

    try:
        return pasting.context(turn)
    except InputError as error:
        turn.errors["pasted"] = error.message
        return {"readings": [], "pasted": None}


def _from_counts(turn: Turn, words: Vocabulary) -> Counts | None:
    usable = cells.read(turn)
    turn.context["digits"] = len(str(max(usable, default=0)))
    for cell in CELLS:
        if turn.fields[cell].strip().endswith("%"):
            turn.errors[cell] += " For percentages, choose “I have rates”."
    if len(usable) < len(CELLS):
        return None
    counts = Counts(*usable)
    ratio, prevalence = cost_fields.asked(turn)
    result = confusion.measure(counts, words, cost_ratio=ratio, prevalence=prevalence)
    elsewhere = result.at_prevalence
    if not turn.fields["prevalence"].strip():
        elsewhere = Population.of(counts, result.metrics, words, _EXAMPLE_PREVALENCE)
    studied = Rates.of(counts) if counts.has_both_classes else None
    if studied and prevalence:
        studied = studied._replace(prevalence=prevalence)
    _show(turn, result, studied)
    turn.context |= {
        "panels": cost_panels.draw(counts, words, result.costs, elsewhere),
        "f_beta": f_beta.at(turn.fields["beta"], counts),
        "is_about": False,
    }
    return counts


def _from_rates(turn: Turn, words: Vocabulary) -> Counts | None:
    is_typing = not RATES.keys().isdisjoint(turn.edited) or turn.action == "settle"
    if not is_typing and not any(turn.fields[name] for name in RATES):
        turn.fields |= fields.of_rates(_counts_to_start_from(turn))
    given = [_rate(turn, name) for name in RATES]
    if None in given:
        return None
    sensitivity, specificity, prevalence = given
    ratio = turn.parsed("cost", parse_ratio)
    result = rates.from_rates(sensitivity, specificity, prevalence=prevalence, cost_ratio=ratio, words=words)
    exact = result.rates.exact_counts()
    here = Population.of(exact, result.metrics, words, result.rates.prevalence)
    _show(turn, result, result.rates)
    turn.context |= {
        "panels": cost_panels.draw(exact, words, result.costs, here),
        "f_beta": f_beta.at(turn.fields["beta"], exact),
        "is_about": result.counts.positives != result.n * result.rates.prevalence,
    }
    return result.counts


def _counts_to_start_from(turn: Turn) -> Counts:
    """The rates begin as those of the matrix, if it has both."""
    with suppress(InputError):
        counts = Counts._make(parse_count(turn.fields[cell]) for cell in CELLS)
        if counts.has_both_classes:
            return counts
    return SCENARIOS[DEFAULT_SCENARIO].counts


def _rate(turn: Turn, name: str) -> Fraction | None:
    parse = parse_share if name == "base_rate" else rates.parse_rate
    if not turn.fields[name].strip():
        turn.errors[name] = f"The {RATES[name]} is empty. Type it as a percentage, with the % sign."
    return turn.parsed(name, partial(parse, what=RATES[name]))


def _show(turn: Turn, result: Confusion, studied: Rates | None) -> None:
    """The first screen keeps the summary and every warning. Which way the model leans is told beside the guide."""
    board = Scoreboard(result.counts, result.words, result.metrics, in_full=bool(turn.fields["intervals"]))
    turn.announcement = board.announcement()
    turn.context |= {
        "board": board,
        "findings": [finding for finding in result.findings if finding.kind not in findings.LEANINGS],
        "balance": [finding for finding in result.findings if finding.kind in findings.LEANINGS],
        "plan": _plan(turn.parsed("margin", rates.parse_margin), studied, board.words),
    }


def _plan(margin: Fraction | None, studied: Rates | None, words: Vocabulary) -> list[str]:
    if studied is None:
        return ["A plan needs both positives and negatives in the matrix."]
    return [plan_finding(studied, margin, studied.plan(margin), words).marked, PLAN_ASSUMES] if margin else []
