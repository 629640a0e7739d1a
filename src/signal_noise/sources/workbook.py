"""An .xlsx workbook: the sheet that holds the predictions, as a table."""

import warnings
import zipfile
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from ..errors import InputError
from ..words.prose import listed, quoted
from . import grid, header, names
from .limits import Limits
from .shape import Columns, commonest, filled
from .table import BLOCK_ROWS, Rows, Table


def read(content: bytes, sheet: str | None, limits: Limits, progress: Callable[[float], None]) -> Table:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            limits.check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, this workbook")
            book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
            sheets = {found.title: found for found in book.worksheets}
            title = _choose(sheets, sheet, limits)
            table = grid.read(_rows(sheets[title], limits, progress), limits, "row")
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise InputError(
            "This is a damaged workbook, or a zip file of another kind (such as .ods or .numbers). "
            "Save it again as .xlsx or as CSV."
        ) from error
    table.sheet, table.sheets = title, list(sheets)
    return table


def _choose(sheets: dict[str, Any], asked: str | None, limits: Limits) -> str:
    if asked is not None:
        titles = [title for title in sheets if title.strip().casefold() == asked.strip().casefold()]
        problem = f"There is no sheet {quoted(asked)}."
    elif len(sheets) == 1:
        return next(iter(sheets))
    else:
        headers = {title: _header_over_cases(sheet, limits) for title, sheet in sheets.items()}
        tables = {title: cells for title, cells in headers.items() if cells is not None}
        titles = [title for title, cells in tables.items() if any(map(names.is_usual, cells))] or list(tables)
        problem = "Which sheet holds the predictions?"
    if len(titles) == 1:
        return titles[0]
    choices = titles or list(sheets)
    raise InputError(f"{problem} It could be {listed(map(quoted, choices), 'or')}.", "sheet", choices)


def _header_over_cases(sheet: Any, limits: Limits) -> list[str] | None:
    """None for a sheet that is hidden, or that has only prose: no numbers, and no labels that recur."""
    if sheet.sheet_state != "visible" or not (opening := grid.opening(islice(_rows(sheet, limits), 1))).cells:
        return None
    found = header.find(opening)
    rows = opening.cells[found.start :]
    if commonest(len(filled(row)) for row in rows) < 2 and len(filled(found.cells)) < 2:
        return None
    columns = map(Columns(rows).__getitem__, range(len(opening.cells[0])))
    return found.cells if any(column.is_numeric or column.holds_labels for column in columns) else None


def _rows(sheet: Any, limits: Limits, progress: Callable[[float], None] = lambda share: None) -> Iterator[Rows]:
    # Some programs state a sheet's size wrongly, so the statement serves only for progress.
    stated = sheet.max_row
    sheet.reset_dimensions()
    rows, first = sheet.iter_rows(values_only=True), 1
    while block := [["" if cell is None else str(cell) for cell in row] for row in islice(rows, BLOCK_ROWS)]:
        width = max(map(len, block))
        yield Rows(range(first, first + len(block)), [row + [""] * (width - len(row)) for row in block])
        first += len(block)
        limits.check_rows(first - 100)
        progress(min(1, first / stated) if stated else 0)
