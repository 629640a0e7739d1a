"""Words for the groups in which a model fails."""

from typing import NamedTuple

from ..core.estimate import Estimate
from .numbers import apart, percent
from .prose import Finding, counted, noun, quoted, strong
from .vocabulary import Vocabulary

_GROUP, _COLUMN = noun("group"), noun("column")

NOTHING_TO_COMPARE = Finding(
    "no_groups",
    f"{strong('No groups could be compared.')} That takes a column, such as a site or an age, with at least two groups "
    "that each have enough cases.",
)
NEEDS_THRESHOLD = Finding("no_groups", f"{strong('Looking for weak spots takes a threshold.')} Choose one first.")


class Look(NamedTuple):
    """One group set against all the other cases, on one metric."""

    column: str
    group: str
    metric: str
    hits: float
    tries: float
    elsewhere: float
    gap: Estimate
    p: float
    p_adjusted: float


def weak_spot(look: Look, words: Vocabulary) -> Finding:
    where = strong(f"Where {quoted(look.column)} is {quoted(look.group)},")
    rate = look.hits / look.tries
    if look.metric == "specificity":
        own, others = apart(1 - rate, 1 - look.elsewhere)
        does = f"wrongly flags {counted(look.tries - look.hits)} of the {noun('negative case')(look.tries)}"
    else:
        own, others = apart(rate, look.elsewhere)
        caught = f"finds {counted(look.hits)} of the {words.positive_case(look.tries)}"
        does = caught if look.metric == "recall" else f"gets {counted(look.hits)} of the {words.case(look.tries)} right"
    return Finding("weak_spot", f"{where} {words.model} {does} ({own}), against {others} elsewhere.")


def searched(groups: int, columns: int, unnamed: int) -> Finding:
    more = f" There are {unnamed:,} more weak spots." if unnamed > 1 else " There is 1 more weak spot." * unnamed
    return Finding(
        "groups_searched",
        f"{_GROUP(groups)} in {_COLUMN(columns)} were checked. Among so many, some gaps appear by chance, and a weak "
        f"spot is one that is too large for that.{more}",
    )


def no_weak_spot(groups: int, columns: int, typical: float, largest: float) -> Finding:
    typical_gap, largest_gap = (percent(gap).removesuffix("%") for gap in (typical, largest))
    extreme = "" if typical_gap == largest_gap else f", and one of {largest_gap} where there are fewest cases"
    return Finding(
        "no_weak_spot",
        f"{strong(f'No weak spot was found in {_GROUP(groups)} of {_COLUMN(columns)}.')} That is no proof that there "
        f"is none: a gap of up to {typical_gap} points could have been missed in a typical group{extreme}.",
    )


def headline(weak_spots: int, looks: int) -> str:
    if not looks:
        return "No groups could be compared."
    if not weak_spots:
        return "No group does clearly worse than the rest."
    return f"The model has {noun('weak spot')(weak_spots)}."
