"""Chart geometry. Positions are shares of the plot, from its lower left, so a chart fits any width."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Ticks = Sequence[tuple[float, str]]
RATE_TICKS: Ticks = ((0, "0%"), (0.5, "50%"), (1, "100%"))
# The side of the square in which paths are drawn.
SIDE = 500


class Line(NamedTuple):
    """`style` is `main`, `second`, `third` or `chance`. A line with a label is in the chart's key."""

    style: str
    label: str
    path: str

    def placed(self, left: float, top: float, width: float, height: float) -> str:
        """The path inside a box. Stretching it there with a transform would stretch its stroke too."""

        def moved(point: re.Match[str]) -> str:
            return f"{left + int(point[1]) * width / SIDE:.1f} {top + int(point[2]) * height / SIDE:.1f}"

        return re.sub(r"(-?\d+) (-?\d+)", moved, self.path)


class Chart(NamedTuple):
    """The caption says in words what the chart shows."""

    title: str
    caption: str
    x_title: str
    y_title: str
    lines: Sequence[Line]
    dots: Sequence[Point] = ()
    x_ticks: Ticks = RATE_TICKS
    y_ticks: Ticks = RATE_TICKS


def path(points: Iterable[Point]) -> str:
    """
    >>> path([(0, 0), (0.5, 1), (0.5001, 1)])
    'M0 500 250 0'
    """
    placed = dict.fromkeys(f"{round(x * SIDE)} {round((1 - y) * SIDE)}" for x, y in points)
    return "M" + " ".join(placed) if placed else ""


def no_skill(height: float, label: str) -> Line:
    return Line("chance", label, path([(0, height), (1, height)]))


def diagonal(label: str) -> Line:
    return Line("chance", label, path([(0, 0), (1, 1)]))


def short(value: float) -> str:
    """A tick's label.

    >>> short(2500), short(0.25), short(5e6), short(-128.3)
    ('2.5k', '0.25', '5M', '−128.3')
    """
    scale, suffix = next((pair for pair in ((1e9, "bn"), (1e6, "M"), (1e3, "k")) if abs(value) >= pair[0]), (1, ""))
    return f"{value / scale + 0:.6g}{suffix}".replace("-", "−")
