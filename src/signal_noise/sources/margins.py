"""In a table of counts, the rows of a label such as `All`, whose counts are the sums of the other labels'."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..cases.labels import BLANK
from ..errors import InputError
from ..words.prose import quoted
from .roles.profile import Profile
from .source import Source, location, without

# Tables with margins are made to be read by people.
_MOST_ROWS, _MOST_COLUMNS = 100_000, 12
# For each combination of the other columns, the cases that have each label of one column.
_Groups = list[Counter[str]]


def without_margins(source: Source, labelled: Sequence[str], frequency: str, mark: str | None) -> Source:
    """`labelled` are the truth and any predicted labels. A column of groups beside them may have margins too."""
    if source.size > _MOST_ROWS:
        return source
    others = [Profile(source, name) for name in source.names[:_MOST_COLUMNS] if name not in (*labelled, frequency)]
    grouping = [column.name for column in others if column.recurs and not column.is_numeric]
    for name in (*reversed(labelled), *grouping):
        across = [other for other in labelled if other != name]
        marked = _margin(Profile(source, name), across, source.counts(frequency, mark), name in labelled)
        source = without(source, marked, "totals")
    return source


def _margin(column: Profile, across: list[str], counts: list[int | None], is_in_use: bool) -> bytes:
    """1 for each row of the column's margin. Where the sums could be chance, the user is asked."""
    groups: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for key, count, *beside in zip(column.all_rows, counts, *(Profile(column.source, own).all_rows for own in across)):
        groups[tuple(beside)][key] += count or 0
    overall = sum(groups.values(), Counter[str]())
    several = [group for group in groups.values() if len(+group) > 1]
    sums = sum(len(+group) > 2 for group in several)
    key = _half_of_each(several, overall) if sums or len(several) > 1 else None
    is_sure = key is not None and sums >= (2 if is_in_use else 3)
    if key is None:
        key = _half_of_each([overall], overall)
        if key is None or column.all_rows.count(key) > 1:
            return b""  # A grand total would stand in one row.
    marked = bytes(map(key.__eq__, column.all_rows))
    if is_sure or (is_in_use and key == BLANK):
        return marked
    raise _is_it_a_total(column, marked.index(1), is_in_use)


def _half_of_each(groups: _Groups, overall: Counter[str]) -> str | None:
    """The label that holds half of the cases in every group, beside two other labels or more."""
    keys = groups[0] if groups and len(overall) > 2 else ()
    return next((key for key in keys if all(2 * group[key] == group.total() for group in groups)), None)


def _is_it_a_total(column: Profile, row: int, is_in_use: bool) -> InputError:
    label = column.spellings.get(column.all_rows[row], "")
    as_total = ("ignore", label) if is_in_use else ("where", f"{column.name}={label}")
    return InputError(
        f"{location(column.source, row)}: {quoted(label)} has the sum of the counts of the other labels in "
        f"{quoted(column.name)}. Is it their total? If it is a label like the others, take the labels as "
        "written.",
        others=[(as_total,), (("labels", "exact"),)],
    )
