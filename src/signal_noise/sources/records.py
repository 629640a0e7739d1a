"""JSON Lines, or a JSON array of objects. Nested keys become dotted names."""

import json
import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any, TextIO

from ..cases.labels import MAX_CLASSES, is_fraction
from ..errors import InputError
from ..words.prose import quoted
from . import names
from .limits import Limits, check_columns
from .table import BLOCK_ROWS, Table
from .text_column import JOINT
from .text_table import TextTable

# Numbers keep their text, so that they are read by the same rules as in any other file.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
_SHAPE = "Give one object for each case, as pandas’ to_json(orient='records') does."
# Comments and Markdown's code fences, which pasted JSON often has around it.
_ASIDE_MARKS = ("#", "//", "```")
_ASIDE = re.compile(rf"^({'|'.join(_ASIDE_MARKS)})[^\r\n]*", re.MULTILINE)
# A longer list that is not named as scores is taken for one of the model's inputs.
_LONGEST_UNNAMED = 20
_MOST_TAGS = 100
_Column = tuple[str, list[str]]
_Block = tuple[Sequence[int], list[Any]]


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text)


def read(text: TextIO, limits: Limits, report: Callable[[], None]) -> Table:
    is_document = _is_one_document(text)
    table = TextTable([], "record" if is_document else "line")
    keys: dict[str, None] = {}
    tagged: dict[str, bool] = {}
    try:
        for lines, records in _document(text) if is_document else _lines(text):
            for line, record in zip(lines, records):
                if not isinstance(record, dict):
                    raise InputError(f"{table.unit.capitalize()} {line:,} is not a JSON object. {_SHAPE}")
            columns = dict(_columns(records, tagged))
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
    return table


def _is_one_document(text: TextIO) -> bool:
    first_lines = [line.strip() for _, line in islice(_numbered(text), 2)]
    text.seek(0)
    return len(first_lines) < 2 or first_lines[0].startswith("[") or not first_lines[0].endswith(("}", "},"))


def _numbered(text: TextIO) -> Iterator[tuple[int, str]]:
    return (pair for pair in enumerate(text, 1) if not pair[1].isspace() and not pair[1].startswith(_ASIDE_MARKS))


def _records_in(document: Any) -> list[Any]:
    """An array, the only array of objects in an object such as `{"results": […]}`, or a single case."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    arrays = [value for value in document.values() if isinstance(value, list) and value and isinstance(value[0], dict)]
    if len(arrays) == 1:
        return arrays[0]
    if arrays or (document and all(isinstance(value, list | dict) for value in document.values())):
        raise InputError(f"This JSON is one object of whole columns, or of several tables. {_SHAPE}")
    return [document]


def _document(text: TextIO) -> Iterator[_Block]:
    records = _records_in(_decoded(without_asides(text.read()), 1))
    for start in range(0, len(records), BLOCK_ROWS):
        block = records[start : start + BLOCK_ROWS]
        yield range(start + 1, start + 1 + len(block)), block


def _lines(text: TextIO) -> Iterator[_Block]:
    numbered = _numbered(text)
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


def _columns(records: list[dict[str, Any]], tagged: dict[str, bool], prefix: str = "") -> Iterator[_Column]:
    """`tagged` remembers which keys hold lists of tags, as judged where each first has a list."""
    keys = dict.fromkeys(chain.from_iterable(records))
    check_columns(len(keys))
    for key in keys:
        values = list(map(dict.get, records, repeat(key)))
        kinds = set(map(type, values))
        if list in kinds and prefix + key not in tagged:
            tagged[prefix + key] = _are_tags(values, prefix + key)
        if tagged.get(prefix + key):
            values, kinds = list(map(_tags_cell, values)), {str}
        if kinds & {dict, list}:
            yield from _columns(_members(values, prefix + key), tagged, f"{prefix}{key}.")
        if not kinds & {dict, list} or kinds & {str, bool}:
            cells: list[Any] = values if kinds == {str} else list(map(_cell, values))
            yield prefix + key, [cell.replace(JOINT, " ") for cell in cells] if JOINT in "".join(cells) else cells


def _are_tags(values: list[Any], name: str) -> bool:
    """A case has any number of tags, where every case has as many scores as there are classes."""
    lists = [value for value in values if isinstance(value, list)]
    lengths = set(map(len, lists))
    if names.says_only_score(name) or max(lengths) > _MOST_TAGS or (len(lengths) == 1 and lengths != {0}):
        return False
    return all(isinstance(item, str) and not is_fraction(item) for item in chain.from_iterable(lists))


def _tags_cell(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else _cell(value)


def _members(values: list[Any], name: str) -> list[dict[str, Any]]:
    """What is nested under one key. A list may hold a score for each class, unless it is long or its length varies."""
    most = MAX_CLASSES if names.says_score(name) or names.says_predicted(name) else _LONGEST_UNNAMED
    lists = [value for value in values if isinstance(value, list) and value]
    are_ragged = len({len(items) for items in lists if isinstance(items[0], str)}) > 1
    if are_ragged or any(len(items) > most for items in lists):
        return []
    members = [_as_object(value) for value in values]
    return members if len(set().union(*members)) <= MAX_CLASSES else []


def _as_object(value: object) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(index): member for index, member in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _cell(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else ""
