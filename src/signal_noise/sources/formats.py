"""A file's bytes, made into a table according to what they hold, whatever the file is called."""

import io
import re
from collections.abc import Callable

from ..errors import InputError
from . import delimited, records
from .limits import COMMAND, Limits
from .table import Table

Progress = Callable[[float], None]

_AS_CSV = "Save it as CSV, such as with pandas’ to_csv."
_NO_TEXT = "This is not text in UTF-8, UTF-16 or Windows-1252, nor an .xlsx file. Save it as CSV (UTF-8)."
_OTHER_FORMATS = {
    b"PAR1": "This is a Parquet file. Convert it to CSV: pandas.read_parquet(…).to_csv(…).",
    b"ARROW1": f"This is an Arrow or Feather file. {_AS_CSV}",
    b"\xd0\xcf\x11\xe0": "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or as CSV.",
    b"\x1f\x8b": "This file is compressed with gzip. Unpack it first.",
    b"%PDF": "This is a PDF. Copy the table into a spreadsheet, and save that as CSV.",
    b"\x93NUMPY": "This is a NumPy file. Save it as CSV, or give its arrays to the library’s evaluate().",
    b"SQLite format": "This is a SQLite database. Export the predictions as CSV.",
}


def read_table(
    content: bytes, sheet: str | None = None, limits: Limits = COMMAND, progress: Progress = lambda share: None
) -> Table:
    limits.check_size(len(content))
    if content.startswith(b"PK\x03\x04"):
        from . import workbook

        return workbook.read(content, sheet, limits, progress)
    if sheet is not None:
        raise InputError("Only an .xlsx workbook has sheets, and this file is not one.")
    if b'"' not in content:  # Without quotes a line is a row, a header and a few titles aside.
        limits.check_rows((content.count(b"\n") or content.count(b"\r")) - 100)
    text = as_text(content)
    start = records.without_asides(text.read(2000)).lstrip()
    text.seek(0)

    def report() -> None:
        progress(min(1, text.buffer.tell() / len(content)))

    if re.match(r"<(!doctype|\?xml|html|table)", start, re.IGNORECASE):
        raise InputError("This is a web page or XML, whatever its name. Open it in a spreadsheet, and save it as CSV.")
    if re.match(r'(\[\s*)?\{\s*["}]|\[\s*[\[\]]', start):
        return records.read(text, limits, report)
    return delimited.read(text, limits, report)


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
