"""Where each person's dot stands in each of the lesson's arrangements, on a stage of 1000 by 800 units."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from .people import EVERYONE, OUR_TEST, PEOPLE, Person

WIDTH, HEIGHT = 1000, 800
# The width of one score on the axis of risk.
_BAND = 100

Point = tuple[int, int]


class Block(NamedTuple):
    """Dots set out like words on a page: where the first stands, how many make a row, and how far apart they are."""

    x: int
    y: int
    per_row: int
    pitch: float

    def seat(self, number: int) -> Point:
        row, column = divmod(number, self.per_row)
        return round(self.x + column * self.pitch), round(self.y + row * self.pitch)


def axis(score: int) -> int:
    """Where a score's band begins, which is also where that threshold is drawn."""
    return (score - EVERYONE) * _BAND


def _crowd(_: Person) -> Block:
    return Block(25, 165, 20, 50)


def _ill_apart(person: Person) -> Block:
    return Block(68, 665, 10, 48) if person.is_ill else Block(68, 140, 19, 48)


def _matrix(person: Person) -> Block:
    cells = {
        "tp": Block(160, 238, 8, 38),
        "fp": Block(524, 238, 12, 38),
        "fn": Block(160, 448, 8, 38),
        "tn": Block(524, 448, 16, 29.4),
    }
    return cells[person.outcome(OUR_TEST)]


def _by_score(person: Person) -> Block:
    left = axis(person.score)
    return Block(left + 30, 190, 2, 40) if person.is_ill else Block(left + 20, 300, 3, 30)


def _seated(block_of: Callable[[Person], Block]) -> list[Point]:
    taken: Counter[Block] = Counter()
    seats = []
    for block in map(block_of, PEOPLE):
        seats.append(block.seat(taken[block]))
        taken[block] += 1
    return seats


# Each arrangement's seats, in the order of `PEOPLE`. The names are short, since every dot carries them all.
CROWD, ILL_APART, MATRIX, BY_SCORE = "abcd"
SEATS = {
    CROWD: _seated(_crowd),
    ILL_APART: _seated(_ill_apart),
    MATRIX: _seated(_matrix),
    BY_SCORE: _seated(_by_score),
}
