"""The Learn view: an editable matrix, and all that follows from it."""

from collections.abc import Mapping
from contextlib import suppress

from ..analysis.confusion import Confusion
from ..analysis.quantities import parse_count
from ..core.counts import CELLS, MAX_COUNT
from ..errors import InputError
from ..explain import glossary, guide, vocabulary
from ..explain.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ..explain.vocabulary import Vocabulary
from ..read import link
from . import panels
from .scoreboard import Scoreboard, type_size
from .turn import Turn

NAMES = ("positive", "negative")
# What a link and an undo step hold.
STATE = (*CELLS, "scenario", *NAMES, *panels.DEFAULTS)
UNDO_STEPS = 30


def scenario_fields(key: str) -> dict[str, str]:
    counts = {cell: f"{count:,}" for cell, count in zip(CELLS, SCENARIOS[key].counts)}
    return counts | {"scenario": key} | dict.fromkeys(NAMES, "")


DEFAULTS = scenario_fields(DEFAULT_SCENARIO) | panels.DEFAULTS | {"undo": "", "rare": "yes", "costlier": "miss"}


def respond(turn: Turn) -> None:
    fields = turn.fields
    _act(turn)
    counts = {}
    for cell in CELLS:
        try:
            counts[cell] = parse_count(fields[cell])
        except InputError as error:
            turn.errors[cell] = f"{glossary.OUTCOMES[cell][0].capitalize()}s: {error}"
    turn.stale = len(counts) < len(CELLS)
    words = _words(fields)
    turn.context = {
        "scenarios": SCENARIOS,
        "words": words,
        "board": None,
        "size": type_size(sum(counts.values())),
        "guide": guide,
        "advice": guide.advise(fields["rare"] == "yes", fields["costlier"]),
    }
    if turn.stale:
        return
    ratio, prevalence = panels.asked(turn)
    tp, fp, fn, tn = counts.values()
    result = Confusion(tp=tp, fp=fp, fn=fn, tn=tn, cost_ratio=ratio, prevalence=prevalence, words=words)
    board = Scoreboard(result.counts, words, result.metrics)
    turn.context |= {"result": result, "board": board}
    turn.context["panels"] = panels.draw(result.counts, words, result.costs, result.at_prevalence)
    turn.announcement = board.announcement()
    if turn.action == "copy-link":
        turn.copy_link(_state(fields) | {cell: str(count) for cell, count in counts.items()})


def _act(turn: Turn) -> None:
    fields = turn.fields
    before = _state(fields)
    match turn.action:
        case "open":
            turn.open_link(_from_link)
        case "scenario" | "example":
            fields |= scenario_fields(turn.argument)
            if turn.action == "example":
                turn.effect = {"focus": "learn-title"}
        case "reset":
            fields |= scenario_fields(fields["scenario"] or DEFAULT_SCENARIO)
        case "undo" if fields["undo"]:
            fields["undo"], _, last = fields["undo"].rpartition(" ")
            fields |= dict.fromkeys(STATE, "") | link.parse(last)
            return
        case "step":
            step_cell(turn)
            return
    if before != _state(fields):
        fields["undo"] = " ".join([*fields["undo"].split()[1 - UNDO_STEPS :], link.query(before)])


def step_cell(turn: Turn) -> None:
    """Move the count named in the action up or down. Text that is no count stays as it is."""
    name, _, step = turn.argument.partition(":")
    with suppress(InputError):
        count = parse_count(turn.fields[name].strip() or 0) + int(step)
        turn.fields[name] = f"{min(max(count, 0), MAX_COUNT):,}"


def _state(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields[name] for name in STATE}


def _from_link(state: Mapping[str, str]) -> dict[str, str]:
    scenario = link.choice(state, "scenario", ["", *SCENARIOS], "")
    extras = {name: state.get(name, DEFAULTS[name]) for name in (*NAMES, *panels.DEFAULTS)}
    if scenario and not any(cell in state for cell in CELLS):
        return scenario_fields(scenario) | extras
    link.require(state, CELLS)
    return {cell: f"{parse_count(state[cell]):,}" for cell in CELLS} | extras | {"scenario": scenario}


def _words(fields: Mapping[str, str]) -> Vocabulary:
    positive, negative = (fields[name].strip() for name in NAMES)
    if positive or negative or not fields["scenario"]:
        return vocabulary.named(positive, negative)
    return SCENARIOS[fields["scenario"]].words
