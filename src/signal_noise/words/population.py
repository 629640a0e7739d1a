"""Words for the same test in another population."""

from fractions import Fraction

from ..core import implications
from ..core.counts import Counts
from . import numbers
from .prose import strong
from .vocabulary import Vocabulary

CARRY_OVER = (
    "This assumes that recall and specificity stay the same in the other population. "
    "They may not: cases found by screening, for one, tend to be milder and harder to spot."
)


def elsewhere(c: Counts, words: Vocabulary, prevalence: Fraction) -> str:
    """Another population in natural frequencies: a crowd large enough to hold ten of either class."""
    if not c.has_both_classes:
        return "Moving to another population takes both positives and negatives here."
    crowd = 1000
    while crowd * min(prevalence, 1 - prevalence) < 10:
        crowd *= 10
    positives = round(crowd * prevalence)
    tp, fp = Fraction(positives * c.tp, c.positives), Fraction((crowd - positives) * c.fp, c.negatives)
    about = "" if positives == crowd * prevalence else "about "
    sentences = [
        f"Where {about}{positives:,} in every {words.case(crowd)} {words.is_positive.agreeing(positives)}, "
        f"expect {_roughly('tp', tp, words)} and {_roughly('fp', fp, words)}."
    ]
    precision, npv = implications.precision_at(c, float(prevalence)), implications.npv_at(c, float(prevalence))
    for name, answer, there, here in (
        ("precision, or PPV", "yes", precision.value, c.tp / (c.flagged or 1)),
        ("NPV", "no", npv.value, c.tn / (c.cleared or 1)),
    ):
        if there is not None:
            sentences.append(
                f"A {answer} is right {strong(numbers.percent(there, 1))} of the time ({name}; "
                f"{numbers.percent(here, 1)} here)."
            )
    return " ".join(sentences)


def _roughly(cell: str, expected: Fraction, words: Vocabulary) -> str:
    if 0 < expected < 1:
        return f"less than {words.outcome(cell, 1)}"
    return ("" if expected.denominator == 1 else "about ") + words.outcome(cell, round(expected))
