"""What a row stands for: one case, a number of cases, or a share of a population; and of one model or several."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from math import isclose

from ...errors import InputError
from ...words.prose import listed, quoted
from .. import names
from ..options import NONE
from ..source import HEADER_AGAIN
from . import evidence, layout
from .pool import Pick, Pool, answers
from .profile import Profile

Profiles = Sequence[Profile]

# A table of counts has few columns, and a column that stacks models has few values.
_WIDEST_COUNTED = 12
_MOST_PARTS = 50
_MOST_SEARCHED = 30
_QUESTIONS = {
    "count": "{} looks like a count. Does each row stand for that many cases? "
    "If so, choose it; if each row is one case, choose none.",
    "weight": "{} may hold sampling weights. Should each row count in proportion to it? "
    "If so, choose it; if all rows count alike, choose none.",
}
_MOST_DISTINCT_COUNTS = 30
_COUNT_AND_SHARE = re.compile(r"[\d,]+ ?\([\d.,]+ ?%?\)")


def find(pool: Pool, used: Profiles, settled: Sequence[str]) -> dict[str, Pick | None]:
    """The columns of counts, of weights and of clusters. The first of the columns in use is the truth."""
    cluster = _cluster(pool)
    if NONE not in pool.options.where:
        _check_is_one_part(pool, used[0], settled, may_repeat=cluster is not None)
    count = _confirmed(pool, "count", partial(_may_count, pool=pool, used=used))
    weight = _confirmed(pool, "weight", partial(_may_weigh, pool=pool, used=used))
    return {"count": count, "weight": weight, "cluster": cluster}


def _cluster(pool: Pool) -> Pick | None:
    if chosen := pool.chosen("cluster"):
        return Pick([chosen], "chosen")
    named = [column for column in pool.free if pool.is_open("cluster") and names.says_cluster(column.name)]
    found = list(filter(layout.has_repeats, named))
    if len(found) > 1 and not all(evidence.are_twins(found[0], other) for other in found):
        choices = [column.name for column in found]
        raise InputError(
            f"Which rows belong together: those with one value in {listed(map(quoted, choices), 'or')}? "
            f"If every row stands alone, choose {NONE}.",
            "cluster",
            [*choices, NONE],
        )
    return Pick(found[:1], "stated") if found else None


def _confirmed(pool: Pool, role: str, could_play: Callable[[Profile], bool]) -> Pick | None:
    """A count or a weight is never taken unasked, and never passed over in silence."""
    if chosen := pool.chosen(role):
        return Pick([chosen], "chosen")
    if pool.is_open(role) and (found := list(filter(could_play, pool.free))):
        as_weights = answers("weight", (column for column in found if role == "count" and column.has_fractions))
        choices = [*(column.name for column in found), NONE]
        raise InputError(_QUESTIONS[role].format(quoted(found[0].name)), role, choices, as_weights)
    return None


def _check_is_one_part(pool: Pool, truth: Profile, settled: Sequence[str], may_repeat: bool) -> None:
    """Several models, or training beside test rows, are not pooled unasked. Folds are.

    `settled` columns are let be. Where rows belong together, the same cases `may_repeat`, as at each visit.
    """
    searched = pool.free[:_MOST_SEARCHED]
    ids = [] if may_repeat else [column for column in searched if layout.names_cases_again(column, truth)]
    for column in (column for column in pool.free if column.name not in settled):
        if not (column in searched or names.says_stack(column.name)) or not _may_mark_parts(column):
            continue
        repeats = not may_repeat and layout.repeats_cases(column, truth, ids)
        if repeats or _says_parts(column, truth):
            parts = list(column.spellings.values())[:_MOST_PARTS]
            raise InputError(
                f"{quoted(column.name)} seems to stack several models or splits: {listed(map(quoted, parts))}. "
                f"Which rows should be evaluated? To pool them all, choose {NONE}.",
                "where",
                [*(f"{column.name}={part}" for part in parts), NONE],
            )
    if not settled and HEADER_AGAIN in pool.source.left_out and layout.starts_again(truth):
        raise InputError(
            f"Under each header, {quoted(truth.name)} has the same labels in the same order, as if for one model after "
            f"another. Give each part a file of its own; or, to pool them, choose {NONE}.",
            "where",
            [NONE],
        )


def _may_count(column: Profile, pool: Pool, used: Profiles) -> bool:
    width = len(pool.source.names)
    if names.says_count(column.name) or (width <= 4 and names.hints_count(column.name)):
        return column.is_numeric and not column.in_unit_range and column.all_keys != {"1"}
    if width > _WIDEST_COUNTED or not (column.could_count or all(map(_COUNT_AND_SHARE.match, column.rows))):
        return False
    return not _is_index(column) and _lists_combinations(column, pool, used)


def _is_index(column: Profile) -> bool:
    """Judged by its numbers, as a count of ids keeps the name `id`. Among many counts, some are the same."""
    rows = len(column.rows)
    if column.variety < rows or not column.is_numeric:
        return False
    return rows > _MOST_DISTINCT_COUNTS or max(column.values) - min(column.values) == rows - 1


def _lists_combinations(column: Profile, pool: Pool, used: Profiles) -> bool:
    """Whether each row is one combination of the columns in use, and of any groups beside them."""
    others = [other for other in pool.free if other is not column]
    if any(other.is_id and not other.is_numeric for other in others):
        return False  # Each row is a case with a name.
    truth, output, *more = used
    if not more and output.shares_labels(truth) and layout.lists_pairs(truth, output):
        return True
    if names.says_fold(column.name) or column.is_id:
        return False
    if len(others) == 1 and others[0].has_fractions and not used[-1].has_fractions:
        used = [*used, *others]  # A score that is not in use may still have been counted by.
    labels = [truth, *(other for other in used[1:-1] if not other.has_fractions)]
    if "1" in column.keys and layout.lists_scores(labels, used[-1]):
        return True
    groups = [other for other in others if other.recurs]
    # One model's columns follow from one another, which hides how often its rows would be alike by chance.
    return any(layout.lists_combinations([*columns, *groups]) for columns in (used, [truth, used[-1]]))


def _may_weigh(column: Profile, pool: Pool, used: Profiles) -> bool:
    if names.says_weight(column.name):
        return column.is_numeric and len(column.keys) > 1 and not names.is_body_weight(column.name, pool.source.names)
    if pool.chosen("count") or len(pool.source.names) > _WIDEST_COUNTED or not column.has_fractions:
        return False
    total = sum(column.values)  # Counts that were turned into shares.
    return any(isclose(total, whole, rel_tol=0.01) for whole in (1, 100)) and _lists_combinations(column, pool, used)


def _may_mark_parts(column: Profile) -> bool:
    if names.says_fold(column.name) or column.variety > _MOST_PARTS or all("fold" in key for key in column.keys):
        return False
    return not ("split" in names.words(column.name) and column.is_numeric and len(column.keys) > 2)


def _says_parts(column: Profile, truth: Profile) -> bool:
    """By its name, or by its labels."""
    if names.says_stack(column.name):
        return not evidence.follows(column, truth) and 1 < len(column.all_keys) < column.source.size
    return names.are_splits(column.keys)
