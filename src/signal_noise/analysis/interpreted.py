"""The cases once their meaning is settled."""

from functools import cached_property

from ..cases import tags as tagging
from ..cases.cases import Cases
from ..cases.meaning import Meaning, interpret
from ..cases.stated import Stated
from ..cases.tags import Tags
from ..errors import InputError
from .binary import Binary


class ByClass:
    """Each case has one class. Whatever is worked out from the cases stays here, for the next request."""

    def __init__(self, cases: Cases, meaning: Meaning) -> None:
        self.cases, self.meaning = cases, meaning
        self.labels = meaning.classes.names

    @cached_property
    def binaries(self) -> list[Binary]:
        """One for each model; none where every class is judged in turn."""
        models = range(0 if self.meaning.positive is None else len(self.cases.outputs))
        return [Binary(self.cases, self.meaning, model) for model in models]


class ByTag:
    """Each case has any number of tags."""

    def __init__(self, cases: Cases, tags: Tags) -> None:
        self.cases, self.tags = tagging.usable(cases, tags), tags
        self.labels = list(dict.fromkeys(tags.names[key] for found in tags.truth for key in sorted(found or ())))
        self.binaries: list[Binary] = []


Interpreted = ByClass | ByTag


def settle(cases: Cases, stated: Stated, needs_positive: bool) -> Interpreted:
    if (tags := tagging.find(cases, stated)) is None:
        return ByClass(*interpret(cases, stated, needs_positive))
    if stated.positive is not None:
        return ByClass(*interpret(tagging.for_one(cases, tags, stated.positive), stated))
    found = ByTag(cases, tags)
    if needs_positive or len(cases.outputs) > 1:
        raise InputError(
            "Comparisons, thresholds, costs, another prevalence and F-beta are for one tag at a time. Which one?",
            "positive",
            found.labels,
        )
    return found
