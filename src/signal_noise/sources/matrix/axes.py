"""Which axis is the truth: known only from where the axes' names stand, or from words that bind them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from .layouts import phrases
from .lines import Line

AXES = ("actual", "predicted")

_ACTUAL = r"(?:ground[ _-]?)?truth|ground|actual(?:ly|s)?|true|ref(?:erence)?|obs(?:erved)?|real|gold|target|y_?test"
_PREDICTED = r"predict(?:ed|ions?)?|preds?|classified|y_?hat"
_NAME = rf"(?<![^\W_])(?:y_?)?(?:(?P<actual>{_ACTUAL})|(?P<predicted>{_PREDICTED}))(?![^\W_])"
_FILLER = r"\b(?:class(?:es)?|labels?|values?|condition|standard|outcome|group|membership|as|y)\b"
_LINK = rf"(?:[ :=-]|\b(?:are|is|in|on|the|along|show|represent)\b|{_FILLER}){{0,12}}"
_WAY = r"(?:(?P<down>\b(?:rows?|vertical|down)\b|↓)|\b(?:col(?:umn)?s?|horizontal|across)\b|→|->)"
_BINDINGS = (
    re.compile(rf"(?i){_NAME}{_LINK}(?P<open>\({_LINK})?{_WAY}(?(open)\))"),
    re.compile(rf"(?i){_WAY}{_LINK}{_NAME}"),
)
_CLAUSE_START = re.compile(r"(?i)(^|[^\w\s]|\t|  ) ?((the|each) )?$")
_JOINT = re.compile(r"[:(↓→>]| (=|are|is|in|on|along|show|represent) ")
_CLAUSE_END = re.compile(rf"(?i)(?: {_FILLER})*(?:$|  | ?[\t|/\\;.)]|,(?! ?{_NAME}))")
_LONGEST_CAPTION = 300
_LONGEST_NAME = 3


def agreed(votes: Iterable[str | None]) -> str | None:
    """What the rows are, if all the evidence agrees."""
    said = set(filter(None, votes))
    return said.pop() if len(said) == 1 else None


def other(axis: str | None) -> str | None:
    return axis and AXES[1 - AXES.index(axis)]


def named_in(text: str) -> str | None:
    """The axis that a text names, if it names just one."""
    return agreed(found.lastgroup for found in re.finditer(_NAME, text, re.IGNORECASE))


def named_by(text: str) -> str | None:
    """The axis, if the text is its name and no more. `Truth vs model` is a title."""
    rest = re.sub(_NAME, "", text, flags=re.IGNORECASE).replace("_", " ")
    return None if re.sub(rf"(?i){_FILLER}|\W", "", rest) else named_in(text)


def from_words(lines: Iterable[Line]) -> Iterator[str | None]:
    """`Actual (rows)`, `columns are predicted` or `Actual ↓`. A line is read the way that binds the most."""
    for line in lines:
        readings = [list(binding.finditer(line.text[:_LONGEST_CAPTION])) for binding in _BINDINGS]
        most = max(map(len, readings))
        bindings = [found for reading in readings if len(reading) == most for found in reading]
        if most > 1 or all(map(_is_whole_clause, bindings)):
            for found in bindings:
                axis = "actual" if found["actual"] else "predicted"
                yield axis if found["down"] else other(axis)


def _is_whole_clause(found: re.Match[str]) -> bool:
    """`Rows are actual` is one. `Target column: churn` and `Predictions in rows 1 to 9` are not."""
    begins = _CLAUSE_START.search(found.string[: found.start()])
    return bool(begins and _JOINT.search(found[0]) and _CLAUSE_END.match(found.string, found.end()))


def from_places(corner: str, over: Sequence[Line], header: Line, under: Sequence[Line]) -> Iterator[str | None]:
    """A name over the column labels is the columns', and one over the row labels is the rows'."""
    left, slash, right = corner.partition("\\")
    if slash:  # It draws the line that splits a corner cell.
        yield from (named_by(left), other(named_by(right)))
    if pointed := re.search(r"<-+(.+)", header.text):
        yield other(named_by(pointed[1]))
    if len(under) == 1 and _is_over_row_labels(under[0], header, corner):
        yield from (named_in(under[0].text), other(named_in(corner)))
    elif over:
        yield from _from_over(corner, over, header)


def _is_over_row_labels(line: Line, header: Line, corner: str) -> bool:
    first, *others = phrases(line)
    edge = header.cells[0].end if corner else max(1, header.cells[0].start)
    return not others and len(first.text.split()) <= _LONGEST_NAME and first.start < edge


def _from_over(corner: str, over: Sequence[Line], header: Line) -> Iterator[str | None]:
    first = header.cells[0]
    corner_end = first.end if corner else first.start if header.delimiter else 1
    for line in reversed(over):
        edge = corner_end if line.delimiter == header.delimiter else 1
        on_top = [cell.text for cell in phrases(line) if cell.start >= edge]
        if not on_top:
            break
        if columns := agreed(map(named_by, on_top)):
            yield from (other(columns), named_in(corner))
        elif line is over[-1] and corner and _is_column_name(line, on_top):
            yield from (other(named_in(on_top[0])), named_in(corner))
    # Copying often loses the first line's indent.
    if not header.delimiter and named_by(over[-1].text) == other(named_by(corner)):
        yield named_by(corner)


def _is_column_name(line: Line, on_top: Sequence[str]) -> bool:
    """One word, as a table of two variables has it. Alone in a sheet's cell, it is as likely a title."""
    is_alone_in_sheet = line.delimiter not in ("", "|") and len(line.cells) == 1
    return len(on_top) == 1 and " " not in on_top[0] and not is_alone_in_sheet
