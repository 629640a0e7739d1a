"""One of the library's columns, such as a list or a NumPy array, as labels or as numbers."""

from array import array
from collections.abc import Iterable, Mapping
from functools import cache
from math import nan
from typing import Any

from ..cases.labels import Labels
from ..cases.typed import parse_score
from ..core.columns import PlainColumn
from ..errors import InputError

_NARROW_FLOATS = ("float16", "float32")
_GLANCE = 100


def as_labels(name: str, column: Any) -> Labels:
    if _is_array_of(column, "biu") and len(column) and 0 <= column.min() <= (top := int(column.max())) < 20:
        # Small whole numbers are their own codes.
        spellings = [str(column.dtype.type(code)) for code in range(top + 1)]
        return Labels(name, PlainColumn.of(column.astype("uint8").tobytes()), spellings)
    try:
        return Labels.of(name, [as_list(name, column)], spelling_of)
    except TypeError:
        raise _not_flat(name) from None


def as_numbers(name: str, column: Any) -> "array[float]":
    if str(getattr(column, "dtype", "")).lower() in _NARROW_FLOATS and hasattr(column, "to_numpy"):
        column = column.to_numpy()
    if _is_array_of(column, "f") and column.itemsize < 8:
        # Widened as it is, a 32-bit 0.7 would fall just short of a threshold of 0.7.
        return array("d", map(float, column.astype(str).tolist()))
    if _is_array_of(column, "f"):
        return array("d", column.astype("=f8").tobytes())
    values = as_list(name, column)
    if any(type(value).__name__ in _NARROW_FLOATS for value in values[:_GLANCE]):
        values = [value if value is None else float(str(value)) for value in values]
    try:
        return _as_before_widening(array("d", values))
    except (TypeError, OverflowError):
        if any(isinstance(value, list | tuple) or getattr(value, "ndim", 0) for value in values):
            raise _not_flat(name) from None
        return array("d", (parse_score(x) if spelling_of(x) else nan for x in values))


def _as_before_widening(values: "array[float]") -> "array[float]":
    """`tolist()` turns a 32-bit 0.7 into 0.699999988079071, which would miss a threshold of 0.7.

    >>> _as_before_widening(array("d", array("f", [0.7, 0.25, 1 / 3]))).tolist()
    [0.7, 0.25, 0.3333333432674408]
    """
    some = values[:_GLANCE]
    if array("d", array("f", some)).tobytes() != some.tobytes():
        return values
    return array("d", map(_short_decimals().get, values, values))


@cache
def _short_decimals() -> dict[float, float]:
    """Each probability of four decimals, by its value in 32 bits."""
    decimals = [step / 10_000 for step in range(1, 10_000)]
    return dict(zip(array("f", decimals), decimals))


def _is_array_of(column: Any, kinds: str) -> bool:
    """Whether this is a flat NumPy array, whose memory can be taken whole."""
    return type(column).__name__ == "ndarray" and column.ndim == 1 and column.dtype.kind in kinds


def as_list(name: str, column: Any) -> list[Any]:
    if isinstance(column, str | bytes | Mapping | set) or not isinstance(column, Iterable):
        raise InputError(f"{name} should be a list or a column, with one value for each case.")
    if len(getattr(column, "shape", ())) > 1:
        raise _not_flat(name)
    # An array's own conversion is far quicker than iterating over it.
    convert = getattr(column, "tolist", None) or getattr(column, "to_list", None)
    return convert() if convert else column if type(column) is list else list(column)


def spelling_of(value: object) -> str:
    missing = value is None or (not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT"))
    return "" if missing else str(value)


def _not_flat(name: str) -> InputError:
    return InputError(
        f"{name} has more than one dimension. Give one value for each case, such as p[:, 1]; or, for a score of "
        "each class, scores=dict(zip(model.classes_, p.T))."
    )
