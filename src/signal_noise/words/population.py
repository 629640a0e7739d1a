"""Words for the same test in another population."""

from collections.abc import Mapping
from fractions import Fraction

from ..core.counts import Counts, ratio_of
from ..core.estimate import Estimate
from . import numbers
from .glossary import TERMS
from .prose import strong
from .vocabulary import Vocabulary

CARRY_OVER = (
    "The figures at that prevalence assume that each class is flagged as often there as it is here. "
    "It may not be: for example, cases found by screening tend to be milder and harder to spot."
)


def elsewhere(c: Counts, there: Mapping[str, Estimate], words: Vocabulary, prevalence: Fraction) -> str:
    """Another population in natural frequencies: a crowd large enough to hold ten of either class."""
    if not c.has_both_classes:
        return "Moving to another population takes both positives and negatives here."
    crowd = 1000
    while crowd * min(prevalence, 1 - prevalence) < 10:
        crowd *= 10
    positives = round(crowd * prevalence)
    tp, fp = positives * ratio_of(c.tp, c.positives), (crowd - positives) * ratio_of(c.fp, c.negatives)
    about = "" if positives == crowd * prevalence else "about "
    sentences = [
        f"Where {about}{positives:,} in every {words.case(crowd)} {words.is_positive.agreeing(positives)}, "
        f"expect {_roughly('tp', tp, words)} and {_roughly('fp', fp, words)}."
    ]
    if (precision := there["precision"].value) is not None:
        name = ", or ".join(dict.fromkeys((TERMS["precision"].in_sentence, "PPV")))
        shown, here = numbers.percent(precision, 1), numbers.percent(c.precision, 1)
        sentences.append(f"A yes is right {strong(shown)} of the time ({name}; {here} here).")
    if (npv := there["npv"].value) is not None:
        shown, here = numbers.percent(npv, 1), numbers.percent(c.npv, 1)
        sentences.append(f"A no is right {strong(shown)} of the time (NPV; {here} here).")
    return " ".join(sentences)


def _roughly(cell: str, expected: Fraction, words: Vocabulary) -> str:
    if 0 < expected < 1:
        return f"less than {words.outcome(cell, 1)}"
    return ("" if expected.denominator == 1 else "about ") + words.outcome(cell, round(expected))
