"""The user's files. The page holds the bytes and a field holds a key, so loading a file is a step like any other."""

from collections.abc import Collection
from typing import NamedTuple

from .history import History

# The page holds on to earlier files for Undo. Past this size the oldest steps are forgotten, though never the last.
MOST_BYTES = 600 * 10**6


class File(NamedTuple):
    """Text that was pasted has no name."""

    key: str
    size: int
    name: str

    @classmethod
    def of(cls, key: str) -> "File":
        """
        >>> File.of("3:1200:a:b.csv")
        File(key='3:1200:a:b.csv', size=1200, name='a:b.csv')
        """
        _serial, size, name = key.split(":", 2)
        return cls(key, int(size), name)


class BytesWanted(Exception):  # noqa: N818 - it is a request, not an error
    """Ends a turn that needs a file's bytes. The page then asks again, and sends them along."""

    def __init__(self, file: File) -> None:
        super().__init__(file.key)
        self.key = file.key


def to_hold(history: History, names: Collection[str]) -> list[str]:
    """The keys that Undo and Redo can reach in the named fields, once the history has been cut down to fit."""
    while True:
        states = (*history.past, history.present, *history.future)
        keys = {state[name] for state in states for name in names if state.get(name)}
        if sum(File.of(key).size for key in keys) <= MOST_BYTES or len(history.past) <= 1:
            return sorted(keys)
        del history.past[0]
