"""Learn's fields: where they start, and how a link holds them."""

from collections.abc import Mapping

from ...cases.typed import parse_count
from ...core.counts import CELLS, Counts
from ...core.rates import Rates
from ...words import vocabulary
from ...words.rates import given
from ...words.scenarios import DEFAULT_SCENARIO, SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, cost_fields, link, sharing
from . import f_beta

NAMES = ("positive", "negative")
# Each rate's field, and its name in a link and in a message. The field `prevalence` belongs to the counts.
RATES = {"sensitivity": "sensitivity", "specificity": "specificity", "base_rate": "prevalence"}
# What a link holds only once the reader has changed it.
_OPTIONAL = cost_fields.DEFAULTS | {"margin": "5%", "intervals": ""}


def of_scenario(key: str) -> dict[str, str]:
    return cells.filled(SCENARIOS[key].counts) | {"scenario": key} | dict.fromkeys((*NAMES, *RATES), "")


def of_rates(counts: Counts) -> dict[str, str]:
    return dict(zip(RATES, map(given, Rates.of(counts))))


MINOR = {"rare": "yes", "costlier": "miss", "pasting": "", "intervals": ""} | f_beta.DEFAULTS | sharing.DEFAULTS
DEFAULTS = of_scenario(DEFAULT_SCENARIO) | _OPTIONAL | {"given": "counts", "pasted": "", "reading": ""} | MINOR


def words(fields: Mapping[str, str]) -> Vocabulary:
    positive, negative = (fields[name].strip() for name in NAMES)
    if positive or negative or not fields["scenario"]:
        return vocabulary.named(positive, negative)
    return SCENARIOS[fields["scenario"]].words


def to_link(fields: Mapping[str, str], counts: Counts) -> dict[str, str]:
    names = {name: fields[name] for name in ("scenario", *NAMES)}
    changed = {name: fields[name] for name, default in _OPTIONAL.items() if fields[name] != default}
    if fields["given"] != "rates":
        return cells.linked(counts) | names | changed
    changed.pop("prevalence", None)
    return {linked: fields[name] for name, linked in RATES.items()} | names | changed


def from_link(state: Mapping[str, str]) -> dict[str, str]:
    scenario = link.choice(state, "scenario", ["", *SCENARIOS], "")
    fields = of_scenario(scenario or DEFAULT_SCENARIO) | {"scenario": scenario, "given": "counts"}
    fields |= {name: state.get(name, DEFAULTS[name]) for name in (*NAMES, *_OPTIONAL)}
    fields["intervals"] = link.choice(state, "intervals", ["", "on"], "")
    has_counts = not state.keys().isdisjoint(CELLS)
    if not has_counts and not state.keys().isdisjoint(["sensitivity", "specificity"]):
        link.require(state, RATES.values())
        return fields | {name: state[linked] for name, linked in RATES.items()} | {"given": "rates", "prevalence": ""}
    if has_counts or not scenario:
        link.require(state, CELLS)
        fields |= cells.filled(parse_count(state[cell]) for cell in CELLS)
    return fields
