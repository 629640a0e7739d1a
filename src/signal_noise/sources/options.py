"""What the user has said about reading a source."""

from typing import NamedTuple

# Declines a column that would otherwise be found; as a condition, keeps every row.
NONE = "none"
# A model's role, `score` or `predicted`, and its column.
NamedModel = tuple[str, str]


class Options(NamedTuple):
    """A column is a name, or a position from 1. Whatever is None is to be worked out, or asked."""

    truth: str | None = None
    predicted: str | None = None
    score: str | None = None
    count: str | None = None  # type: ignore[assignment]
    weight: str | None = None
    cluster: str | None = None
    # The models to compare, which are to be found if there are none; None for one model alone.
    models: tuple[NamedModel, ...] | None = None
    sheet: str | None = None
    decimal: str | None = None
    # Values whose rows are left out, and conditions such as `model=forest` that a row must meet.
    ignore: tuple[str, ...] = ()
    where: tuple[str, ...] = ()
    # The columns to break the results down by, and whether to add every column that could be a group.
    by: tuple[str, ...] = ()
    scan: bool = False
    # The column that joins the rows to those of a file of truths.
    id: str | None = None
    # These settle meaning, and also spare questions about columns.
    score_of: str | None = None
    labels: str | None = None
    tags: str | None = None
