"""The Learn view: an editable matrix, and all that follows from it."""

from collections.abc import Mapping
from typing import Any

from ...analysis import confusion
from ...cases.typed import parse_count
from ...core.counts import CELLS, Counts
from ...core.metrics import HEADLINE
from ...errors import InputError
from ...present import cost_panels
from ...present.scoreboard import Scoreboard
from ...words import guide, vocabulary
from ...words.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, cost_fields, link, sharing
from ..turn import Turn

NAMES = ("positive", "negative")
# The parts that a link can ask to be shown. To focus a metric is to light it in the picture.
PLACES = {key: f"button[data-points-at={key}], [data-points-at={key}] button" for key in HEADLINE}
PLACES |= {"matrix": "#learn-title", "guide": "#learn-guide"}


def scenario_fields(key: str) -> dict[str, str]:
    return cells.filled(SCENARIOS[key].counts) | {"scenario": key} | dict.fromkeys(NAMES, "")


MINOR = {"rare": "yes", "costlier": "miss", "pasting": ""} | sharing.DEFAULTS
DEFAULTS = scenario_fields(DEFAULT_SCENARIO) | cost_fields.DEFAULTS | {"pasted": "", "reading": ""} | MINOR


def respond(turn: Turn) -> None:
    fields = turn.fields
    _act(turn)
    if fields["pasting"]:
        turn.context = _pasting(turn)

    counts, words = cells.read(turn), _words(fields)
    turn.stale = len(counts) < len(CELLS)
    turn.context |= {
        "scenarios": SCENARIOS,
        "words": words,
        "board": None,
        "digits": len(str(max(counts, default=0))),
        "guide": guide,
        "advice": guide.advise(fields["rare"] == "yes", fields["costlier"]),
    }
    if not turn.stale:
        _score(turn, counts, words)
    sharing.respond(turn, None if turn.stale else _link_state(fields, counts))


def _act(turn: Turn) -> None:
    fields = turn.fields
    match turn.action:
        case "open":
            turn.open_link(_from_link, PLACES)
        case "scenario":
            fields |= scenario_fields(turn.argument)
        case "example":
            fields |= scenario_fields(turn.argument)
            turn.effect = {"focus": "learn-title"}
        case "reset":
            fields |= _starting_point(fields)
        case "step":
            cells.step(turn)
        case "paste":
            fields["pasting"] = "" if fields["pasting"] else "on"
            turn.effect = {"focus": "learn-pasted"}


def _starting_point(fields: Mapping[str, str]) -> dict[str, str]:
    """What Reset goes back to: in someone's post, its author's numbers; elsewhere, the scenario's."""
    opened = link.parse(fields["opened"])
    if opened.get("embed") == "1" and opened.keys() & {*CELLS, "scenario"}:
        return _from_link(opened)
    return scenario_fields(fields["scenario"] or DEFAULT_SCENARIO)


def _pasting(turn: Turn) -> dict[str, Any]:
    from . import pasting  # Not needed to start.

    try:
        return pasting.context(turn)
    except InputError as error:
        turn.errors["pasted"] = error.message
        return {"readings": [], "pasted": None}


def _score(turn: Turn, counts: list[int], words: Vocabulary) -> None:
    ratio, prevalence = cost_fields.asked(turn)
    result = confusion.measure(Counts(*counts), words, cost_ratio=ratio, prevalence=prevalence)
    board = Scoreboard(result.counts, words, result.metrics)
    drawn = cost_panels.draw(result.counts, words, result.costs, result.at_prevalence)
    turn.context |= {"result": result, "board": board, "panels": drawn}
    turn.announcement = board.announcement()


def _link_state(fields: Mapping[str, str], counts: list[int]) -> dict[str, str]:
    changed = {name: fields[name] for name in cost_fields.DEFAULTS if fields[name] != DEFAULTS[name]}
    return cells.linked(counts) | {name: fields[name] for name in ("scenario", *NAMES)} | changed


def _from_link(state: Mapping[str, str]) -> dict[str, str]:
    scenario = link.choice(state, "scenario", ["", *SCENARIOS], "")
    extras = {name: state.get(name, DEFAULTS[name]) for name in (*NAMES, *cost_fields.DEFAULTS)}
    if scenario and not any(cell in state for cell in CELLS):
        return scenario_fields(scenario) | extras
    link.require(state, CELLS)
    return cells.filled(parse_count(state[cell]) for cell in CELLS) | extras | {"scenario": scenario}


def _words(fields: Mapping[str, str]) -> Vocabulary:
    positive, negative = (fields[name].strip() for name in NAMES)
    if positive or negative or not fields["scenario"]:
        return vocabulary.named(positive, negative)
    return SCENARIOS[fields["scenario"]].words
