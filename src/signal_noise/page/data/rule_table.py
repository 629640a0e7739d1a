"""The table of rules in Your data: each one's threshold, what it does here, and what to expect."""

from typing import NamedTuple

from ...analysis import choice
from ...analysis.binary import Binary
from ...analysis.choice import Pick
from ...analysis.request import Request, parse_rule
from ...core import metrics
from ...core.rules import Rule
from ...errors import InputError
from ...words.glossary import TERMS
from ...words.numbers import exact
from ...words.rules import WORDS, RuleWords
from .study import Reading


class Row(NamedTuple):
    """A rule has a `pick`, or a `problem`, or waits for its value."""

    kind: str
    words: RuleWords
    rule: Rule | None = None
    pick: Pick | None = None
    problem: str = ""
    threshold: str = ""
    alerts: float = 0
    here: tuple[str, ...] = ()
    expected: tuple[str, ...] = ()


def row(reading: Reading, binary: Binary, request: Request, kind: str) -> Row:
    text = reading.turn.fields.get(kind, "")
    return reading.workspace.remember(
        kind, (binary, request.prevalence, text), lambda: _row(binary, request, kind, text)
    )


def _row(binary: Binary, request: Request, kind: str, text: str) -> Row:
    blank = Row(kind, WORDS[kind])
    if blank.words.example and not text.strip():
        return blank
    try:
        rule = parse_rule(kind, text)
        pick = choice.pick(binary, request, rule)
    except InputError as error:
        return blank._replace(problem=error.message)
    counts, threshold = pick.counts, pick.shown
    unknown = "may be lower" if kind == "min_precision" else "undefined" if threshold is None else "unknown"
    here = {key: metrics.METRICS[key].estimate(counts).value for key in ("recall", "precision", "specificity")}
    expected = {key: pick.expected[key].value for key in ("recall", "precision")}
    return blank._replace(
        rule=rule,
        pick=pick,
        threshold="flag nothing" if threshold is None else exact(threshold),
        alerts=counts.flagged,
        here=tuple(TERMS[key].value(value) for key, value in here.items()),
        expected=tuple(unknown if value is None else TERMS[key].value(value) for key, value in expected.items()),
    )
