"""Where the threshold's last move began. A whole drag is one move; so is one key press or one click."""

from .turn import Turn

# Where the threshold was last seen, and where its last move began. Whatever else changes the counts resets both.
DEFAULTS = {"seen_at": "", "origin": ""}


def track(turn: Turn, threshold: str) -> str:
    """The threshold that the last move started from, or nothing before the first move."""
    fields = turn.fields
    is_same_move = fields["origin"] and turn.history.continues(turn.edited)
    if threshold != fields["seen_at"] and not is_same_move:
        fields["origin"] = fields["seen_at"]
    fields["seen_at"] = threshold
    return fields["origin"]
