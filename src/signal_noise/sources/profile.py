"""What a column holds, judged from a sample where that is enough."""

from collections import Counter
from functools import cached_property
from itertools import islice

from ..cases import labels
from ..cases.labels import BLANK, MAX_CLASSES, PERHAPS_MISSING
from . import names
from .numerals import is_numeral, is_share
from .table import Table

_MISSING = {BLANK, *PERHAPS_MISSING}
# Enough different values to tell numbers from words.
_GLANCE = 100


class Profile:
    """Each fact is worked out when first asked for, as tables can be very wide."""

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.name = table, name

    @cached_property
    def keys(self) -> set[str]:
        """The labels in the sample."""
        return set(self._cases) - {BLANK}

    @cached_property
    def all_keys(self) -> set[str]:
        """The labels in the whole column, where a rare class may hide; unless there are too many to be classes."""
        spellings: set[str] = set()
        for block in self.table.blocks(self.name):
            spellings.update(block)
            if len(spellings) > 5 * MAX_CLASSES:
                return self.keys
        return set(_keys_of(list(spellings))) - {BLANK}

    @cached_property
    def is_numeric(self) -> bool:
        """One typing slip does not make a column text."""
        words = len(self._some_keys) - len(self._numbers)
        return bool(self._numbers) and (words < len(self._numbers) or words == 1)

    @cached_property
    def has_fractions(self) -> bool:
        return any(map(labels.is_fraction, map(labels.key_of, filter(is_numeral, self._some_cells))))

    @cached_property
    def in_unit_range(self) -> bool:
        return self.has_fractions and all(map(is_share, self._numbers))

    @cached_property
    def is_id(self) -> bool:
        if names.says_id(self.name):
            return True
        if not len(self._cells) == self._cells.total() > 4 or self.has_fractions:
            return False
        whole = [int(key) for key in self.keys if key.isdecimal() and len(key) < 20]
        counts_up = len(whole) == len(self._cells) and max(whole) - min(whole) == self.table.size - 1
        return counts_up or not self.is_numeric

    @property
    def is_pair(self) -> bool:
        return not self.has_fractions and len(self.keys - _MISSING) == 2

    @property
    def is_conventional(self) -> bool:
        return self.is_pair and labels.conventional_pair(self.keys - _MISSING) is not None

    def shares_labels(self, other: "Profile") -> bool:
        """Whether this column could be predictions of the other, or its truth."""
        if self.has_fractions and not other.has_fractions:
            return False
        mine, theirs = self.keys - _MISSING, other.keys - _MISSING
        shared = len(mine & theirs)
        if self.is_numeric and len(theirs) == 2 and not mine <= theirs:
            return False  # Ratings from 0 to 3 are no predictions of 0 and 1.
        if 2 * shared >= max(len(mine), len(theirs), 1):
            return True
        # Stray answers add labels to one side, and so does sampling a file that is sorted by class.
        if not shared or 2 * len(mine) < len(theirs):
            return False
        known = mine & other.all_keys
        if self.is_numeric:
            return 10 * len(known) >= 9 * len(mine)
        return 2 * sum(self._cases[key] for key in known) >= sum(self._cases[key] for key in mine)

    @cached_property
    def _cells(self) -> Counter[str]:
        return Counter(self.table.sample(self.name))

    @cached_property
    def _cases(self) -> Counter[str]:
        cases: Counter[str] = Counter()
        for key, count in zip(_keys_of(list(self._cells)), self._cells.values()):
            cases[key] += count
        return cases

    @property
    def _some_cells(self) -> list[str]:
        return list(islice(self._cells, 0, None, 1 + len(self._cells) // _GLANCE))

    @cached_property
    def _some_keys(self) -> set[str]:
        return set(_keys_of(self._some_cells)) - _MISSING

    @cached_property
    def _numbers(self) -> list[str]:
        return list(filter(is_numeral, self._some_keys))


def _keys_of(cells: list[str]) -> list[str]:
    return list(map(labels.key_of, labels.without_weka_numbers([cell.strip() for cell in cells])))
