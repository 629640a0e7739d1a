"""Groups where the model does worse than elsewhere, by more than luck over so many looks would explain."""

from collections.abc import Iterator, Mapping
from statistics import median
from typing import NamedTuple

from ..core import paired, two_rates
from ..core.counts import Counts
from ..core.sampling import Cells
from ..core.two_class import Share
from ..core.two_rates import Rate
from ..words import group_findings
from ..words.group_findings import Look
from ..words.prose import Finding
from ..words.vocabulary import Vocabulary

LEVEL = 0.05
# A weak spot makes this many times as many mistakes as the rest, or more.
NOTICEABLE = 1.25
MOST_NAMED = 5


class Tallied(NamedTuple):
    """A group's four cells, and how its cases were drawn where they are not equal and independent."""

    counts: Counts
    cells: Cells | None = None


class Search(NamedTuple):
    looks: list[Look]
    weak_spots: list[Look]
    findings: list[Finding]


def search(
    columns: Mapping[str, Mapping[str, Tallied]], whole: Tallied, tested: Mapping[str, Share], words: Vocabulary
) -> Search:
    """Each group against all the other cases, on each metric. Holm's method allows for every test made."""
    tests = [
        (column, group, key, own, others)
        for column, groups in columns.items()
        for key, share in tested.items()
        for group, own, others in _against_the_rest(groups, whole, share)
    ]
    p_values = [two_rates.p_value(own, others) for *_, own, others in tests]
    looks = []
    for (column, group, key, own, others), p, adjusted in zip(tests, p_values, paired.holm(p_values)):
        hits, tries = tested[key].parts(columns[column][group].counts)
        gap = two_rates.gap(own, others)
        looks.append(Look(column, group, key, hits, tries, others.value, gap, p, adjusted or 0))
    weak = sorted(filter(is_weak, looks), key=lambda look: (look.p, look.gap.value))
    groups = sum(map(len, columns.values()))
    if weak:
        findings = [group_findings.weak_spot(look, words) for look in weak[:MOST_NAMED]]
        return Search(
            looks, weak, [*findings, group_findings.searched(groups, len(columns), len(weak) - len(findings))]
        )
    # No group can fall short of a rate of 0, so such a test says nothing of what could be missed.
    missable = [two_rates.missable_gap(own, rest, LEVEL / len(tests)) for *_, own, rest in tests if rest.value] or [0]
    finding = group_findings.no_weak_spot(groups, len(columns), median(missable), max(missable)) if tests else None
    return Search(looks, [], [finding or group_findings.NOTHING_TO_COMPARE])


def is_weak(look: Look) -> bool:
    own_errors, other_errors = 1 - look.hits / look.tries, 1 - look.elsewhere
    return look.p_adjusted < LEVEL and own_errors > other_errors and own_errors >= NOTICEABLE * other_errors


def _against_the_rest(groups: Mapping[str, Tallied], whole: Tallied, share: Share) -> Iterator[tuple[str, Rate, Rate]]:
    all_hits, all_tries = share.parts(whole.counts)
    parts = {name: share.parts(group.counts) for name, group in groups.items()}
    if sum(tries > 0 for _, tries in parts.values()) < 2 or not (overall := _cases(whole, share)):
        return
    for name, (hits, tries) in parts.items():
        if not tries or not (cases := _cases(groups[name], share)):
            continue
        rest = all_tries - tries
        # A group's own estimate of its worth is rough, so it is never put above the whole file's, case for case.
        cases = min(cases, overall * _seen(groups[name], share) / _seen(whole, share))
        others = min(overall * rest / all_tries, _seen(whole, share) - _seen(groups[name], share))
        yield name, Rate(hits / tries, cases), Rate(min(1, max(0, (all_hits - hits) / rest)), others)


def _cases(group: Tallied, share: Share) -> float | None:
    """How many equal and independent cases a rate rests on; None with too few clusters to tell."""
    _, tries = share.parts(group.counts)
    return group.cells.effective_cases(share.top, share.bottom) if group.cells and tries else tries


def _seen(group: Tallied, share: Share) -> float:
    return share.parts(Counts(*group.cells.cases) if group.cells else group.counts)[1]
