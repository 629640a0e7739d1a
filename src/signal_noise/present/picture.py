"""The picture of the cases: four blocks of dots in matrix order. Labels are HTML, so nothing depends on text width."""

from typing import NamedTuple

from ..core.axis import round_numbers
from ..core.counts import CELLS, Counts

COLUMNS = 40
# Either side keeps room for its labels.
NARROWEST_SIDE = 14
MOST_DOTS = 1200
FEWEST_TELLING_DOTS = 20
PITCH = 10


class Block(NamedTuple):
    """One cell's dots. Its path has a line for each row, which the stylesheet dashes into dots."""

    cell: str
    cases: int
    dots: int
    columns: int
    rounded_up: bool
    not_drawn: int

    @property
    def rows(self) -> int:
        return _rows(self.dots, self.columns)

    @property
    def path(self) -> str:
        lengths = (min(self.columns, self.dots - done) for done in range(0, self.dots, self.columns))
        return "".join(f"M0 {row * PITCH}h{length * PITCH - 2}" for row, length in enumerate(lengths))


class Picture(NamedTuple):
    unit: int
    left: int
    blocks: list[Block]

    @property
    def rows(self) -> int:
        tp, fp, fn, tn = (block.rows for block in self.blocks)
        return max(1, max(tp, fp) + max(fn, tn))


def draw(c: Counts, most: int = MOST_DOTS) -> Picture:
    c = Counts._make(map(round, c))
    unit = _unit(c.n, most)
    telling = c.n - c.tn
    # Where true negatives would drown the rest, the other three set the scale and true negatives are cut short.
    cut = unit > 1 and 0 < telling < FEWEST_TELLING_DOTS * unit
    if cut:
        unit = _unit(telling, most // 3)
    tp, fp, fn, tn = (max(1, (2 * cases + unit) // (2 * unit)) if cases else 0 for cases in c)
    cut = cut and tn > most // 2
    if cut:
        tn = most // 2

    def height(left: int) -> int:
        right = COLUMNS - left
        return max(_rows(tp, left), _rows(fp, right)) + max(_rows(fn, left), _rows(tn, right))

    left = min(range(NARROWEST_SIDE, COLUMNS - NARROWEST_SIDE + 1, 2), key=height)
    right = COLUMNS - left
    if cut:
        tn -= tn % right
    not_drawn = (0, 0, 0, c.tn - tn * unit if cut else 0)
    blocks = zip(CELLS, c, (tp, fp, fn, tn), (left, right, left, right), (0 < cases < unit for cases in c), not_drawn)
    return Picture(unit, left, [Block(*block) for block in blocks])


def _unit(cases: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… cases a dot that keeps within so many dots."""
    return int(next(unit for unit in round_numbers() if cases <= most * unit))


def _rows(dots: int, columns: int) -> int:
    return -(-dots // columns)
