"""The ways in which a header and the lines under it could make a table."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, product, takewhile
from typing import NamedTuple

from .lines import WHOLE, Cell, Line, is_figure, joined
from .table import UNPLACED, Table

_MOST_WORDS = 8
_MOST_NUMBERS_IN_LABEL = 2
_LEGEND = re.compile(r"(\S+?) ?[=:] (.+)")


class Row(NamedTuple):
    label: Sequence[Cell]
    figures: list[str]


class Layout(NamedTuple):
    """`spare` is what the header holds that names no column."""

    table: Table
    spare: Sequence[Cell]


def by_place(header: Line, lines: Sequence[Line]) -> Iterator[Layout]:
    """Each figure belongs to the label that stands over it."""
    if header.delimiter == lines[0].delimiter:
        for cells in _headings(header, lines):
            for start in _starts(cells):
                yield from _under(cells[:start], cells[start:], lines)


def by_order(header: Line, lines: Sequence[Line]) -> Iterator[Layout]:
    """Where nothing lines up, the labels follow each other as the figures do."""
    widths = range(len(lines[0].numbers), 0, -1)[: _MOST_NUMBERS_IN_LABEL + 1]
    for cells, width in product(_headings(header, lines), widths):
        rows = [in_order(line, width) for line in lines]
        for start in sorted(_starts(cells), key=lambda at: abs(len(cells) - width - at))[:4]:
            corner, tops, rest = cells[:start], cells[start : start + width], cells[start + width :]
            if _has_number(rest) or (corner and len(tops) < width):
                continue
            labels = [top.text for top in tops] + [""] * (width - len(tops))
            yield from (Layout(table, [*corner, *rest]) for table in _tables(rows, labels, joined(corner)))


def _starts(cells: Sequence[Cell]) -> list[int]:
    """Where the corner could end. A number in it would make the header a row of counts."""
    if len(cells) == 1 and not cells[0].start:  # Alone at the margin, it names the rows.
        return []
    return [at for at in range(min(len(cells), _MOST_WORDS)) if not _has_number(cells[:at])]


def _has_number(cells: Sequence[Cell]) -> bool:
    return any(WHOLE.fullmatch(cell.text) for cell in cells)


def in_order(line: Line, width: int) -> Row:
    """The line's last figures. Where it has too few, nothing says which columns they are in."""
    if len(line.numbers) < width:
        return Row(line.cells[: line.numbers.start], [UNPLACED, *[""] * (width - 1)])
    before = line.cells[: line.numbers.stop - width]
    return Row(before or line.cells[line.numbers.stop :], line.figures[-width:])


def _under(corner: Sequence[Cell], tops: Sequence[Cell], lines: Sequence[Line]) -> Iterator[Layout]:
    ends = [top.end for top in tops]
    placed: list[tuple[list[Cell], dict[int, str]]] = []
    for line in lines:
        label = [cell for cell in line.cells if cell.end <= tops[0].start]
        figures: dict[int, str] = {}
        for cell in line.cells[len(label) :]:
            at = bisect_right(ends, cell.start)
            if at == len(tops):  # Past the header, such as under a heading of two lines.
                at = max([at - 1, *figures]) + 1
            elif at in figures or cell.end <= tops[at].start:
                return
            figures[at] = cell.text
        if not figures or not (label or placed) or len(label) > line.numbers.start + _MOST_NUMBERS_IN_LABEL:
            return
        placed.append((label, figures))
    columns = sorted({at for _, figures in placed for at in figures})
    # A column of words ends the table: notes may stand beside it.
    used = list(takewhile(lambda at: any(at in row and is_figure(row[at]) for _, row in placed), columns))
    if not used:
        return
    rows = [Row(label, [figures.get(at, "") for at in used]) for label, figures in placed]
    labels = [tops[at].text if at < len(tops) else "" for at in used]
    # Between delimiters, a label with nothing under it is a column of zeros.
    unused = set(columns if lines[0].delimiter else range(len(tops))).difference(used)
    spare = [*corner, *(top for at, top in enumerate(tops) if at in unused)]
    yield from (Layout(table, spare) for table in _tables(rows, labels, joined(corner)))


def _tables(rows: Sequence[Row], column_labels: Sequence[str], corner: str = "") -> Iterator[Table]:
    """A row's label is all that stands before it; or else some of that names the axis, or numbers the rows."""
    if rows[0].label:
        rows = [row for row in rows if row.label or not any("." in text for text in row.figures)]
    cells = [row.figures for row in rows]
    whole = [joined(row.label) for row in rows]
    legend = [found for label in whole if (found := _LEGEND.fullmatch(label))]
    if len(legend) == len(rows) and {found[1] for found in legend} <= set(column_labels):  # `a = yes`, under `a`.
        meant = {found[1]: found[2] for found in legend}
        yield Table(list(meant.values()), [meant.get(label, label) for label in column_labels], cells, corner)
    yield Table(whole, column_labels, cells, corner)
    if any(len(row.label) > 1 for row in rows):
        first = rows[0].label
        for at in range(1, min(len(first), _MOST_WORDS)):
            yield Table([joined(first[at:]), *whole[1:]], column_labels, cells, corner, joined(first[:at]))
        for at in (1, -1):
            side = " ".join(dict.fromkeys(joined(row.label[:at]) for row in rows))
            yield Table([joined(row.label[at:]) for row in rows], column_labels, cells, corner, side)


def _headings(header: Line, lines: Sequence[Line]) -> Iterator[Sequence[Cell]]:
    """The ways to divide a header. A single space may lie between two labels, or inside one."""
    words = header.cells
    if header.delimiter or len(header.numbers) == len(words):
        yield words
        return
    parts = list(product((0, 1), repeat=2))
    labels = {joined(line.cells[skip : line.numbers.start + more]) for line in lines for skip, more in parts}
    ends = {cell.end for line in lines[:_MOST_WORDS] for cell in line.cells}
    ways = [_at_gaps(words), _at_gaps(words, ends), _at_known(words, labels), _at_repeats(words), range(len(words))]
    for starts in dict.fromkeys(map(tuple, ways)):
        yield [_merged(words[start:stop]) for start, stop in zip(starts, [*starts[1:], len(words)])]


def phrases(line: Line) -> Sequence[Cell]:
    """Its cells, where only a delimiter or a wide gap ends one."""
    return next(_headings(line, []))


def _at_gaps(words: Sequence[Cell], ends: Collection[int] = ()) -> list[int]:
    """Divide at each wide gap, and where a cell of the rows below `ends`."""
    pairs = enumerate(pairwise(words), 1)
    return [0, *(at for at, (last, word) in pairs if word.start - last.end > 1 or last.end in ends)]


def _at_known(words: Sequence[Cell], labels: Collection[str]) -> Iterator[int]:
    at = 0
    while at < len(words):
        yield at
        at += next((size for size in range(_MOST_WORDS, 1, -1) if joined(words[at : at + size]) in labels), 1)


def _at_repeats(words: Sequence[Cell]) -> list[int]:
    """`Predicted no Predicted yes` divides before each `Predicted`."""
    texts = [word.text for word in words]
    repeated = next((text for text in texts[:_MOST_WORDS] if texts.count(text) > 1 and not is_figure(text)), None)
    return sorted({*_at_gaps(words), *(at for at, text in enumerate(texts) if text == repeated)})


def _merged(words: Sequence[Cell]) -> Cell:
    return Cell(joined(words), words[0].start, words[-1].end)
