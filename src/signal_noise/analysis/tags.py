"""The evaluation of cases that each have any number of labels."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..cases import labels
from ..cases.cases import Cases
from ..cases.tags import Tags
from ..core import metrics
from ..core.columns import Column
from ..core.counts import CELLS, Counts
from ..core.estimate import Estimate
from ..core.sampling import Sampling
from ..core.tags import Tagging
from ..words import tag_findings
from . import account, mistakes
from .classes import CLASS_METRICS
from .measured import Measured
from .mistakes import Mistake
from .result import plain_data

_Pair = tuple[frozenset[str], frozenset[str]]


class Tag(NamedTuple):
    counts: Counts
    metrics: dict[str, Estimate]


@plain_data
class TagReport(Measured):
    """Each tag of the truth against its absence, and their averages."""

    tags: dict[str, Tag]


def measure(cases: Cases, tags: Tags) -> TagReport:
    pairs, pair_of_row = _pairs(cases, tags)
    sampling = cases.sampling or Sampling.of(cases.each_count, None, None)
    masses = pair_of_row.tally(len(pairs), cases.amounts).tolist()
    counts = _by_tag(pairs, masses)
    sizes = zip(*((len(actual & given), len(given - actual), len(actual - given)) for actual, given in pairs))
    tp, fp, fn = (pair_of_row.recoded(each) for each in sizes)
    estimates = metrics.tag_estimates(Tagging(tp, fp, fn, sampling, list(counts.values())))

    each = {}
    for key, c in counts.items():
        cells = cases.sampling and sampling.by_cell(
            pair_of_row.recoded([_cell(key, *pair) for pair in pairs]), len(CELLS)
        )
        each[tags.names[key]] = Tag(c, {name: metrics.METRICS[name].estimate(c, cells) for name in CLASS_METRICS})
    exact = sum(mass for (actual, given), mass in zip(pairs, masses) if actual == given)
    strays = cases.count(pair_of_row.recoded([int(not given <= counts.keys()) for _, given in pairs]))
    found = tag_findings.interpret({name: tag.counts for name, tag in each.items()}, strays)
    return TagReport(
        **account.of(cases, [tags.decision], cases.n),
        metrics=estimates,
        findings=[*found, *account.of_rows(cases)],
        headline=tag_findings.headline(exact, sum(masses), estimates["micro_recall"]),
        tags=each,
        mistakes=wrong_rows(cases, tags, mistakes.SHOWN),
        unit=cases.origin.unit,
    )


def is_right(cases: Cases, tags: Tags) -> Column:
    pairs, pair_of_row = _pairs(cases, tags)
    return pair_of_row.recoded([int(actual == given) for actual, given in pairs]).equals(1)


def wrong_rows(cases: Cases, tags: Tags, most: int | None) -> list[Mistake]:
    truth, given = cases.truth, cases.outputs[0].predicted or cases.truth
    return [
        Mistake.at(cases, row, truth.spellings[truth.codes[row]], given.spellings[given.codes[row]])
        for row in (~is_right(cases, tags)).rows(most)
    ]


def _pairs(cases: Cases, tags: Tags) -> tuple[list[_Pair], Column]:
    """Each different pair of true and given tags, and which of them each row has."""
    [given], predicted = tags.predicted, cases.outputs[0].predicted
    assert predicted
    codes, pair_of_row = cases.truth.codes.paired(predicted.codes, len(given)).distinct()
    places = (divmod(code, len(given)) for code in codes)
    return [(tags.truth[first] or frozenset(), given[second] or frozenset()) for first, second in places], pair_of_row


def _by_tag(pairs: Sequence[_Pair], masses: Sequence[int]) -> dict[str, Counts]:
    cells: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for (actual, given), mass in zip(pairs, masses):
        for key in actual | given:
            cells[key][_cell(key, actual, given)] += mass
    whole = sum(masses)
    found = {key: Counts(tp, fp, fn, max(0, whole - tp - fp - fn)) for key, (tp, fp, fn) in cells.items()}
    return {key: found[key] for key in labels.in_natural_order(found) if found[key].positives}


def _cell(key: str, actual: frozenset[str], given: frozenset[str]) -> int:
    return 2 * (key not in given) + (key not in actual)
