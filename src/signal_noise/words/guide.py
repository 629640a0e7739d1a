"""Which metric matters most: two questions, a recommendation with its catch, and three worked examples."""

from typing import NamedTuple

from .numbers import percent
from .prose import strong
from .scenarios import SCENARIOS

RARITY = {"yes": "Yes", "no": "No"}
COSTLIER = {"miss": "A miss", "alarm": "A false alarm", "same": "About the same"}


class Advice(NamedTuple):
    metric: str
    lead: str
    why: str
    catch: str


class Example(NamedTuple):
    scenario: str
    metric: str
    setting: str
    moral: str


def advise(rare: bool, costlier: str) -> Advice:
    aside = " When one class is rare, call that one positive, and do not rely on accuracy." if rare else ""
    if costlier == "miss":
        return Advice(
            "recall",
            "Watch recall first.",
            f"It falls with every miss.{aside}",
            "Flagging everything gives perfect recall, so set a minimum for precision, and report both.",
        )
    if costlier == "alarm":
        return Advice(
            "precision",
            "Watch precision first.",
            f"It falls with every false alarm.{aside}",
            "Flagging one sure case gives perfect precision, so set a minimum for recall, and report both.",
        )
    if rare:
        return Advice(
            "f1",
            "Report precision and recall, with F1 as the one number.",
            f"Easy negatives cannot raise any of the three.{aside}",
            "F1 ignores true negatives, and it weighs the two mistakes by a rule of its own. "
            "If you know what each costs, use the costs.",
        )
    return Advice(
        "accuracy",
        "Accuracy is enough.",
        "The classes are about the same size and the mistakes cost the same. Accuracy counts them in just that way.",
        "It hides which mistakes are made, and it looks too good as soon as one class becomes rare.",
    )


def examples() -> list[Example]:
    """Three scenarios, each with a moral written from their own counts."""
    (_, screening, clinic), (_, spam, inbox), (_, fraud, bank) = (SCENARIOS[k] for k in ("screening", "spam", "fraud"))
    return [
        Example(
            "screening",
            "recall",
            "Positives are rare. A miss costs more.",
            "A false alarm means one more test. A miss means that a cancer is left to grow. So the clinic accepts "
            f"{clinic.outcome('fp', screening.fp)} to reach {strong(percent(screening.recall))} "
            "recall.",
        ),
        Example(
            "spam",
            "precision",
            "Neither class is rare. A false alarm costs more.",
            "Spam takes a second to delete, but a lost email may be a job offer. So the filter accepts "
            f"{inbox.outcome('fn', spam.fn)} to reach {strong(percent(spam.precision))} precision.",
        ),
        Example(
            "fraud",
            "f1",
            "Positives are very rare. Both mistakes hurt.",
            f"Approving every payment would give {percent(fraud.negatives / fraud.n, 1)} accuracy. F1 leaves out the "
            f"{bank.outcome('tn', fraud.tn)} and gives only "
            f"{strong(percent(fraud.f1))}.",
        ),
    ]
