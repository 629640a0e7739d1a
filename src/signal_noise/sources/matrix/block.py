"""Finding the grid of counts in whatever another tool printed around it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from ...analysis.matrix import Printed
from ...cases.typed import parse_count, tidy
from ...errors import InputError
from ...words.glossary import OUTCOMES
from . import axes

LONGEST = 2_000_000
MOST_CLASSES = 300

_WHOLE = re.compile(r"\d+(\.0*)?|\d(\.\d*)?[eE]\+?\d+")
_SHARE = re.compile(r"\.\d*[1-9]|(?<![\d,])0,\d+(?![\d,])|\d%")
_GROUPED = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(,\d{3})+(?!,?\d)")
_TYPED = r"-?\d(?:[\w%+]|[,.'’](?=\d))*"
_SPACED = re.compile(r"(?<![^\t|]) *[1-9]\d{0,2}( \d{3})+ *(?![^\t|])")
_RULE = re.compile(r"[\s:+|=_─━┼│┃╇┡┩├┤,;-]*")
_SHARES = (
    "These are shares, not counts. Precision and the intervals need the number of cases in each cell, so print the "
    "matrix without normalising it."
)


class Line(NamedTuple):
    """A line's longest run of whole numbers, and the words on either side of it."""

    text: str
    before: list[str]
    numbers: list[str]
    after: list[str]


class Found(NamedTuple):
    first_line: int
    grid: list[list[int]]
    row_labels: list[str]
    had_totals: bool


def read(text: str) -> Printed:
    if len(text) > LONGEST:
        raise InputError(f"This is over the limit of {LONGEST:,} characters. Give the matrix alone.")
    text = _one_row_a_line(text)
    if named := _named_cells(text):
        return named
    if re.search(r"\d,? +\.\.\.,? +\d", text):
        raise InputError("The matrix is shortened with “...”. Print all of it, such as with print(matrix.tolist()).")
    # A comma may group thousands or separate cells. Only one of the two gives a square.
    for version in (_GROUPED.sub(lambda number: number[0].replace(",", ""), text), text):
        lines = [_line(line) for line in version.splitlines() if not _RULE.fullmatch(line)]
        found = list(_grids(lines))
        if len(found) > 1:
            raise InputError(f"There are {len(found)} matrices here. Give one at a time.")
        if found:
            _check_no_class_is_missing(found[0], lines)
            return _printed(found[0], [line.text for line in lines[: found[0].first_line]])
    if any(len(_SHARE.findall(line)) > 1 for line in text.splitlines()):
        raise InputError(_SHARES)
    raise InputError(
        "No square grid of whole numbers was found. A confusion matrix has a row and a column for each class, with "
        "0 where there are no cases; any totals must add up."
    )


def _one_row_a_line(text: str) -> str:
    text = "\n".join(
        line if line.isascii() else "\t".join(map(_plain_cell, line.split("\t"))) for line in text.splitlines()
    )
    text = re.sub(r"\[,?(\d+),?\]", lambda index: " " if "," in index[0] else index[0], text)  # R's [1,] and [,1]
    text = re.sub(r"shape=\([\d, ]*\)|\bnp\.\w+\(", "", text)
    text = re.sub(r"\[[\d\s,;.e+]*\]", lambda row: re.sub(r"[\s,]+", " ", row[0]).replace(";", "]\n[") + "\n", text)
    # Between tabs or bars, a space inside a number groups its thousands.
    text = re.sub(r"(?m)^(\|.*|.*\t.*)$", lambda line: _SPACED.sub(lambda n: n[0].replace(" ", ""), line[0]), text)
    return re.sub(r"\(\s*\d+([.,]\d+)?\s*%\s*\)|\*\*", " ", text)


def _plain_cell(cell: str) -> str:
    indent = " " * (len(cell) - len(cell.lstrip()))
    return indent + tidy(re.sub(r"(?<=\d)[\xa0\u202f’](?=\d{3})", "", cell)).translate(str.maketrans("│┃", "||"))


def _named_cells(text: str) -> Printed | None:
    """TP, FP, FN and TN, each by name, as in `TP=38` or `False positives: 21`, or as a header over their counts."""
    rows = [_tokens(line.lower()) for line in text.strip().splitlines()]
    if len(rows) == 2 and sorted(rows[0]) == sorted(OUTCOMES) and len(rows[1]) == len(OUTCOMES):
        text = "\n".join(map("=".join, zip(*rows)))
    counts = []
    for cell, (name, _) in OUTCOMES.items():
        # The whole of the number is taken, so that `50k` is refused and not read as 50.
        pattern = rf"\b(?:{cell}|{name}s?)\b(?:['\")]* *[:=] *({_TYPED}(?: \d{{3}}\b)*)| +({_TYPED})(?!\S*\w| \d))"
        if len(found := re.findall(pattern, text, re.IGNORECASE)) != 1:
            return None
        counts.append("".join(found[0]))
    tp, fp, fn, tn = map(parse_count, counts)
    return Printed([[tp, fp], [fn, tn]], ["Positive", "Negative"], "predicted", by_cell=True)


