"""A loaded file, and what has been worked out from it, so that a change redoes only what it affects."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from ...errors import InputError
from ...sources import formats, limits
from ...sources.table import Table
from ..files import File
from ..turn import Turn
from . import samples

T = TypeVar("T")

# By a file's key, or a sample's. This is only a cache: any of them can be read again.
_open: dict[str, "Workspace"] = {}


def of(key: str) -> "Workspace":
    return _open.setdefault(key, Workspace(key))


def close_all_but(keys: Collection[str]) -> None:
    for key in _open.keys() - keys:
        del _open[key]


class Workspace:
    def __init__(self, key: str) -> None:
        self._key = key
        self._file = None if key in samples.SAMPLES else File.of(key)
        self.is_pasted = self._file is not None and not self._file.name
        self.name = (self._file.name or "pasted cells") if self._file else f"{key}.csv"
        self.size = self._file.size if self._file else 0
        self._last: dict[str, tuple[object, Any]] = {}

    def table(self, sheet: str | None, turn: Turn) -> Table:
        return self.remember(
            "table", sheet, lambda: formats.read_table(self._content(turn), sheet, limits.PAGE, turn.progress)
        )

    def sheet_reader(self, turn: Turn) -> Callable[[str], Table]:
        """For a look at several sheets in one turn. None of them is kept."""
        content = self._content(turn)
        return lambda sheet: formats.read_table(content, sheet, limits.PAGE)

    def remember(self, slot: str, key: object, work: Callable[[], T]) -> T:
        """Each slot holds its last result, or its last refusal, for as long as the key stays the same."""
        if slot not in self._last or self._last[slot][0] != key:
            self._last.pop(slot, None)
            try:
                self._last[slot] = key, work()
            except InputError as error:
                self._last[slot] = key, error
        outcome: T | InputError = self._last[slot][1]
        if isinstance(outcome, InputError):
            raise outcome.with_traceback(None)
        return outcome

    def _content(self, turn: Turn) -> formats.Content:
        if not self._file:
            return samples.content(self._key)
        # A file past the limit is never read at all.
        limits.PAGE.check_size(self._file.size)
        return turn.content(self._file)
