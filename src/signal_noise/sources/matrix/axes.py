"""What the words around a grid say: the classes, their order along the top, and which axis is the truth."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.matrix import positive_at
from ...cases.labels import key_of
from ...errors import InputError
from ...words.prose import listed, quoted

_ACTUAL = r"actual(?:ly|s)?|true|truth|ground|reference|ref|observed|obs|real|gold|target|y_?true|y_?test"
_PREDICTED = r"predict(?:ed|ions?)?|preds?|classified|y_?pred|y_?hat"
_AXIS = re.compile(rf"(?<![^\W_])(?:(?P<actual>{_ACTUAL})|(?P<predicted>{_PREDICTED}))(?![^\W_])[:._]*", re.IGNORECASE)
_FILLER = re.compile(r"\b(class(es)?|labels?|values?|condition|standard|as|y)\b|[\W_]", re.IGNORECASE)
_SAID = re.compile(r"\b(row|col)(?:umn)?s?\b(?: labels)?\W+(?:are |is |the )*(\w+)", re.IGNORECASE)
_OTHER = {"actual": "predicted", "predicted": "actual"}
_DELIMITER = re.compile(r"[\t|;,]")


class Axes(NamedTuple):
    """No names where the classes are unlabelled. `columns` gives the column of each row's class."""

    names: list[str]
    columns: list[int]
    rows: str | None


def of_row(before: Sequence[str], after: Sequence[str]) -> str:
    if len(after) > 2 and after[1] == "=":  # Weka's `a = yes`
        return " ".join(after[2:])
    if not before and not any(character.isdigit() for word in after[:1] for character in word):
        return " ".join(after)  # Labels may stand on the right.
    return "" if re.search(r"array|tensor|matrix|=", " ".join(before[-1:]), re.IGNORECASE) else " ".join(before)


def is_total(label: str) -> bool:
    return bool(re.fullmatch(r"(grand |column |col )?(totals?|sum|all)\W*|__all__|σ", _name(label).casefold()))


def read(row_labels: Sequence[str], above: Sequence[str]) -> Axes:
    size = len(row_labels)
    # "True" is a class where "False" is one too.
    boolean = bool(re.search(r"\bfalse\b", " ".join([*row_labels, *above[-2:]]), re.IGNORECASE))
    if boolean:
        row_labels, above = ([_protect(text) for text in texts] for texts in (row_labels, above))
    names = [_name(label) for label in row_labels] if all(row_labels) else []
    if len(set(map(key_of, names))) < size:
        names = []

    votes = {_axis(label) for label in row_labels}
    votes |= {
        _axis(word) if side.lower() == "row" else _flip(_axis(word)) for side, word in _SAID.findall(" ".join(above))
    }
    columns = list(range(size))
    if above and "classified as" in above[-1]:
        votes.add("actual")
    elif (header := _header_at(above, size)) is not None:
        corner, tops = _split(above[header], size, names)
        votes |= _header_votes(above, header, corner, tops)
        column_names = [_name(top) for top in tops]
        if names:
            columns = _match(names, column_names)
        elif len(set(map(key_of, column_names))) == size and all(column_names):
            names = column_names
    votes.discard(None)
    return Axes([name.replace("\0", "") for name in names], columns, votes.pop() if len(votes) == 1 else None)


def _protect(text: str) -> str:
    return re.sub(r"(?i)\b(t)(rue)\b(?! +(?:class|label))", "\\1\0\\2", text)


def _name(label: str) -> str:
    """A class's name without its axis: `Actual: Yes` is `Yes`."""
    return re.sub(r"^(class|label)\b\W*(?=\S)", "", _AXIS.sub("", label).strip(" :=\"'"), flags=re.IGNORECASE)


def _axis(text: str) -> str | None:
    """The axis that a text names, if it names just one."""
    found = {match.lastgroup for match in _AXIS.finditer(text)}
    return found.pop() if len(found) == 1 else None


def _flip(axis: str | None) -> str | None:
    return _OTHER.get(axis or "")


