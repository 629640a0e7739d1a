"""Rows of cells, from text or from a sheet, made into a table: where the header is, and which rows are data."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter

from ..analysis.labels import key_of
from ..errors import InputError
from ..explain.prose import quoted
from . import names
from .limits import Limits, check_columns
from .numerals import is_numeral
from .table import Rows, Table

HEADER_SEARCH = 30
# The line under a header in Markdown, or in a database's output.
_RULE = re.compile(r"[\s:+|=-]*[=-]{3}[\s:+|=-]*")
_TOTAL = re.compile(r"(grand |sub)?totals?\b.*|sum(me|mary)?:?|average:?|mean:?|gesamt.*", re.IGNORECASE)


def read(blocks: Iterator[Rows], limits: Limits, unit: str = "line") -> Table:
    filled = filter(None, map(_without_blanks_if_any, blocks))
    opening = list(islice(filled, 4))
    lines, cells = _without_blanks(
        Rows([line for block in opening for line in block.lines], [row for block in opening for row in block.cells])
    )
    if not cells:
        raise InputError("There are no rows in this file.")
    check_columns(max(map(_extent, cells)))
    header_at = _find_header(cells)
    start = 0 if header_at is None else header_at + 1
    header = [] if header_at is None else [cell.strip() for cell in cells[header_at]]
    table = Table(_column_names(header, cells[start:]), unit)
    table.has_header = bool(header)

    block = Rows(lines[start:], cells[start:])
    for following in chain(filled, [None]):
        _add(table, block if following else _without_footer(table, block), header)
        limits.check_rows(table.size)
        block = following or block
    if not table.size:
        raise InputError("This file has a header, but no rows of data under it.")
    return table


def _extent(row: Sequence[str]) -> int:
    """How wide a row is, empty cells at its end aside."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def _filled(row: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, row)))


def _without_blanks(block: Rows) -> Rows:
    kept = [i for i, row in enumerate(block.cells) if (text := "".join(row).strip()) and not _RULE.fullmatch(text)]
    return Rows([block.lines[i] for i in kept], [block.cells[i] for i in kept])


def _without_blanks_if_any(block: Rows) -> Rows | None:
    """Most blocks have none, which their first cells show."""
    if not all(block.cells) or not all(map(str.strip, map(itemgetter(0), block.cells))):
        block = _without_blanks(block)
    return block if block.cells else None


def _find_header(rows: list[list[str]]) -> int | None:
    """The row with the most usual names; or else the last row of words that stands before the data."""
    top = rows[:HEADER_SEARCH]

    def recurs(index: int, column: int) -> bool:
        row, key = rows[index], key_of(rows[index][column])
        return any(len(other) > column and key_of(other[column]) == key and other != row for other in rows[index + 1 :])

    usual = [
        sum(names.is_usual(cell) and not recurs(index, column) for column, cell in enumerate(row))
        * (len(_filled(row)) > 1)
        for index, row in enumerate(top)
    ]
    typical = Counter(len(_filled(row)) for row in rows).most_common(1)[0][0]
    found = None
    for index, row in enumerate(top):
        words = _filled(row)
        if len(words) < min(typical, max(2, typical - 1)):
            continue
        others = [other for other in rows[index + 1 :] if other != row]
        below = {key_of(cell) for other in others[:200] for cell in other}
        if not any(is_numeral(word) or key_of(word) in below for word in words) and len(set(words)) > len(words) / 2:
            found = index
        elif found is not None or (others and _is_like(row, others[0])):
            break
    if max(usual) and (found is None or usual[found] < max(usual)):
        best = usual.index(max(usual))
        # Usual names count down to the first row of data, or further if the row is mostly such names.
        if found is None or best < found or 2 * usual[best] >= len(_filled(top[best])):
            return best
    if found is None and [cell.strip() for cell in rows[0]] == ["", *map(str, range(len(rows[0]) - 1))]:
        return 0  # pandas' own numbering of unnamed columns
    return found


def _is_like(row: Sequence[str], other: Sequence[str]) -> bool:
    return list(map(is_numeral, row)) == list(map(is_numeral, other))


def _column_names(header: list[str], rows: list[list[str]]) -> list[str]:
    extents = Counter(map(_extent, rows))
    usual = extents.most_common(1)[0][0] if rows else 0
    if not header:
        return [""] * max([usual, *(extent for extent, rows_with in extents.items() if 5 * rows_with > len(rows))])
    if usual == len(header) + 1 and len({row[0] for row in rows}) == len(rows) > 2:
        return ["", *header]  # R's row names, which have no cell in the header
    return header[: max(usual, _extent(header))]


def _add(table: Table, block: Rows, header: list[str]) -> None:
    width = len(table.names)
    try:
        columns = list(zip(*block.cells, strict=True))
    except ValueError:
        columns = []
    last = _extent(header) - 1
    regular = len(columns) >= width and not "".join(chain.from_iterable(columns[width:])).strip()
    if regular and not (header and header[last] in "\n".join(columns[last])):
        table.add_block(block.lines, columns)
        return
    lines, rows = [], []
    for line, row in zip(*block):
        if _extent(row) > width:
            raise InputError(
                f"{table.unit.capitalize()} {line:,} has {_extent(row):,} cells where the table has {width:,} columns: "
                f"{quoted(' | '.join(row))}. Put quotes around any cell that holds the separator, or name every column."
            )
        if header and [cell.lstrip("\ufeff") for cell in _filled(row)] == _filled(header):
            table.left_out["the header again"] += 1
        else:
            lines.append(line)
            rows.append(row + [""] * (width - len(row)))
    table.add_block(lines, zip(*rows))


def _without_footer(table: Table, block: Rows) -> Rows:
    """The last block, less any totals and notes at its end. A label that merely reads "total" recurs, and stays."""
    lines, rows = list(block.lines), block.cells
    while len(rows) > 1 and len(table.names) > 1:
        first, *rest = _filled(rows[-1])
        column = [cell.strip() for cell in rows[-1]].index(first)
        is_new = not any(key_of(first) == key_of(cell) for row in rows[:-1] for cell in row[column : column + 1])
        is_total = _TOTAL.fullmatch(first) and all(map(is_numeral, rest))
        if not is_new or not (is_total or (not rest and " " in first)):
            break
        table.left_out["totals" if is_total else "a note"] += 1
        del lines[-1], rows[-1]
    return Rows(lines, rows)
