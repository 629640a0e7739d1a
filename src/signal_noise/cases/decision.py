"""One decision about the input that changes a number, and its ground."""

from typing import Literal, NamedTuple

# The user chose it; the input says so, in a name or in words; or it is the only reading that fits.
Ground = Literal["chosen", "stated", "only_fit"]


class Decision(NamedTuple):
    """`what` is the name of the option that overrides it, and `sentence` says it whole, with the evidence."""

    what: str
    value: str
    ground: Ground
    sentence: str
    # Whether it is what anyone would expect, and can stay out of a short account.
    is_routine: bool = False
