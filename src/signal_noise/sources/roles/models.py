"""The columns of several models, for comparing them."""

from collections.abc import Sequence

from ...errors import InputError
from ...words.prose import listed, quoted
from ..options import NamedModel, Options
from ..source import Source
from . import Roles, classes, roles_of, rows, truth
from .outputs import OutputFinder
from .pool import Pick, Pool, column_named
from .profile import Profile
from .scores import is_one_model

_MOST_OFFERED = 40


def find(source: Source, options: Options, settled: Sequence[str] = ()) -> list[Roles]:
    """With no model named, those are compared whose columns are named as scores, or else as predictions."""
    chosen = [(role, name) for role, given in options.models or () if (name := column_named(source, given, role))]
    pool = Pool(source, options._replace(score=None, predicted=None), reserved=[name for _, name in chosen])
    named = [(role, pool.profiles[name]) for role, name in chosen]
    actual = pool.take(truth.find(pool, [column for role, column in named if role == "predicted"]))
    finder = OutputFinder(pool, actual.columns[0])
    named = named or _by_name(finder)
    if len(named) < 2:
        raise InputError(
            "Comparing takes two models or more. Give --score or --predicted once for each. The columns are "
            f"{listed(map(quoted, source.names), most=30)}."
        )
    picks = [{role: Pick([column], "chosen" if chosen else "stated")} for role, column in named]
    labels = [*finder.named_labels(), *(column for role, column in named if role == "predicted")]
    for own in picks:
        own |= _labels_of(own["score"].columns[0], labels) if "score" in own else {}
    used = [column for own in picks for pick in own.values() for column in pool.take(pick).columns]
    shared = rows.find(pool, [*actual.columns, *used], settled)
    of_class = _classes(finder, [column for role, column in named if role == "score"])
    return [
        roles_of({"truth": actual, **own, **shared}, {column.name: of_class[column]} if role == "score" else {})
        for (role, column), own in zip(named, picks)
    ]


def candidates(source: Source, roles: Roles) -> list[NamedModel]:
    """The columns that could be other models than the one in use; those that are named as such come first."""
    used = [name for name in (roles.predicted, *roles.scores, roles.frequency, roles.weight, roles.cluster) if name]
    pool = Pool(source, Options(truth=roles.truth), reserved=used)
    actual = pool.profiles[roles.truth]
    finder = OutputFinder(pool, actual)
    has_one_score = len(roles.scores) == 1
    found = {column: "score" for column in finder.scores.named if has_one_score}
    found |= dict.fromkeys(finder.named_labels(), "predicted")
    for column in (column for column in pool.free[:_MOST_OFFERED] if column not in found and not column.is_id):
        if column.shares_labels(actual):
            found[column] = "predicted"
        elif column.is_numeric and has_one_score:
            found[column] = "score"
    return [(role, column.name) for column, role in found.items()]


def _by_name(finder: OutputFinder) -> list[tuple[str, Profile]]:
    scores = [column for column, of_class in finder.scores.named.items() if of_class is None]
    scores = [column for column in scores if column.is_numeric and finder.scores.is_output(column)]
    if len(scores) > 1:
        return [("score", column) for column in scores]
    return [("predicted", column) for column in finder.named_labels()]


def _labels_of(score: Profile, labels: Sequence[Profile]) -> dict[str, Pick]:
    """A model means the same in a comparison as it does alone, so its score keeps its labels."""
    own = [column for column in labels if is_one_model(score, column)]
    return {"predicted": Pick(own, "stated")} if len(own) == 1 else {}


def _classes(finder: OutputFinder, scores: Sequence[Profile]) -> dict[Profile, str | None]:
    """Among rivals, `score_0` and `score_1` number the models. `prob_fraud` and `prob_ok` do name classes."""
    found = {column: finder.scores.class_in(column) for column in scores}
    numbered = [column for column in scores if classes.number_in(column.name)]
    return found | dict.fromkeys(numbered) if len(set(map(found.get, numbered))) > 1 else found
