"""The rows that the user wants, and those among them that are cases."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from ..cases.decision import Decision
from ..cases.labels import BLANK, key_of
from ..errors import InputError
from ..words.prose import listed, noun, quoted
from . import margins
from .options import NONE, Options
from .roles import Roles
from .roles.pool import column_named
from .source import Source, location, without


def where(source: Source, conditions: Sequence[str]) -> tuple[Source, dict[str, Decision]]:
    """The rows that have, in each column named, one of the values given for it; and a decision for each column."""
    wanted: defaultdict[str, list[str]] = defaultdict(list)
    for name, value in (_parsed(source, condition) for condition in conditions if condition != NONE):
        wanted[name].append(value)
    decisions = {}
    for name, values in wanted.items():
        marks = [source.holding(name, frozenset({key_of(value)})) for value in values]
        if absent := [value for value, marked in zip(values, marks) if 1 not in marked]:
            known = listed(map(quoted, dict.fromkeys(map(str.strip, source.sample(name)))))
            raise InputError(f"No row has {quoted(absent[0])} in {quoted(name)}. It holds {known}.", "where")
        before, source = source.size, source.only(_in_any(marks))
        kept = noun("row")(before) if source.size == before else f"{source.size:,} of {noun('row')(before)}"
        sentence = (
            f"Only the rows with {listed(map(quoted, values), 'or')} in {quoted(name)} are used, as you chose: {kept}."
        )
        decisions[name] = Decision("where", f"{name}={', '.join(values)}", "chosen", sentence)
    return source, decisions


def cases_in(source: Source, each: Sequence[Roles], options: Options) -> Source:
    """Without the rows that the user ignores, and the margins of a table of counts."""
    truth, frequency = each[0].truth, each[0].frequency
    predicted = [roles.predicted for roles in each if roles.predicted]
    others = [name for roles in each for name in (*roles.scores, frequency, roles.weight) if name]
    for value in options.ignore:
        keys = frozenset({key_of(value)})
        marked = _in_any([source.holding(name, keys) for name in {truth, *predicted, *others}])
        cases = _cases(source, marked, frequency, options.decimal)
        source = without(source, marked, f"the ignored value {quoted(value)}", cases)
    if not source.size:
        raise InputError("Every row holds a value that is ignored, so none is left.")
    empty_is_settled = options.labels == "exact" or options.tags not in (None, NONE)
    for name in () if empty_is_settled else (truth, *predicted):
        _check_is_filled(source, name)
        _check_is_not_ticked(source, name)
    if frequency and options.labels != "exact":
        source = margins.without_margins(source, [truth, *predicted[:1]], frequency, options.decimal)
    return source


def _parsed(source: Source, condition: str) -> tuple[str, str]:
    """A column's name may itself hold `=`."""
    if "=" not in condition:
        raise InputError(f"{quoted(condition)} is no condition. Give a column and a value, as in split=test.", "where")
    named = (name for name in source.names if condition.startswith(f"{name}="))
    given = max(named, key=len, default=condition.partition("=")[0])
    try:
        return column_named(source, given.strip(), "truth") or "", condition[len(given) + 1 :].removeprefix("=").strip()
    except InputError as error:
        raise InputError(error.message, "where") from None


def _in_any(masks: Sequence[bytes]) -> bytes:
    union = 0
    for mask in masks:
        union |= int.from_bytes(mask)
    return union.to_bytes(len(masks[0]))


def _cases(source: Source, marked: bytes, frequency: str | None, mark: str | None) -> int:
    if frequency and 1 in marked:
        with suppress(InputError):  # What is ignored may be the count itself.
            return sum(filter(None, source.only(marked).counts(frequency, mark)))
    return marked.count(1)


def _check_is_filled(source: Source, name: str) -> None:
    """A pivot table, or merged cells saved as text, give a label only in the first of its rows."""
    sample = [cell.strip() for cell in source.sample(name)]
    filled = list(filter(None, sample))
    if len(set(filled)) < len(filled) or len(filled) == len(sample) or not sample[0]:
        return
    empty = source.holding(name, frozenset({BLANK}))
    gaps = sum(is_empty for is_empty, _ in groupby(empty))
    if 1 < gaps == empty.count(0) == len(set(source.labels(name).spellings) - {""}):
        raise InputError(
            f"{location(source, empty.index(1))} is empty in {quoted(name)}, where each label stands only in the "
            "first of its rows. Repeat the label in every row."
        )


def _check_is_not_ticked(source: Source, name: str) -> None:
    """People mark the positive cases and leave the others empty. Those are not missing."""
    sample = source.sample(name)
    if 10 * sum(not cell.strip() for cell in sample) < len(sample):
        return
    spellings = {key_of(spelling): spelling for spelling in source.labels(name).spellings}
    if len(spellings) == 2:
        del spellings[BLANK]
        raise InputError(
            f"{quoted(name)} holds only {quoted(*spellings.values())} and empty cells. If those stand for the other "
            "class, fill them in. If they are missing values, take the labels as written.",
            "labels",
            ["exact"],
        )
