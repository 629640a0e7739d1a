"""Which column is the truth, and which hold the model's output: by name, then by content, and never by order."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, NoReturn

from ..analysis import labels
from ..analysis.labels import PERHAPS_MISSING
from ..errors import InputError
from ..explain.prose import listed, quoted
from . import names, numerals
from .table import Table

# Declines a column that would otherwise be found.
NONE = "none"


class Options(NamedTuple):
    """What the user has said about a file. A column is a name, or a position from 1."""

    truth: str | None = None
    predicted: str | None = None
    score: str | None = None
    count: str | None = None  # type: ignore[assignment]
    decimal: str | None = None


class Roles(NamedTuple):
    truth: str
    predicted: str | None
    # Each score column, with the key of the class that it names.
    scores: dict[str, str | None]
    frequency: str | None


class Profile:
    """What a sample of a column holds."""

    def __init__(self, table: Table, name: str) -> None:
        self.name = name
        cells = table.sample(name)
        spellings = labels.without_weka_numbers([cell.strip() for cell in set(cells)])
        self.keys = set(map(labels.key_of, spellings)) - {labels.BLANK}
        values = self.keys - PERHAPS_MISSING
        numbers = [key for key in values if numerals.is_numeral(key)]
        self.is_numeric = 2 * len(numbers) > len(values) or (len(numbers) > 0 and len(values) - len(numbers) == 1)
        self.has_fractions = any(map(labels.is_fraction, numbers))
        self.in_unit_range = self.has_fractions and all(
            key[0] in "0." or key == "1" or "e-" in key or "%" in key for key in numbers
        )
        whole = sorted(int(key) for key in numbers if key.isdecimal())
        counts_up = len(whole) == len(cells) > 4 and whole[-1] - whole[0] == table.size - 1
        self.is_id = names.says_id(name) or counts_up or (len(values) == len(cells) > 4 and not self.is_numeric)
        self.is_pair = len(values) == 2 and not self.has_fractions

    def shares_labels(self, other: "Profile") -> bool:
        mine, theirs = self.keys - PERHAPS_MISSING, other.keys - PERHAPS_MISSING
        return 2 * len(mine & theirs) >= max(len(mine), len(theirs), 1) and (
            len(theirs) > 2 or not self.is_numeric or mine <= theirs or len(theirs) < 2
        )


class Finder:
    def __init__(self, table: Table, options: Options, reserved: Iterable[str] = ()) -> None:
        """`reserved` columns already have a role elsewhere."""
        self.table = table
        self.asked = {
            role: self.named(getattr(options, role), role) for role in ("truth", "predicted", "score", "count")
        }
        taken = [name for name in (*self.asked.values(), *reserved) if name]
        if twice := [name for name in taken if taken.count(name) > 1]:
            raise InputError(f"{quoted(twice[0])} is given for two roles. Each needs a column of its own.")
        self.free = [name for name in table.names if name not in taken]
        self._profiles: dict[str, Profile] = {}

    def named(self, given: str | None, role: str) -> str | None:
        """The column that the user means; empty where they declined one, and None where they did not say."""
        if given is None:
            return None
        columns = self.table.names
        alike = [name for name in columns if labels.key_of(name) == labels.key_of(given)]
        if given in columns or len(alike) == 1:
            return given if given in columns else alike[0]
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
        if name not in self._profiles:
            self._profiles[name] = Profile(self.table, name)
        return self._profiles[name]

    def roles(self) -> Roles:
        if len(self.table.names) < 2:
            raise InputError(
                "Only one column was found. It takes two, the truth and the model’s output, separated by commas, "
                "semicolons or tabs."
            )
        truth, frequency = self.truth, self.frequency
        predicted = self._settle("predicted", self.label_candidates, "score")
        scores = self._scores(bool(predicted))
        if not predicted and not scores:
            predicted, scores = self._by_content()
        return Roles(truth, predicted, scores, frequency)

    @cached_property
    def truth(self) -> str:
        if asked := self.asked["truth"]:
            return asked
        plainly = [name for name in self.free if names.says_truth(name)]
        candidates = (
            [name for name in plainly if names.is_plain(name)]
            or [name for name in plainly if not self.profile(name).has_fractions]
            or self._truth_by_content()
        )
        if len(candidates) != 1:
            self._ask("Which column holds the truth?", "truth", candidates or self.free)
        self.free.remove(candidates[0])
        return candidates[0]

    @cached_property
    def frequency(self) -> str | None:
        if self.asked["count"] is None:
            for name in self.free:
                if names.says_count(name) and not self.profile(name).keys <= {"1"} and self._is_whole(name):
                    raise InputError(
                        f"{quoted(name)} looks like a count. Does each row stand for that many cases? "
                        f"If so, choose it; if each row is one case, choose {NONE}.",
                        "count",
                        [name, NONE],
                    )
        return self.asked["count"] or None

    @cached_property
    def label_candidates(self) -> list[str]:
        """Columns that are named as predicted labels, and hold labels."""
        truth = self.profile(self.truth)
        found = [name for name in self.free if names.says_predicted(name) and name not in self.score_candidates]
        found = [name for name in found if self.profile(name).shares_labels(truth)] or [
            name for name in found if names.is_plain(name)
        ]
        labelled = (name for name in self.free if "label" in names.words(name) and not names.says_truth(name))
        return found or [name for name in labelled if self.profile(name).shares_labels(truth)]

    @cached_property
    def score_candidates(self) -> dict[str, str | None]:
        """Columns that are named as scores, and hold numbers; each with the class that it names."""
        truth, found = self.profile(self.truth), {}
        for name in self.free:
            of_class = names.class_in(name, truth.keys) if self.table.has_header else None
            if of_class is None and not names.says_score(name) and not names.says_predicted(name):
                continue
            profile = self.profile(name)
            as_labels = not profile.is_numeric or profile.shares_labels(truth) or not profile.has_fractions
            if names.says_score(name) and not {"decision", "label"} & set(names.words(name)):
                as_labels = (
                    not profile.is_numeric
                    and bool(profile.keys)
                    and (not names.is_plain(name) or profile.shares_labels(truth))
                )
            if not as_labels:
                found[name] = of_class
        return found

    def _truth_by_content(self) -> list[str]:
        told = [self.asked["predicted"]] if self.asked["predicted"] else filter(names.says_predicted, self.free)
        predicted = [self.profile(name) for name in told if not self.profile(name).has_fractions]
        plausible = [
            profile
            for profile in map(self.profile, self.free)
            if not (profile.is_id or profile.has_fractions or names.says_predicted(profile.name))
            and not (names.says_score(profile.name) and profile.is_numeric)
            and not names.says_count(profile.name)
            and profile.keys
        ]
        fitting = [p for p in plausible if any(p.shares_labels(other) for other in predicted)]
        outcomes = [p for p in fitting or plausible if names.says_outcome(p.name)]
        labelled = [p for p in fitting or plausible if names.says_label(p.name)]
        if labelled and not predicted:
            outcomes = [p for p in outcomes if p.shares_labels(labelled[0])]
            labelled += [
                p
                for p in plausible
                if p not in labelled and (p.shares_labels(labelled[0]) or (names.says_outcome(p.name) and p.is_pair))
            ]
        elif labelled and outcomes:
            outcomes += labelled
        return [p.name for p in outcomes or labelled or fitting or [p for p in plausible if p.is_pair] or plausible]

    def _scores(self, has_labels: bool) -> dict[str, str | None]:
        keys = self.profile(self.truth).keys
        if asked := self.asked["score"]:
            return {asked: names.class_in(asked, keys) if self.table.has_header else None}
        found = {} if self.asked["score"] == "" else self.score_candidates
        if has_labels:  # Beside predicted labels, a `credit_score` is more likely one of the model's inputs.
            found = {n: c for n, c in found.items() if c or names.is_plain(n) or self.profile(n).in_unit_range}
        if family := self._family(found, keys):
            return family
        name = self._settle("score", list(found), "predicted")
        return {name: found[name]} if name else {}

    def _family(self, found: dict[str, str | None], keys: set[str]) -> dict[str, str | None]:
        """A score for each class, if that is what the columns are. A class may be absent from the truth."""
        by_class = {name: key for name, key in found.items() if key is not None}
        if len(by_class) < 2 or len(set(by_class.values())) < len(by_class):
            return {}
        whole = labels.Labels.of(self.truth, self.table.blocks(self.truth)).keys
        family = names.siblings(by_class, self.free, {*keys, *whole})
        if len(family) > 2:
            if unscored := set(whole) - set(family.values()) - {labels.BLANK, *PERHAPS_MISSING}:
                absent = listed(map(quoted, labels.in_natural_order(unscored)))
                self._ask(
                    f"Some classes have a score column, but not {absent}. Which score is meant?", "score", [*family]
                )
            return dict(family)
        first, second = (numerals.read_scores(self.table, name, None).values[:200] for name in family)
        sums_to_one = not any(abs(a + b - 1) > 0.02 and abs(a + b - 100) > 2 for a, b in zip(first, second))
        return dict(family) if sums_to_one and len(found) == 2 else {}

    def _settle(self, role: str, candidates: Sequence[str], other_role: str) -> str | None:
        """The one candidate. Of several, the user must choose, unless they have named the model's output already."""
        if self.asked[role] is not None:
            return self.asked[role] or None
        if len(candidates) > 1 and not self.asked[other_role]:
            self._ask(f"Which column holds the model’s {'score' if role == 'score' else 'label'}?", role, candidates)
        return candidates[0] if len(candidates) == 1 else None

    def _by_content(self) -> tuple[str | None, dict[str, str | None]]:
        truth = self.profile(self.truth)
        profiles = [p for p in map(self.profile, self.free) if not p.is_id and p.keys and not names.says_count(p.name)]
        labelled = [p.name for p in profiles if p.shares_labels(truth) and self.asked["predicted"] is None]
        scored = [p.name for p in profiles if p.is_numeric and p.name not in labelled and self.asked["score"] is None]
        if len(labelled + scored) == 1:
            return (labelled[0], {}) if labelled else (None, {scored[0]: None})
        if scored:
            self._ask("Which column holds the model’s score?", "score", scored + labelled)
        return self._ask("Which column holds the model’s label?", "predicted", labelled or self.free)

    def _is_whole(self, name: str) -> bool:
        profile = self.profile(name)
        return profile.is_numeric and not profile.in_unit_range

    def _ask(self, question: str, role: str, candidates: Sequence[str]) -> NoReturn:
        could_be = f" It could be {listed(map(quoted, candidates), 'or', most=20)}." if candidates else ""
        raise InputError(question + could_be, role, candidates)