def _tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,;|\[\]()\"'&]+", line)


def _line(text: str) -> Line:
    tokens = _tokens(text)
    runs = [
        list(run) for whole, run in groupby(range(len(tokens)), lambda i: bool(_WHOLE.fullmatch(tokens[i]))) if whole
    ]
    run = max(reversed(runs), key=len, default=[])
    if len(run) > MOST_CLASSES + 2:
        raise InputError(f"This is over the limit of {MOST_CLASSES} classes. Evaluate the predictions themselves.")
    return (
        Line(text, tokens[: run[0]], tokens[run[0] : run[-1] + 1], tokens[run[-1] + 1 :])
        if run
        else Line(text, tokens, [], [])
    )


def _grids(lines: Sequence[Line]) -> Iterator[Found]:
    for is_numbers, block in groupby(range(len(lines)), lambda i: len(lines[i].numbers) > 1):
        if is_numbers:
            places = list(block)
            rows = lines[places[0] : places[-1] + 1]
            # The first line may be a header of numbered classes, and each row's first number its label.
            tries = ((skip, spare) for skip in range(1 + _could_be_header(rows)) for spare in (0, 1))
            attempts = (_square(places[0] + skip, rows[skip:], spare) for skip, spare in tries)
            yield from islice(filter(None, attempts), 1)


def _could_be_header(rows: Sequence[Line]) -> bool:
    top = rows[0].numbers
    counts_up = top in ([str(start + step) for step in range(len(top))] for start in (0, 1))
    return len(rows) > 2 and (counts_up or set(top) <= {row.numbers[0] for row in rows[1:]})


def _square(first_line: int, rows: Sequence[Line], spare: int) -> Found | None:
    width = min(len(row.numbers) for row in rows) - spare
    if min(width, len(rows)) < 2 or abs(width - len(rows)) > 1 or any(len(row.numbers) > width + 1 for row in rows):
        return None
    labels = [axes.of_row([*row.before, *row.numbers[:-width]], row.after) for row in rows]
    # Numbered rows read "1, 2" or "Class 1, Class 2": each has a label of its own, and all have the same words.
    numbered = {" ".join(row.before[-1:]) for row in rows if len(row.numbers) > width}
    if numbered and (len(numbered - {""}) > 1 or len(set(labels)) < len(labels) or not all(labels)):
        return None
    cells = [row.numbers[-width:] for row in rows]
    grid = [[parse_count(cell.removesuffix(".")) for cell in row] for row in cells]
    if "." in cells[0][0] and max(map(max, grid)) <= 1:
        raise InputError(_SHARES)

    says_total = axes.is_total(labels[-1])
    is_array = "]" in rows[0].text and "[" in rows[0].text
    total_row = (says_total or not (labels[-1] or is_array)) and all(
        sum(column[:-1]) == column[-1] for column in zip(*grid)
    )
    total_column = all(sum(row[:-1]) == row[-1] for row in grid)
    if len(grid) != width:
        size, fits = min(len(grid), width), total_row if len(grid) > width else total_column and not says_total
    elif total_row and total_column and width > 2:
        size, fits = width - 1, True
    else:
        size, fits = width, not says_total
    if not fits or size < 2:
        return None
    return Found(first_line, [row[:size] for row in grid[:size]], labels[:size], size < max(width, len(grid)))


def _check_no_class_is_missing(found: Found, lines: Sequence[Line]) -> None:
    """A table that lacks one column looks square, if its rows are numbered and the numbers are taken for counts."""
    first_column = [row[0] for row in found.grid]
    if any(found.row_labels) or first_column != sorted(set(first_column)) or "[" in lines[found.first_line].text:
        return
    for line in lines[max(0, found.first_line - 2) : found.first_line]:
        if len(line.numbers) == len(first_column) - 1 and set(map(float, line.numbers)) < set(first_column):
            raise InputError(
                "This table has fewer columns than rows. Add a column of zeros for the class that it lacks."
            )


def _printed(found: Found, above: Sequence[str]) -> Printed:
    if not any(map(any, found.grid)):
        raise InputError("Every count in this matrix is 0.")
    names, columns, rows = axes.read(found.row_labels, above)
    grid = [[row[column] for column in columns] for row in found.grid]
    numbered = [str(number) for number in range(1, len(grid) + 1)]
    return Printed(grid, names or numbered, rows, bool(names), found.had_totals)
