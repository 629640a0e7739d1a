"""An .xlsx workbook: the sheet that holds the predictions, as a table."""

import re
import warnings
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from ..errors import InputError
from ..words.prose import listed, quoted
from . import grid, header, names, sheet
from .limits import Limits
from .shape import Columns, commonest, filled
from .table import Rows, Table

# Strict OOXML is the same format under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_CALCULATE_ON_OPENING = re.compile(rb"""fullCalcOnLoad=["'](1|true)""")


def read(content: bytes, title: str | None, limits: Limits, progress: Callable[[float], None]) -> Table:
    try:
        with ZipFile(BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            limits.check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, this workbook")
            settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
            file = _as_transitional(archive) if _STRICT.search(settings) else BytesIO(content)
            book = load_workbook(file, read_only=True, keep_links=False)
            sheets = {found.title: found for found in book.worksheets}
            title = _choose(sheets, title)
            blocks = sheet.rows(sheets[title], bool(_CALCULATE_ON_OPENING.search(settings)))
            table = grid.read(_reported(blocks, sheets[title].max_row, progress), limits, "row")
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise InputError(
            "This is a damaged workbook, or a zip file of another kind (such as .ods or .numbers). "
            "Save it again as .xlsx or as CSV."
        ) from error
    table.sheet, table.sheets = title, list(sheets)
    return table


def _as_transitional(archive: ZipFile) -> BytesIO:
    with ZipFile(file := BytesIO(), "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, _STRICT.sub(_TRANSITIONAL, archive.read(name)))
    return file


def _choose(sheets: dict[str, Any], asked: str | None) -> str:
    if not sheets:
        raise InputError("This workbook has no sheet of cells.")
    if asked is not None:
        titles = [title for title in sheets if title.strip().casefold() == asked.strip().casefold()]
        problem = f"There is no sheet {quoted(asked)}."
    elif len(sheets) == 1:
        return next(iter(sheets))
    else:
        headers = {title: _header_over_cases(found) for title, found in sheets.items()}
        tables = {title: cells for title, cells in headers.items() if cells is not None}
        named = [title for title, cells in tables.items() if any(map(names.is_usual, cells))]
        # A short sheet with the usual names may be only an example.
        longest = max((sheets[title].max_row or 0 for title in named), default=-1)
        titles = [title for title in tables if title in named or (sheets[title].max_row or 0) > longest]
        problem = "Which sheet holds the predictions?"
    if len(titles) == 1:
        return titles[0]
    choices = titles or list(sheets)
    raise InputError(f"{problem} It could be {listed(map(quoted, choices), 'or')}.", "sheet", choices)


def _header_over_cases(found: Any) -> list[str] | None:
    """None for a sheet that is hidden, or that has only prose: no numbers, and no labels that recur."""
    if found.sheet_state != "visible":
        return None
    opening = grid.opening(islice(sheet.rows(found, awaits_calculation=False), 1))
    if not opening.cells:
        return None
    top = header.find(opening)
    rows = opening.cells[top.start :]
    if commonest(len(filled(row)) for row in rows) < 2 and len(filled(top.cells)) < 2:
        return None
    columns = map(Columns(rows).__getitem__, range(len(opening.cells[0])))
    return top.cells if any(column.is_numeric or column.holds_labels for column in columns) else None


def _reported(blocks: Iterator[Rows], stated_rows: int | None, progress: Callable[[float], None]) -> Iterator[Rows]:
    """Some programs state a sheet's size wrongly, so the statement serves only for progress."""
    for block in blocks:
        yield block
        progress(min(1, block.lines[-1] / stated_rows) if stated_rows else 0)
