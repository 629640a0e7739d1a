"""A source's columns in their roles, as cases with a record of how they were understood."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import inf

from ..cases.cases import Cases, Origin, Output, ScoreColumn
from ..cases.decision import Decision
from ..cases.labels import Labels
from ..core.columns import Column, PlainColumn
from ..errors import InputError
from ..words.prose import Finding, listed, noun, quoted
from . import grouping, join, names, numerals, roles, selection
from .options import Options
from .roles import Roles, models
from .roles.pool import column_named
from .source import Numbers, Source, location


def find_roles(source: Source, options: Options) -> Roles:
    """Those of one model alone."""
    chosen, conditions = selection.where(source, options.where)
    return roles.find(chosen, options, _settled(source, options, conditions))


def load_joined(predictions: join.Named, truths: join.Named, options: Options) -> Cases:
    rows = _rows_of(predictions.source)
    source, options, joining = join.by_id(predictions, truths, options)
    cases = _assembled(source, options, predictions.name, rows)
    decisions = [*joining, *(decision for decision in cases.origin.decisions if decision.what != "truth")]
    summary = f"{cases.origin.summary} {joining[0].sentence}"
    return replace(cases, origin=cases.origin._replace(summary=summary, decisions=decisions))


def load(source: Source, options: Options, file_name: str) -> Cases:
    return _assembled(source, options, file_name, _rows_of(source))


def _rows_of(source: Source) -> int:
    return source.size + source.left_out.total()


def _assembled(source: Source, options: Options, file_name: str, rows: int) -> Cases:
    source, conditions = selection.where(source, options.where)
    settled = _settled(source, options, conditions)
    each = [roles.find(source, options, settled)] if options.models is None else models.find(source, options, settled)
    source = selection.cases_in(source, each, options)
    shared = each[0]

    numbers = {name: source.numbers(name, options.decimal) for own in each for name in own.scores}
    outputs = tuple(_output(source, own, numbers) for own in each)
    left_out, counts, weights, clusters = source.left_out.copy(), None, None, None
    if shared.frequency:
        given = source.counts(shared.frequency, options.decimal)
        counts = PlainColumn.of([cases or 0 for cases in given])
        left_out[f"no value in {quoted(shared.frequency)}"] += given.count(None)
    if shared.weight:
        values = source.numbers(shared.weight, options.decimal).values
        weights = as_weights(shared.weight, values, lambda row: location(source, row))
    if shared.cluster:
        clusters = as_clusters(source.labels(shared.cluster))

    summary = " ".join([_summary(source, each, file_name, rows), *(own.sentence for own in conditions.values())])
    decisions = [*conditions.values(), *dict.fromkeys(decision for own in each for decision in own.decisions)]
    decisions += ignored(options.ignore)
    findings = list(_beyond_limits(numbers))
    origin = Origin(source.unit, source.place, +left_out, summary, decisions, findings, _id_of(source, options))
    groups = grouping.named(source, options, counts)
    scanned = grouping.scanned(source, options, shared, counts) if options.scan else ()
    return Cases(source.labels(shared.truth), outputs, origin, counts, weights, clusters, groups, scanned).in_one_kind()


def as_weights(name: str, values: "array[float]", locate: Callable[[int], str]) -> Column:
    if not 0 < sum(values) < inf or min(values) < 0:
        row = next((row for row, value in enumerate(values) if not 0 <= value < inf), None)
        if row is None:
            raise InputError(f"The weights in {quoted(name)} must add up to a finite number above 0.")
        raise InputError(f"{locate(row)} has no usable weight in {quoted(name)}. A weight is a number from 0 up.")
    return PlainColumn.of(values)


def as_clusters(ids: Labels) -> Column:
    """A row without an id is a cluster of its own."""
    missing = {code for code, spelling in enumerate(ids.spellings) if numerals.is_missing(spelling)}
    if not missing and len(set(ids.spellings)) == len(ids.spellings):
        return ids.codes
    first = {spelling: code for code, spelling in enumerate(ids.spellings)}
    fresh = count(len(ids.spellings))
    return PlainColumn.of([next(fresh) if code in missing else first[ids.spellings[code]] for code in ids.codes])


def ignored(values: Sequence[str]) -> list[Decision]:
    return [
        Decision("ignore", value, "chosen", f"Rows that hold {quoted(value)} are left out, as you chose.")
        for value in values
    ]


def _settled(source: Source, options: Options, conditions: dict[str, Decision]) -> list[str]:
    """The columns by which the user has chosen rows, or has asked for groups."""
    return [*conditions, *filter(None, (column_named(source, name, "by") for name in options.by))]


def _output(source: Source, own: Roles, numbers: dict[str, Numbers]) -> Output:
    scores = tuple(
        ScoreColumn(name, PlainColumn.of(numbers[name].values), of_class, names.score_kind(name, numbers[name].unit))
        for name, of_class in own.scores.items()
    )
    predicted = source.labels(own.predicted) if own.predicted else None
    return Output(next(iter(own.scores), own.predicted or ""), predicted, scores)


def _id_of(source: Source, options: Options) -> Callable[[int], str] | None:
    if not (name := column_named(source, options.id, "id")):
        return None
    ids = source.labels(name)
    return lambda row: ids.spellings[ids.codes[row]]


def _summary(source: Source, each: Sequence[Roles], file_name: str, rows: int) -> str:
    sheet = f", sheet {quoted(source.sheet)}" if source.sheet else ""
    header = "" if source.has_header else ", which has no header"
    columns: dict[str, Sequence[str | None]] = {
        "the truth": [each[0].truth],
        "predicted labels": [own.predicted for own in each],
        "scores": [name for own in each for name in own.scores],
        "each row’s number of cases": [each[0].frequency],
        "sampling weights": [each[0].weight],
        "the rows that belong together": [each[0].cluster],
    }
    named = {role: list(dict.fromkeys(filter(None, found))) for role, found in columns.items()}
    parts = [f"{role} in {listed(map(quoted, found), most=3)}" for role, found in named.items() if found]
    return f"Read {noun('row')(rows)} of {quoted(file_name)}{sheet}{header}: {'; '.join(parts)}."


def _beyond_limits(numbers: dict[str, Numbers]) -> Iterator[Finding]:
    for name, (_, limited, _) in numbers.items():
        if limited:
            values = noun("value")(limited)
            yield Finding(
                "beyond_limit", f"In {quoted(name)}, {values} came with < or >. Each ranks just beyond its limit."
            )
