"""A round of questions, and where to go back to each topic."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from . import choices, estimates
from .question import Dice, Question
from .stories import STORIES, Story

# From naming a cell to weighing two models. A class's link holds only the seed, so changing this changes their round.
_KINDS: tuple[Callable[[Dice, Story], Question], ...] = (
    choices.which_cell,
    partial(estimates.metric, "recall"),
    partial(estimates.metric, "precision"),
    partial(estimates.metric, "accuracy"),
    choices.which_metric,
    estimates.base_rate,
    choices.moving_the_threshold,
    partial(estimates.metric, "f1"),
    choices.moving_the_prevalence,
    choices.which_is_cheaper,
)


class Topic(NamedTuple):
    """What to remember, the part of Learn that shows it, and any experiment in Threshold that shows it better."""

    name: str
    reminder: str
    place: str
    experiment: str = ""


TOPICS = {
    "cells": Topic(
        "The four cells", "The second word is what the model said; the first is whether that was true.", "matrix"
    ),
    "recall": Topic("Recall", "Divide the true positives by the real positives.", "recall"),
    "precision": Topic("Precision", "Divide the true positives by everything flagged.", "precision"),
    "accuracy": Topic("Accuracy", "Divide all right answers by all cases. Easy negatives count too.", "accuracy"),
    "goal": Topic("Picking a metric", "Recall watches misses. Precision watches false alarms.", "guide"),
    "base_rate": Topic(
        "Base rates", "Turn the rates into counts, then divide the true positives by everything flagged.", "precision"
    ),
    "threshold": Topic(
        "The threshold", "Flagging more never lowers recall, and usually lowers precision.", "precision", "everyone"
    ),
    "f1": Topic("F1", "It stays near the lower of precision and recall.", "f1"),
    "prevalence": Topic(
        "Rare positives", "When positives are rarer, precision falls. Recall stays the same.", "precision", "rare"
    ),
    "cost": Topic("Costs", "Count each miss as so many false alarms, then add up.", "matrix", "dear"),
}


def questions(seed: int) -> list[Question]:
    dice = Dice(seed)
    return [make(dice, story) for make, story in zip(_KINDS, cycle(dice.shuffled(STORIES)))]
