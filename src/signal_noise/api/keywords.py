"""The keywords that `evaluate`, `choose_threshold` and `compare` share, and how they become cases and a request."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import cleandoc
from typing import Any, TypedDict, TypeVar

from ..analysis.request import Request
from ..analysis.run import run
from ..cases.cases import ScoreKind
from ..cases.stated import LabelMode
from ..sources import arrays
from ..sources.arrays import Given
from ..words.glossary import Wording
from .results import Number, shown

Function = TypeVar("Function", bound=Callable[..., object])
# A list, a NumPy array, or a pandas or Polars column; or, with `data`, a column's name.
Column = Iterable[Any] | str


class Shared(TypedDict, total=False):
    """Keyword args:
    data: A path, or a pandas, Polars or Arrow table. Every column is then given by its name, or else is found.
    positive: The class to catch. Of three or more, that class is set against the rest.
    lower_is_positive: Flag scores at or under the threshold, in place of at or over it.
    prevalence: The share of positives where the model will be used. It governs every rule, cost and forecast.
    beta: Adds F-beta, where recall matters this many times as much as precision.
    terms: "clinical" words the result with sensitivity and PPV. The keys do not change.
    tags: What separates several labels in one cell. Lists of labels need no keyword.
    counts: How many cases each row stands for.
    weights: Sampling weights. They change the values, and add no cases.
    clusters: For each row, what it belongs to, such as its patient. The intervals allow for that.
    score_is: "probability" of a class, "confidence" in the predicted label, or a "measure" that only ranks.
    score_of: The class that the score belongs to.
    predicted_positive: The model's word for positive, where it uses other words than the truth.
    labels: "exact" takes labels as they are written; "loose" merges their spellings.
    ignore: A value, or several. Rows that hold one are left out.
    truth_file: With `data`, a second path or table that holds the truth.
    id: With `data`, the column that joins the two, and that mistakes show.
    where: With `data`, conditions such as "split=test" that a row must meet.
    sheet: With `data`, a workbook's sheet.
    decimal: With `data`, the decimal mark, where both would fit.
    """

    data: Any
    positive: object
    lower_is_positive: bool
    prevalence: Number | None
    beta: Number | None
    terms: Wording
    tags: str | None
    counts: Column | None
    weights: Column | None
    clusters: Column | None
    score_is: ScoreKind | None
    score_of: object
    predicted_positive: object
    labels: LabelMode | None
    ignore: object
    truth_file: Any
    id: str | None
    where: str | Sequence[str] | None
    sheet: str | None
    decimal: str | None


def with_shared_keywords(function: Function) -> Function:
    """Puts their description in the docstring, in front of its examples."""
    own, prompt, examples = cleandoc(function.__doc__ or "").partition(">>>")
    shared = cleandoc(Shared.__doc__ or "").replace("\n", "\n    ")
    function.__doc__ = f"{own}{shared}\n\n{prompt}{examples}"
    return function


def answer(shared: Mapping[str, object], rule: str | None = None, **own: object) -> Any:
    if unknown := shared.keys() - Shared.__annotations__:
        raise TypeError(f"There is no keyword {min(unknown)!r}.")
    keywords = {**shared, **own}
    given = Given(**{name: keywords.pop(name, None) for name in Given._fields})
    request = Request.of(keywords, rule)
    return shown(run(arrays.load(given, request.options), request))
