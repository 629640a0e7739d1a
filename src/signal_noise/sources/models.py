"""The columns of several models, for comparing them."""

from ..errors import InputError
from ..words.prose import listed, quoted
from . import names
from .options import Options
from .roles import Finder, Roles
from .table import Table

# A model's role, `score` or `predicted`, and its column.
Named = tuple[str, str]


def find(table: Table, options: Options) -> list[Roles]:
    """With no model named, those are compared whose columns are named as scores, or else as predictions."""
    options = options._replace(score=None, predicted=None)
    lookup = Finder(table, options)
    named = [(role, lookup.named(column, role) or "") for role, column in options.models or ()]
    finder = Finder(table, options, reserved=[column for _, column in named])
    keys = finder.profile(finder.truth).keys
    named = [model for model in named if model[1]] or _found(finder)
    if len(named) < 2:
        raise InputError(
            "Comparing takes two models or more. Give --score or --predicted once for each. The columns are "
            f"{listed(map(quoted, table.names), most=30)}."
        )
    # `score_1` and `score_2` are numbered models: they name a class only if all name the same one.
    classes = {names.class_in(column, keys) for role, column in named if role == "score" and table.has_header}
    of_class = classes.pop() if len(classes) == 1 else None
    return [
        Roles(finder.truth, None, {column: of_class}, finder.frequency)
        if role == "score"
        else Roles(finder.truth, column, {}, finder.frequency)
        for role, column in named
    ]


def candidates(table: Table, roles: Roles) -> list[Named]:
    """The columns that could be other models than the one in use; those that are named as such come first."""
    used = [name for name in (roles.predicted, *roles.scores) if name]
    finder = Finder(table, Options(truth=roles.truth, count=roles.frequency), reserved=used)
    truth = finder.profile(roles.truth)
    found = {name: "score" for name in finder.score_candidates if len(roles.scores) == 1}
    found |= dict.fromkeys(finder.label_candidates, "predicted")
    for profile in (finder.profile(name) for name in finder.free[:40] if name not in found):
        if profile.shares_labels(truth) and not profile.is_id:
            found[profile.name] = "predicted"
        elif profile.is_numeric and not profile.is_id and len(roles.scores) == 1:
            found[profile.name] = "score"
    return [(role, name) for name, role in found.items()]


def _found(finder: Finder) -> list[Named]:
    scores = [("score", name) for name, of_class in finder.score_candidates.items() if of_class is None]
    return scores if len(scores) > 1 else [("predicted", name) for name in finder.label_candidates]
