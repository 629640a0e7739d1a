"""The four inputs of an editable matrix."""

from collections.abc import Iterable
from contextlib import suppress

from ..cases.typed import parse_count
from ..core.counts import CELLS, MAX_COUNT
from ..errors import InputError
from ..words.glossary import OUTCOMES
from .turn import Turn


def filled(counts: Iterable[int], prefix: str = "") -> dict[str, str]:
    return {prefix + cell: f"{count:,}" for cell, count in zip(CELLS, counts)}


def linked(counts: Iterable[int]) -> dict[str, str]:
    """The counts as a link to Learn holds them."""
    return dict(zip(CELLS, map(str, counts)))


def read(turn: Turn, prefix: str = "") -> list[int]:
    """The counts that are usable. Each of the others gets a message."""
    counts = []
    for cell, (name, _) in OUTCOMES.items():
        try:
            counts.append(parse_count(turn.fields[prefix + cell]))
        except InputError as error:
            turn.errors[prefix + cell] = f"{name.capitalize()}s: {error}"
    return counts


def step(turn: Turn) -> None:
    """Move the count named in the action up or down. Text that is no count stays as it is."""
    name, _, by = turn.argument.partition(":")
    with suppress(InputError):
        count = parse_count(turn.fields[name].strip() or 0) + int(by)
        turn.fields[name] = f"{min(max(count, 0), MAX_COUNT):,}"
