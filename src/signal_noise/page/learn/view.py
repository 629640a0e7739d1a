"""The Learn view: an editable matrix, and all that follows from it."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from ...analysis import confusion
from ...cases.typed import parse_count
from ...core.counts import CELLS, Counts
from ...present import cost_panels
from ...present.scoreboard import Scoreboard, type_size
from ...words import guide, vocabulary
from ...words.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, cost_fields, link, sharing
from ..turn import Turn

NAMES = ("positive", "negative")
# What a link and an undo step hold.
STATE = (*CELLS, "scenario", *NAMES, *cost_fields.DEFAULTS)
UNDO_STEPS = 30


def scenario_fields(key: str) -> dict[str, str]:
    return cells.filled(SCENARIOS[key].counts) | {"scenario": key} | dict.fromkeys(NAMES, "")


DEFAULTS = scenario_fields(DEFAULT_SCENARIO) | cost_fields.DEFAULTS | sharing.DEFAULTS
DEFAULTS |= {"undo": "", "rare": "yes", "costlier": "miss", "pasting": "", "pasted": "", "reading": ""}


def respond(turn: Turn) -> None:
    fields = turn.fields
    before = _state(fields)
    _act(turn)
    if fields["pasting"]:
        from . import pasting  # Not needed to start.

        turn.context = pasting.context(turn)
    if turn.action not in ("undo", "step") and before != _state(fields):
        fields["undo"] = " ".join([*fields["undo"].split()[1 - UNDO_STEPS :], link.query(before)])

    counts, words = cells.read(turn), _words(fields)
    turn.stale = len(counts) < len(CELLS)
    turn.context |= {
        "scenarios": SCENARIOS,
        "words": words,
        "board": None,
        "size": type_size(sum(counts)),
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
            turn.open_link(_from_link)
        case "scenario":
            fields |= scenario_fields(turn.argument)
        case "example":
            fields |= scenario_fields(turn.argument)
            turn.effect = {"focus": "learn-title"}
        case "reset":
            fields |= scenario_fields(fields["scenario"] or DEFAULT_SCENARIO)
        case "undo" if fields["undo"]:
            fields["undo"], _, last = fields["undo"].rpartition(" ")
            fields |= dict.fromkeys(STATE, "") | dict(parse_qsl(last))
        case "step":
            cells.step(turn)
        case "paste":
            fields["pasting"] = "" if fields["pasting"] else "on"
            turn.effect = {"focus": "learn-pasted"}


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


def _state(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields[name] for name in STATE}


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
