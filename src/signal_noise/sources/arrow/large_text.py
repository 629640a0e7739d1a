"""A large delimited file, split by pyarrow. Every row that may be no case still goes through the sieve.

The opening rows are read as in any file. Where the short cut cannot be sure, it gives up, and the file is read in the
usual way: so that way alone writes the messages.
"""

import re
from array import array
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from io import StringIO
from itertools import chain, compress
from operator import add
from typing import TextIO

from ...cases.labels import is_fraction
from ...core.columns import Column, kind_for
from ...errors import InputError
from .. import delimited, grid, names
from ..file_bytes import FileBytes
from ..limits import Limits
from ..numerals import is_numeral
from ..shape import commonest
from ..sieve import SURE, Cases, Sieve
from ..table import Rows, Table
from ..typed_column import Coded
from ..typed_table import TypedTable
from .chunks import Chunk, ChunkedColumn, Chunks, in_parallel, written
from .splitter import Split, Splitter

CHUNK_BYTES = 2**20
# In a wider table, only columns with telling names are converted before they are asked for.
_NARROW = 8
# Past so many chunks that pyarrow cannot split, and a quarter of all, the usual way is quicker.
_FEW_UNTIDY = 3
_WINDOW = 4096
_LINE_END = re.compile(rb"\r\n?|\n")


class _UnsureError(Exception):
    """The file is better read in the usual way."""


def read(content: bytes | FileBytes, text: TextIO, limits: Limits, progress: Callable[[float], None]) -> Table | None:
    """`text` is the content, decoded as UTF-8. The answer is None where the short cut gives up."""
    try:
        delimiter = delimited.delimiter_of(text)
        blocks = delimited.parsed(text, delimiter)
        sieve, opening = grid.begin(blocks, "line", delimiter)
        rest = next(blocks, None)
        if not (opening.cells and rest and rest.lines):
            return None
        reader = _Reader(content, sieve, opening)
        for share in reader.add_rest(rest.lines[0]):
            limits.check_rows(reader.chunks.places.size)
            progress(share)
    except (_UnsureError, InputError, UnicodeDecodeError):
        return None
    chunks = reader.chunks
    columns = ((name, ChunkedColumn(chunks, index)) for index, name in enumerate(sieve.names))
    return grid.finish(TypedTable(columns, chunks.places.size, "line", chunks.places), sieve)


