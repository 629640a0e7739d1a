"""Words about the rows themselves, whatever is computed from them."""

from collections.abc import Mapping, Sequence

from ..core.estimate import MIN_FOR_INTERVAL
from .numbers import percent
from .prose import Finding, listed, noun, quoted, strong

_CASE, _CLUSTER = noun("case"), noun("cluster")


def rows_skipped(left_out: Mapping[str, int], unit: str, n: int, correct: int | None, unanswered: int) -> Finding:
    total = sum(left_out.values())
    why = listed(f"{count:,} with {reason}" for reason, count in left_out.items())
    text = f"{strong(noun(unit)(total) + (' was' if total == 1 else ' were') + ' left out:')} {why}."
    if unanswered and correct is not None:
        text += (
            f" If the {unanswered:,} with a truth but no prediction counted as wrong, accuracy would be "
            f"{percent(correct / (n + unanswered), 1)}."
        )
    return Finding("rows_skipped", text)


def perhaps_missing(names: Sequence[str]) -> Finding:
    return Finding(
        "perhaps_missing",
        f"{strong(listed(map(quoted, names)))} {'is' if len(names) == 1 else 'are'} counted like any other label. "
        "To leave such rows out as missing, empty those cells.",
    )


def labels_merged(spellings: Sequence[Sequence[str]]) -> Finding:
    each = (listed(map(quoted, found), most=4) for found in spellings[:6])
    more = f" So are the spellings of {len(spellings) - 6:,} more classes." if len(spellings) > 6 else ""
    return Finding("labels_merged", f"{strong('These spellings are read as one label:')} {'; '.join(each)}.{more}")


def strays(cases: int, has_two_classes: bool) -> Finding:
    """They may be free text from the rows, so none is quoted."""
    lead = (
        "1 answer is no class, and counts as wrong."
        if cases == 1
        else f"{cases:,} answers are no class, and count as wrong."
    )
    how = (
        "Such an answer is a miss on a positive case, and a false alarm on a negative one."
        if has_two_classes
        else "They are pooled, and are not one more class. By default, scikit-learn would average over each of them."
    )
    return Finding("stray_labels", f"{strong(lead)} {how}")


def different_bases(labelled: int, scored: int) -> Finding:
    return Finding(
        "different_bases",
        f"{strong('Some rows have only a label, or only a score.')} Whatever comes from the labels rests on "
        f"{_CASE(labelled)}, and whatever comes from the scores on {_CASE(scored)}.",
    )


def clustered(clusters: int, cases: int) -> Finding:
    if clusters == cases:
        return Finding("clustered", f"{strong('Each case is a cluster of its own.')} So they count as separate cases.")
    intervals = "The intervals allow for that." if clusters >= MIN_FOR_INTERVAL else "So few clusters give no interval."
    return Finding(
        "clustered",
        f"{strong(f'The {_CASE(cases)} come from {_CLUSTER(clusters)}.')} Cases of one cluster tend to be "
        f"alike, so they tell less than as many separate ones. {intervals}",
    )


def weighted(cases: int, effective: float) -> Finding:
    return Finding(
        "weighted",
        f"{strong('Every count and metric is weighted.')} Weights add no cases: these {cases:,} tell about as much as "
        f"{effective:,.0f} of equal weight. The intervals allow for that.",
    )
