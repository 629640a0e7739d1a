"""The operations on whole columns that every formula is written in, and which of two implementations serves."""

from ..extras import is_worth
from .base import Column
from .plain import PlainColumn

__all__ = ["Column", "PlainColumn", "kind_for"]

# From so many rows NumPy repays its import, or, once it is imported, its overhead for each call.
WORTH_IMPORTING, WORTH_CALLING = 200_000, 500
# The product of two counts must fit in 64 bits.
_MOST_CASES = 2**30


def kind_for(rows: int, cases: int = 0) -> type[Column]:
    """The implementation for so many rows, which stand for so many cases. Columns that meet must be of one kind."""
    if cases <= _MOST_CASES and is_worth("numpy", rows, WORTH_IMPORTING, WORTH_CALLING):
        from .fast import FastColumn

        return FastColumn
    return PlainColumn
