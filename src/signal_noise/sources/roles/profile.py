"""What a column holds, judged from a sample where that is enough."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import filterfalse, islice, pairwise
from math import isnan

from ...cases import labels
from ...cases.labels import BLANK, PERHAPS_MISSING
from ...errors import InputError
from .. import names, numerals
from ..source import Source

_BETWEEN_TAGS = re.compile(r"""[][{}'",;|]+""")
_MISSING = {BLANK, *PERHAPS_MISSING}
# Enough different values to tell numbers from words.
_GLANCE = 100
_FIRST_FOR_A_UNIT = 20
# A sample with more different values than this is of ids, text or measurements.
_MOST_LABELS = 1200
# In fewer rows, real classes may each occur once.
_ROWS_TO_TELL_IDS = 30


class Profile:
    """Each fact is worked out when first asked for, as tables can be very wide."""

    def __init__(self, source: Source, name: str, ignored: frozenset[str] = frozenset()) -> None:
        """A cell whose key is `ignored` counts as empty."""
        self.source, self.name, self._ignored = source, name, ignored

    @cached_property
    def rows(self) -> list[str]:
        """The label in each row of the sample."""
        keys = dict(zip(self._cells, self._keys_of(list(self._cells))))
        return list(map(keys.__getitem__, self.source.sample(self.name)))

    @cached_property
    def values(self) -> list[float]:
        """The number in each row of the sample, or NaN."""
        if not self._ignored:
            with suppress(ValueError):
                return list(map(float, self.source.sample(self.name)))
        unit = labels.key_of(self._unit)
        values = {key: numerals.rough_value(key.removesuffix(unit)) for key in set(self.rows)}
        return list(map(values.__getitem__, self.rows))

    @cached_property
    def tally(self) -> Counter[str]:
        return Counter(filter(None, self.rows))

    @cached_property
    def keys(self) -> set[str]:
        return set(self.tally)

    @cached_property
    def all_keys(self) -> set[str]:
        """The labels in the whole column, where a rare class may hide; unless there are too many to be classes."""
        if len(self.rows) < self.source.size and len(self.keys) <= _MOST_LABELS:
            with suppress(InputError):
                return set(self.spellings)
        return self.keys

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each label of the whole column, as it is first written."""
        found: dict[str, str] = {}
        for key, spelling in zip(self._keys_by_code, self.source.labels(self.name).spellings):
            found.setdefault(key, spelling)
        found.pop(BLANK, None)
        return found

    @cached_property
    def all_rows(self) -> list[str]:
        """The label in each row of the whole column."""
        return list(map(self._keys_by_code.__getitem__, self.source.labels(self.name).codes))

    @cached_property
    def classes(self) -> set[str]:
        """The labels in the sample, but for marks of a missing value and a few slips."""
        keys = self.keys - _MISSING
        common = {key for key in keys if self.tally[key] > 2}
        covers = 10 * sum(map(self.tally.__getitem__, common)) >= 9 * sum(map(self.tally.__getitem__, keys))
        return common if len(common) == 2 and covers else keys

    @cached_property
    def is_numeric(self) -> bool:
        """One typing slip does not make a column text."""
        words = len(self._some_keys) - len(self._numbers)
        return bool(self._unit) or (bool(self._numbers) and (words < len(self._numbers) or words == 1))

    @cached_property
    def has_fractions(self) -> bool:
        if self._unit:
            return any(value % 1 > 0 for value in self.values)
        return any(map(labels.is_fraction, self._numbers))

    @cached_property
    def in_unit_range(self) -> bool:
        return self.has_fractions and not self._unit and all(map(numerals.is_share, self._numbers))

    @cached_property
    def is_id(self) -> bool:
        is_unnamed_index = self.source.has_header and self.name == self.source.names[0] == "column 1"
        if names.says_id(self.name) or (is_unnamed_index and self.is_numeric):
            return True
        if len(self._cells) < self._cells.total() or self.has_fractions or self._holds_tags:
            return False
        if names.is_usual(self.name) and len(self._cells) < _ROWS_TO_TELL_IDS:
            return False
        if not self.is_numeric:
            return len(self._cells) > 4
        if len(self._cells) > 4:
            return max(self.values) - min(self.values) == self.source.size - 1
        return self.name == self.source.names[0] and len(self._cells) > 2 and self._counts_up

    @property
    def could_count(self) -> bool:
        """Whether it holds whole numbers from 0 up, and not only 0 and 1."""
        if not self.is_numeric or self.has_fractions or self._unit:
            return False
        values = list(filterfalse(isnan, self.values))
        return bool(values) and min(values) >= 0 and max(values) > 1

    @property
    def variety(self) -> int:
        """How many different cells the sample has."""
        return len(self._cells)

    @property
    def is_pair(self) -> bool:
        if len(self._cells) > 2 * _GLANCE:
            return False
        return len(self.classes) == 2 and not any(map(labels.is_fraction, self.classes))

    @property
    def is_conventional(self) -> bool:
        return labels.conventional_pair(self.classes) is not None

    @property
    def recurs(self) -> bool:
        """Whether the values come again and again, as labels do."""
        return not self.has_fractions and (len(self.keys) <= 2 or 2 * len(self.keys) <= self.tally.total())

    def shares_labels(self, other: "Profile") -> bool:
        """Whether this column could be predictions of the other, or its truth."""
        if self.has_fractions and not other.has_fractions and not self._has_stray_fractions(other):
            return False
        if self._holds_tags or other._holds_tags:
            return 2 * len(self._parts & other._parts) >= max(len(self._parts), len(other._parts))
        mine, theirs = self.classes, other.classes
        shared = len(mine & theirs)
        if self.is_numeric and len(theirs) == 2 and not mine <= other.keys:
            return False  # Ratings from 0 to 3 are no predictions of 0 and 1.
        if 2 * shared >= max(len(mine), len(theirs), 1):
            return True
        # Stray answers add labels to one side, and so does sampling a file that is sorted by class.
        if not shared or 2 * len(mine) < len(theirs):
            return False
        known = mine & other.all_keys
        if self.is_numeric:
            return 10 * len(known) >= 9 * len(mine)
        return 2 * sum(self.tally[key] for key in known) >= sum(self.tally[key] for key in mine)

    def _has_stray_fractions(self, other: "Profile") -> bool:
        """Such as 4.5 among ratings. Among 0 and 1, a fraction shows that all are probabilities."""
        if len(other.classes) <= 2 or len(self._cells) > _GLANCE:
            return False
        return 4 * sum(count for key, count in self.tally.items() if labels.is_fraction(key)) <= self.tally.total()

    @property
    def _counts_up(self) -> bool:
        return self.values[0] <= 1 and all(after == before + 1 for before, after in pairwise(self.values))

    @cached_property
    def _cells(self) -> Counter[str]:
        return Counter(self.source.sample(self.name))

    @cached_property
    def _keys_by_code(self) -> list[str]:
        return self._keys_of(self.source.labels(self.name).spellings)

    @cached_property
    def _some_cells(self) -> list[str]:
        return list(islice(self._cells, 0, None, 1 + len(self._cells) // _GLANCE))

    @cached_property
    def _parts(self) -> set[str]:
        """What the cells hold between brackets, quotes and separators."""
        return {part.strip().casefold() for cell in self._cells for part in _BETWEEN_TAGS.split(cell)} - {""}

    @cached_property
    def _holds_tags(self) -> bool:
        """Whether the cells are a few parts in many combinations."""
        several = sum(bool(_BETWEEN_TAGS.search(cell)) for cell in self._some_cells)
        return 2 * several > len(self._some_cells) and not self.is_numeric and len(self._parts) < len(self._cells)

    @cached_property
    def _unit(self) -> str:
        """Two values with a unit are labels: `1 star` and `5 star`."""
        return numerals.shared_unit(self._some_cells[:_FIRST_FOR_A_UNIT]) if len(self._cells) > 2 else ""

    @cached_property
    def _some_keys(self) -> set[str]:
        return set(self._keys_of(self._some_cells)) - _MISSING

    @cached_property
    def _numbers(self) -> list[str]:
        return list(filter(numerals.is_numeral, self._some_keys))

    def _keys_of(self, cells: Sequence[str]) -> list[str]:
        keys = map(labels.key_of, labels.without_weka_numbers([cell.strip() for cell in cells]))
        return [BLANK if key in self._ignored else key for key in keys]
