"""A large file's bytes, read a slice at a time, so that the whole is never in memory."""

from os import fstat
from pathlib import Path

from ..errors import InputError


class FileBytes:
    def __init__(self, path: Path) -> None:
        self._path, self._first = path.absolute(), path.stat()

    def __len__(self) -> int:
        return self._first.st_size

    def __getitem__(self, span: slice) -> bytes:
        start, stop, _ = span.indices(len(self))
        with self._path.open("rb") as file:
            file.seek(start)
            content, now = file.read(stop - start), fstat(file.fileno())
        if (now.st_size, now.st_mtime_ns) != (self._first.st_size, self._first.st_mtime_ns):
            raise InputError("This file changed while it was being read. Try again once it is complete.")
        return content
