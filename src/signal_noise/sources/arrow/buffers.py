"""Arrow's arrays as those of the standard library. Nothing here goes through NumPy or pandas."""

from array import array
from math import nan
from typing import Any

import pyarrow as pa

from ..typed_column import BYTE, Coded

# From its bytes, since `pa.scalar` would import pandas.
_NAN = pa.Array.from_buffers(pa.float64(), 1, [None, pa.py_buffer(array("d", [nan]))])[0]


def coded(encoded: Any, spellings: list[str]) -> Coded:
    """Of a dictionary array that has no nulls among its codes."""
    if len(spellings) <= BYTE:
        return Coded(bytes(_memory(encoded.indices.cast(pa.uint8()))), spellings)
    return Coded(array("i", bytes(_memory(encoded.indices))), spellings)


def floats(numbers: Any, typecode: str = "d") -> "array[float]":
    """With NaN for null. The array's type must be the one that the typecode names."""
    values: array[Any] = array(typecode)
    values.frombytes(_memory(numbers.fill_null(_NAN.cast(numbers.type)) if numbers.null_count else numbers))
    return values


def as_one_text(content: bytes) -> Any:
    """An array whose one value is these bytes, which are not copied."""
    offsets = pa.py_buffer(array("q", [0, len(content)]))
    return pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, pa.py_buffer(content)])


def _memory(values: Any) -> memoryview:
    width = values.type.byte_width
    return memoryview(values.buffers()[1] or b"").cast("B")[values.offset * width :][: len(values) * width]
