"""Words for a test known only by its rates, and for the size of a study."""

from fractions import Fraction
from math import floor, log10

from ..core.counts import Counts
from ..core.rates import Plan, Rates
from .numbers import percent
from .prose import Finding, capital, noun, strong
from .vocabulary import Vocabulary

NO_SAMPLE = "Rates are not a sample, so there are no intervals."
SAME_FOR_BOTH = (
    "This test flags positives and negatives equally often, so the share flagged says nothing about the prevalence."
)
PLAN_ASSUMES = (
    "“Within” means the whole 95% interval. The plan assumes independent cases, and that the study finds these rates."
)
_POSITIVES, _NEGATIVES = noun("positive"), noun("negative")


def given(share: Fraction) -> str:
    """A share as a person would type it, with the digits that matter.

    >>> given(Fraction(9, 10)), given(Fraction(1, 3)), given(Fraction(1, 10**8)), given(1 - Fraction(1, 10**9))
    ('90%', '33.3333%', '0.000001%', '99.9999999%')
    """
    nearest_end = min(share, 1 - share) or 1
    decimals = max(4, 3 - floor(log10(100 * nearest_end)))
    return f"{float(100 * share):.{decimals}f}".rstrip("0").rstrip(".") + "%"


def reading(rates: Rates, is_worked_out: bool) -> list[str]:
    prevalence = given(rates.prevalence)
    return [
        f"Sensitivity is {given(rates.sensitivity)}, and specificity is {given(rates.specificity)}.",
        f"The share flagged implies a prevalence of {prevalence}." if is_worked_out else f"Prevalence is {prevalence}.",
        NO_SAMPLE,
    ]


def summary(rates: Rates, crowd: Counts, words: Vocabulary) -> Finding:
    """The rates as counts, which people reason with far better."""
    expected = rates.expected(crowd.n)

    def about(part: str) -> str:
        return "" if getattr(crowd, part) == getattr(expected, part) else "about "

    sentences = [
        f"Of {words.case(crowd.n)}, {about('positives')}{words.is_positive(crowd.positives)}.",
        f"{capital(words.model)} flags {about('tp')}{strong(f'{crowd.tp:,} of them')}, "
        f"and {about('fp')}{crowd.fp:,} of the other {crowd.negatives:,}.",
    ]
    if (exact := rates.exact_counts()).flagged:
        sentences.append(f"So a flag is right {strong(percent(exact.precision))} of the time.")
    return Finding("summary", " ".join(sentences))


def plan_finding(rates: Rates, margin: Fraction, plan: Plan, words: Vocabulary) -> Finding:
    recall, specificity, prevalence = (percent(float(share), 1).replace(".0%", "%") for share in rates)
    return Finding(
        "plan",
        f"To measure a recall of {recall} and a specificity of {specificity} to within {_points(margin)}, "
        f"a study needs {strong(f'{_POSITIVES(plan.positives)} and {_NEGATIVES(plan.negatives)}')}. "
        f"Where {prevalence} are positive, finding them takes about {strong(words.case(plan.cases))}.",
    )


def _points(margin: Fraction) -> str:
    points = given(margin).removesuffix("%")
    return "1 point" if points == "1" else f"{points} points"


def wide_margin(margin: Fraction) -> str:
    return f"A margin of {given(margin)} either way is too wide to tell anything. Give one under 50%, such as 5%."


def impossible(sensitivity: Fraction, specificity: Fraction, flagged: Fraction) -> str:
    return (
        f"These three figures cannot all be true. This test flags {given(1 - specificity)} of negatives and "
        f"{given(sensitivity)} of positives, so the share flagged must lie between those two. It is {given(flagged)}."
    )
