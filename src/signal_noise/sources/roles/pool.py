"""A source's columns while roles are being given out, and the record of each role's ground."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...cases.decision import Decision, Ground
from ...cases.labels import key_of
from ...errors import Answer, InputError
from ...words.prose import listed, quoted
from ..options import NONE, Options
from ..source import Source
from .profile import Profile

_ROLES = ("truth", "predicted", "score", "count", "weight", "cluster")
_QUESTIONS = {
    "truth": "Which column holds the truth?",
    "predicted": "Which column holds the model’s label?",
    "score": "Which column holds the model’s score?",
}
_SENTENCES: dict[tuple[str, Ground], str] = {
    ("truth", "chosen"): "The truth is in {}, as you chose.",
    ("truth", "stated"): "The truth is in {}, as its name says.",
    ("truth", "only_fit"): "The truth is in {}: no other column could hold it.",
    ("predicted", "chosen"): "The predicted labels are in {}, as you chose.",
    ("predicted", "stated"): "The predicted labels are in {}, as its name says.",
    ("predicted", "only_fit"): "The predicted labels are in {}: no other column could hold them.",
    ("score", "chosen"): "The scores are in {}, as you chose.",
    ("score", "stated"): "The scores are in {}, as the header says.",
    ("score", "only_fit"): "The scores are in {}: no other column could hold them.",
    ("count", "chosen"): "Each row stands for the number of cases in {}, as you chose.",
    ("weight", "chosen"): "Each row has the sampling weight in {}, as you chose.",
    ("cluster", "chosen"): "Rows with the same value in {} belong together, as you chose.",
    ("cluster", "stated"): "Rows with the same value in {} belong together, as its name says.",
}


class Pick(NamedTuple):
    """The columns that play a role, and the ground for it. Only scores may be several."""

    columns: Sequence[Profile]
    ground: Ground

    def decision(self, role: str) -> Decision:
        found = [column.name for column in self.columns]
        sentence = _SENTENCES[role, self.ground].format(listed(map(quoted, found), most=3))
        return Decision(role, ", ".join(found), self.ground, sentence)


class Pool:
    def __init__(self, source: Source, options: Options, reserved: Iterable[str] = ()) -> None:
        """`reserved` columns already have a role elsewhere."""
        self.source, self.options = source, options
        ignored = frozenset(map(key_of, options.ignore))
        self.profiles = {name: Profile(source, name, ignored) for name in source.names}
        self._asked = {role: column_named(source, getattr(options, role), role) for role in _ROLES}
        taken = [name for name in (*self._asked.values(), *reserved) if name]
        if twice := [name for name in taken if taken.count(name) > 1]:
            raise InputError(f"{quoted(twice[0])} is given for two roles. Each needs a column of its own.")
        self.free = [column for name, column in self.profiles.items() if name not in taken]

    def is_open(self, role: str) -> bool:
        """Whether the user has neither chosen a column for the role, nor declined it."""
        return self._asked[role] is None

    def chosen(self, role: str) -> Profile | None:
        return self.profiles.get(self._asked[role] or "")

    def take(self, pick: Pick) -> Pick:
        taken = set(pick.columns)
        self.free = [column for column in self.free if column not in taken]
        return pick


def column_named(source: Source, given: str | None, option: str) -> str | None:
    """The column that the user means; empty where they declined one, and None where they did not say."""
    columns = source.names
    if given is None or given in columns:
        return given
    if len(alike := [name for name in columns if key_of(name) == key_of(given)]) == 1:
        return alike[0]
    if given.lower() == NONE and option != "truth":
        return ""
    if given.isdecimal() and len(given) < 9 and 1 <= int(given) <= len(columns):
        return columns[int(given) - 1]
    known = listed(map(quoted, columns), most=30)
    raise InputError(f"There is no column {quoted(given)}. The columns are {known}.", option, columns)


def answers(role: str, columns: Iterable[Profile], instead_of: str = "") -> list[Answer]:
    """Each gives the role to one column, and declines any column for the role that it comes `instead_of`."""
    declined = ((instead_of, NONE),) if instead_of else ()
    return [((role, column.name), *declined) for column in columns]


def which_column(role: str, columns: Sequence[Profile], why: str = "", others: Iterable[Answer] = ()) -> InputError:
    """`why` is a sentence that leads up to the question."""
    choices = [column.name for column in columns]
    could_be = f"It could be {listed(map(quoted, choices), 'or', most=20)}." if choices else ""
    return InputError(" ".join(filter(None, (why, _QUESTIONS[role], could_be))), role, choices, others)
