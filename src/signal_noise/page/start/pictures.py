"""What the stage shows around the dots: labels, outlines and bars, and the same in words for those who cannot see."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.counts import CELLS
from ...words.glossary import OUTCOMES, TERMS
from ...words.numbers import percent
from ...words.prose import Phrase, listed
from ...words.vocabulary import Vocabulary
from .arrangements import BY_SCORE, CROWD, ILL_APART, MATRIX, SEATS, WIDTH, axis
from .people import NOBODY, OUR_TEST, PEOPLE, counts_at, value_at


def fixed(words: str) -> Phrase:
    """Words that are the same after any count."""
    return Phrase(words, words)


PATIENTS = Vocabulary(tp=fixed("found"), fn=fixed("missed"), tn=fixed("cleared"))


class Label(NamedTuple):
    """Words on the stage. One that stands at the right edge ends there; any other starts at `x`."""

    x: int
    y: int
    text: str
    style: str = ""
    cases: int | None = None
    note: str = ""


class Shape(NamedTuple):
    """An SVG path. A `glow` lights what a metric counts, a `ring` outlines what it counts among; or a `hairline`."""

    style: str
    path: str


class Bar(NamedTuple):
    key: str
    name: str
    value: float | None


class Picture(NamedTuple):
    arrangement: str
    threshold: int
    description: str
    labels: tuple[Label, ...]
    shapes: tuple[Shape, ...] = ()
    bars: tuple[Bar, ...] = ()


def share(value: float | None) -> str:
    """A whole percentage where that is exact, and otherwise to one decimal.

    >>> share(0.4), share(8 / 15)
    ('40%', '53.3%')
    """
    return "undefined" if value is None else percent(value, 1).replace(".0%", "%")


def crowd() -> Picture:
    c = counts_at(NOBODY)
    description = (
        f"A crowd of {c.n} dots, one for each person: {c.positives} ill, scattered among {c.negatives} healthy."
    )
    labels = (
        Label(8, 60, "ill", "o fn", c.positives),
        Label(220, 60, "healthy", "o tn", c.negatives),
        Label(WIDTH, 670, "One dot is one person.", "quiet"),
    )
    return Picture(CROWD, NOBODY, description, labels)


def all_cleared() -> Picture:
    c = counts_at(NOBODY)
    description = f"All {c.tn} healthy people are cleared, and are lit as right. All {c.fn} ill people are missed."
    labels = (Label(8, 6, "healthy, all cleared", "o tn", c.tn), Label(570, 640, "ill, all missed", "o fn", c.fn))
    shapes = (_box("glow", 22, 94, 978, 618), _box("ring", 4, 76, 996, 716))
    return Picture(ILL_APART, NOBODY, description, labels, shapes)


def flagged() -> Picture:
    c = counts_at(OUR_TEST)
    description = f"In the crowd, {c.flagged} dots are now solid: {c.tp} ill people and {c.fp} healthy ones."
    labels = (
        Label(8, 60, "flagged", cases=c.flagged),
        Label(WIDTH, 670, "Circles are ill. Squares are healthy.", "quiet"),
    )
    return Picture(CROWD, OUR_TEST, description, labels)


def mistakes() -> Picture:
    c = counts_at(OUR_TEST)
    description = (
        f"The mistakes are outlined: {c.fp} healthy people who are flagged, and {c.fn} ill people who are not."
    )
    wrong = [seat for person, seat in zip(PEOPLE, SEATS[CROWD]) if person.outcome(OUR_TEST) in ("fp", "fn")]
    rings = "".join(_box("ring", x - 27, y - 27, x + 27, y + 27).path for x, y in wrong)
    picture = flagged()
    labels = (*picture.labels, Label(WIDTH, 60, "mistakes, outlined", cases=len(wrong)))
    return picture._replace(description=description, labels=labels, shapes=(Shape("ring", rings),))


def matrix() -> Picture:
    c = counts_at(OUR_TEST)
    corners = {"tp": (145, 88), "fp": (510, 88), "fn": (145, 298), "tn": (510, 298)}
    cells = (
        Label(*corners[cell], getattr(PATIENTS, cell).many, f"group {cell}", count, f"{OUTCOMES[cell][0]}s")
        for cell, count in zip(CELLS, c)
    )
    labels = (
        Label(145, 6, "Really ill", "heading"),
        Label(510, 6, "Really healthy", "heading"),
        Label(0, 96, "Test says yes", "side"),
        Label(0, 306, "Test says no", "side"),
        *cells,
    )
    description = (
        f"A table of four groups. Top row, the test says yes: {c.tp} ill people found, and {c.fp} false alarms. "
        f"Bottom row, the test says no: {c.fn} ill people missed, and {c.tn} healthy people cleared."
    )
    rules = Shape("hairline", "M0 72H1000M0 282H1000M120 8V796M486 8V796")
    return Picture(MATRIX, OUR_TEST, description, labels, (rules,))


def metric_in_matrix(metric: str) -> Picture:
    """What the metric counts is lit, inside an outline of what it counts among."""
    c = counts_at(OUR_TEST)
    descriptions = {
        "accuracy": f"The {c.tp} found and the {c.tn} cleared are lit, inside an outline of all {c.n} people.",
        "precision": f"The {c.tp} found are lit, inside an outline of the top row: the {c.flagged} who are flagged.",
        "recall": f"The {c.tp} found are lit, inside an outline of the left column: the {c.positives} who are ill.",
        "f1": f"The {c.tp} found are lit, inside an outline that also holds {c.fp} false alarms and {c.fn} missed.",
    }
    found, cleared = _box("glow", 120, 72, 486, 282), _box("glow", 486, 282, 996, 796)
    shapes = {
        "accuracy": (found, cleared, _box("ring", 120, 72, 996, 796)),
        "precision": (found, _box("ring", 120, 72, 996, 282)),
        "recall": (found, _box("ring", 120, 72, 486, 492)),
        "f1": (found, Shape("ring", "M120 72H996V282H486V492H120z")),
    }
    picture = matrix()
    return picture._replace(description=descriptions[metric], shapes=(*picture.shapes, *shapes[metric]))


def by_score(threshold: int, bars: Sequence[Bar], words: Vocabulary = PATIENTS) -> Picture:
    """Everyone along the axis of risk, with the line at a threshold."""
    c = counts_at(threshold)
    corners = {"tp": (WIDTH, 0), "fp": (WIDTH, 478), "fn": (0, 0), "tn": (0, 748)}
    counted = [
        Label(*corners[cell], getattr(words, cell).agreeing(count), f"o {cell}", count) for cell, count in zip(CELLS, c)
    ]
    labels = (Label(8, 220, "low score", "quiet"), Label(WIDTH, 220, "high score", "quiet"), *counted)
    outcomes = listed(f"{label.cases} {label.text}" for label in counted)
    values = listed(f"{bar.name} {share(bar.value)}" for bar in bars)
    description = f"The dots stand in order of score, and a line flags {c.flagged} of them: {outcomes}. {values}."
    return Picture(
        BY_SCORE, threshold, description, labels, (Shape("hairline", "M0 220H1000M0 274H1000"),), tuple(bars)
    )


def overlap() -> Picture:
    """The scores that ill and healthy people share."""
    shared = {p.score for p in PEOPLE if p.is_ill} & {p.score for p in PEOPLE if not p.is_ill}
    picture = by_score(OUR_TEST, metric_bars(OUR_TEST, "precision", "recall"))
    band = _box("glow", axis(min(shared)), 160, axis(max(shared) + 1), 470)
    description = (
        "The middle scores are lit. Both ill and healthy people have them, so no line can part the two groups."
    )
    return picture._replace(description=description, shapes=(band, *picture.shapes))


def metric_bars(threshold: int, *metrics: str) -> list[Bar]:
    return [Bar(key, TERMS[key].name, value_at(key, threshold)) for key in metrics]


def _box(style: str, left: int, top: int, right: int, bottom: int) -> Shape:
    return Shape(style, f"M{left} {top}H{right}V{bottom}H{left}z")
