"""One sheet of a workbook, as rows of text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.escape import unescape

# The public reader pads each row out to its last styled cell, and shows either a formula or its value, never both.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from .limits import check_columns
from .table import BLOCK_ROWS, UNCALCULATED, Rows
from .text_column import JOINT

_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)""")
_CALCULATED = re.compile(rb"(</f>|<f\b[^>]*/>)<v>(?!0?</v>)")
# A row's number, and the text of its cells by column, from 1.
_SparseRow = tuple[int, dict[int, str]]


def rows(sheet: Any, awaits_calculation: bool) -> Iterator[Rows]:
    """`awaits_calculation` says that the workbook asks to be calculated when it is opened."""
    with sheet._get_source() as source:
        xml = source.read()
    # XlsxWriter, which cannot calculate, saves 0 as the value of every formula.
    zero_is_no_value = awaits_calculation and not _CALCULATED.search(xml)
    sparse = _with_merged_cells(_Parser(sheet, xml, zero_is_no_value).filled_rows(), xml)
    while block := list(islice(sparse, BLOCK_ROWS)):
        width = max(max(cells) for _, cells in block)
        check_columns(width)
        columns = range(1, width + 1)
        yield Rows([number for number, _ in block], [[cells.get(at, "") for at in columns] for _, cells in block])


class _Parser(WorkSheetParser):
    def __init__(self, sheet: Any, xml: bytes, zero_is_no_value: bool) -> None:
        book = sheet.parent
        super().__init__(
            BytesIO(xml), sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        self.zero_is_no_value = zero_is_no_value

    def filled_rows(self) -> Iterator[_SparseRow]:
        for number, cells in self.parse():
            if filled := {cell["column"]: cell["value"] for cell in cells if cell["value"].strip()}:
                yield number, filled

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        cell["value"] = self._text(cell["value"], cell["data_type"], element)
        return cell

    def _text(self, value: object, kind: str, element: Element) -> str:
        lacks_value = (value is None and kind != "str") or (value == 0 and self.zero_is_no_value)
        if lacks_value and element.find(FORMULA_TAG) is not None:
            return UNCALCULATED
        if kind == "e":
            return "#N/A"
        text = "" if value is None else str(value)
        return unescape(text).replace(JOINT, " ") if "_x" in text else text


def _with_merged_cells(sparse: Iterator[_SparseRow], xml: bytes) -> Iterator[_SparseRow]:
    """A merged cell is saved in its first row alone, and holds for all of them."""
    last_rows: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for letters, first, last in _MERGE.findall(xml):
        last_rows[int(first)][column_index_from_string(letters.decode())] = int(last)
    held: dict[int, tuple[str, int]] = {}
    for number, cells in sparse:
        held = {column: (text, last) for column, (text, last) in held.items() if number <= last}
        held |= {column: (cells.get(column, ""), last) for column, last in last_rows.get(number, {}).items()}
        yield number, cells | {column: text for column, (text, _) in held.items()}
