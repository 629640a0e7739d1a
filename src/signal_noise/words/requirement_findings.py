"""Words for whether a result meets a requirement."""

from collections.abc import Sequence

from .costs import share
from .glossary import TERMS
from .numbers import apart, percent
from .prose import Finding, capital, noun, printable, quoted, strong

_MOST_NAMED = 5
_PARTS = {"value": "{}", "low": "the low end of the interval of {}", "high": "the high end of the interval of {}"}


def holds(text: str, key: str, part: str, bound: float, value: float, groups: int) -> Finding:
    everywhere = f" It also holds in each of {noun('group')(groups)}." if groups else ""
    found = f"{capital(_subject(key, part))} is {_shown(key, value, bound)}."
    return Finding("requirement_holds", f"{strong(f'{printable(text)} holds.')} {found}{everywhere}")


def fails(
    text: str, key: str, part: str, bound: float, failures: Sequence[tuple[str | None, str | None, float | None]]
) -> Finding:
    """Each failure is a column, a group and the value there. Overall, it has no column."""
    sentences = [strong(f"{printable(text)} fails.")]
    for column, group, value in failures[:_MOST_NAMED]:
        where = "Over all cases" if column is None else f"Where {quoted(column)} is {quoted(group or '')}"
        found = "undefined" if value is None else f"{_shown(key, value, bound)}, {_distance(key, value, bound)}"
        sentences.append(f"{where}, {_subject(key, part)} is {found}.")
    if len(failures) > _MOST_NAMED:
        sentences.append(f"It fails in {len(failures) - _MOST_NAMED:,} more groups.")
    return Finding("requirement_fails", " ".join(sentences))


def placed(finding: Finding, prevalence: float | None) -> Finding:
    """Tables of groups give the file's own values, so a verdict on another population says that it is one."""
    if prevalence is None:
        return finding
    return finding._replace(marked=f"{finding.marked} This was checked at a prevalence of {share(prevalence)}.")


def _subject(key: str, part: str) -> str:
    return _PARTS[part].format(TERMS[key].in_sentence)


def _shown(key: str, value: float, bound: float) -> str:
    return apart(value, bound, TERMS[key].written, TERMS[key].digits)[0]


def _distance(key: str, value: float, bound: float) -> str:
    term, gap = TERMS[key], abs(value - bound)
    if round(gap, 12) == 0:
        return "just on the limit"
    size = f"{percent(gap, 1).removesuffix('%')} points" if term.written is percent else term.value(gap)
    return f"{size} too low" if value < bound else f"{size} too high"
