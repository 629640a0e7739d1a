"""One of the library's columns, such as a list or a NumPy array, as labels or as numbers."""

from array import array
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from itertools import compress
from math import nan
from typing import Any

from ..cases.labels import MAX_CLASSES, Labels
from ..cases.typed import parse_score
from ..core.columns import PlainColumn, kind_for
from ..errors import InputError
from .typed_column import BYTE, GLANCE, Coded, are_nested, as_floats, spelling_of, widened

_NARROW_FLOATS = ("float16", "float32")


def as_labels(name: str, column: Any) -> Labels:
    codes, spellings = as_coded(name, column)
    return Labels.coded(name, PlainColumn.of(codes), spellings)


def as_coded(name: str, column: Any) -> Coded:
    values = as_array(column)
    if values is not None and len(values) and (coded := _whole_numbers(values)):
        return coded
    if hasattr(column, "factorize") and column.dtype != object:  # pandas does it far more quickly.
        codes, found = column.factorize(use_na_sentinel=False)
        return Coded.joined([Coded(_packed(codes, len(found)), list(map(spelling_of, found.tolist())))])
    cells = as_list(name, column)
    if are_nested(cells[:GLANCE]):
        raise _not_flat(name)
    try:
        book = Labels.of(name, [cells], spelling_of)
    except TypeError:  # A list of tags cannot be a key.
        book = Labels.of(name, [list(map(spelling_of, cells))])
    return Coded(book.codes.values, book.spellings)


def _whole_numbers(values: Any) -> Coded | None:
    """Those of a short range need no looking up, and nor do floats that are all 0 or 1."""
    low, high = values.min().item(), values.max().item()
    is_whole = values.dtype.kind != "f" or ((values == 0) | (values == 1)).all()
    if not is_whole or high - low >= MAX_CLASSES or abs(low) >= 2**62:
        return None
    numbers = range(int(low), int(high) + 1)
    codes = _packed(values.astype("i8") - int(low) if low else values, len(numbers))
    spellings = [str(values.dtype.type(number)) for number in numbers]
    is_used = kind_for(len(codes)).of(codes).tally(len(numbers)) > 0
    if is_used.sum() == len(numbers):
        return Coded(codes, spellings)
    without_gaps = PlainColumn.of(codes).recoded(is_used.running()[:-1].tolist())
    return Coded(without_gaps.values, list(compress(spellings, is_used)))


def _packed(codes: Any, size: int) -> "bytes | array[int]":
    return bytes(codes.astype("u1").data) if size <= BYTE else array("i", codes.astype("=i4").tobytes())


def as_numbers(name: str, column: Any) -> "array[float]":
    if (numbers := as_array(column)) is not None:
        if numbers.dtype == "float32":
            return widened(numbers)
        if numbers.dtype == "float16":
            return array("d", map(float, numbers.astype(str).tolist()))
        return as_floats(numbers.astype("=f8", order="C", copy=False))
    values = as_list(name, column)
    if any(type(value).__name__ in _NARROW_FLOATS for value in values[:GLANCE]):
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
    some = values[:GLANCE]
    if array("d", array("f", some)).tobytes() != some.tobytes():
        return values
    return array("d", map(_short_decimals().get, values, values))


@cache
def _short_decimals() -> dict[float, float]:
    """Each probability of four decimals, by its value in 32 bits."""
    decimals = [step / 10_000 for step in range(1, 10_000)]
    return dict(zip(array("f", decimals), decimals))


def as_array(column: Any) -> Any:
    """The flat NumPy array of numbers that a column is or holds, whose memory can be taken whole; or else None."""
    kind = str(getattr(column, "dtype", "")).lower()
    if kind.startswith(("float", "int", "uint", "bool")) and hasattr(column, "to_numpy") and find_spec("numpy"):
        # Whole numbers with gaps would turn into floats, and so be written otherwise.
        has_gaps = column.null_count() if hasattr(column, "null_count") else getattr(column, "hasnans", False)
        column = column.to_numpy() if kind.startswith("float") or not has_gaps else None
    is_flat = type(column).__name__ == "ndarray" and column.ndim == 1
    return column if is_flat and column.dtype.kind in "biuf" else None


def as_list(name: str, column: Any) -> list[Any]:
    if isinstance(column, str | bytes | Mapping | set) or not isinstance(column, Iterable):
        raise InputError(f"{name} should be a list or a column, with one value for each case.")
    if len(getattr(column, "shape", ())) > 1:
        raise _not_flat(name)
    # An array's own conversion is far quicker than iterating over it.
    for conversion in ("tolist", "to_list", "to_pylist"):
        if hasattr(column, conversion):
            values: list[Any] = getattr(column, conversion)()
            return values
    return column if type(column) is list else list(column)


def _not_flat(name: str) -> InputError:
    return InputError(
        f"{name} has more than one dimension. Give one value for each case, such as p[:, 1]; or, for a score of "
        "each class, scores=dict(zip(model.classes_, p.T))."
    )
