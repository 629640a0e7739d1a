"""Several labels for a case: a list in a cell, or words with a separator between them."""

import ast
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import InputError
from ..words.prose import listed, quoted
from . import labels, missing
from .cases import Cases
from .decision import Decision
from .labels import MAX_CLASSES, Labels
from .stated import NONE, Stated

_SEPARATORS = ",;|+"
_GLANCE = 2000


class Tags(NamedTuple):
    """For each spelling in the truth and in each model's labels, the keys of its tags; None for a missing value."""

    truth: list[frozenset[str] | None]
    predicted: list[list[frozenset[str] | None]]
    # The first spelling of each tag, under its key.
    names: dict[str, str]
    decision: Decision


def find(cases: Cases, stated: Stated) -> Tags | None:
    """None where each case has one label. Text that looks like tags is a question."""
    separator = stated.tags
    if separator == NONE:
        return None
    if separator is None and not _holds_lists(cases.truth):
        _check_is_one_label(cases)
        return None
    if unlabelled := [output.name for output in cases.outputs if output.predicted is None]:
        raise InputError(
            f"Tags are judged against predicted tags, and {quoted(unlabelled[0])} gives none.", "predicted"
        )
    splitter = _Splitter(separator, is_exact=stated.labels == "exact")
    truth = splitter.sets(cases.truth)
    if len(splitter.names) > MAX_CLASSES:
        raise labels.not_classes(cases.truth.name, list(splitter.names.values()))
    predicted = [splitter.sets(output.predicted) for output in cases.outputs if output.predicted]
    if separator is None:
        decision = Decision("tags", "lists", "stated", "Each cell is a list of tags, whose order does not matter.")
    else:
        decision = Decision(
            "tags", separator, "chosen", f"Each cell holds tags, with {quoted(separator)} between them."
        )
    return Tags(truth, predicted, splitter.names, decision)


def usable(cases: Cases, tags: Tags) -> Cases:
    columns = zip(
        filter(None, (cases.truth, *(output.predicted for output in cases.outputs))), (tags.truth, *tags.predicted)
    )
    lacks = [(quoted(column.name), column.mask(found is None for found in sets)) for column, sets in columns]
    return missing.leaving_out(cases, lacks).cases


def for_one(cases: Cases, tags: Tags, asked: str) -> Cases:
    """The same cases with two classes: those that have this tag, and those that do not."""
    known = {key: tags.names[key] for found in tags.truth for key in found or ()}
    key = asked.strip() if asked.strip() in known else labels.key_of(asked)
    if key not in known:
        there_are = listed(map(quoted, known.values()), most=20)
        raise InputError(f"There is no tag {quoted(asked)}. The tags are {there_are}.", "positive", known.values())

    def two_classes(column: Labels, sets: Sequence[frozenset[str] | None]) -> Labels:
        numbers = [2 if found is None else int(key in found) for found in sets]
        return Labels(column.name, column.codes.recoded(numbers), [f"not {known[key]}", known[key], ""])

    outputs = tuple(
        output._replace(predicted=output.predicted and two_classes(output.predicted, sets))
        for output, sets in zip(cases.outputs, tags.predicted)
    )
    origin = cases.origin._replace(decisions=[*cases.origin.decisions, tags.decision])
    return replace(cases, truth=two_classes(cases.truth, tags.truth), outputs=outputs, origin=origin)


class _Splitter:
    def __init__(self, separator: str | None, is_exact: bool) -> None:
        self.separator, self.is_exact = separator, is_exact
        self.names: dict[str, str] = {}

    def sets(self, column: Labels) -> list[frozenset[str] | None]:
        return [None if parts is None else self._keys(parts) for parts in map(self._parts, column.spellings)]

    def _parts(self, cell: str) -> list[str] | None:
        """Between separators, an empty cell has no tags. Among lists, that would be `[]`, so it is missing."""
        if (items := _as_list(cell)) is not None:
            return items
        if self.separator:
            return cell.split(self.separator)
        return [cell] if labels.key_of(cell) else None

    def _keys(self, parts: list[str]) -> frozenset[str]:
        found = {part.strip() if self.is_exact else key: part.strip() for part in parts if (key := labels.key_of(part))}
        for key, name in found.items():
            self.names.setdefault(key, name)
        return frozenset(found)


def _as_list(cell: str) -> list[str] | None:
    """As JSON writes one, or as Python and pandas do."""
    if not (cell.startswith(("[", "{")) and cell.endswith(("]", "}"))):
        return None
    for parse in (json.loads, ast.literal_eval):
        try:
            items = parse(cell.replace("' '", "', '"))
        except (ValueError, SyntaxError, TypeError, RecursionError):
            continue
        if isinstance(items, list | set) and all(isinstance(item, str | int) for item in items):
            return list(map(str, items))
    return None


def _holds_lists(truth: Labels) -> bool:
    cells = list(filter(labels.key_of, truth.spellings[:_GLANCE]))
    lists = [items for cell in cells if (items := _as_list(cell)) is not None]
    if len(lists) > 1 and len(set(map(len, lists))) == 1 and all(set(items) <= {"0", "1"} for items in lists):
        raise InputError(
            f"{quoted(truth.name)} holds lists of 0 and 1, such as {quoted(cells[0])}. Give each case the name of its "
            "class, or a list of the names of its tags."
        )
    return bool(cells) and len(lists) == len(cells)


def _check_is_one_label(cases: Cases) -> None:
    """Parts of a label are tags if they also stand alone, or in another order. `Smith, John` does neither."""
    truth = cases.truth.spellings[:_GLANCE]
    answers = [cell for output in cases.outputs if output.predicted for cell in output.predicted.spellings[:_GLANCE]]
    for separator in (mark for mark in _SEPARATORS if any(mark in cell for cell in truth)):
        split = {cell: tuple(map(labels.key_of, cell.split(separator))) for cell in (*truth, *answers)}
        alone = {parts[0] for parts in split.values() if len(parts) == 1}
        orders = Counter(map(frozenset, set(split.values())))
        for cell in truth:
            parts = split[cell]
            are_tags = len(parts) > 1 and all(parts) and (alone.issuperset(parts) or orders[frozenset(parts)] > 1)
            if are_tags and not labels.is_fraction(cell):
                raise InputError(
                    f"{quoted(cases.truth.name)} holds {quoted(cell)}. Is that several tags, with {quoted(separator)} "
                    "between them, or one class of its own (none)?",
                    "tags",
                    (separator, NONE),
                )
