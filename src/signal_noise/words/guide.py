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
    lesson: str


def advise(rare: bool, costlier: str) -> Advice:
    aside = " With a rare class, set accuracy aside, and treat the rare class as the positive one." if rare else ""
    if costlier == "miss":
        return Advice(
            "recall",
            "Lead with recall.",
            f"It falls with every miss.{aside}",
            "Flagging everything gives perfect recall, so set a floor on precision and report both.",
        )
    if costlier == "alarm":
        return Advice(
            "precision",
            "Lead with precision.",
            f"It falls with every false alarm.{aside}",
            "Flagging one sure case gives perfect precision, so set a floor on recall and report both.",
        )
    if rare:
        return Advice(
            "f1",
            "Report precision and recall, with F1 as the one number.",
            f"None of the three is padded by the easy negatives.{aside}",
            "F1 ignores true negatives and has an exchange rate of its own between the two mistakes. "
            "If you know what each costs, use the costs.",
        )
    return Advice(
        "accuracy",
        "Accuracy will do.",
        "With even classes and even costs, every mistake counts the same, and that is how accuracy counts them.",
        "It hides which mistakes are made, and it starts to flatter as soon as one class becomes rare.",
    )


def examples() -> list[Example]:
    """Three scenarios, with their lessons written from their own counts."""
    (_, screening, clinic), (_, spam, inbox), (_, fraud, bank) = (SCENARIOS[k] for k in ("screening", "spam", "fraud"))
    return [
        Example(
            "screening",
            "recall",
            "Positives are rare. A miss costs more.",
            "A false alarm means another test; a miss means a tumour left to grow. So the clinic accepts "
            f"{clinic.outcome('fp', screening.fp)} to reach {strong(percent(screening.recall))} "
            "recall.",
        ),
        Example(
            "spam",
            "precision",
            "Neither class is rare. A false alarm costs more.",
            "Junk takes a second to delete, but a lost email may be a job offer. So the filter accepts "
            f"{inbox.outcome('fn', spam.fn)} to reach {strong(percent(spam.precision))} precision.",
        ),
        Example(
            "fraud",
            "f1",
            "Positives are very rare. Both mistakes hurt.",
            f"Approving every payment would score {percent(fraud.negatives / fraud.n, 1)} accuracy. F1 leaves out the "
            f"{bank.outcome('tn', fraud.tn)} and gives a sober "
            f"{strong(percent(fraud.f1))}.",
        ),
    ]
