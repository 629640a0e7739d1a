"""Words for an evaluation of real predictions: its headline, and what its scores are worth."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt

from ..core.calibration import Bin
from ..core.counts import Counts
from ..core.estimate import Estimate
from ..core.prevalence import ClassWeights
from .costs import share
from .numbers import apart, decimal, exact, percent, with_interval
from .prose import Finding, capital, counted, mark, quoted, strong
from .vocabulary import FALSE_ALARM, Vocabulary

# A group of scores is off when chance can hardly explain it, over a dozen groups, and the gap matters.
OFF_BY_ERRORS = 2.9
OFF_BY_POINTS = 0.05
OFF_BY_FACTOR = 1.5
# Intervals wider than this cannot vouch for the scores.
VAGUE_WIDTH = 0.2

NO_THRESHOLD = Finding(
    "no_threshold",
    f"{strong('These scores have no natural threshold.')} They are not read as probabilities, so only their ranking "
    "is judged until you choose a threshold.",
)
NO_INTERVAL_ELSEWHERE = "There is no sound interval for this at another prevalence."
_ONLY_HERE = (
    "That is on this file, not at the prevalence that you gave. Scores that fit one prevalence are off at another, so "
    "check them on cases from real use."
)
_ABOUT_CHANCE = ("no_better_than_chance", "could_be_chance")


def cut_in_words(threshold: float | None, lower_is_positive: bool) -> str:
    if threshold is None:
        return ""
    score = exact(threshold)
    if score.startswith("<" if lower_is_positive else ">"):
        return f"scoring {'under' if lower_is_positive else 'over'} {score[1:]}"
    return f"scoring {score} or {'less' if lower_is_positive else 'more'}"


def what_is_flagged(flags: str, are_scores_unused: bool) -> list[str]:
    if flags:
        return [f"Cases {flags} are flagged."]
    return ["The predicted labels give the matrix."] if are_scores_unused else []


def headline(c: Counts | None, words: Vocabulary, auc: Estimate | None, flags: str, prevalence: float | None) -> str:
    """The finding, in one sentence. With a prevalence, it speaks of that population."""
    if c is None:
        if auc is None or auc.value is None:
            return "Only one class occurs in the truth, so the scores cannot be judged."
        return (
            f"Given a case that {words.is_positive.one} and one that is not, the scores put them in the right order "
            f"{strong(percent(auc.value))} of the time."
        )
    actor = f"flagging cases {flags}" if flags else words.model if c.flagged else "flagging nothing"
    if prevalence and c.has_both_classes and c.flagged:
        there = ClassWeights.toward(Fraction(prevalence), c.positives, c.negatives).applied(c)
        return (
            f"Where {share(prevalence)} of cases {words.is_positive.many}, {actor} finds "
            f"{mark('tp', percent(c.recall))} of those, and {strong(percent(there.precision))} of its flags are right."
        )
    alarms = mark("fp", FALSE_ALARM(c.fp) if c.fp else "no false alarms")
    if not c.positives:
        return f"No case {words.is_positive.one}, and {actor} raises {alarms}."
    caught, real = mark("tp", counted(c.tp)), words.positive_case(c.positives)
    return f"{capital(actor)} finds {caught} of the {real}, with {alarms}."


def blaming_the_cut(findings: Sequence[Finding], auc: Estimate | None) -> list[Finding]:
    """Where the ranking is clearly better than a coin, counts that look like chance are the fault of the threshold."""
    if auc is None or auc.value is None or (auc.value < 1 if auc.low is None else auc.low <= 0.5):
        return list(findings)
    poor_cut = Finding(
        "poor_cut",
        f"{strong('The scores rank better than these counts suggest.')} ROC AUC is {decimal(auc.value)}, but the cases "
        "flagged here could have been picked by chance. Try another threshold.",
    )
    return [poor_cut if finding.kind in _ABOUT_CHANCE else finding for finding in findings]


def reversed_scores(auc: Estimate | None, words: Vocabulary) -> Iterator[Finding]:
    if auc is None or auc.value is None or auc.value >= 0.5:
        return
    area = apart(auc.value, 0.5, decimal, 2)[0]
    if points_backwards(auc):
        lead = f"{strong('The scores point the wrong way.')} ROC AUC is {area}, under the 0.5 of a coin."
    else:
        lead = f"{strong('The scores rank no better than a coin.')} ROC AUC is {area}: under 0.5, perhaps by chance."
    yield Finding(
        "scores_reversed",
        f"{lead} Check that {quoted(words.positive)} is the class that they score, and whether it is high or low "
        "values that mean positive.",
    )


def points_backwards(auc: Estimate) -> bool:
    """Whether the whole interval of a ROC AUC is under 0.5."""
    return auc.high is not None and auc.high < 0.5


def calibration(
    bins: Sequence[Bin], near_eighty: Bin | None, words: Vocabulary, is_used_elsewhere: bool = False
) -> Finding:
    """Does 0.8 mean 80%? The answer holds at the file's prevalence, and at no other."""
    groups = [near_eighty, *bins] if near_eighty else bins
    if off := [group for group in groups if _is_off(group)]:
        worst = max(off, key=lambda group: abs(_gap(group)))
        signs = {_gap(group) > 0 for group in off}
        lead = "The scores are off in both directions" if len(signs) > 1 else "Scores run too high"
        lead = "Scores run too low" if signs == {False} else lead
        advice = _ONLY_HERE if is_used_elsewhere else "Recalibrate them before you read them as probabilities."
        return Finding("miscalibrated", f"{strong(lead + '.')} {_group(worst, words)} {advice}")
    example = near_eighty if near_eighty and near_eighty.independent_cases >= 20 else bins[-1]
    if any((group.observed.high or 1) - (group.observed.low or 0) > VAGUE_WIDTH for group in bins):
        lead, kind = "These cases cannot settle whether a score of 0.8 means 80%.", "calibration_unknown"
    else:
        lead, kind = "No group of scores is clearly far from what happened.", "calibrated"
    scope = f" {_ONLY_HERE}" if is_used_elsewhere else ""
    return Finding(kind, f"{strong(lead)} {_group(example, words)}{scope}")


def _gap(group: Bin) -> float:
    return group.mean - group.positives / group.cases


def _is_off(group: Bin) -> bool:
    observed = group.positives / group.cases
    # Where few are expected, counts are skewed: one case of slack keeps a single surprise from counting.
    cases = group.independent_cases
    surprising = abs(_gap(group)) > OFF_BY_ERRORS * sqrt(group.mean * (1 - group.mean) / cases) + 1 / cases
    small, large = sorted((group.mean, observed))
    return surprising and (
        large - small >= OFF_BY_POINTS or large - small >= (OFF_BY_FACTOR - 1) * min(small, 1 - large)
    )


def _group(group: Bin, words: Vocabulary) -> str:
    low, high = apart(group.low, group.high, decimal, 2)
    promised, observed = apart(group.mean, group.positives / group.cases)
    observed, span = with_interval(group.observed, percent, len(observed.removesuffix("%").partition(".")[2]))
    return (
        f"Of the {words.case(group.cases)} scored {low if low == high else f'{low} to {high}'}, the scores promise "
        f"{promised}, and {observed} {words.is_positive.many} (95% interval {span})."
    )
