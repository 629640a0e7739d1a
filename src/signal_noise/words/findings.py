"""What one two-class matrix means. Every trigger is set here."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..core.counts import Counts, ratio_of
from ..core.estimate import Estimate
from .glossary import TERMS
from .numbers import apart, interval, percent
from .prose import Finding, capital, counted, listed, strong
from .vocabulary import Vocabulary

NOTICEABLE_GAP = Fraction(1, 10)
NOTICEABLE_FACTOR = 2
UNEVEN_MAJORITY = Fraction(3, 5)
ABOUT_AS_WELL = Fraction(2, 100)
FEW_CASES = 30
# The findings that say which way a model leans. They describe, and do not warn.
LEANINGS = ("precision_lags", "recall_lags")


def interpret(
    c: Counts,
    words: Vocabulary,
    metrics: Mapping[str, Estimate],
    seen: Counts | None = None,
    has_population: bool = False,
) -> list[Finding]:
    """The counts in words, then whatever a reader should not overlook. `seen` are the cases behind weighted counts."""
    if not c.n:
        return [Finding("no_cases", "There are no cases yet, so there is nothing to measure.")]
    return [
        Finding("summary", f"{_the_positives(c, words)} {_the_flagged(c, words)}".strip()),
        *_one_class(c, words),
        *_chance(c, words, metrics["lr_positive"].low),
        *_lag(c, words),
        *_flattering_accuracy(c, words, has_population),
        *_few_cases(seen or c, words, metrics),
    ]


def of_rates(c: Counts, words: Vocabulary) -> list[Finding]:
    """What follows from the proportions alone, where the counts are no sample."""
    return [*_chance(c, words), *_lag(c, words), *_flattering_accuracy(c, words)]


def accuracy_misleads(correct: int, commonest: int, n: int) -> bool:
    """Whether one class dominates, and always naming it would score about as well as a model that errs, or better."""
    return UNEVEN_MAJORITY * n <= commonest < n and correct < n and correct - commonest <= ABOUT_AS_WELL * n


def _the_positives(c: Counts, words: Vocabulary) -> str:
    model, real = capital(words.model), words.positive_case(c.positives)
    if not c.positives:
        return f"No {words.case.one} {words.is_positive.one}, so there is nothing to find."
    if c.positives == 1 and not (c.tp and c.fn):
        return f"{model} {'finds' if c.tp else 'misses'} the only {words.positive_case.one}."
    if not c.fn:
        return f"{model} finds {strong(f'all {real}')}."
    if not c.tp:
        return f"{model} finds {strong(f'none of the {real}')}."
    return f"{model} finds {strong(f'{counted(c.tp)} of the {real}')} ({percent(c.recall)})."


def _the_flagged(c: Counts, words: Vocabulary) -> str:
    it = "it" if c.positives else words.model
    if not c.flagged:
        return f"{capital(it)} flags nothing at all."
    if not c.fp:
        return f"Every {words.case.one} that {it} flags really {words.is_positive.one}."
    if not c.tp:
        return f"Every flag is wrong: {words.outcome('fp', c.fp)}."
    right = strong(words.is_positive(c.tp))
    return f"Of the {words.case(c.flagged)} it flags, {right} ({percent(c.precision)})."


def _one_class(c: Counts, words: Vocabulary) -> Iterator[Finding]:
    if not c.has_both_classes:
        unseen = "negatives" if c.positives else "positives"
        yield Finding(
            "one_class",
            f"{strong('Only one class is here.')} These counts cannot show how {words.model} treats {unseen}.",
        )


def _chance(c: Counts, words: Vocabulary, lowest_likelihood_ratio: float | None = None) -> Iterator[Finding]:
    if not c.has_both_classes:
        return
    hits, alarms = apart(c.recall, c.false_alarm_rate)
    rates = f"{capital(words.model)} flags {hits} of positives and {alarms} of negatives."
    if not c.beats_chance:
        swapped = c.tp * c.tn < c.fp * c.fn and c.tp < c.fn and c.tn < c.fp
        hint = " Most of its answers are wrong in both classes: check that they are not swapped." if swapped else ""
        yield Finding("no_better_than_chance", f"{strong('This is no better than chance.')} {rates}{hint}")
    elif lowest_likelihood_ratio is not None and lowest_likelihood_ratio <= 1:
        yield Finding("could_be_chance", f"{strong('This could be luck.')} {rates} Chance alone could make that gap.")


def _lag(c: Counts, words: Vocabulary) -> Iterator[Finding]:
    if not c.tp:
        return
    low, high = sorted((ratio_of(c.tp, c.flagged), ratio_of(c.tp, c.positives)))
    if high - low < NOTICEABLE_GAP and high < NOTICEABLE_FACTOR * low:
        return
    lower, higher = apart(float(low), float(high))
    precision, recall = TERMS["precision"], TERMS["recall"]
    if c.fp > c.fn:
        yield Finding(
            "precision_lags",
            f"{strong(f'{precision.name} is lower than {recall.in_sentence}')} ({lower} against {higher}): "
            f"{words.model} tends to flag when in doubt. "
            "That suits a problem where a miss is costly and a false alarm is cheap to check.",
        )
    else:
        yield Finding(
            "recall_lags",
            f"{strong(f'{recall.name} is lower than {precision.in_sentence}')} ({lower} against {higher}): "
            f"{words.model} tends not to flag when in doubt. "
            "That suits a problem where a false alarm is costly and a miss is not.",
        )


def _flattering_accuracy(c: Counts, words: Vocabulary, has_population: bool = False) -> Iterator[Finding]:
    """Beside the figures of another population, it says whose these are."""
    commonest = max(c.positives, c.negatives)
    if not accuracy_misleads(c.correct, commonest, c.n):
        return
    idle, own = apart(commonest / c.n, c.accuracy, digits=1)
    answer = "no" if c.negatives > c.positives else "yes"
    against = f"the same as {words.model}" if commonest == c.correct else f"against {words.model}’s {own}"
    if idle == own and commonest != c.correct:
        against = f"almost the same as {words.model}"
    lead = "Accuracy misleads on this file." if has_population else "Accuracy misleads here."
    yield Finding("accuracy_misleads", f"{strong(lead)} Always saying {answer} gets {idle}, {against}.")


def _few_cases(c: Counts, words: Vocabulary, metrics: Mapping[str, Estimate]) -> Iterator[Finding]:
    bases = {"precision": c.flagged, "recall": c.positives} if c.n > c.tn else {"accuracy": c.n}
    thin = [
        f"{TERMS[key].in_sentence} comes from only {words.case(base)}"
        + (f" (95% interval {span})" if (span := interval(metrics[key], percent, 0)) else "")
        for key, base in bases.items()
        if 0 < base < FEW_CASES
    ]
    if thin:
        yield Finding("few_cases", f"{strong('There are too few cases to be sure.')} {capital(listed(thin))}.")
