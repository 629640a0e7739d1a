"""Reading: the file's first rows, each column's role, and every decision with its ground."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ....analysis.evaluation import Evaluation
from ....analysis.rows import first_outcomes
from ....analysis.run import interpreted
from ....cases.decision import Decision
from ....errors import InputError
from ....sources.options import NONE
from ....sources.roles import Roles
from ....sources.source import Source
from ....words.prose import listed, quoted
from ...turn import Turn
from .. import own_rows
from ..fields import COLUMNS, LISTS
from ..options import OPTIONS, Words
from ..study import Reading, Study

T = TypeVar("T")

FIRST_ROWS = 5
MOST_LABELS = 1000
# Before a column's name: the menu of its role. It holds no state, as the roles' own fields do that.
ROLE_OF = "role:"
UNUSED = "unused"
ROLES = {
    "truth": "Truth",
    "predicted": "Prediction",
    "score": "Score",
    "by": "Group",
    "id": "Id",
    "count": "Count",
    "weight": "Weight",
    "cluster": "Cluster",
    UNUSED: "No role",
}
# These are on the first screen even where nothing was decided about them.
_ALWAYS = ("truth", "predicted", "score", "positive")


class Setting(NamedTuple):
    """One option. `found` says what holds while it is left to be worked out."""

    name: str
    words: Words
    values: Sequence[str]
    found: str
    decisions: list[Decision]
    is_in_play: bool


class Preview(NamedTuple):
    source: Source
    # Each column that is shown, with its role; and under each row's place, its cells and what it counts as.
    roles: dict[str, str]
    rows: dict[int, list[str]]
    outcomes: Mapping[int, str]


def context(study: Study) -> dict[str, Any]:
    roles = study.reading.roles()
    outputs = listed(map(quoted, filter(None, (roles.predicted, *roles.scores))), most=2)
    headline = f"The truth is in {quoted(roles.truth)}, and the model’s output is in {outputs}."
    return {"headline": headline} | of_file(study.reading.turn, study.reading, study)


def of_file(turn: Turn, reading: Reading | None, study: Study | None) -> dict[str, Any]:
    """As much as is known, which is less while a question is open."""
    values: dict[str, Sequence[str]] = {}
    if "\n" in turn.fields["sheets"]:
        values["sheet"] = turn.fields["sheets"].splitlines()
    preview = reading and _preview(reading, study)
    if reading and preview:
        values |= _values(reading, preview.source)
    roles = reading and _if_known(reading.roles)
    decisions = study.result.meaning if study else roles.decisions if roles else ()
    unset = _unset(preview, roles, study)
    settings = [_setting(name, values[name], decisions, unset, turn.fields) for name in OPTIONS if name in values]
    return {"preview": preview, "settings": settings, "ROLES": ROLES, "ROLE_OF": ROLE_OF, "LISTS": LISTS}


def with_roles_given(turn: Turn, edits: Mapping[str, str]) -> dict[str, str]:
    """The edits, with each choice from a column's menu, `old>new`, turned into changes to the roles' own fields."""
    changed = {}
    for name, value in edits.items():
        if not name.startswith(ROLE_OF):
            changed[name] = value
            continue
        del turn.fields[name]
        old, _, new = value.partition(">")
        if old in ROLES.keys() - {UNUSED}:
            changed[old] = NONE if new == UNUSED and NONE in OPTIONS.get(old, Words("")).values else ""
        if new in ROLES.keys() - {UNUSED}:
            changed[new] = name.removeprefix(ROLE_OF)
    return changed


def _preview(reading: Reading, study: Study | None) -> Preview:
    source = _if_known(reading.source) or reading.inputs.predictions.source
    fields, roles = reading.turn.fields, _if_known(reading.roles)
    role_of = {fields[role]: role for role in ("by", *COLUMNS)} | (_by_column(roles) if roles else {})
    role_of |= {d.value: "id" for d in study.result.meaning if d.what == "id"} if study else {}
    first = source.names[: own_rows.MOST_COLUMNS]
    names = [*first, *(name for name in source.names[len(first) :] if role_of.get(name, "score") != "score")]
    places = [source.place(row) for row in range(min(FIRST_ROWS, source.size))]
    rows = reading.workspace.remember("first rows", (source, names), lambda: own_rows.at(source, places, names))
    return Preview(source, {name: role_of.get(name, UNUSED) for name in names}, rows, _outcomes(study) if study else {})


def _by_column(roles: Roles) -> dict[str, str]:
    single = {"truth": roles.truth, "predicted": roles.predicted}
    single |= {"count": roles.frequency, "weight": roles.weight, "cluster": roles.cluster}
    return dict.fromkeys(roles.scores, "score") | {column: role for role, column in single.items() if column}


def _outcomes(study: Study) -> dict[int, str]:
    reading, request, result, _ = study
    return reading.workspace.remember("outcomes", result, lambda: first_outcomes(reading.cases(), request, FIRST_ROWS))


def _values(reading: Reading, source: Source) -> dict[str, Sequence[str]]:
    """What each option can be set to. One that cannot apply is left out, unless it is set and so must be undone."""
    values: dict[str, Sequence[str]] = {name: [*OPTIONS[name].values, *source.names] for name in COLUMNS}
    values |= {name: list(OPTIONS[name].values) for name in ("labels", "tags", "decimal")}
    values |= dict.fromkeys(LISTS, ())
    if cases := _if_known(reading.cases):
        known = _if_known(lambda: interpreted(cases, reading.request).labels)
        labels = values["positive"] = list(filter(None, (known or cases.truth.spellings)[:MOST_LABELS]))
        [output] = cases.outputs
        if output.predicted:
            values["predicted_positive"] = list(filter(None, output.predicted.spellings[:MOST_LABELS]))
        if output.scores:
            values |= {"score_is": list(OPTIONS["score_is"].values), "score_of": labels, "lower_is_positive": ["yes"]}
    return {name: () for name in OPTIONS if reading.turn.fields[name] and name != "sheet"} | values


def _unset(preview: Preview | None, roles: Roles | None, study: Study | None) -> dict[str, str]:
    """What holds of the options that no decision names."""
    found = {"lower_is_positive": OPTIONS["lower_is_positive"].value("")}
    if preview and preview.source.sheet:
        found["sheet"] = preview.source.sheet
    if roles:
        found |= {name: OPTIONS[name].value(NONE) for name in COLUMNS if NONE in OPTIONS[name].values}
    if study and not isinstance(study.result, Evaluation):
        found["positive"] = "each in turn"
    return found


def _setting(
    name: str, values: Sequence[str], every: Sequence[Decision], unset: Mapping[str, str], fields: Mapping[str, str]
) -> Setting:
    words, chosen = OPTIONS[name], fields[name]
    decisions = [decision for decision in every if decision.what == name]
    found = words.value(decisions[0].value) if decisions else unset.get(name, words.unset)
    if chosen:
        found = words.values.get("", words.unset)
        values = values if chosen in values or name in LISTS else [*values, chosen]
    turns_scores = name == "lower_is_positive" and any(decision.what == "score_is" for decision in every)
    is_in_play = bool(decisions or chosen) or turns_scores or name in (*_ALWAYS, "sheet")
    return Setting(name, words, values, found, decisions, is_in_play)


def _if_known(work: Callable[[], T]) -> T | None:
    with suppress(InputError):
        return work()
    return None
