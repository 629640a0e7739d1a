"""The rows that the user wants, and those among them that are cases."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress, groupby, repeat

from ..cases.decision import Decision
from ..cases.labels import BLANK, Labels, key_of
from ..errors import InputError
from ..words.prose import listed, noun, quoted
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
        sentence = (
            f"Only the rows with {listed(map(quoted, values), 'or')} in {quoted(name)} are used, as you chose: "
            f"{source.size:,} of {noun('row')(before)}."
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
    for name in (truth, *predicted):
        _check_is_filled(source, name)
    if frequency and options.labels != "exact":
        counts = source.counts(frequency, options.decimal)
        axes = [source.labels(name) for name in (truth, *predicted[:1])]
        source = without(source, _in_any([*_margins(source, axes, counts), bytes(source.size)]), "totals")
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


def _margins(source: Source, axes: list[Labels], counts: Sequence[int | None]) -> Iterator[bytes]:
    """The rows of a label, such as `All`, whose counts are the sums of the other labels'."""
    keys = list(map(_keys_by_row, axes))
    for axis, own, across in zip(axes, keys, reversed(keys) if len(axes) > 1 else [repeat(BLANK)]):
        groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for key, other, count in zip(own, across, counts):
            groups[other][key] += count or 0
        overall = sum(groups.values(), Counter[str]())
        if not (key := _sum_of_the_rest(overall)):
            continue
        marked = bytes(map(key.__eq__, own))
        beside = set(compress(across, marked))
        if len(groups) > 1 and (beside == {BLANK} or all(2 * part[key] == part.total() for part in groups.values())):
            yield marked
        elif len(beside) == 1:
            label = axis.spellings[axis.codes[marked.index(1)]]
            raise InputError(
                f"{location(source, marked.index(1))}: {quoted(label)} counts as many cases as all other labels of "
                f"{quoted(axis.name)} together. Is it their total, to be left out, or a class?",
                others=[(("ignore", label),), (("labels", "exact"),)],
            )


def _keys_by_row(labels: Labels) -> list[str]:
    keys = list(map(key_of, labels.spellings))
    return list(map(keys.__getitem__, labels.codes))


def _sum_of_the_rest(cases: Counter[str]) -> str:
    """The label that holds half of the cases, beside two others or more."""
    return next((key for key, count in cases.items() if 2 * count == cases.total() and len(cases) > 2), BLANK)
