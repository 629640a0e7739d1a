"""The address bar holds the link that was opened for as long as that describes the view, and otherwise no state."""

from collections.abc import Mapping

from . import link
from .turn import Turn

# The link as it was written, and as the view would write it.
DEFAULTS = {"opened": "", "opened_as": ""}


def update(turn: Turn, asked: Mapping[str, str]) -> None:
    """`asked` is the fields before the view answered: it may have started them afresh."""
    fields = turn.fields
    fields |= {name: asked[name] for name in DEFAULTS}
    if turn.link_state is None:
        return
    shown = link.query(turn.link_state)
    if turn.opening in ("arrive", "open") and "link" not in turn.errors:
        fields |= {"opened": turn.argument, "opened_as": shown}
    turn.link = link.address("", turn.view, turn.link_state)
    turn.query = fields["opened"] if shown == fields["opened_as"] else ""
