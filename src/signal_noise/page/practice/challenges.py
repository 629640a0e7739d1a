"""Fool the metric: build a bad model that earns a good score."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.counts import Counts


class Challenge(NamedTuple):
    """Solved when all its goals hold. `bars` has the percentage that a goal sets a metric against."""

    title: str
    start: Counts
    goals: dict[str, Callable[[Counts], bool]]
    bars: dict[str, int]
    hint: str
    lesson: str

    def met(self, counts: Counts) -> dict[str, bool]:
        return {goal: holds(counts) for goal, holds in self.goals.items()}


_DECENT = Counts(tp=40, fp=10, fn=10, tn=40)

CHALLENGES = {
    "idle": Challenge(
        "Do nothing, look good",
        _DECENT,
        {
            "Accuracy of 99% or more": lambda c: c.n > 0 and 100 * c.correct >= 99 * c.n,
            "There are positives, and none is found": lambda c: c.fn > 0 and not c.tp,
        },
        {"accuracy": 99},
        "What if almost every case were negative?",
        "When positives are rare, accuracy mostly measures how rare they are. Compare it with always saying no.",
    ),
    "wolf": Challenge(
        "Too many alarms",
        _DECENT,
        {
            "Recall of 100%": lambda c: c.tp > 0 and not c.fn,
            "Precision under 5%": lambda c: 20 * c.tp < c.flagged,
        },
        {"precision": 5},
        "Which two cells does recall never look at?",
        "Recall never sees a false alarm, so flagging everything makes it perfect. Report precision beside it.",
    ),
    "sure": Challenge(
        "One safe flag",
        _DECENT,
        {
            "Precision of 100%": lambda c: c.tp > 0 and not c.fp,
            "At least nine positives in ten are missed": lambda c: c.fn > 0 and c.fn >= 9 * c.tp,
        },
        {"recall": 10},
        "Flag only when you are certain.",
        "Precision never sees a miss, so one safe flag makes it perfect. Report recall beside it.",
    ),
    "hollow": Challenge(
        "High F1, no skill",
        _DECENT,
        {
            "F1 of 90% or more": lambda c: c.tp > 0 and 20 * c.tp >= 9 * (c.flagged + c.positives),
            "Negatives are flagged at least as often as positives": lambda c: (
                c.positives > 0 and c.negatives > 0 and not c.beats_chance
            ),
        },
        {"f1": 90},
        "Flag everything, where most cases are positive.",
        "F1 ignores true negatives. Where positives are common, flagging everything scores well with no skill at all.",
    ),
    "padding": Challenge(
        "Easy negatives",
        Counts(tp=20, fp=20, fn=20, tn=20),
        {
            "Accuracy of 95% or more": lambda c: c.n > 0 and 20 * c.correct >= 19 * c.n,
            "Precision and recall both still 50%": lambda c: c.tp == c.fp == c.fn > 0,
        },
        {"accuracy": 95, "precision": 50, "recall": 50},
        "One cell is in accuracy, but in neither precision nor recall.",
        "Easy negatives raise accuracy, with no more positives found. Always ask what is in a test set.",
    ),
}
