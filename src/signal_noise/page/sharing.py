"""Copy link, a link for a whole class, and the snippet that embeds a view in another page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import escape

from ..errors import InputError
from . import link
from .turn import Turn

# Which box is open, `embed` or `class`, and where the page is hosted.
DEFAULTS = {"sharing": "", "host": ""}
# Scripts, and a new tab for the link to the full page. Only Your data has anything to save or copy.
_SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox"
_HEIGHTS = {"start": 660, "learn": 900, "threshold": 1150, "data": 800, "practice": 760}
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#\\\"<>]+[^\s\\\"<>]*", re.IGNORECASE)


class Share(NamedTuple):
    asks_host: bool
    text: str


def respond(turn: Turn, state: Mapping[str, str] | None) -> None:
    """`state` is what a link to the view holds; None while its input is unusable."""
    fields = turn.fields
    turn.link_state = state
    if turn.action == "share":
        fields["sharing"] = "" if fields["sharing"] == turn.argument else turn.argument
    elif turn.action == "copy-link" and state is not None:
        turn.copy(link.address(turn.address, turn.view, state), "Link copied.")
    turn.context["share"] = None
    if not fields["sharing"]:
        return
    # A path on someone's disk is no use to anyone else.
    is_hosted = bool(_WEB_ADDRESS.match(turn.address))
    page = turn.address if is_hosted else turn.parsed("host", _web_address)
    text = ""
    if page and state is not None:
        embeds = fields["sharing"] == "embed"
        text = snippet(page, turn.view, state) if embeds else link.address(page, turn.view, state)
    turn.context["share"] = Share(not is_hosted, text)
    if turn.action == "copy-share" and text:
        turn.copy(text, "Copied.")


def _web_address(text: str) -> str:
    address = text.strip()
    if re.match(r"[\w-]+(\.[\w-]+)+/", address):
        address = f"https://{address}"
    if not _WEB_ADDRESS.fullmatch(address := address.replace(" ", "%20")):
        raise InputError("Give the page’s web address, such as https://example.org/signal-vs-noise.html.")
    return address


def snippet(page: str, view: str, state: Mapping[str, str]) -> str:
    grants = (
        f'sandbox="{_SANDBOX} allow-downloads" allow="clipboard-write"' if view == "data" else f'sandbox="{_SANDBOX}"'
    )
    source = escape(link.address(page, view, {**state, "embed": "1"}))
    return (
        f'<iframe src="{source}" title="Signal vs Noise" width="100%" height="{_HEIGHTS[view]}" style="border: 0" '
        f'loading="lazy" {grants}></iframe>'
    )
