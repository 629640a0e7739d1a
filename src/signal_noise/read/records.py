"""JSON Lines, or a JSON array of objects. Nested keys become dotted names."""

import json
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any, TextIO

from ..errors import InputError
from ..explain.prose import quoted
from .limits import Limits, check_columns
from .table import BLOCK_ROWS, JOINT, Table

# Numbers keep their text, so that they are read by the same rules as in any other file.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
_SHAPE = "Give one object for each case, as pandas’ to_json(orient='records') does."
_Block = tuple[Sequence[int], list[Any]]


def read(text: TextIO, is_array: bool, limits: Limits, report: Callable[[], None]) -> Table:
    table = Table([], "record" if is_array else "line")
    keys: dict[str, None] = {}
    try:
        for lines, records in _array(text) if is_array else _lines(text):
            for line, record in zip(lines, records):
                if not isinstance(record, dict):
                    raise InputError(f"{table.unit.capitalize()} {line:,} is not a JSON object. {_SHAPE}")
            columns = dict(_columns(records))
            check_columns(len(keys.keys() | columns.keys()))
            for key in (key for key in columns if key not in keys):
                table.add_column(key)
            keys |= dict.fromkeys(columns)
            table.add_block(lines, (columns.get(key) or [""] * len(lines) for key in keys))
            limits.check_rows(table.size)
            report()
    except RecursionError:
        raise InputError(f"This JSON is nested too deeply. {_SHAPE}") from None
    if not table.size or not keys:
        raise InputError("There are no rows in this file.")
    if table.size == 1 and all("." in key for key in keys):
        raise InputError(f"This JSON is one object of whole columns. {_SHAPE}")
    return table


def _array(text: TextIO) -> Iterator[_Block]:
    records = _decoded(text.read(), 1)
    for start in range(0, len(records), BLOCK_ROWS):
        block = records[start : start + BLOCK_ROWS]
        yield range(start + 1, start + 1 + len(block)), block


def _lines(text: TextIO) -> Iterator[_Block]:
    numbered = (pair for pair in enumerate(text, 1) if not pair[1].isspace())
    while block := list(islice(numbered, BLOCK_ROWS)):
        yield array("q", (number for number, _ in block)), [_decoded(line, number) for number, line in block]


def _decoded(document: str, first_line: int) -> Any:
    try:
        return _DECODER.decode(document)
    except json.JSONDecodeError as error:
        before = document[: error.pos].rstrip()
        line, start = first_line + before.count("\n"), max(before.rfind("\n") + 1, error.pos - 40)
        raise InputError(
            f"Line {line:,} is not valid JSON ({error.msg.lower()}): {quoted(document[start:].strip())}. {_SHAPE}"
        ) from None


def _columns(records: list[dict[str, Any]], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    keys = dict.fromkeys(chain.from_iterable(records))
    check_columns(len(keys))
    for key in keys:
        values = list(map(dict.get, records, repeat(key)))
        kinds = set(map(type, values))
        if kinds & {dict, list}:
            yield from _columns(list(map(_members, values)), f"{prefix}{key}.")
        if not kinds & {dict, list} or kinds & {str, bool}:
            cells: list[Any] = values if kinds == {str} else list(map(_cell, values))
            yield prefix + key, [cell.replace(JOINT, " ") for cell in cells] if JOINT in "".join(cells) else cells


def _members(value: object) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(index): member for index, member in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _cell(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else ""
