"""Lists, NumPy arrays, and pandas or Polars columns, made into the columns that the jobs take."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from math import nan
from typing import Any

from ..cases.labels import Labels, key_of
from ..cases.typed import parse_count, parse_score
from ..errors import InputError
from ..words.prose import listed, quoted
from .dataset import Dataset, Model, Origin, ScoreColumn

Column = Iterable[Any]


def dataset(y_true: Column, models: Sequence[Model], counts: Column | None) -> Dataset:
    truth = label_column("y_true", y_true)
    weights = None if counts is None else list(map(parse_count, _values("counts", counts)))
    lengths = {"y_true": len(truth.codes)} | ({} if weights is None else {"counts": len(weights)})
    for predicted, scores in models:
        lengths |= {predicted.name: len(predicted.codes)} if predicted else {}
        lengths |= {column.name: len(column.values) for column in scores}
    if len(set(lengths.values())) > 1:
        sizes = listed(f"{quoted(name)} has {length:,}" for name, length in lengths.items())
        raise InputError(f"The columns differ in length: {sizes}. Each needs one value for every case.")
    return Dataset(truth, models, weights, Origin())


def model(y_pred: Column | None, scores: Column | Mapping[Any, Column] | None) -> Model:
    if y_pred is None and scores is None:
        raise InputError("Give the model’s labels as y_pred, its scores as scores=, or both.")
    if isinstance(scores, Mapping):
        columns = [
            score_column(str(name), values)._replace(of_class=key_of(str(name))) for name, values in scores.items()
        ]
    else:
        columns = [] if scores is None else [score_column("scores", scores)]
    return Model(None if y_pred is None else label_column("y_pred", y_pred), columns)


def rivals(y_pred: Mapping[str, Column] | None, scores: Mapping[str, Column] | None) -> list[Model]:
    if not all(given is None or hasattr(given, "items") for given in (y_pred, scores)):
        raise InputError("Give the models by name, such as scores={'new': p, 'old': q}.")
    scored, labelled = ({} if given is None else given for given in (scores, y_pred))
    models = [Model(None, [score_column(str(name), column)]) for name, column in scored.items()]
    models += [Model(label_column(str(name), column)) for name, column in labelled.items()]
    if len(models) < 2 or len({model.name for model in models}) < len(models):
        raise InputError("Comparing takes two models or more, each with a name of its own.")
    return models


def label_column(name: str, column: Any) -> Labels:
    if _is_array_of(column, "biu") and len(column) and 0 <= column.min() <= (top := int(column.max())) < 20:
        # Small whole numbers are their own codes.
        spellings = [str(column.dtype.type(code)) for code in range(top + 1)]
        return Labels(name, column.astype("uint8").tobytes().decode(), list(map(key_of, spellings)), spellings)
    try:
        return Labels.of(name, [_values(name, column)], _spelling)
    except TypeError:
        raise _not_flat(name) from None


def score_column(name: str, column: Any) -> ScoreColumn:
    if str(getattr(column, "dtype", "")).lower() in ("float16", "float32") and hasattr(column, "to_numpy"):
        column = column.to_numpy()
    if _is_array_of(column, "f") and column.itemsize < 8:
        # Widened as it is, a 32-bit 0.7 would fall just short of a threshold of 0.7.
        return ScoreColumn(name, array("d", map(float, column.astype(str).tolist())))
    if _is_array_of(column, "f"):
        return ScoreColumn(name, array("d", column.astype("=f8").tobytes()))
    values = _values(name, column)
    try:
        return ScoreColumn(name, array("d", values))
    except (TypeError, OverflowError):
        if any(isinstance(value, list | tuple) or getattr(value, "ndim", 0) for value in values):
            raise _not_flat(name) from None
        return ScoreColumn(name, array("d", (parse_score(x) if _spelling(x) else nan for x in values)))


def label(given: object) -> str | None:
    return None if given is None else str(given)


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
