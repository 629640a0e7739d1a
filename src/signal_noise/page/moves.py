"""Where the threshold's last move began. A whole drag is one move; so is one key press or one click."""

from .turn import Turn

# Where the threshold last came to rest, and where it rested before that.
DEFAULTS = {"rested": "", "origin": ""}


def track(turn: Turn, threshold: str) -> str:
    """The threshold that the last move started from, or nothing before the first move."""
    fields = turn.fields
    if threshold == fields["rested"]:
        return fields["origin"]
    origin = fields["rested"]
    if turn.action or not origin:
        fields |= {"origin": origin, "rested": threshold}
    return origin
