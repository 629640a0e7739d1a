"""The loaded file, and what has been worked out from it, so that a change redoes only what it affects."""

from collections.abc import Callable
from typing import Any, TypeVar

from ...errors import InputError
from ...sources import formats, limits
from ...sources.table import Table

T = TypeVar("T")


class Workspace:
    def __init__(self, name: str, content: bytes) -> None:
        self.name, self._content = name, content
        self._last: dict[str, tuple[object, Any]] = {}

    def table(self, sheet: str | None, progress: formats.Progress) -> Table:
        table = self.remember("table", sheet, lambda: formats.read_table(self._content, sheet, limits.PAGE, progress))
        if not table.sheets:  # Only a workbook is ever read again.
            self._content = b""
        return table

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
