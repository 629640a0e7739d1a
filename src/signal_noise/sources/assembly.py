"""A table's columns in their roles, as a dataset with a record of how it was understood."""

from collections.abc import Iterator, Sequence

from ..analysis.dataset import Dataset, Model, Origin, ScoreColumn
from ..cases.labels import Labels
from ..words.prose import Finding, listed, noun, quoted, strong
from . import names, numerals
from .roles import Finder, Options, Roles
from .table import Table


def dataset(table: Table, options: Options, file_name: str) -> tuple[Dataset, Roles]:
    roles = Finder(table, options).roles()
    return assemble(table, [roles], options.decimal, file_name), roles


def assemble(table: Table, each: Sequence[Roles], mark: str | None, file_name: str) -> Dataset:
    """One model for each set of roles. They share the truth and the counts."""
    truth, *_, frequency = each[0]
    findings = list(_unused(table, each))
    models = []
    for roles in each:
        scores = []
        for name, of_class in roles.scores.items():
            values, limited = numerals.read_scores(table, name, mark)
            scores.append(ScoreColumn(name, values, of_class))
            findings += [_beyond_limits(name, limited)] if limited else []
        models.append(Model(_labels(table, roles.predicted) if roles.predicted else None, scores))
    left_out, weights = table.left_out.copy(), None
    if frequency:
        counts = numerals.read_counts(table, frequency, mark)
        weights = [count or 0 for count in counts]
        left_out[f"no value in {quoted(frequency)}"] += counts.count(None)
    origin = Origin(table.unit, table.line, +left_out, _reading(table, each, file_name), findings)
    return Dataset(_labels(table, truth), models, weights, origin)


def _labels(table: Table, name: str) -> Labels:
    return Labels.of(name, table.blocks(name))


def _reading(table: Table, each: Sequence[Roles], file_name: str) -> list[str]:
    sheet = f", sheet {quoted(table.sheet)}" if table.sheet else ""
    header = "" if table.has_header else ", which has no header"
    parts = [f"the truth in {quoted(each[0].truth)}"]
    if predicted := [roles.predicted for roles in each if roles.predicted]:
        parts.append(f"predicted labels in {listed(map(quoted, predicted))}")
    if scores := [name for roles in each for name in roles.scores]:
        parts.append(f"scores in {listed(map(quoted, scores), most=3)}")
    if each[0].frequency:
        parts.append(f"each row’s number of cases in {quoted(each[0].frequency)}")
    rows = noun("row")(table.size + table.left_out.total())
    return [f"Read {rows} of {quoted(file_name)}{sheet}{header}: {'; '.join(parts)}."]


def _unused(table: Table, each: Sequence[Roles]) -> Iterator[Finding]:
    """Columns that were left alone, but may change what the rows mean."""
    used = {name for roles in each for name in (roles.truth, roles.predicted, roles.frequency, *roles.scores)}
    for name in (name for name in table.names if name not in used):
        if names.says_weight(name):
            yield Finding(
                "weights_unused",
                f"{strong(f'{quoted(name)} is not used.')} If it holds sampling weights, these figures describe the "
                "sample, not the population.",
            )
        elif names.says_stack(name) and len(groups := set(table.sample(name)) - {""}) > 1:
            yield Finding(
                "stacked_rows",
                f"{strong(f'The rows are pooled across the {len(groups):,} or more values of {quoted(name)}.')} If "
                "those are different models, or training beside test data, evaluate each part alone.",
            )


def _beyond_limits(name: str, count: int) -> Finding:
    return Finding(
        "beyond_limit",
        f"In {quoted(name)}, {noun('value')(count)} came with < or >. Each ranks just beyond its limit.",
    )
