"""A table's columns in their roles, as cases with a record of how they were understood."""

import re
from collections.abc import Sequence

from ..cases.cases import Cases, Origin, Output, ScoreColumn, ScoreKind
from ..cases.labels import Labels
from ..core.columns import PlainColumn
from ..words.prose import Finding, listed, noun, quoted
from . import models, names, numerals
from .options import Options
from .roles import Finder, Roles
from .table import Table


def load(table: Table, options: Options, file_name: str) -> Cases:
    each = [Finder(table, options).roles()] if options.models is None else models.find(table, options)
    truth, *_, frequency = each[0]
    findings: list[Finding] = []
    outputs = []
    for roles in each:
        scores = []
        for name, of_class in roles.scores.items():
            found = numerals.read_scores(table, name, options.decimal)
            scores.append(ScoreColumn(name, PlainColumn.of(found.values), of_class, _kind(name, found.unit)))
            findings += [_beyond_limits(name, found.limited)] if found.limited else []
        predicted = _labels(table, roles.predicted) if roles.predicted else None
        outputs.append(Output(next(iter(roles.scores), roles.predicted or ""), predicted, tuple(scores)))
    left_out, counts = table.left_out.copy(), None
    if frequency:
        given = numerals.read_counts(table, frequency, options.decimal)
        counts = PlainColumn.of([count or 0 for count in given])
        left_out[f"no value in {quoted(frequency)}"] += given.count(None)
    origin = Origin(table.unit, table.line, +left_out, _summary(table, each, file_name), findings=findings)
    return Cases(_labels(table, truth), tuple(outputs), origin, counts).in_one_kind()


def _kind(name: str, unit: str) -> ScoreKind | None:
    if unit not in ("", "%") or re.search(r"logit|margin|decision|_ng_ml", name.lower()):
        return "measure"
    if re.search("conf|prediction.score", name.lower()):
        return "confidence"
    return "probability" if names.says_score(name) or names.says_predicted(name) else None


def _labels(table: Table, name: str) -> Labels:
    return Labels.of(name, table.blocks(name))


def _summary(table: Table, each: Sequence[Roles], file_name: str) -> str:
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
    return f"Read {rows} of {quoted(file_name)}{sheet}{header}: {'; '.join(parts)}."


def _beyond_limits(name: str, count: int) -> Finding:
    return Finding(
        "beyond_limit",
        f"In {quoted(name)}, {noun('value')(count)} came with < or >. Each ranks just beyond its limit.",
    )
