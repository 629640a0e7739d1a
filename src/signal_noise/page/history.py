"""Undo and Redo, for every view. The page keeps the history between turns, so it outlives a restarted worker."""

import json
from collections.abc import Collection, Mapping

# The values that a step puts back, by field name.
Step = dict[str, str]

MOST_STEPS = 500
# The history travels with each request. Past this size its oldest steps are forgotten, though never the last.
MOST_CHARACTERS = 500_000


class History:
    """A change to `minor` fields alone, such as opening a box, is no step."""

    def __init__(self, saved: str, fields: Mapping[str, str], minor: Collection[str] = ()) -> None:
        state = json.loads(saved or "{}")
        self._minor = set(minor)
        self.past: list[Step] = state.get("past", [])
        self.future: list[Step] = state.get("future", [])
        self.present: dict[str, str] = state.get("present", dict(fields))
        # The fields of an edit that is still under way. All of it is one step, however many keys or moves it takes.
        self.editing: list[str] = state.get("editing", [])

    def record(self, fields: Mapping[str, str], editing: Collection[str] = ()) -> None:
        """Make `fields` the present. Where the edit under way goes on, so does its step."""
        step = _way_back(self.present, fields)
        self.present = dict(fields)
        if step.keys() <= self._minor:
            return
        if self.continues(editing):
            step = _way_back(self.present | step | self.past.pop(), fields)
        self.future.clear()
        self.finish_edit()
        if step.keys() - self._minor:
            self.past.append(step)
            self.editing = sorted(editing)

    def continues(self, editing: Collection[str]) -> bool:
        return bool(editing) and sorted(editing) == self.editing

    def finish_edit(self) -> None:
        self.editing = []

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def saved(self) -> str:
        del self.past[:-MOST_STEPS]
        while len(text := self._as_json()) > MOST_CHARACTERS and len(self.past) > 1:
            del self.past[0]
        return text

    def _travel(self, towards: list[Step], away: list[Step]) -> None:
        self.finish_edit()
        if towards:
            left = self.present
            self.present = left | towards.pop()
            away.append(_way_back(left, self.present))

    def _as_json(self) -> str:
        return json.dumps({"past": self.past, "present": self.present, "future": self.future, "editing": self.editing})


def _way_back(old: Mapping[str, str], new: Mapping[str, str]) -> Step:
    """A field that is absent counts as empty."""
    return {name: old.get(name, "") for name in {*old, *new} if old.get(name, "") != new.get(name, "")}
