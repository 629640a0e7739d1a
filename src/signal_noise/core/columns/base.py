"""What a column can do. Arithmetic and comparisons work on each value, with a column or a single number."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self, overload

Operation = Callable[[Any, Any], Any]
# A 32-bit float keeps any decimal of six digits, and nine digits tell it from every other.
DIGITS_OF_A_SINGLE = range(6, 10)


class Column(ABC):
    """Numbers that never change. A mask is a column of yes and no, which count as 1 and 0.

    `==` is identity, so that a column can be a key; `equals` compares the values.
    """

    __slots__ = ("values",)

    def __init__(self, values: Any) -> None:
        self.values = values

    @classmethod
    @abstractmethod
    def of(cls, values: "Iterable[float] | Column") -> Self:
        """From a list, a range, bytes, an array, or a column of either kind. Memory is shared where it can be."""

    @classmethod
    @abstractmethod
    def widened(cls, singles: Any) -> Self:
        """From an array of 32-bit floats, each as its shortest decimal: else a 0.7 would fall just short of 0.7."""

    @classmethod
    @abstractmethod
    def leaders(cls, columns: Sequence[Self]) -> tuple[Self, Self]:
        """For each row, which column is the first to have the greatest value, and that value."""

    def __len__(self) -> int:
        return len(self.values)

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        return iter(self.tolist())

    @overload
    def __getitem__(self, at: int) -> Any: ...
    @overload
    def __getitem__(self, at: slice) -> Self: ...
    def __getitem__(self, at: int | slice) -> Any:
        return type(self)(self.values[at]) if isinstance(at, slice) else self._item(at)

    def __add__(self, other: "Column | float") -> Self:
        return self._calculate(operator.add, self, other)

    def __sub__(self, other: "Column | float") -> Self:
        return self._calculate(operator.sub, self, other)

    def __rsub__(self, other: float) -> Self:
        return self._calculate(operator.sub, other, self)

    def __mul__(self, other: "Column | float") -> Self:
        return self._calculate(operator.mul, self, other)

    def __truediv__(self, other: "Column | float") -> Self:
        return self._calculate(operator.truediv, self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __lt__(self, other: "Column | float") -> Self:
        return self._compare(operator.lt, other)

    def __le__(self, other: "Column | float") -> Self:
        return self._compare(operator.le, other)

    def __gt__(self, other: "Column | float") -> Self:
        return self._compare(operator.gt, other)

    def __ge__(self, other: "Column | float") -> Self:
        return self._compare(operator.ge, other)

    def equals(self, other: "Column | float") -> Self:
        return self._compare(operator.eq, other)

    def differs(self, other: "Column | float") -> Self:
        return self._compare(operator.ne, other)

    def __and__(self, other: "Column") -> Self:
        return self._combine(operator.and_, other)

    def __or__(self, other: "Column") -> Self:
        return self._combine(operator.or_, other)

    def __xor__(self, other: "Column") -> Self:
        return self._combine(operator.xor, other)

    def __invert__(self) -> Self:
        return self.equals(0)

    @abstractmethod
    def _item(self, at: int) -> Any: ...

    @abstractmethod
    def _calculate(self, operation: Operation, left: "Column | float", right: "Column | float") -> Self: ...

    @abstractmethod
    def _compare(self, operation: Operation, other: "Column | float") -> Self: ...

    @abstractmethod
    def _combine(self, operation: Operation, mask: "Column") -> Self: ...

    @abstractmethod
    def tolist(self) -> list[Any]: ...

    @abstractmethod
    def log(self) -> Self: ...

    @abstractmethod
    def rounded(self) -> Self:
        """Of finite values."""

    @abstractmethod
    def where(self, mask: "Column", otherwise: "Column") -> Self:
        """These values where the mask says yes, and the others elsewhere."""

    @abstractmethod
    def sum(self) -> Any: ...

    @abstractmethod
    def dot(self, other: "Column") -> Any: ...

    @abstractmethod
    def ends(self) -> tuple[Any, Any]:
        """The least and the greatest value, of a column that has no NaN."""

    @abstractmethod
    def running(self) -> Self:
        """The sum of the first 0, 1, 2, … values: one longer than the column."""

    @abstractmethod
    def padded(self, before: Sequence[float] = (), after: Sequence[float] = ()) -> Self: ...

    @abstractmethod
    def sorted(self) -> Self: ...

    def compacted(self) -> Self:
        """The same floats, side by side in memory again after a sort, for a column that has many passes ahead."""
        return self

    @abstractmethod
    def order(self) -> Self:
        """The rows, from that of the least value up. Equal values keep their order."""

    @abstractmethod
    def distinct(self) -> tuple[Self, Self]:
        """The different values, ascending, and each row's place among them."""

    @abstractmethod
    def place(self, value: float, *, after_equals: bool = False) -> int:
        """How many values of a sorted column are under this one."""

    @abstractmethod
    def search(self, values: "Column", *, after_equals: bool = False) -> Self:
        """`place`, for many values that are sorted too."""

    @abstractmethod
    def search_unsorted(self, values: "Column") -> Self:
        """`place`, for many values in any order."""

    @abstractmethod
    def select(self, mask: "Column") -> Self: ...

    @abstractmethod
    def take(self, rows: "Column") -> Self: ...

    @abstractmethod
    def recoded(self, numbers: Sequence[int]) -> Self:
        """Each code replaced by the number at that place."""

    @abstractmethod
    def rows(self, most: int | None = None) -> Self:
        """The rows, or the first few, at which a mask says yes."""

    @abstractmethod
    def tally(self, size: int, amounts: "Column | None" = None) -> Self:
        """For each code from 0 to under `size`, how many rows have it, or the sum of their amounts."""

    @abstractmethod
    def paired(self, other: "Column", size: int) -> Self:
        """One code for each pair of codes, where the other's are under `size`: code × size + other."""
