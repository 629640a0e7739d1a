"""The four inputs of an editable matrix."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..cases.typed import parse_count
from ..core.counts import CELLS, MAX_COUNT
from ..errors import InputError
from ..words.glossary import OUTCOMES
from .turn import Turn

# The cell in which digits are being added to a count such as 99,730, or taken from it, so that its commas mean nothing.
DEFAULTS = {"amending": ""}
_IN_THREES = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


def filled(counts: Iterable[int], prefix: str = "") -> dict[str, str]:
    return {prefix + cell: f"{count:,}" for cell, count in zip(CELLS, counts)} | DEFAULTS


def linked(counts: Iterable[int]) -> dict[str, str]:
    """The counts as a link to Learn holds them."""
    return dict(zip(CELLS, map(str, counts)))


def hold(fields: Mapping[str, str], counts: Iterable[int]) -> bool:
    """Whether the inputs hold these counts, however they are written."""
    with suppress(InputError):
        return all(parse_count(fields[cell]) == count for cell, count in zip(CELLS, counts))
    return False


def read(turn: Turn, prefix: str = "") -> list[int]:
    """The counts that are usable. Each of the others gets a message."""
    _follow_amendment(turn, [prefix + cell for cell in CELLS])
    counts = []
    for cell, (name, _) in OUTCOMES.items():
        try:
            counts.append(parse_count(_text(turn, prefix + cell)))
        except InputError as error:
            turn.errors[prefix + cell] = f"{name.capitalize()}s: {error}"
    return counts


def step(turn: Turn) -> None:
    """Move the count named in the action up or down. Text that is no count stays as it is."""
    name, _, by = turn.argument.partition(":")
    turn.edited = [name]
    with suppress(InputError):
        count = parse_count(_text(turn, name).strip() or 0) + int(by)
        turn.fields[name] = f"{min(max(count, 0), MAX_COUNT):,}"


def _text(turn: Turn, name: str) -> str:
    text = turn.fields[name]
    return text.replace(",", "") if name == turn.fields["amending"] else text


def _follow_amendment(turn: Turn, names: list[str]) -> None:
    fields, amending = turn.fields, turn.fields["amending"]
    if amending and (turn.is_finished_entry or set(turn.edited) - {amending}):
        with suppress(InputError):
            fields[amending] = f"{parse_count(_text(turn, amending)):,}"
            fields["amending"] = ""
    for name in names:
        if name in turn.edited and not turn.action:
            was = turn.history.present[name]
            was_grouped = name == amending or _IN_THREES.fullmatch(was)
            fields["amending"] = name if was_grouped and _is_amendment(was, fields[name]) else ""


def _is_amendment(was: str, text: str) -> bool:
    """Whether a run of digits was put in, or a run of characters taken out, and a comma is left."""
    shorter, longer = sorted((was, text), key=len)
    start = next((at for at, character in enumerate(shorter) if character != longer[at]), len(shorter))
    end = start + len(longer) - len(shorter)
    is_one_run = longer[end:] == shorter[start:]
    return is_one_run and "," in text and (text == shorter or text[start:end].isdigit())
