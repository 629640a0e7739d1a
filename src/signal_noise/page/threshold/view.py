"""The Threshold view: a stated model's scores, and a line to move through them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...core import binormal
from ...core.hull import Hull
from ...core.sweep import Sweep
from ...present.scoreboard import Scoreboard
from ...present.tradeoff import Tradeoff
from ...words import costs, experiments, numbers
from ...words.experiments import AUCS, COST_RATIOS, EXPERIMENTS, RARITIES, SETTINGS, Setting
from ...words.moves import COIN, last_move, why_they_differ
from ...words.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, link, moves, sharing
from ..turn import Turn

# A slider's field holds the number of its stop; a link holds the stop's value, so that stops can be added.
STOPS: dict[str, list[str]] = {
    name: [str(stop) for stop in stops] for name, stops in (("auc", AUCS), ("one_in", RARITIES), ("cost", COST_RATIOS))
}


def _fields(setting: Setting) -> dict[str, str]:
    sliders = {name: str(stops.index(str(getattr(setting, name)))) for name, stops in STOPS.items()}
    return sliders | {"threshold": f"{setting.threshold:g}"} | moves.DEFAULTS


def _scenario_fields(key: str) -> dict[str, str]:
    return _fields(SETTINGS[key]) | {"scenario": key, "experiment": ""}


def _experiment_fields(key: str) -> dict[str, str]:
    return _fields(EXPERIMENTS[key].after) | {"scenario": experiments.SCENARIO, "experiment": key}


MINOR = sharing.DEFAULTS
DEFAULTS = _scenario_fields(DEFAULT_SCENARIO) | MINOR
PLACES = {"lesson": "#threshold-lesson"}


def respond(turn: Turn) -> None:
    fields = turn.fields
    _act(turn)
    setting = _setting(fields)
    sweep, tradeoff, hull = _model(setting.auc, setting.one_in)
    words = SCENARIOS[fields["scenario"]].words
    counts = sweep.at(setting.threshold)
    board = Scoreboard.of_headline(counts, words)
    moved_from = moves.track(turn, fields["threshold"])
    turn.context = _best_thresholds(sweep, tradeoff, hull, setting) | {
        "scenarios": SCENARIOS,
        "experiments": EXPERIMENTS,
        "stops": STOPS,
        "setting": setting,
        "board": board,
        "tradeoff": tradeoff,
        "miss_worth": costs.false_alarms(setting.cost),
        "cost": counts.cost(setting.cost),
        "move": moved_from and last_move(sweep.at(float(moved_from)), counts, words),
        "lesson_learnt": _lesson(fields["experiment"], setting, words),
    }
    turn.announcement = board.announcement()
    values = {name: str(getattr(setting, name)) for name in STOPS}
    experiment = fields["experiment"] if turn.context["lesson_learnt"] else ""
    sharing.respond(
        turn, values | {"threshold": fields["threshold"], "scenario": fields["scenario"], "experiment": experiment}
    )
    if turn.action == "learn":
        turn.go("learn", cells.linked(counts) | {"scenario": fields["scenario"], "cost": str(setting.cost)})


def _act(turn: Turn) -> None:
    fields = turn.fields
    setting = _setting(fields)
    match turn.action:
        case "open":
            turn.open_link(_from_link, PLACES)
        case "scenario":
            fields |= _scenario_fields(turn.argument)
        case "experiment":
            fields |= _experiment_fields(turn.argument)
        case "cheapest" | "best-f1":
            hull = _model(setting.auc, setting.one_in)[2]
            corner = hull.cheapest(setting.cost) if turn.action == "cheapest" else hull.best_f1()
            fields["threshold"] = f"{min(corner.threshold, 1):g}"
    if not {"auc", "one_in"}.isdisjoint(turn.edited):
        fields |= moves.DEFAULTS


def _setting(fields: Mapping[str, str]) -> Setting:
    auc, one_in, cost = (int(fields[name]) for name in STOPS)
    return Setting(AUCS[auc], RARITIES[one_in], COST_RATIOS[cost], float(fields["threshold"]))


@lru_cache(maxsize=8)
def _model(auc: float, one_in: int) -> tuple[Sweep, Tradeoff, Hull]:
    sweep = binormal.population(auc, one_in)
    return sweep, Tradeoff.of(sweep), Hull.of(sweep)


def _best_thresholds(sweep: Sweep, tradeoff: Tradeoff, hull: Hull, setting: Setting) -> dict[str, Any]:
    cheapest, best = min(hull.cheapest(setting.cost).threshold, 1), hull.best_f1().threshold
    at_cheapest, at_best, now = map(sweep.at, (cheapest, best, setting.threshold))
    least = numbers.amount(at_cheapest.cost(setting.cost))
    peak = numbers.percent(at_best.f1)
    return {
        "cheapest": cheapest,
        "best_f1": best,
        "why": COIN if setting.auc == 0.5 else why_they_differ(at_cheapest, at_best, setting.cost),
        "charts": [
            tradeoff.rates(setting.threshold, now, f"F1 peaks at {peak}, at threshold {best:.2f}."),
            tradeoff.roc(now, f"{setting.auc:g}"),
            tradeoff.precision_recall(now),
            tradeoff.cost(setting.threshold, now, setting.cost, f"The least is {least}, at threshold {cheapest:.2f}."),
        ],
    }


def _lesson(key: str, setting: Setting, words: Vocabulary) -> str:
    """An experiment's lesson, for as long as the controls are where it put them."""
    if not key or EXPERIMENTS[key].after != setting:
        return ""
    counts, cheapest = [], []
    for stage in (EXPERIMENTS[key].before, setting):
        sweep, _, hull = _model(stage.auc, stage.one_in)
        counts.append(sweep.at(stage.threshold))
        cheapest.append(hull.cheapest(stage.cost).threshold)
    return experiments.lesson(key, counts[0], counts[1], (cheapest[0], cheapest[1]), words)


def _from_link(state: Mapping[str, str]) -> dict[str, str]:
    scenario = link.choice(state, "scenario", SCENARIOS, DEFAULT_SCENARIO)
    experiment = link.choice(state, "experiment", ["", *EXPERIMENTS], "")
    fields = _fields(EXPERIMENTS[experiment].after if experiment else SETTINGS[scenario])
    if state.keys() & {*STOPS, "threshold"}:
        link.require(state, [*STOPS, "threshold"])
        fields |= {name: str(stops.index(link.choice(state, name, stops, ""))) for name, stops in STOPS.items()}
        steps = [f"{step / binormal.STEPS:{form}}" for step in range(binormal.STEPS + 1) for form in ("g", ".2f")]
        fields["threshold"] = link.choice(state, "threshold", steps, "")
    if experiment and _setting(fields) == EXPERIMENTS[experiment].after:
        return _experiment_fields(experiment)
    return fields | {"scenario": scenario, "experiment": ""}
