"""The cases of a large delimited file, kept as chunks of its text, from which a column is taken when it is needed."""

import csv
import os
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import StringIO
from typing import Any, NamedTuple, TypeVar

from ..delimited import reader
from ..file_bytes import FileBytes
from ..table import Places
from ..typed_column import Coded, TypedColumn
from .splitter import Splitter

T = TypeVar("T")

_MOST_THREADS = 8
# Enough for a table's sample, whose rows are asked for once for each column.
_RECENT_BLOCKS = 16


class Chunk(NamedTuple):
    """One case on each line of its text. `ready` has the columns that are converted already, by index and mark."""

    content: bytes | FileBytes
    span: slice
    lines: Sequence[int]
    ready: dict[tuple[int, str | None], Any]

    @classmethod
    def of(cls, text: bytes, lines: Sequence[int]) -> "Chunk":
        return cls(text, slice(None), lines, {})

    @property
    def text(self) -> bytes:
        return self.content[self.span]


class Chunks:
    def __init__(self, splitter: Splitter) -> None:
        self.splitter, self.places = splitter, Places()
        self._chunks: list[Chunk] = []
        self._recent: dict[range, list[list[str]]] = {}
        self._open: tuple[int, list[bytes]] = -1, []

    def add(self, chunk: Chunk) -> None:
        if chunk.lines:
            self._chunks.append(chunk)
            self.places.add(chunk.lines)

    def rows(self, rows: range) -> list[list[str]]:
        if rows not in self._recent:
            if len(self._recent) >= _RECENT_BLOCKS:
                del self._recent[next(iter(self._recent))]
            lines = (line for part, span in self.places.spans(rows) for line in self._lines(part)[span])
            self._recent[rows] = list(reader(map(bytes.decode, lines), self.splitter.delimiter))
        return self._recent[rows]

    def converted(self, index: int, mark: str | None) -> Iterator[Any]:
        """One column, chunk by chunk; None for a chunk in which it cannot be had with this mark."""

        def convert(chunk: Chunk) -> Any:
            if (index, mark) in chunk.ready:
                return chunk.ready.pop((index, mark))
            split = self.splitter.split(chunk.text, {index: mark})
            return split and split.columns[index]

        with in_parallel(convert, self._chunks) as parts:
            yield from parts

    def _lines(self, part: int) -> list[bytes]:
        if self._open[0] != part:
            self._open = part, self._chunks[part].text.splitlines()
        return self._open[1]


class ChunkedColumn(TypedColumn):
    def __init__(self, chunks: Chunks, index: int) -> None:
        self._chunks, self._index = chunks, index
        self._floats: dict[str, array[float] | None] = {}

    def cells(self, rows: range) -> list[str]:
        return [row[self._index] for row in self._chunks.rows(rows)]

    def coded(self) -> Coded:
        return Coded.joined(self._chunks.converted(self._index, None))

    def floats(self, mark: str) -> "array[float] | None":
        if mark not in self._floats:
            self._floats[mark] = _joined(self._chunks.converted(self._index, mark))
        return self._floats[mark]


def written(rows: Iterable[Iterable[str]], delimiter: str) -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode()


@contextmanager
def in_parallel(work: Callable[[Any], T], items: Iterable[Any]) -> Iterator[Iterator[T]]:
    """The results in order. pyarrow lets other threads run; work not yet begun is dropped on leaving."""
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
    try:
        yield pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


def _joined(parts: Iterable["array[float] | None"]) -> "array[float] | None":
    values = array("d")
    for part in parts:
        if part is None:
            return None
        values += part
    return values
