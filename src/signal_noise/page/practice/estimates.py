"""Questions answered with a percentage. Counts are drawn until the likely mistakes give clearly different answers."""

from itertools import combinations

from ...core.counts import Counts
from ...words.glossary import TERMS
from ...words.numbers import percent
from ...words.prose import capital, strong
from .question import TOLERANCE, Dice, Question, Slip
from .stories import Story

_MISTAKEN_FOR = {
    "precision": "That looks like precision: you divided by everything flagged.",
    "recall": "That looks like recall: you divided by the real positives.",
    "accuracy": "That looks like accuracy: you counted every right answer, out of all cases.",
    "average": "That looks like the plain average. F1 stays nearer the lower number.",
    "rest": "That looks like the share that it gets wrong.",
}
_CONFUSED_WITH = {
    "precision": ("recall", "accuracy", "rest"),
    "recall": ("precision", "accuracy", "rest"),
    "accuracy": ("precision", "recall", "rest"),
    "f1": ("average", "recall"),
}


def draw_counts(dice: Dice) -> Counts:
    """A believable model: it flags positives at least three times as often as negatives."""
    while True:
        positives, n = dice.pick((20, 40, 50, 80, 100, 200)), dice.pick((400, 500, 600, 800, 1000))
        tp = positives * dice.pick(range(3, 10)) // 10
        fp = dice.pick((2, 4, 5, 10, 20, 30, 40, 60, 90, 120, 150, 180))
        if tp * (n - positives) >= 3 * fp * positives:
            return Counts(tp, fp, positives - tp, n - positives - fp)


def in_counts(story: Story, c: Counts) -> str:
    words = story.words
    return (
        f"{story.scene} Of {words.case(c.n)}, {words.is_positive(c.positives)}. {capital(words.model)} flags "
        f"{c.tp:,} of those, along with {c.fp:,} of the {c.negatives:,} that {story.is_negative.many}."
    )


def metric(key: str, dice: Dice, story: Story) -> Question:
    while True:
        c = draw_counts(dice)
        values = _percentages(c)
        values["rest"] = 100 - values[key]
        slips = [Slip(values[other], _MISTAKEN_FOR[other]) for other in _CONFUSED_WITH[key]]
        if _are_apart(values[key], slips):
            break
    words = story.words
    hits, alarms, misses = (words.outcome(cell, getattr(c, cell)) for cell in ("tp", "fp", "fn"))
    explanation = {
        "precision": f"Precision starts from the flags: {hits} and {alarms} make {c.flagged:,}.",
        "recall": f"Recall starts from the real positives: {hits} and {misses} make {c.positives:,}.",
        "accuracy": f"Accuracy counts both kinds of right answer: {hits} and {words.outcome('tn', c.tn)}.",
        "f1": "F1 is the harmonic mean, 2PR / (P + R), so it stays near the lower of the two.",
    }[key]
    told = in_counts(story, c)
    if key == "f1":
        told += f" So its precision is {percent(c.precision)}, and its recall {percent(c.recall)}."
    title = f"What is {words.model}’s {TERMS[key].in_sentence}?"
    return Question(key, title, told, explanation, c, words, key, answer=values[key], slips=slips)


def base_rate(dice: Dice, story: Story) -> Question:
    while True:
        rarity, hit_rate, alarm_rate = dice.pick((1, 2, 4, 5)), dice.pick((70, 75, 80)), dice.pick((3, 4, 5, 8, 10))
        tp, fp = rarity * hit_rate, (100 - rarity) * alarm_rate
        c = Counts(tp, fp, 100 * rarity - tp, 100 * (100 - rarity) - fp)
        slips = [
            Slip(
                hit_rate,
                "That looks like recall: the chance that a positive is flagged, not the reverse.",
            ),
            Slip(100 - alarm_rate, "That looks like how often negatives are cleared. It ignores how many there are."),
            Slip(rarity, "That looks like the chance before the flag. A flag does raise it."),
        ]
        if 2 * fp > 3 * tp and _are_apart(100 * tp / c.flagged, slips):
            break
    words = story.words
    return Question(
        "base_rate",
        f"One {words.case.one} is flagged. What is the chance that the flag is right?",
        f"{story.scene} Of all {words.case.many}, {rarity}% {words.is_positive.many}. {capital(words.model)} flags "
        f"{hit_rate}% of those, and {alarm_rate}% of the rest.",
        f"Turn the rates into counts. Of {words.case(c.n)}, {words.is_positive(c.positives)}. That gives "
        f"{words.outcome('tp', tp)}, but the other {c.negatives:,} give {words.outcome('fp', fp)}. "
        f"{strong('A small share of a large group can be more than a large share of a small one.')}",
        c,
        words,
        "precision",
        answer=100 * tp / c.flagged,
        slips=slips,
    )


def _percentages(c: Counts) -> dict[str, float]:
    precision, recall = 100 * c.tp / c.flagged, 100 * c.tp / c.positives
    return {
        "precision": precision,
        "recall": recall,
        "accuracy": 100 * c.correct / c.n,
        "f1": 200 * c.tp / (c.flagged + c.positives),
        "average": (precision + recall) / 2,
    }


def _are_apart(answer: float, slips: list[Slip]) -> bool:
    return all(abs(a - b) > 2 * TOLERANCE for a, b in combinations([answer, *(slip.value for slip in slips)], 2))
