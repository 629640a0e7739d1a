"""Text as lines of cells, and the runs of lines that could be the rows of one table."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ...cases.typed import tidy
from ...errors import InputError

# No row or header of a matrix within the limit is longer.
_LONGEST_LINE, _MOST_CELLS = 50_000, 2000
_MOST_LINES = 100_000

NO_CASES = re.compile(r"|[-–—.·]|NaN|nan|null|None|<?NA>?")
WHOLE = re.compile(r"(\d+|[1-9]\d{0,2}([,. '’]\d{2,3})*[,. '’]\d{3})([.,]0*)?|\d(\.\d*)?[eE]\+?\d+")
_FIGURE = re.compile(rf"[-+=(]?\.?\d[\d.,'’/ ]*([eE][-+]?\d+)?%?\)?|{NO_CASES.pattern}")
_RULE = re.compile(r"[\s:+|=_,;\-─-╿]*|\s*\\(\w+rule|[hc]line).*")
_BARS = str.maketrans("│┃║┆┊", "|||||")
_NOT_CELLS = (
    r"(?m)^ ?#+>?(?= |$)",  # A notebook's comment marks.
    r"\[(\d+,|,\d+)\]",  # R's [1,] and [,1].
    r"\bnp\.\w+\((?=\d)",
    r"\( ?\d+([.,]\d+)? ?% ?\)",  # A share beside its count.
    r"<(?=\d+>)",
    r"(?<=\d)>",
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_TUPLE = re.compile(r"(?m)^ *\(+(\d[\d, ]*)\)[), ]*$")
_ARRAY_ROW = re.compile(r"\[([\d\s,;.e+)-]+)\]")


class Cell(NamedTuple):
    """Its place is counted in characters or, between delimiters, in cells."""

    text: str
    start: int
    end: int


class Line:
    """Its cells leave out the empty ones. Where only spaces divide a line, each word is a cell."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def delimiter(self) -> str:
        if self.text.endswith("\\\\"):
            return "&"
        outside_labels = re.sub(r'"[^"]*"|&\w+;', "", self.text)
        mark = next((mark for mark in "\t|;," if mark in outside_labels), "")
        # A space inside a number groups its thousands only between tabs, or in a table with a border.
        may_group = mark == "\t" or self.text.startswith("|")
        between_numbers = r"\d(  +| (?!\d{3}\b))\d" if may_group else r"\d +\d|  \d+,\d{3}"
        is_only_indent = mark == "\t" and mark not in self.text.lstrip(mark)
        between_words = (mark == "|" or is_only_indent) and re.search(r"[^\s|]  +[^\s|]", self.text)
        return "" if between_words or re.search(between_numbers, self.text) else mark

    @cached_property
    def cells(self) -> list[Cell]:
        if self.delimiter:
            inside = self.text.removesuffix("\\\\").removeprefix("|")
            texts = next(csv.reader([inside], delimiter=self.delimiter, skipinitialspace=True))
            found = [(text, at, at + 1) for at, text in enumerate(texts)]
        else:
            found = [(word[0].rstrip(",;"), *word.span()) for word in re.finditer(r"[^\s|]+", self.text)]
        if len(found) > _MOST_CELLS:
            return []
        return [Cell(bare, start, end) for text, start, end in found if (bare := _bare(text))]

    @cached_property
    def numbers(self) -> range:
        """Which cells make its longest stretch of figures."""
        stretches = groupby(range(len(self.cells)), lambda at: is_figure(self.cells[at].text))
        places = max(reversed([list(places) for figures, places in stretches if figures]), key=len, default=[])
        return range(places[0], places[-1] + 1) if places else range(0)

    @cached_property
    def figures(self) -> list[str]:
        return [self.cells[at].text for at in self.numbers]

    @cached_property
    def has_counts(self) -> bool:
        return any(map(WHOLE.fullmatch, self.figures))

    @property
    def has_decimals(self) -> bool:
        """As a report's rates have. Counts that are printed as floats have one at most."""
        return any(re.search(r"\.\d\d", figure) for figure in self.figures)

    @property
    def is_array(self) -> bool:
        return self.text.endswith(" ]")


