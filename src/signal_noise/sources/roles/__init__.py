"""Which column plays which role: by the user's choice, by a usual name, or as the only one that could; else we ask."""

from collections.abc import Sequence
from typing import NamedTuple

from ...cases.decision import Decision
from ...errors import InputError
from ..options import Options
from ..source import Source
from . import doubts, layout, rows, truth
from .outputs import OutputFinder
from .pool import Pick, Pool


class Roles(NamedTuple):
    truth: str
    predicted: str | None
    # Each score column, with the key of the class that it belongs to.
    scores: dict[str, str | None]
    frequency: str | None = None
    weight: str | None = None
    cluster: str | None = None
    decisions: Sequence[Decision] = ()


def find(source: Source, options: Options, settled: Sequence[str] = ()) -> Roles:
    """The user has said what to do about the parts that `settled` columns mark."""
    pool = Pool(source, options)
    _check_holds_cases(pool)
    given_labels = pool.chosen("predicted")
    actual = pool.take(truth.find(pool, [given_labels] if given_labels else []))
    labels, scores = output = OutputFinder(pool, actual.columns[0]).find()
    of_class = scores.of_class if scores else {}
    picks = {"truth": actual, "predicted": labels}
    picks["score"] = pool.take(Pick(list(of_class), scores.ground)) if scores and of_class else None
    doubts.check(pool, actual, output)
    used = [column for pick in picks.values() if pick for column in pick.columns]
    picks |= rows.find(pool, used, settled)
    return roles_of(picks, {column.name: key for column, key in of_class.items()})


def _check_holds_cases(pool: Pool) -> None:
    first, *others = pool.profiles.values()
    if not others:
        raise InputError(
            "Only one column was found. It takes two, the truth and the model’s output, separated by commas, "
            "semicolons or tabs."
        )
    if layout.is_matrix(first, others):
        raise InputError(
            "This is a confusion matrix, with a row and a column for each class, and not a row for each case. "
            "Give it to signal-noise matrix, or paste it as a matrix in the page."
        )


def roles_of(picks: dict[str, Pick | None], scores: dict[str, str | None]) -> Roles:
    name = {role: pick.columns[0].name for role, pick in picks.items() if pick}
    decisions = [pick.decision(role) for role, pick in picks.items() if pick]
    about_rows = (name.get("count"), name.get("weight"), name.get("cluster"))
    return Roles(name["truth"], name.get("predicted"), scores, *about_rows, decisions)