def _is_axis_alone(line: str) -> bool:
    return bool(_AXIS.search(line)) and not _FILLER.sub("", _AXIS.sub("", line))


def _cells(line: str) -> list[str]:
    cells = _DELIMITER.split(line) if _DELIMITER.search(line) else re.split(r" {2,}", line.strip())
    return [cell for cell in (cell.strip(" \"'") for cell in cells) if cell]


def _header_at(above: Sequence[str], size: int) -> int | None:
    """The line of column labels: just above the grid, or above the name of its rows, where pandas puts it."""
    for at in range(len(above) - 1, max(len(above) - 3, -1), -1):
        line = above[at]
        is_title = (
            line.rstrip().endswith(":") or re.search(r"(?i)confusion|matrix|>>>|\w\(\w", line) or _SAID.search(line)
        )
        if _is_axis_alone(line) or (len(line.split()) == 1 and len(_cells(line)) == 1):
            continue
        is_spaced = line[:1].isspace() or len(_cells(line)) > 1 or _axis(line.split()[0] if line.split() else "")
        return at if is_spaced and not is_title and max(len(_cells(line)), len(line.split())) >= size else None
    return None


def _split(line: str, size: int, names: Sequence[str]) -> tuple[str, list[str]]:
    """A header's corner, and its label for each column."""
    by_axis = re.split(rf"(?i)\s+(?=(?:{_ACTUAL}|{_PREDICTED})\b)", line.strip())
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    by_name = re.findall(rf"(?i)(?<!\S)(?:{known})(?!\S)|\S+", line) if names else []
    ways = [
        [cell for cell in way if not is_total(cell) or cell in names]
        for way in (_cells(line), by_axis, by_name, line.split())
    ]
    wanted = set(map(key_of, names))
    for cells in ways:
        for start in range(len(cells) - size + 1):
            if names and {key_of(_name(cell)) for cell in cells[start : start + size]} == wanted:
                return " ".join(cells[:start]), cells[start : start + size]
    cells = next((cells for cells in ways if len(cells) >= size), line.split())
    return " ".join(cells[:-size]), cells[-size:]


def _header_votes(above: Sequence[str], header: int, corner: str, tops: Sequence[str]) -> set[str | None]:
    """What the header and its neighbours say that the rows are."""
    votes = {_flip(_axis(top)) for top in tops}
    if header < len(above) - 1:  # pandas: the corner names the columns, and the next line the rows.
        return votes | {_axis(above[-1]), _flip(_axis(corner))}
    over = above[header - 1] if header else ""
    is_named_over = len(_cells(over)) == 1 and (over[:1].isspace() or bool(_DELIMITER.match(over)))
    if is_named_over and (_is_axis_alone(over) or len(over.split()) == 1):
        votes.add(_flip(_axis(over)))
    both = [match.lastgroup for match in _AXIS.finditer(corner)]
    if len(set(both)) == 2:
        # `Actual \ Predicted` puts the rows first, unless an arrow says otherwise.
        across_first = re.search(r"[→>].*[↓v]", corner)
        votes.add(both[-1] if across_first else both[0] if re.search(r"[\\/↓]", corner) else None)
    elif is_named_over or _DELIMITER.search(above[header]):
        votes.add(_axis(corner))
    return votes


def _match(rows: Sequence[str], columns: Sequence[str]) -> list[int]:
    row_keys, column_keys = ([key_of(name.replace("\0", "")) for name in names] for names in (rows, columns))
    if set(row_keys) == set(column_keys):
        return [column_keys.index(key) for key in row_keys]
    if not any(columns):
        return list(range(len(rows)))
    if None not in (sides := (positive_at(row_keys), positive_at(column_keys))):
        return [0, 1] if sides[0] == sides[1] else [1, 0]
    raise InputError(
        f"The rows are labelled {listed(map(quoted, rows))}, but the columns {listed(map(quoted, columns))}. "
        "Use the same labels along both."
    )
