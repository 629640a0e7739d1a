"""The worker's entry: a request from the page as JSON, and the reply as JSON."""

import gc
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol
from zipimport import zipimporter

from . import views
from .files import BytesWanted
from .turn import Turn

if TYPE_CHECKING:
    from ..sources.formats import Content

# What exists by now lives for good, and a collection walks every loaded score, so make them few.
gc.freeze()
gc.set_threshold(20_000)

# What each region shows, so that an unchanged one need not be sent again.
_shown: dict[tuple[str, str], str] = {}


class Upload(Protocol):
    """A JavaScript buffer, or a decoded Parquet file, as Pyodide presents it."""

    def to_bytes(self) -> bytes: ...
    def to_py(self) -> Any: ...


def look_again(archive: str) -> None:
    """The library's zip has grown, by the modules that the first answer does not need."""
    zipimporter(archive).invalidate_caches()


def may_decode(shape: Upload) -> bool:
    from . import parquet_upload

    return parquet_upload.is_within_limits(shape.to_py())


def _content(upload: Upload) -> "Content":
    if not hasattr(upload, "shape"):
        return upload.to_bytes()
    from . import parquet_upload

    return parquet_upload.decoded(**upload.to_py())


def answer(message: str, upload: Upload | None, progress: Callable[[float], None]) -> str:
    request = json.loads(message)
    uploaded = request.pop("uploaded")
    turn = Turn(**request)
    turn.progress = progress
    if upload is not None:
        turn.uploads[uploaded] = _content(upload)
    try:
        regions = views.regions(turn)
    except BytesWanted as wanted:
        return json.dumps({"wants": wanted.key})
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
        "held": turn.held,
    }
    return json.dumps(reply, allow_nan=False)
