"""Lists, NumPy arrays, and pandas or Polars columns, made into cases."""

from collections.abc import Iterator, Mapping, Sized
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import nan
from typing import Any, NamedTuple

from ..cases.cases import Cases, Origin, Output, ScoreColumn
from ..cases.labels import Labels, key_of
from ..cases.typed import parse_count
from ..core.columns import PlainColumn
from ..errors import InputError
from ..words.prose import listed, quoted
from . import assembly, grouping, named_columns
from .array_column import as_labels, as_list, as_numbers
from .options import Options
from .typed_column import spelling_of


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
    truth_file: Any = None


def load(given: Given, options: Options) -> Cases:
    """Where `options.models` is not None, `y_pred` and `scores` map the names of models to their columns."""
    if given.data is not None:
        return named_columns.load(given.data, given._asdict(), options)
    _check_needs_no_data(given, options)
    _check_indexes_agree(dict(_flat(given._asdict())))
    reader = _Reader(frozenset(map(key_of, options.ignore)))
    truth = reader.labels("y_true", given.y_true)
    outputs = [reader.one_model(given, truth)] if options.models is None else reader.named_models(given)
    counts = weights = clusters = None
    if given.counts is not None:
        counts = PlainColumn.of(map(parse_count, as_list("counts", given.counts)))
    if given.weights is not None:
        weights = assembly.as_weights("weights", as_numbers("weights", given.weights), "Index {:,}".format)
    if given.clusters is not None:
        clusters = assembly.as_clusters(as_labels("clusters", given.clusters))
    cases = Cases(truth, tuple(outputs), Origin(decisions=assembly.ignored(options.ignore)), counts, weights, clusters)
    _check_lengths(cases, given.by)
    cases = replace(cases, groups=grouping.of_arrays(given.by, counts))
    return reader.without_ignored(cases).in_one_kind()


def _check_needs_no_data(given: Given, options: Options) -> None:
    if options.where:
        raise InputError("where= needs data=. Without it, choose the rows before you give the columns.")
    if options.scan:
        raise InputError("scan= needs data=, whose columns it looks through. Without it, name the groups with by=.")
    if given.truth_file is not None or options.id:
        raise InputError("truth_file= and id= need data=. Without it, the columns are paired by position.")


class _Reader:
    """Reads the truth and the models' outputs, and notes the rows that hold an ignored value."""

    def __init__(self, ignored: frozenset[str]) -> None:
        self._is_ignored = cache(lambda spelling: key_of(spelling) in ignored) if ignored else None
        self._ignored_rows: set[int] = set()

    def labels(self, name: str, column: Any) -> Labels:
        labels = as_labels(name, column)
        if self._is_ignored:
            self._ignored_rows.update(labels.mask(map(self._is_ignored, labels.spellings)).rows())
        return labels

    def score(self, name: str, column: Any, of_class: str | None = None) -> ScoreColumn:
        if self._is_ignored:
            values = as_list(name, column)
            rows = {row for row, value in enumerate(values) if self._is_ignored(spelling_of(value))}
            self._ignored_rows |= rows
            column = [nan if row in rows else value for row, value in enumerate(values)]
        return ScoreColumn(name, PlainColumn.of(as_numbers(name, column)), of_class, "probability")

    def one_model(self, given: Given, truth: Labels) -> Output:
        if given.y_pred is None and given.scores is None:
            raise InputError("Give the model’s labels as y_pred, its scores as scores=, or both.")
        if isinstance(given.scores, Mapping):
            classes = _classes_named(list(map(str, given.scores)), truth)
            scores = list(map(self.score, classes, given.scores.values(), classes.values()))
        else:
            scores = [] if given.scores is None else [self.score("scores", given.scores)]
        predicted = None if given.y_pred is None else self.labels("y_pred", given.y_pred)
        return Output(scores[0].name if scores else "y_pred", predicted, tuple(scores))

    def named_models(self, given: Given) -> list[Output]:
        if not all(named is None or hasattr(named, "items") for named in (given.y_pred, given.scores)):
            raise InputError("Give the models by name, such as scores={'new': p, 'old': q}.")
        scored = {} if given.scores is None else given.scores
        labelled = {} if given.y_pred is None else given.y_pred
        models = [Output(str(name), None, (self.score(str(name), column),)) for name, column in scored.items()]
        models += [Output(str(name), self.labels(str(name), column)) for name, column in labelled.items()]
        if len(models) < 2 or len({model.name for model in models}) < len(models):
            raise InputError("Comparing takes two models or more, each with a name of its own.")
        return models

    def without_ignored(self, cases: Cases) -> Cases:
        if not self._ignored_rows:
            return cases
        marked = PlainColumn.of(bytes(row in self._ignored_rows for row in range(len(cases)))).equals(1)
        origin = cases.origin._replace(left_out={"an ignored value": cases.count(marked)})
        return replace(cases.take((~marked).rows()), origin=origin)


def _classes_named(names: list[str], truth: Labels) -> dict[str, str | None]:
    """The keys of `scores={…}` are classes. One key that is no class is only the model's name."""
    keys = list(map(key_of, names))
    if not set(keys).isdisjoint(map(key_of, truth.spellings)):
        return dict(zip(names, keys))
    if len(names) > 1:
        raise InputError(
            f"The keys of scores= should be classes, and y_true has none of {listed(map(quoted, names))}. "
            "To set models against one another, give them to compare()."
        )
    return dict.fromkeys(names)


def _flat(columns: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, column in columns.items():
        yield from ((str(key), own) for key, own in column.items()) if isinstance(column, Mapping) else [(name, column)]


def _check_indexes_agree(columns: dict[str, Any]) -> None:
    """Columns are paired by position, where pandas would pair them by index. Here the two would differ."""
    indexes = {name: own.index for name, own in columns.items() if hasattr(getattr(own, "index", None), "equals")}
    for (name, index), (other_name, other) in combinations(indexes.items(), 2):
        if len(index) == len(other) and not index.equals(other) and index.isin(other).all() and other.isin(index).all():
            raise InputError(
                f"{quoted(name)} and {quoted(other_name)} have the same index in different orders. To pair them by "
                "index, call .sort_index() on both; to pair them by position, call .to_numpy()."
            )


def _check_lengths(cases: Cases, by: object) -> None:
    columns = {"y_true": cases.truth.codes, "counts": cases.counts, "weights": cases.weights}
    columns["clusters"] = cases.clusters
    for _, predicted, scores in cases.outputs:
        columns |= {predicted.name: predicted.codes} if predicted else {}
        columns |= {score.name: score.values for score in scores}
    lengths = {name: len(column) for name, column in columns.items() if column}
    if hasattr(by, "items") and not hasattr(by, "dtype"):
        groups = ((name, column if isinstance(column, Sized) else ()) for name, column in by.items())
        lengths |= {f"by[{name!r}]": len(column) for name, column in groups}
    if len(set(lengths.values())) > 1:
        sizes = listed(f"{quoted(name)} has {length:,}" for name, length in lengths.items())
        raise InputError(f"The columns differ in length: {sizes}. Each needs one value for every case.")