def _bare(text: str) -> str:
    """A cell without its quotes or emphasis. A piece of a rule is empty."""
    return "" if len(text) > 2 and not text.strip("=- ") else text.strip(" \"'*`")


def is_figure(text: str) -> bool:
    return text.isdecimal() or bool(_FIGURE.fullmatch(text))


def counts_up(texts: Sequence[str]) -> bool:
    return any(list(texts) == [str(start + step) for step in range(len(texts))] for start in (0, 1))


def joined(cells: Sequence[Cell]) -> str:
    return " ".join(cell.text for cell in cells if cell.text.strip("[]"))


def split(text: str) -> list[Line]:
    """Rules are left out, and each row of an array gets a line of its own."""
    text = _COLOUR.sub("", text)
    text = "\n".join(line if line.isascii() else _plain(line) for line in text.splitlines())
    for pattern in _NOT_CELLS:
        text = re.sub(pattern, lambda found: " " * len(found[0]), text)
    text = re.sub(r"(?<=\d) (/) (?=\d)|(?<=\d) {1,9}(%)", r"\1\2", text)
    text = _ARRAY_ROW.sub(_array_rows, _TUPLE.sub(r"[\1]", text))
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"This is over the limit of {_MOST_LINES:,} lines. Give the matrix alone.")
    kept = (line.rstrip(" ") for line in text.split("\n") if len(line) <= _LONGEST_LINE)
    return [Line(line) for line in kept if not _is_rule(line)]


def _plain(line: str) -> str:
    line = re.sub(r"(?<=\d)[\xa0\u202f](?=\d{3}\b)", "", line)
    return tidy(f"^{line}$")[1:-1].translate(_BARS)  # The marks keep its indent.


def _array_rows(found: re.Match[str]) -> str:
    rows = (re.sub(r"[\s,)]+", " ", row) for row in found[1].split(";"))
    return "".join(f" [ {row} ]\n" for row in rows)


def _is_rule(line: str) -> bool:
    """An empty line is none, and nor is a header of the classes + and -."""
    return bool(line.strip() and _RULE.fullmatch(line)) and not {"+", "-"} <= set(re.split(r"[\s|,;]+", line))


def runs(lines: Sequence[Line]) -> Iterator[list[int]]:
    """The places of neighbouring lines that hold counts and have a like shape."""
    run: list[int] = []
    after_gap = False
    for at, line in enumerate(lines):
        if not re.search(r"\w", line.text):
            after_gap = after_gap or not line.text.strip(" \t")
        elif line.has_counts and run and _continues(lines[run[-1]], line, after_gap):
            run.append(at)
            after_gap = False
        elif line.has_counts or not _is_shares(line):
            yield run
            run, after_gap = [at] if line.has_counts else [], False
    yield run


def _is_shares(line: Line) -> bool:
    """Such a line may lie under each line of counts."""
    return len(line.figures) > 1 or len(line.figures) == len(line.cells)


def _continues(last: Line, line: Line, after_gap: bool) -> bool:
    fewer, more = sorted((len(last.numbers), len(line.numbers)))
    if last.is_array or line.is_array:
        return last.is_array == line.is_array and fewer == more and "[ [" not in line.text
    if last.delimiter != line.delimiter:
        return False
    if after_gap:
        ends_alike = len(last.cells) - last.numbers.stop == len(line.cells) - line.numbers.stop
        return fewer == more > 1 and ends_alike and last.has_decimals == line.has_decimals
    if line.delimiter:
        return True
    is_aligned = last.cells[last.numbers[-1]].end == line.cells[line.numbers[-1]].end
    may_have_blanks = all(re.search(r"\S  +\d+$", each.text) for each in (last, line))
    return is_aligned or may_have_blanks or more - fewer <= 2 <= fewer
