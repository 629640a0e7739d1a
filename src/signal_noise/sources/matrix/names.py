"""The classes that the labels of the rows and of the columns name."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from ...cases.labels import BLANK, conventional_pair, is_fraction, key_of
from ...errors import InputError
from ...words.prose import listed, quoted
from .lines import is_figure

_LONGEST_AFFIX = 40
_MOST_PREFIXES = 7
_LARGE = 40
_WORD_END = re.compile(r"[\s_:=(]+")
# These end a prefix only where that makes the axes match: `pred.yes`, `PredYes`, `pred1` and `预测是`.
_ANY_WORD_END = re.compile(rf"{_WORD_END.pattern}|(?<=[a-zA-Z])(?:[.-]|(?=[\d+])|(?=[A-Z][a-z]))|(?<=[\u3040-\u9fff])")
_PIVOT_BLANK = re.compile(r"(?i)\((blank|empty|leer|vide|en blanco|vuoto|vazio|leeg|пусто|空白)\)")
_SAME_AS = {"present": "yes", "absent": "no"}


class Axis(NamedTuple):
    """The names, and what all their labels had around them: the `pred_` of `pred_cat` and `pred_dog`."""

    names: list[str]
    keys: list[str]
    prefix: str = ""
    suffix: str = ""


class Match(NamedTuple):
    """One axis has every class. `unmatched` counts those that the other lacks."""

    rows: Axis
    columns: Axis
    unmatched: int
    by_convention: bool = False

    @property
    def lone(self) -> dict[str, str]:
        """The names, by key, of the classes that one axis lacks."""
        fewer, more = sorted((self.rows, self.columns), key=lambda axis: len(axis.keys))
        shared = set(fewer.keys)
        return {key: name for key, name in zip(more.keys, more.names) if key not in shared}

    @property
    def distance(self) -> float:
        """Two conventional pairs match less well than equal names, but better than names with one left over."""
        return self.unmatched + self.by_convention / 2


@lru_cache(maxsize=256)
def match(row_labels: tuple[str, ...], column_labels: tuple[str, ...]) -> Match | None:
    """The closest match of two classes or more. Of equals, the one that cuts least from the labels."""
    found = []
    pairs = list(product(_readings(row_labels), _readings(column_labels)))
    for rows, columns in pairs:
        fewer, more = sorted((set(rows.keys), set(columns.keys)), key=len)
        if fewer <= more and len(more) > 1 and _are_alike(fewer, more - fewer):
            found.append(Match(rows, columns, len(more - fewer)))
    if found:
        return min(found, key=lambda each: each.unmatched)
    for rows, columns in reversed(pairs):
        sides = positive_at(rows.keys), positive_at(columns.keys)
        if None not in sides:
            keys = rows.keys if sides[0] == sides[1] else rows.keys[::-1]
            return Match(rows, columns._replace(keys=keys), 0, by_convention=True)
    return None


def may_match(row_labels: Sequence[str], column_labels: Sequence[str]) -> bool:
    """A quick test that spares a large table the sums: the labels in its middle must have names in common."""
    if min(len(row_labels), len(column_labels)) < _LARGE:
        return bool(row_labels[0])
    middles = (labels[len(labels) // 8 : -_LARGE // 4] for labels in (row_labels, column_labels))
    pairs = product(*(_readings(tuple(labels)) for labels in middles))
    return any(not set(rows.keys).isdisjoint(columns.keys) for rows, columns in pairs)


def _are_alike(matched: Collection[str], others: Iterable[str]) -> bool:
    """Beside `2`, a label such as `3 15` has taken in a count, and `0.64` is a rate."""
    return set(map(_odd_figures, others)) <= {0, *map(_odd_figures, matched)}


def _odd_figures(label: str) -> int:
    words = label.split()
    return sum(map(is_figure, words)) if len(words) > 1 else is_fraction(label)


def mismatch(row_labels: Sequence[str], column_labels: Sequence[str]) -> InputError:
    return InputError(
        f"The rows are labelled {listed(map(quoted, row_labels))}, but the columns "
        f"{listed(map(quoted, column_labels))}. Use the same labels along both, with 0 where there are no cases."
    )


def without_prefix(labels: Sequence[str]) -> Axis:
    """Drop the whole words that begin every label."""
    axes = (_axis(labels, prefix, "") for prefix in reversed(_prefixes(labels, _WORD_END)))
    return next(filter(None, axes), Axis(list(labels), list(map(key, labels))))


def key(label: str) -> str:
    """A missing value keeps its spelling, so that it can be matched."""
    return key_of(label) or label


def is_missing(name: str) -> bool:
    """Whether it stands for the cases with no label: R's `<NA>`, or a pivot table's `(blank)`."""
    return key_of(name) == BLANK or bool(_PIVOT_BLANK.fullmatch(name))


def positive_at(keys: Sequence[str]) -> int | None:
    """Which of two labels, such as "test positive" and "test negative", is the positive one by convention."""
    if len(set(keys)) != 2:
        return None
    negated = [re.sub("^[~¬]", "not ", each) for each in keys]
    endings = [each.rpartition(" ")[2] for each in keys]
    for words in (negated, [_SAME_AS.get(word, word) for word in endings]):
        if words[0] != words[1] and (pair := conventional_pair(words)):
            return words.index(pair[0])
    return None


@lru_cache(maxsize=256)
def _readings(labels: tuple[str, ...]) -> list[Axis]:
    """The labels as they are, and then without each beginning or ending that they all share."""
    affixes = product(_suffixes(labels), _prefixes(labels, _ANY_WORD_END))
    return list(filter(None, (_axis(labels, prefix, suffix) for suffix, prefix in affixes)))


def _prefixes(labels: Sequence[str], word_end: re.Pattern[str]) -> list[str]:
    shared = _shared_start(labels)
    ends = (gap.end() for gap in word_end.finditer(labels[0][: _LONGEST_AFFIX + 2]))
    return ["", *filter(_has_letters, (shared[:end] for end in ends if end <= len(shared)))][:_MOST_PREFIXES]


def _suffixes(labels: Sequence[str]) -> Iterator[str]:
    yield ""
    shared = _shared_start([label[::-1] for label in labels])[::-1]
    if (gap := _WORD_END.search(shared)) and _has_letters(shared[gap.start() :]):
        yield shared[gap.start() :]


def _shared_start(labels: Sequence[str]) -> str:
    places = zip(min(labels)[:_LONGEST_AFFIX], max(labels))
    return "".join(first for first, _ in takewhile(lambda pair: pair[0] == pair[1], places))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _axis(labels: Sequence[str], prefix: str, suffix: str) -> Axis | None:
    closing = ")" if prefix.endswith("(") else ""
    names = [label.removeprefix(prefix).removesuffix(suffix or closing).strip(" :\"'") for label in labels]
    keys = list(map(key, names))
    return Axis(names, keys, prefix, suffix) if all(names) and len(set(keys)) == len(keys) else None
