"""The worker's single entry: a request from the page as JSON, and the reply as JSON."""

import gc
import json
from collections.abc import Callable
from typing import Protocol

from . import views
from .turn import Turn

# What exists by now lives for good, and a collection walks every loaded score, so make them few.
gc.freeze()
gc.set_threshold(20_000)

# What each region shows, so that an unchanged one need not be sent again.
_shown: dict[tuple[str, str], str] = {}


class Upload(Protocol):
    """A JavaScript buffer, as Pyodide presents it."""

    def to_bytes(self) -> bytes: ...


def answer(message: str, upload: Upload | None, progress: Callable[[float], None]) -> str:
    turn = Turn(**json.loads(message))
    turn.upload, turn.progress = b"" if upload is None else upload.to_bytes(), progress
    regions = views.regions(turn)
    changed = {name: html for name, html in regions.items() if _shown.get((turn.view, name)) != html}
    _shown.update({(turn.view, name): html for name, html in changed.items()})
    reply = {
        "regions": changed,
        "fields": turn.fields,
        "invalid": list(turn.errors),
        "stale": turn.stale,
        "announcement": turn.announcement,
        "effect": turn.effect,
        "link": turn.link,
        "query": turn.query,
    }
    return json.dumps(reply, allow_nan=False)
