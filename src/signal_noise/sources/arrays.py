"""Lists, NumPy arrays, and pandas or Polars columns, made into cases."""

from array import array
from collections.abc import Iterable, Mapping
from math import nan
from typing import Any, NamedTuple

from ..cases.cases import Cases, Origin, Output, ScoreColumn
from ..cases.labels import Labels, key_of
from ..cases.typed import parse_count, parse_score
from ..core.columns import PlainColumn
from ..errors import InputError
from ..words.prose import listed, quoted
from .options import Options

Column = Iterable[Any]


class Given(NamedTuple):
    """The library's columns. With `data`, each is the name of a column of it, or None to be found."""

    y_true: Any = None
    y_pred: Any = None
    scores: Any = None
    counts: Any = None
    weights: Any = None
    clusters: Any = None
    by: Any = None
    data: Any = None


def load(given: Given, options: Options) -> Cases:
    """Where `options.models` is not None, `y_pred` and `scores` map the names of models to their columns."""
    truth = label_column("y_true", given.y_true)
    outputs = [one_model(given.y_pred, given.scores)] if options.models is None else named_models(*given[1:3])
    counts = None if given.counts is None else PlainColumn.of(map(parse_count, _values("counts", given.counts)))
    weights = None if given.weights is None else PlainColumn.of(_numbers("weights", given.weights))
    clusters = None if given.clusters is None else label_column("clusters", given.clusters).codes
    columns = {"y_true": truth.codes, "counts": counts, "weights": weights, "clusters": clusters}
    for _, predicted, scores in outputs:
        columns |= {predicted.name: predicted.codes} if predicted else {}
        columns |= {score.name: score.values for score in scores}
    lengths = {name: len(column) for name, column in columns.items() if column}
    if len(set(lengths.values())) > 1:
        sizes = listed(f"{quoted(name)} has {length:,}" for name, length in lengths.items())
        raise InputError(f"The columns differ in length: {sizes}. Each needs one value for every case.")
    return Cases(truth, tuple(outputs), Origin(), counts, weights, clusters).in_one_kind()


def one_model(y_pred: Column | None, scores: Column | Mapping[Any, Column] | None) -> Output:
    if y_pred is None and scores is None:
        raise InputError("Give the model’s labels as y_pred, its scores as scores=, or both.")
    if isinstance(scores, Mapping):
        columns = [
            score_column(str(name), values)._replace(of_class=key_of(str(name))) for name, values in scores.items()
        ]
    else:
        columns = [] if scores is None else [score_column("scores", scores)]
    predicted = None if y_pred is None else label_column("y_pred", y_pred)
    return Output(columns[0].name if columns else "y_pred", predicted, tuple(columns))


def named_models(y_pred: Mapping[str, Column] | None, scores: Mapping[str, Column] | None) -> list[Output]:
    if not all(given is None or hasattr(given, "items") for given in (y_pred, scores)):
        raise InputError("Give the models by name, such as scores={'new': p, 'old': q}.")
    scored, labelled = ({} if given is None else given for given in (scores, y_pred))
    models = [Output(str(name), None, (score_column(str(name), column),)) for name, column in scored.items()]
    models += [Output(str(name), label_column(str(name), column)) for name, column in labelled.items()]
    if len(models) < 2 or len({model.name for model in models}) < len(models):
        raise InputError("Comparing takes two models or more, each with a name of its own.")
    return models


def label_column(name: str, column: Any) -> Labels:
    if _is_array_of(column, "biu") and len(column) and 0 <= column.min() <= (top := int(column.max())) < 20:
        # Small whole numbers are their own codes.
        spellings = [str(column.dtype.type(code)) for code in range(top + 1)]
        return Labels(name, PlainColumn.of(column.astype("uint8").tobytes()), spellings)
    try:
        return Labels.of(name, [_values(name, column)], _spelling)
    except TypeError:
        raise _not_flat(name) from None


def score_column(name: str, column: Any) -> ScoreColumn:
    return ScoreColumn(name, PlainColumn.of(_numbers(name, column)), named_as="probability")


def _numbers(name: str, column: Any) -> "array[float]":
    if str(getattr(column, "dtype", "")).lower() in ("float16", "float32") and hasattr(column, "to_numpy"):
        column = column.to_numpy()
    if _is_array_of(column, "f") and column.itemsize < 8:
        # Widened as it is, a 32-bit 0.7 would fall just short of a threshold of 0.7.
        return array("d", map(float, column.astype(str).tolist()))
    if _is_array_of(column, "f"):
        return array("d", column.astype("=f8").tobytes())
    values = _values(name, column)
    try:
        return array("d", values)
    except (TypeError, OverflowError):
        if any(isinstance(value, list | tuple) or getattr(value, "ndim", 0) for value in values):
            raise _not_flat(name) from None
        return array("d", (parse_score(x) if _spelling(x) else nan for x in values))


def _is_array_of(column: Any, kinds: str) -> bool:
    """Whether this is a flat NumPy array, whose memory can be taken whole."""
    return type(column).__name__ == "ndarray" and column.ndim == 1 and column.dtype.kind in kinds


def _values(name: str, column: Any) -> list[Any]:
    if isinstance(column, str | bytes | Mapping | set) or not isinstance(column, Iterable):
        raise InputError(f"{name} should be a list or a column, with one value for each case.")
    if len(getattr(column, "shape", ())) > 1:
        raise _not_flat(name)
    # An array's own conversion is far quicker than iterating over it.
    convert = getattr(column, "tolist", None) or getattr(column, "to_list", None)
    return convert() if convert else column if type(column) is list else list(column)


def _spelling(value: object) -> str:
    missing = value is None or (not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT"))
    return "" if missing else str(value)


def _not_flat(name: str) -> InputError:
    return InputError(
        f"{name} has more than one dimension. Give one value for each case, such as p[:, 1]; or, for a score of "
        "each class, scores=dict(zip(model.classes_, p.T))."
    )