class _Reader:
    def __init__(self, content: bytes | FileBytes, sieve: Sieve, opening: Rows) -> None:
        self.content, self.sieve, self.delimiter = content, sieve, sieve.delimiter
        self.splitter = Splitter(self.delimiter, max(sieve.width, commonest(map(len, opening.cells))))
        self.chunks = Chunks(self.splitter)
        self._assurance = cache(sieve.assurance)
        cases = sieve.cases_in(opening)
        first = self._rewritten([cases])
        self.wanted = dict(self._likely_columns(cases, first))
        # A row of numbers is taken for a case, which it need not be where the header has numbers too.
        if not self.wanted or any(map(is_numeral, sieve.header)):
            raise _UnsureError
        # Cells beyond the named columns must be empty.
        self.wanted |= dict.fromkeys(range(sieve.width, self.splitter.width))
        self.chunks.add(first)

    def add_rest(self, line: int) -> Iterator[float]:
        """From this line on. It yields the share that is done."""
        spans = list(_spans(self.content, line))
        untidy = 0
        with in_parallel(self._split, spans) as splits:
            for number, (span, split) in enumerate(zip(spans, splits), 1):
                untidy += split is None
                if untidy > _FEW_UNTIDY + number // 4:
                    raise _UnsureError
                self.chunks.add(self._without_other_rows(span, line, split) if split else self._tidied(span, line))
                line += split.rows if split else len(self.content[span].splitlines())
                yield number / len(spans)

    def _tidied(self, span: slice, first_line: int) -> Chunk:
        """Lines that pyarrow could not split, read in the usual way."""
        blocks = delimited.parsed(StringIO(self.content[span].decode(), ""), self.delimiter)
        moved = (Rows([first_line - 1 + line for line in lines], cells) for lines, cells in blocks)
        return self._rewritten(map(self.sieve.cases_in, map(_on_single_lines, moved)))

    def _likely_columns(self, cases: Cases, first: Chunk) -> Iterator[tuple[int, str | None]]:
        """Those that are worth converting on the first pass. A wrong guess costs only time."""
        is_narrow = self.sieve.width <= _NARROW
        has_commas = any("," in column[-1] and is_fraction(column[-1]) for column in cases.columns)
        mark = "," if has_commas else "."
        for index, (name, cells) in enumerate(zip(self.sieve.names, cases.columns)):
            if not (is_narrow or names.says_truth(name) or names.says_predicted(name) or names.says_score(name)):
                continue
            if any(map(is_fraction, cells[::10])):
                if self.splitter.split(first.text, {index: mark}):
                    yield index, mark
            elif len(set(cells)) < 0.8 * len(cells):
                yield index, None

    def _split(self, span: slice) -> Split | None:
        text = self.content[span]
        _check_is_clean(text)
        is_simple = self.delimiter != " " and b'"' not in text
        if len(text) < delimited.LONGEST_CELL and (is_simple or self.splitter.is_strict(text)):
            return self.splitter.split(text, self.wanted)
        return None

    def _without_other_rows(self, span: slice, first_line: int, split: Split) -> Chunk:
        lines = range(first_line, first_line + split.rows)
        if doubtful := self._doubtful(split):
            each = self.content[span].splitlines(keepends=True)
            cells = delimited.reader((each[row].decode() for row in doubtful), self.delimiter)
            cases = self.sieve.cases_in(Rows([lines[row] for row in doubtful], list(cells)))
            if gone := {lines[row] for row in doubtful}.difference(cases.lines):
                kept = [line not in gone for line in lines]
                return Chunk.of(b"".join(compress(each, kept)), array("q", compress(lines, kept)))
        ready = {(index, self.wanted[index]): found for index, found in split.columns.items()}
        return Chunk(self.content, span, lines, ready)

    def _doubtful(self, split: Split) -> list[int]:
        """The rows that the converted cells do not show to be cases. Nearly always there are none."""
        own = [column for index, column in split.columns.items() if index < self.sieve.width]
        extra = [column for index, column in split.columns.items() if index >= self.sieve.width]
        if any(isinstance(column, Coded) and "".join(column.spellings).strip() for column in extra):
            raise _UnsureError
        if sum(min(map(self._assurance, column.spellings)) for column in own if isinstance(column, Coded)) >= SURE:
            return []
        return (reduce(add, map(self._each_assurance, own)) < SURE).rows().tolist()

    def _each_assurance(self, column: "Coded | array[float]") -> Column:
        kind = kind_for(len(self.content))
        if isinstance(column, Coded):
            return kind.of(column.codes).recoded(list(map(self._assurance, column.spellings)))
        values = kind.of(column)
        return values.equals(values) * SURE

    def _rewritten(self, parts: Iterable[Cases]) -> Chunk:
        """Cases that the sieve has tidied, as a chunk like the others."""
        lines, texts = array("q"), []
        for cases in parts:
            padding = [[""] * len(cases.lines)] * (self.splitter.width - self.sieve.width)
            texts.append(written(zip(*cases.columns[: self.sieve.width], *padding), self.delimiter))
            lines.extend(cases.lines)
        text = b"".join(texts)
        if len(text.splitlines()) != len(lines):
            raise _UnsureError
        return Chunk.of(text, lines)


def _on_single_lines(rows: Rows) -> Rows:
    if _LINE_END.search("".join(chain(*rows.cells)).encode()):
        raise _UnsureError
    return rows


def _check_is_clean(text: bytes) -> None:
    """Other text is for the usual way, which decodes, mends or refuses it."""
    if b"\0" in text or (not text.isascii() and "\ufeff" in text.decode()):
        raise _UnsureError


def _spans(content: bytes | FileBytes, first_line: int) -> Iterator[slice]:
    """Whole lines, from this one on."""
    opening: list[bytes] = []
    size = CHUNK_BYTES
    while len(opening) < first_line and size < 2 * len(content) + CHUNK_BYTES:
        opening, size = content[:size].splitlines(keepends=True), 2 * size
    skipped = b"".join(opening[: first_line - 1])
    _check_is_clean(skipped.removeprefix(BOM_UTF8))
    start = len(skipped)
    while start < len(content):
        end = _line_end(content, start + CHUNK_BYTES)
        yield slice(start, end)
        start = end


def _line_end(content: bytes | FileBytes, start: int) -> int:
    for place in range(start, len(content), _WINDOW):
        # With one byte more, to see the second half of a line end.
        found = _LINE_END.search(content[place : place + _WINDOW + 1])
        if found and found.start() < _WINDOW:
            return place + found.end()
    return len(content)
