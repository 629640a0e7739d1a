"""A file's bytes, made into a table according to what they hold, whatever the file is called."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from ..core.extras import is_worth
from ..errors import InputError
from . import delimited, grid, parquet, records
from .file_bytes import FileBytes
from .limits import COMMAND, Limits
from .packed import GZIP, unpacked
from .table import Table

Progress = Callable[[float], None]
# In the page, Parquet comes decoded.
Content = bytes | parquet.Decoded

# From so many bytes pyarrow repays its import, or, once it is imported, the work of setting it up.
WORTH_SPLITTING = 3_000_000, 500_000

_GLANCE = 2**20
_ZIP = b"PK\x03\x04"
_NO_TEXT = "This is not text in UTF-8, UTF-16 or Windows-1252, nor an .xlsx file. Save it as CSV (UTF-8)."
_OTHER_FORMATS = {
    b"ARROW1": "This is an Arrow or Feather file. Save it as Parquet or CSV.",
    b"\xd0\xcf\x11\xe0": "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or as CSV.",
    GZIP: "This file is packed with gzip twice over. Unpack it first.",
    b"\x28\xb5\x2f\xfd": "This file is packed with Zstandard. Unpack it first, or pack it with gzip.",
    b"\xfd7zXZ": "This file is packed with xz. Unpack it first, or pack it with gzip.",
    b"%PDF": "This is a PDF. Copy the table into a spreadsheet, and save that as CSV.",
    b"\x93NUMPY": "This is a NumPy file. Save it as CSV, or give its arrays to the library’s evaluate().",
    b"SQLite format": "This is a SQLite database. Export the predictions as CSV.",
}


def read_file(path: Path, sheet: str | None = None, progress: Progress = lambda share: None) -> Table:
    """Large delimited text in UTF-8 is read from the disk as it is needed. Anything else is read whole."""
    content = FileBytes(path)
    may_split = sheet is None and len(content) <= COMMAND.size and is_worth("pyarrow", len(content), *WORTH_SPLITTING)
    if may_split and path.is_file() and not content[:100].startswith((*_OTHER_FORMATS, _ZIP, b"PAR")):
        with path.open(encoding="utf-8-sig", newline="") as text, suppress(UnicodeDecodeError, InputError):
            if not _is_json(text) and (table := _split(content, text, COMMAND, progress)):
                return table
    return read_table(whole(path), sheet, progress=progress)


def whole(path: Path) -> bytes:
    """Of a file, or of a pipe, which has no size until it ends."""
    COMMAND.check_size(path.stat().st_size)
    with path.open("rb") as opened:
        return opened.read() if path.is_file() else opened.read(COMMAND.size + 1)


def read_table(
    content: Content, sheet: str | None = None, limits: Limits = COMMAND, progress: Progress = lambda share: None
) -> Table:
    if isinstance(content, bytes):
        limits.check_size(len(content))
        content = unpacked(content, limits)
        if content.startswith(_ZIP):
            from . import workbook

            return workbook.read(content, sheet, limits, progress)
    if sheet is not None:
        raise InputError("Only an .xlsx workbook has sheets, and this file is not one.")
    if isinstance(content, bytes) and not parquet.is_parquet(content):
        return _read_text(content, limits, progress)
    return parquet.read(content, limits)


def _read_text(content: bytes, limits: Limits, progress: Progress) -> Table:
    if b'"' not in content:
        _check_lines(content, limits)
    text = as_text(content)
    content = text.buffer.getvalue()

    def report() -> None:
        progress(min(1, text.buffer.tell() / len(content)))

    if _is_json(text):
        return records.read(text, limits, report)
    if is_worth("pyarrow", len(content), *WORTH_SPLITTING) and (table := _split(content, text, limits, progress)):
        return table
    text.seek(0)
    delimiter = delimited.delimiter_of(text)
    return grid.read(delimited.parsed(text, delimiter, report), limits, delimiter=delimiter)


def _split(content: bytes | FileBytes, text: TextIO, limits: Limits, progress: Progress) -> Table | None:
    from .arrow import large_text

    return large_text.read(content, text, limits, progress)


def _is_json(text: TextIO) -> bool:
    """Otherwise it is delimited text, or else it is refused."""
    start = records.without_asides(text.read(2000)).lstrip()
    text.seek(0)
    if re.match(r"<(!doctype|\?xml|html|table)", start, re.IGNORECASE):
        raise InputError("This is a web page or XML, whatever its name. Open it in a spreadsheet, and save it as CSV.")
    return bool(re.match(r'(\[\s*)?\{\s*["}]|\[\s*[\[\]]', start))


def _check_lines(content: bytes, limits: Limits) -> None:
    """Without quotes a line is a row, a header and a few titles aside. They are counted if they may be too many."""
    line_end, opening = b"\n" if b"\n" in content else b"\r", content[:_GLANCE]
    if 1.5 * opening.count(line_end) * len(content) > limits.rows * len(opening):
        limits.check_rows(content.count(line_end) - 100)


def as_text(content: bytes) -> "io.TextIOWrapper[io.BytesIO]":
    for signature, advice in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise InputError(advice)
    utf8 = content if content.isascii() else _as_utf8(content)
    if b"\0" in utf8:
        raise InputError(_NO_TEXT)
    return io.TextIOWrapper(io.BytesIO(utf8), "utf-8", newline="")


def _as_utf8(content: bytes) -> bytes:
    from bs4.dammit import UnicodeDammit  # Slow to import, and ASCII does not need it.

    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    is_known = str(decoded.original_encoding).startswith(("utf-", "windows-1252"))
    if decoded.unicode_markup is None or decoded.contains_replacement_characters or not is_known:
        raise InputError(_NO_TEXT)
    # Files that were joined each bring their own BOM.
    return decoded.unicode_markup.replace("\ufeff", "").encode()
