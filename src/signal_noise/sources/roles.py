"""Which column is the truth, and which hold the model's output: by name, then by content, and never by order."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, NoReturn

from ..cases import labels
from ..cases.labels import PERHAPS_MISSING
from ..errors import InputError
from ..words.prose import listed, quoted
from . import candidates, names, numerals
from .options import Options
from .profile import Profile
from .table import Table

# Declines a column that would otherwise be found.
NONE = "none"
_QUESTIONS = {
    "truth": "Which column holds the truth?",
    "predicted": "Which column holds the model’s label?",
    "score": "Which column holds the model’s score?",
}


class Roles(NamedTuple):
    truth: str
    predicted: str | None
    # Each score column, with the key of the class that it names.
    scores: dict[str, str | None]
    frequency: str | None


class Finder:
    """Gives each role to the column that the user named, or else to its only candidate; or asks."""

    def __init__(self, table: Table, options: Options, reserved: Iterable[str] = ()) -> None:
        """`reserved` columns already have a role elsewhere."""
        self.table, self.decimal = table, options.decimal
        self.asked = {
            role: self.named(getattr(options, role), role) for role in ("truth", "predicted", "score", "count")
        }
        taken = [name for name in (*self.asked.values(), *reserved) if name]
        if twice := [name for name in taken if taken.count(name) > 1]:
            raise InputError(f"{quoted(twice[0])} is given for two roles. Each needs a column of its own.")
        self.free = [name for name in table.names if name not in taken]
        self._profiles = {name: Profile(table, name) for name in table.names}

    def named(self, given: str | None, role: str) -> str | None:
        """The column that the user means; empty where they declined one, and None where they did not say."""
        if given is None:
            return None
        columns = self.table.names
        if given in columns:
            return given
        if len(alike := [name for name in columns if labels.key_of(name) == labels.key_of(given)]) == 1:
            return alike[0]
        if given.lower() == NONE and role != "truth":
            return ""
        if given.isdecimal() and len(given) < 9 and 1 <= int(given) <= len(columns):
            return columns[int(given) - 1]
        raise InputError(
            f"There is no column {quoted(given)}. The columns are {listed(map(quoted, columns), most=30)}.",
            role,
            columns,
        )

    def profile(self, name: str) -> Profile:
        return self._profiles[name]

    def roles(self) -> Roles:
        if len(self.table.names) < 2:
            raise InputError(
                "Only one column was found. It takes two, the truth and the model’s output, separated by commas, "
                "semicolons or tabs."
            )
        truth, frequency = self.truth, self.frequency
        predicted = self._settle("predicted", self.label_candidates, unless="score")
        scores = self._scores(beside_labels=bool(predicted))
        if not predicted and not scores:
            predicted, scores = self._output_by_content()
        return Roles(truth, predicted, scores, frequency)

    @cached_property
    def truth(self) -> str:
        if asked := self.asked["truth"]:
            return asked
        given_labels = self.profile(self.asked["predicted"]) if self.asked["predicted"] else None
        found = [p.name for p in candidates.for_truth(self._free_profiles(), given_labels)]
        if len(found) != 1:
            _ask("truth", found or self.free)
        self.free.remove(found[0])
        return found[0]

    @cached_property
    def frequency(self) -> str | None:
        """Never taken unasked, and never passed over in silence."""
        if self.asked["count"] is not None:
            return self.asked["count"] or None
        if found := candidates.for_count(self._free_profiles(), list(self._profiles.values())):
            raise InputError(
                f"{quoted(found[0].name)} looks like a count. Does each row stand for that many cases? "
                f"If so, choose it; if each row is one case, choose {NONE}.",
                "count",
                [*(p.name for p in found), NONE],
            )
        return None

    @cached_property
    def label_candidates(self) -> list[str]:
        """Columns that are named as predicted labels, and hold labels."""
        truth = self.profile(self.truth)
        others = [p for p in self._free_profiles() if p.name not in self.score_candidates]
        return [p.name for p in candidates.for_labels(others, truth)]

    @cached_property
    def score_candidates(self) -> dict[str, str | None]:
        """Columns that are named as scores, and hold numbers; each with the class that it names."""
        truth = self.profile(self.truth)
        classes = {name: self._class_in(name) for name in self.free}
        return {
            name: of_class
            for name, of_class in classes.items()
            if candidates.holds_scores(self.profile(name), truth, names_a_class=of_class is not None)
        }

    def _free_profiles(self) -> list[Profile]:
        return list(map(self.profile, self.free))

    def _class_in(self, name: str) -> str | None:
        return names.class_in(name, self.profile(self.truth).all_keys) if self.table.has_header else None

    def _settle(self, role: str, found: Sequence[str], unless: str) -> str | None:
        """The one candidate. Of several, the user must choose, `unless` they have named the other kind of output."""
        if self.asked[role] is not None:
            return self.asked[role] or None
        if len(found) > 1 and not self.asked[unless]:
            _ask(role, found)
        return found[0] if len(found) == 1 else None

    def _scores(self, beside_labels: bool) -> dict[str, str | None]:
        if (asked := self.asked["score"]) is not None:
            return {asked: self._class_in(asked)} if asked else {}
        found = self.score_candidates
        # A `credit_score` is more likely one of the model's inputs, if anything else can be its output.
        likely = {
            name: of_class
            for name, of_class in found.items()
            if (of_class and names.says_score(name)) or names.is_plain(name) or self.profile(name).in_unit_range
        }
        if beside_labels or any(map(names.is_plain, likely)):
            found = likely
        if family := self._score_for_each_class(found, beside_labels):
            return family
        usable = [name for name in found if not beside_labels or candidates.adds_to_labels(self.profile(name))]
        name = self._settle("score", usable, unless="predicted")
        return {name: found[name]} if name else {}

    def _score_for_each_class(self, found: dict[str, str | None], beside_labels: bool) -> dict[str, str | None]:
        """Empty unless that is what the columns are. A class may have a score and be absent from the truth."""
        by_class = {name: key for name, key in found.items() if key is not None}
        if len(by_class) < 2 or len(set(by_class.values())) < len(by_class):
            return {}
        family = names.siblings(by_class, self.free, self.profile(self.truth).all_keys)
        if len(family) == 2:
            # `score_0` and `score_1` may as well be two models.
            return dict(family) if len(found) == 2 and self._are_complements(*family) else {}
        if not beside_labels:
            self._check_every_class_is_scored(family)
        return dict(family)

    def _are_complements(self, *pair: str) -> bool:
        first, second = (numerals.read_scores(self.table, name, self.decimal).values[:200] for name in pair)
        return not any(abs(a + b - 1) > 0.02 and abs(a + b - 100) > 2 for a, b in zip(first, second))

    def _check_every_class_is_scored(self, family: dict[str, str]) -> None:
        unscored = self.profile(self.truth).all_keys - set(family.values()) - PERHAPS_MISSING
        if not unscored:
            return
        truth = labels.Labels.of(self.truth, self.table.blocks(self.truth))
        row = truth.mask(labels.key_of(spelling) in unscored for spelling in truth.spellings).rows(1)[0]
        raise InputError(
            f"{self.table.where(row)} has the class {quoted(truth.spellings[truth.codes[row]])}, which has no "
            "score column where other classes do. Correct it, add its column, or evaluate one score alone.",
            "score",
            family,
        )

    def _output_by_content(self) -> tuple[str | None, dict[str, str | None]]:
        truth = self.profile(self.truth)
        possible = candidates.for_output(self._free_profiles())
        labelled = [p.name for p in possible if self.asked["predicted"] is None and p.shares_labels(truth)]
        scored = [p.name for p in possible if self.asked["score"] is None and p.is_numeric and p.name not in labelled]
        if len(labelled + scored) == 1:
            return (labelled[0], {}) if labelled else (None, {scored[0]: None})
        if scored:
            _ask("score", scored + labelled)
        return _ask("predicted", labelled or self.free)


def _ask(role: str, choices: Sequence[str]) -> NoReturn:
    could_be = f" It could be {listed(map(quoted, choices), 'or', most=20)}." if choices else ""
    raise InputError(_QUESTIONS[role] + could_be, role, choices)
