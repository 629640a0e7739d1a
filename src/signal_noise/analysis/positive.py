"""Which class is the positive one, and what a model's scores say about it."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from operator import indexOf, neg
from typing import NamedTuple

from ..cases import labels
from ..cases.labels import Labels
from ..errors import InputError
from ..words.prose import listed, quoted
from .dataset import Dataset, Model, ScoreColumn

_PRECISION = 10**15


class Sides(NamedTuple):
    """The positive label's key, both classes' names, and why that one is positive. "The rest" has no name."""

    key: str
    positive: str
    negative: str
    why: str


class Oriented(NamedTuple):
    """Scores on which higher means positive, and what was done to make them so."""

    values: "array[float]"
    note: str = ""


def sides(data: Dataset, asked: str | None) -> Sides:
    pair = labels.conventional_pair(data.classes)
    known = {key: key for key in pair or ()} | data.names
    choices = [data.names[key] for key in data.classes]
    named = [m.scores[0] for m in data.models if len(m.scores) == 1 and m.scores[0].of_class in known]
    if asked is not None:
        key, why = labels.key_of(asked), "as you chose"
        key = key if key in known else labels.key_of(labels.without_weka_numbers([asked])[0])
        if key not in known:
            raise InputError(
                f"There is no label {quoted(asked)}. The labels are {listed(map(quoted, choices), most=20)}.",
                "positive",
                choices,
            )
    elif pair:
        key, why = pair[0], "by convention"
    elif len({column.of_class for column in named}) == 1:
        key, why = named[0].of_class or "", f"because {quoted(named[0].name)} names it"
    else:
        raise InputError(
            f"Which label is the positive one, that the model is meant to catch: {listed(map(quoted, choices), 'or')}?",
            "positive",
            choices,
        )
    others = [name for other, name in known.items() if other != key]
    return Sides(key, known[key], others[0] if len(others) == 1 else "", why)


def is_confidence(data: Dataset, model: Model) -> bool:
    """Whether the score is the model's confidence in the class that it predicted, whichever that was."""
    if not model.predicted or len(model.scores) != 1 or model.scores[0].of_class is not None:
        return False
    name, values, _ = model.scores[0]
    says_so = bool(re.search("conf|prediction.score", name.lower()))
    if says_so and len(data.in_truth) > 2:
        return True
    top = 100 if says_so and max(values) > 1 else 1
    if not says_so:
        least = 1 / max(2, len(data.in_truth))
        return all(least <= x <= top for x in values) and len(model.predicted.present()) > 1
    # A stated confidence may dip under one half. A probability of one class would stay there for the other.
    by_label = (list(compress(values, model.predicted.mask({key}))) for key in model.predicted.present())
    return min(values) >= 0 and max(values) <= top and all(2 * sum(group) >= top * len(group) for group in by_label)


def oriented(data: Dataset, model: Model, positive: Sides, lower_is_positive: bool) -> Oriented | None:
    """None where the model has no score that speaks of the positive class."""
    if not model.scores:
        return None
    column = next((column for column in model.scores if column.of_class == positive.key), model.scores[0])
    name, values = quoted(column.name), column.values
    if lower_is_positive:
        return Oriented(array("d", map(neg, values)), f"Lower values of {name} mean positive.")
    if column.of_class == positive.key:
        return Oriented(values, f"{name} is the score of that class." if len(model.scores) > 1 else "")
    two_classes = len(data.classes) <= 2
    if model.predicted and is_confidence(data, model):
        if not two_classes:
            return None
        shares = [x / 100 for x in values] if max(values) > 1 else values
        chances = zip(_complement(shares), shares)
        why = "is never under one half" if min(shares) >= 0.5 else "averages over one half whichever label is given"
        return Oriented(
            array("d", map(tuple.__getitem__, chances, model.predicted.mask({positive.key}))),
            f"{name} {why}, so it is read as the confidence in the predicted label, "
            f"and turned into the probability of {quoted(positive.positive)}.",
        )
    pair = labels.conventional_pair(data.classes)
    owner = column.of_class or (pair[0] if pair else positive.key)
    if owner == positive.key:
        return Oriented(values)
    if not two_classes:
        return None
    belongs = f"{name} belongs to {quoted(data.names.get(owner, owner))}"
    if min(values) >= 0 and max(values) <= 1:
        return Oriented(array("d", _complement(values)), f"{belongs}, so 1 minus it is used.")
    if column.of_class:
        return Oriented(array("d", map(neg, values)), f"{belongs}, so its sign is reversed.")
    return Oriented(values, f"Higher values of {name} are taken to mean {quoted(positive.positive)}.")


def likeliest(data: Dataset, scores: Sequence[ScoreColumn]) -> Labels:
    """The class with the highest score in each row; of tied classes, the first in natural order."""
    by_class = {column.of_class or "": column.values for column in scores}
    keys = labels.in_natural_order(by_class)
    columns = [by_class[key] for key in keys]
    codes = "".join(map(chr, map(indexOf, zip(*columns), map(max, *columns))))
    return Labels("the likeliest class", codes, keys, [data.names.get(key, key) for key in keys])


def _complement(shares: Iterable[float]) -> Iterable[float]:
    """1 − p to fifteen decimals, so that 1 − 0.56 is the 0.44 that someone would type."""
    scaled = map(round, map(float.__mul__, shares, repeat(float(_PRECISION))))
    return map(_PRECISION.__rtruediv__, map(_PRECISION.__sub__, scaled))
