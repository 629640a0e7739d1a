"""Rows that lack a value. A row is left out only where nothing can use it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from math import isfinite
from operator import and_, or_
from typing import NamedTuple

from ..core.columns import Column
from ..errors import InputError
from ..words.prose import listed, quoted
from .cases import Cases, Output
from .spellings import Census


class Usable(NamedTuple):
    """The cases that are left. Their origin accounts for the others."""

    cases: Cases
    # How many of those others have a truth but no prediction.
    unanswered: int


def without_missing(
    cases: Cases, truth: Census, predictions: Sequence[Census | None], marks: Collection[str]
) -> Usable:
    """Models that are compared must answer the same rows. A lone model's row stays if it has a label or a score."""
    lacks = [(quoted(truth.name), _unlabelled(truth, marks))]
    for output, predicted in zip(cases.outputs, predictions):
        each = list(_lacks(output, predicted, marks))
        if len(cases.outputs) > 1 or len(each) == 1:
            lacks += each
        elif all(mask for _, mask in each):
            lacks.append((" or ".join(name for name, _ in each), reduce(and_, (mask for _, mask in each if mask))))
    return leaving_out(cases, lacks)


def leaving_out(cases: Cases, lacks: Sequence[tuple[str, Column | None]]) -> Usable:
    """Takes the name of each column, the truth first, with the rows that lack a value there."""
    left_out, unanswered = Counter(cases.origin.left_out), 0
    gone = cases.counts.equals(0) if cases.counts else None
    for number, (name, mask) in enumerate(lacks):
        if mask:
            newly = cases.count(mask & ~gone if gone else mask)
            left_out[f"no value in {name}"] += newly
            unanswered += newly if number else 0
            gone = gone | mask if gone else mask
    if cases.weights:
        weightless = cases.weights.equals(0)
        left_out["a weight of 0"] += cases.count(weightless & ~gone if gone else weightless)
        gone = gone | weightless if gone else weightless
    left_out = +left_out
    if gone and gone.sum():
        cases = cases.take((~gone).rows())
    if not len(cases):
        why = listed(f"{count:,} with {reason}" for reason, count in left_out.items())
        raise InputError(
            f"No row can be used. These were left out: {why}." if why else "There are no rows to evaluate."
        )
    return Usable(replace(cases, origin=cases.origin._replace(left_out=left_out)), unanswered)


def scored(cases: Cases, model: int) -> Cases:
    """Those that have all of a model's scores."""
    lacking = _unscored(cases.outputs[model])
    return cases.take((~lacking).rows()) if lacking else cases


def _unscored(output: Output) -> Column | None:
    """The rows that lack any of the model's scores; None if there are none."""
    masks = [score.values.differs(score.values) for score in output.scores if not isfinite(score.values.sum())]
    return reduce(or_, masks) if masks else None


def _unlabelled(census: Census, marks: Collection[str]) -> Column | None:
    return None if census.sizes.keys().isdisjoint(marks) else census.mask(marks)


def _lacks(output: Output, predicted: Census | None, marks: Collection[str]) -> Iterator[tuple[str, Column | None]]:
    if predicted:
        yield quoted(predicted.name), _unlabelled(predicted, marks)
    if output.scores:
        yield quoted(output.scores[0].name) if len(output.scores) == 1 else "a class’s score", _unscored(output)
