"""The fields of Your data, the options that they stand for, and those of them that a link to a sample holds."""

from collections.abc import Mapping

from ...errors import Answer
from ...words.rules import WORDS
from .. import cost_fields, link, moves, sharing
from . import samples

PANELS = ("reading", "result", "threshold", "groups", "compare", "probabilities", "mistakes")
SLIDER_STEPS = 200

FILES = ("file", "truth_file")
# `sheets` has a workbook's titles, one to a line, so that its menu outlives a sheet that cannot be read.
SOURCE = dict.fromkeys((*FILES, "sample", "sheets"), "")
# An empty field leaves that part of the reading to be worked out. `LISTS` hold one value to a line.
COLUMNS = ("truth", "predicted", "score", "count", "weight", "cluster", "id")
MEANING = ("positive", "predicted_positive", "labels", "score_is", "score_of", "lower_is_positive", "tags")
LISTS = ("where", "ignore")
READING = dict.fromkeys((*COLUMNS, *MEANING, *LISTS, "sheet", "decimal"), "")
THRESHOLD = {"cut": "", "usable_cut": "", "rule": "", "slider": str(SLIDER_STEPS // 2)} | moves.DEFAULTS
# The product assumes no cost until the user gives one.
RULES = {kind: words.example for kind, words in WORDS.items() if words.example} | {"cost_ratio": ""}
SETTING = cost_fields.DEFAULTS | dict.fromkeys(("beta", "require", "terms"), "")
BREAKDOWN = dict.fromkeys(("by", "rivals", "metric"), "")
# Before a rival's name: its threshold, and its direction. Before an option's: an answer that holds in Compare alone.
CUT_OF, LOWER_OF, IN_COMPARE = PREFIXES = ("cut:", "lower:", "compare:")
# Where the user is looking: the open panel, those that have been opened, the unfolded one, and what is half typed.
LOOKING = {"panel": "result", "seen": "", "unfolded": "", "new_where": "", "new_ignore": ""}
MINOR = LOOKING | sharing.DEFAULTS
DEFAULTS = SOURCE | READING | THRESHOLD | RULES | SETTING | BREAKDOWN | MINOR

# When a field changes, those that were chosen in the light of it start afresh.
_DEPENDENTS = {
    **dict.fromkeys(READING, tuple(moves.DEFAULTS)),
    **dict.fromkeys(
        ("predicted", "score", "positive", "score_is", "score_of", "lower_is_positive", "decimal"), tuple(THRESHOLD)
    ),
    "truth": ("positive", "score_of", *THRESHOLD),
    "sheet": (*(READING.keys() - {"sheet"}), *THRESHOLD, *BREAKDOWN),
}

_DERIVED = ("usable_cut", "slider", "cost_ratio", *moves.DEFAULTS)
# Each setting's name in a link.
_LINKED = {name: name for name in DEFAULTS if name not in (*SOURCE, *MINOR, *_DERIVED)} | {
    "cut": "threshold",
    "panel": "panel",
}
# A link leaves out what is empty, so a setting that the sample fills in and the user has emptied needs a mark.
_EMPTIED = "-"


def of_reading(fields: Mapping[str, str]) -> dict[str, object]:
    """The raw options that say how the file is to be read."""
    return {name: fields[name].splitlines() if name in LISTS else fields[name] for name in READING}


def answered(fields: Mapping[str, str], answer: Answer, prefix: str = "") -> dict[str, str]:
    """The fields that change when a question is given this answer."""
    changed = {}
    for option, value in answer:
        name = option if option in BREAKDOWN else prefix + option
        earlier = fields.get(name, "").splitlines() if option in LISTS else []
        changed[name] = "\n".join(dict.fromkeys([*earlier, value]))
    return changed


def outdated_by(changed: set[str]) -> dict[str, str]:
    outdated = {dependent for name in changed for dependent in _DEPENDENTS.get(name, ())} - changed
    return {name: DEFAULTS[name] for name in outdated}


def in_place_of(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Fields that leave nothing of the old work, not even a rival's threshold that the new file has no use for."""
    return dict.fromkeys(old, "") | dict(new) | {name: old[name] for name in sharing.DEFAULTS}


def of_sample(key: str) -> dict[str, str]:
    return DEFAULTS | samples.SAMPLES[key].fields | {"sample": key}


def to_link(fields: Mapping[str, str]) -> dict[str, str]:
    """A sample's name, and the settings that were changed. Of a user's file, a link holds nothing."""
    if not fields["sample"] or fields["truth_file"]:
        return {}
    start, state = of_sample(fields["sample"]), {"sample": fields["sample"]}
    for name, linked in _linked(fields).items():
        follows_rule = name == "cut" and fields["rule"]
        if fields[name] != start.get(name, "") and not follows_rule:
            state[linked] = fields[name] or _EMPTIED
    return state


def from_link(state: Mapping[str, str]) -> dict[str, str]:
    fields = of_sample(link.choice(state, "sample", samples.SAMPLES, ""))
    for name, linked in _linked(state).items():
        if linked in state:
            fields[name] = "" if state[linked] == _EMPTIED else state[linked]
    link.choice(fields, "panel", PANELS, "")
    link.choice(fields, "rule", ("", *WORDS), "")
    return fields


def _linked(given: Mapping[str, str]) -> dict[str, str]:
    return _LINKED | {name: name for name in sorted(given) if name.startswith(PREFIXES)}
