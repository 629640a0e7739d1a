"""The fields of Your data, and those of them that a link to a sample holds."""

from collections.abc import Mapping

from .. import link, moves, sharing
from . import comparing, samples, two_classes

# An empty field leaves that part of the reading to be worked out.
COLUMNS = ("truth", "predicted", "score", "count", "weight", "cluster", "decimal", "where", "ignore")
MEANING = ("positive", "predicted_positive", "labels", "score_is", "score_of", "lower")
READING = dict.fromkeys((*COLUMNS, "sheet", *MEANING), "")
FILES = ("file",)
MINOR = sharing.DEFAULTS
# `sheets` has a workbook's titles, one to a line, so that its menu outlives a sheet that cannot be read.
SOURCE = {"file": "", "sample": "", "sheets": ""}
DEFAULTS = SOURCE | READING | two_classes.DEFAULTS | comparing.DEFAULTS | MINOR

# When a field changes, those that were chosen in the light of it start afresh.
DEPENDENTS = {
    **dict.fromkeys(READING, tuple(moves.DEFAULTS)),
    **dict.fromkeys(("predicted", "score", "positive", "lower", "decimal"), tuple(two_classes.THRESHOLD)),
    "truth": ("positive", *two_classes.THRESHOLD),
    "sheet": (*COLUMNS, *MEANING, *two_classes.THRESHOLD),
}

# Each setting's name in a link.
_LINKED = {name: name for name in DEFAULTS if name not in (*SOURCE, *MINOR, *two_classes.DERIVED)} | {
    "cut": "threshold"
}
# A link leaves out what is empty, so a setting that the sample fills in and the user has emptied needs a mark.
_EMPTIED = "-"


def of_sample(key: str) -> dict[str, str]:
    return DEFAULTS | samples.SAMPLES[key].fields | {"sample": key}


def to_link(fields: Mapping[str, str]) -> dict[str, str]:
    """A sample's name, and the settings that were changed. Of a user's file, a link holds nothing."""
    if not fields["sample"]:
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
    return fields


def _linked(given: Mapping[str, str]) -> dict[str, str]:
    return _LINKED | {name: name for name in sorted(given) if name.startswith(comparing.TICKED)}
