"""Predictions and their truths from two sources, joined by id. Rows are never paired by position."""

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple, Self

from ..cases.decision import Decision, Ground
from ..cases.labels import Labels, key_of
from ..core.columns import PlainColumn
from ..errors import InputError
from ..words.prose import listed, quoted
from . import names, selection
from .options import Options
from .roles import truth as truth_rules
from .roles.pool import Pool, column_named
from .source import Numbers, Source, location

_SAMPLED = 1000


class Named(NamedTuple):
    source: Source
    name: str


class Joined:
    """A source with the columns of the predictions, and then those of the truths, which may need other names."""

    def __init__(self, own: Source, other: Source, partners: Sequence[int], renamed: dict[str, str]) -> None:
        """`partners` has the other's row for each of ours; `renamed` gives its columns' own names."""
        self._own, self._other, self._partners, self._renamed = own, other, PlainColumn.of(partners), renamed
        self.names = [*own.names, *renamed]
        self.size, self.has_header, self.sheet, self.unit = own.size, own.has_header, own.sheet, own.unit
        self.left_out = own.left_out.copy()

    def sample(self, name: str) -> list[str]:
        own, other, partners = self._sampled
        return (
            own.sample(name)
            if name in own.names
            else list(map(other.sample(self._renamed[name]).__getitem__, partners))
        )

    def labels(self, name: str) -> Labels:
        if name not in self._renamed:
            return self._own.labels(name)
        found = self._other.labels(self._renamed[name])
        return Labels(name, PlainColumn.of(found.codes).take(self._partners), found.spellings)

    def numbers(self, name: str, mark: str | None) -> Numbers:
        if name not in self._renamed:
            return self._own.numbers(name, mark)
        found = self._other.numbers(self._renamed[name], mark)
        return found._replace(values=array("d", map(found.values.__getitem__, self._partners)))

    def counts(self, name: str, mark: str | None) -> list[int | None]:
        if name not in self._renamed:
            return self._own.counts(name, mark)
        return list(map(self._other.counts(self._renamed[name], mark).__getitem__, self._partners))

    def holding(self, name: str, keys: frozenset[str]) -> bytes:
        if name not in self._renamed:
            return self._own.holding(name, keys)
        return bytes(map(self._other.holding(self._renamed[name], keys).__getitem__, self._partners))

    def only(self, kept: bytes) -> Self:
        rest = type(self)(self._own.only(kept), self._other, list(compress(self._partners, kept)), self._renamed)
        rest.left_out = self.left_out.copy()
        return rest

    def place(self, row: int) -> int:
        return self._own.place(row)

    @cached_property
    def _sampled(self) -> tuple[Source, Source, list[int]]:
        """So few rows of each side that their own samples hold them all, and where each of ours finds its partner."""
        rows = range(0, self.size, -(-self.size // _SAMPLED))
        partners = [self._partners[row] for row in rows]
        places = {row: place for place, row in enumerate(sorted(partners))}
        own, other = _only_rows(self._own, rows), _only_rows(self._other, partners)
        return own, other, [places[row] for row in partners]


def by_id(predictions: Named, truths: Named, options: Options) -> tuple[Source, Options, list[Decision]]:
    """The joined rows, the options with the truth's column settled, and what was decided."""
    own_id, other_id, ground = _id_columns(predictions, truths, options.id)
    own, other = (_chosen_rows(side, options.where) for side in (predictions, truths))
    own_ids, other_ids = _ids(own, own_id), _ids(other, other_id)
    row_of = dict(zip(other_ids, range(len(other_ids))))
    row_of.pop("", None)
    partners = [row_of[key] for key in own_ids if key in row_of]
    if not partners:
        examples = (listed(map(quoted, ids[:3])) for ids in (own_ids, other_ids))
        raise InputError("No id is in both files. One has {}; the other has {}.".format(*examples))

    columns = [name for name in other.source.names if name != other_id]
    renamed = {f"{name} ({truths.name})" if name in own.source.names else name: name for name in columns}
    joined = Joined(own.source.only(bytes(key in row_of for key in own_ids)), other.source, partners, renamed)
    joined.left_out[_lacking(truths, other)] += len(own_ids) - len(partners)
    joined.left_out[_lacking(predictions, own)] += len(other_ids) - len(partners)
    truth, truth_ground = _truth_column(other.source, columns, options)
    decisions = [
        Decision("id", own_id, ground, f"Rows are joined to those of {quoted(truths.name)} by {quoted(own_id)}."),
        Decision("truth", truth, truth_ground, f"The truth is in {quoted(truth)} of {quoted(truths.name)}."),
    ]
    shown = next(name for name, there in renamed.items() if there == truth)
    return joined, options._replace(truth=shown, id=own_id), decisions


def _lacking(whole: Named, chosen: Named) -> str:
    """Why a row has no partner. Its id may well be among the rows that were not chosen."""
    if chosen.source.size < whole.source.size:
        return f"an id that the chosen rows of {quoted(whole.name)} lack"
    return f"an id that {quoted(whole.name)} lacks"


def _id_columns(predictions: Named, truths: Named, given: str | None) -> tuple[str, str, Ground]:
    """The id's name in each file. Row numbers that pandas saved would only pair the rows by position."""
    if given:
        own, other = (column_named(side.source, given, "id") for side in (predictions, truths))
        if own and other:
            return own, other, "chosen"
    theirs = {key_of(name): name for name in truths.source.names}
    shared = [name for name in predictions.source.names if key_of(name) in theirs]
    ids = [name for name in shared if "id" in names.words(name)]
    if len(ids) == 1:
        return ids[0], theirs[key_of(ids[0])], "stated"
    if not shared:
        raise InputError("The two files share no column. Give both a column of ids, under the same name.")
    raise InputError(f"Which column joins the two files? Both have {listed(map(quoted, shared))}.", "id", ids or shared)


def _chosen_rows(side: Named, conditions: Sequence[str]) -> Named:
    """A file that stacks several models repeats its ids, until one of them is chosen."""
    own = [condition for condition in conditions if condition.partition("=")[0].strip() in side.source.names]
    return side._replace(source=selection.where(side.source, own)[0])


def _ids(side: Named, column: str) -> list[str]:
    """`7.0` is how pandas writes 7 beside a gap. Otherwise an id is as it is written; an empty one matches nothing."""
    found = side.source.labels(column)
    keys = [re.sub(r"(?<=\d)\.0$", "", spelling) for spelling in found.spellings]
    ids = list(map(keys.__getitem__, found.codes))
    if repeated := next((key for key, times in Counter(ids).items() if key and times > 1), None):
        first = ids.index(repeated)
        places = (location(side.source, row).lower() for row in (first, ids.index(repeated, first + 1)))
        raise InputError(
            f"The id {quoted(repeated)} occurs more than once in {quoted(side.name)}: {listed(places)}. Each id must "
            "stand for one case. Remove the repeats, or join by another column."
        )
    return ids


def _truth_column(source: Source, columns: list[str], options: Options) -> tuple[str, Ground]:
    if len(columns) == 1 and options.truth is None:
        return columns[0], "only_fit"
    pick = truth_rules.find(Pool(source, Options(truth=options.truth, ignore=options.ignore)), [])
    if pick.columns[0].name not in columns:
        raise InputError("The file of truths needs a column of true labels beside its ids.", "truth", columns)
    return pick.columns[0].name, pick.ground


def _only_rows(source: Source, rows: Sequence[int]) -> Source:
    kept = bytearray(source.size)
    for row in rows:
        kept[row] = 1
    return source.only(bytes(kept))
