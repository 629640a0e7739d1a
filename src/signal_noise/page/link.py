"""Links that carry a view's state after the `#`, where it is never sent to a server."""

from collections.abc import Callable, Collection, Mapping
from urllib.parse import parse_qsl, quote, urlencode

from ..errors import InputError
from ..words.prose import listed, quoted

Reader = Callable[[Mapping[str, str]], Mapping[str, str]]
LONGEST = 4000


def query(state: Mapping[str, str]) -> str:
    """
    >>> query({"tp": "96", "positive": "a & b", "negative": ""})
    'tp=96&positive=a%20%26%20b'
    """
    return urlencode({name: value for name, value in state.items() if value}, quote_via=quote, errors="replace")


def address(page: str, view: str, state: Mapping[str, str]) -> str:
    return f"{page.partition('#')[0]}#{view}?{query(state)}".removesuffix("?")


def parse(text: str) -> dict[str, str]:
    if len(text) > LONGEST:
        raise InputError(f"It is longer than {LONGEST:,} characters.")
    try:
        pairs = parse_qsl(text, keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise InputError("It is cut off in the middle of a letter.") from None
    state: dict[str, str] = {}
    for name, value in pairs:
        if state.setdefault(name, value) != value:
            raise InputError(f"It gives {quoted(name)} twice.")
    return state


def require(state: Mapping[str, str], names: Collection[str]) -> None:
    if absent := [name for name in names if not state.get(name)]:
        raise InputError(f"It has no {listed(absent, 'or')}.")


def choice(state: Mapping[str, str], name: str, allowed: Collection[str], default: str) -> str:
    value = state.get(name, default)
    if value not in allowed:
        raise InputError(f"There is no {name} {quoted(value)}.")
    return value
