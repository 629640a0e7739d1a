"""Words for what mistakes cost."""

from decimal import Decimal
from fractions import Fraction
from math import inf

from ..core.counts import Counts
from . import numbers
from .prose import capital, strong
from .vocabulary import FALSE_ALARM, Vocabulary


def share(given: Fraction | float) -> str:
    """A share as the user gave it, however many digits that takes.

    >>> share(Fraction(9, 10)), share(0.016), share(Fraction(1, 3))
    ('90%', '1.6%', '33.3%')
    """
    text = f"{Decimal(f'{float(100 * given):.15g}'):f}"
    return f"{text}%" if len(text.strip("0.")) < 12 else f"{Decimal(f'{float(100 * given):.3g}'):f}%"


def false_alarms(ratio: Fraction | float) -> str:
    """
    >>> false_alarms(1), false_alarms(Fraction(1, 20)), false_alarms(2.5)
    ('1 false alarm', '1/20 of a false alarm', '2.5 false alarms')
    """
    if isinstance(ratio, Fraction) and ratio.numerator == 1 < ratio.denominator:
        return f"1/{ratio.denominator:,} of a false alarm"
    return f"{numbers.ratio(ratio, 3)} {FALSE_ALARM.one if ratio == 1 else FALSE_ALARM.many}"


def between(low: Fraction, high: Fraction | float) -> str:
    """A range of cost ratios, to follow "a miss is worth"."""
    if high == inf:
        return f"more than {false_alarms(low)}" if low else "anything at all"
    if not low:
        return f"less than {false_alarms(high)}"
    return "between {} and {} false alarms".format(*numbers.apart(float(low), float(high), numbers.ratio, 3))


def worth_it(c: Counts, words: Vocabulary) -> str:
    if not c.has_both_classes:
        return "Weighing costs takes both positives and negatives."
    if not (ratios := c.worthwhile_ratios()):
        return (
            f"{strong(f'No cost of a miss makes {words.model} worth using.')} "
            "Either flagging nothing or flagging everything always costs as little, or less."
        )
    low, high = ratios
    below = " Below that, flag nothing." if low else ""
    above = " Above that, flag everything." if high < inf else ""
    return (
        f"{capital(words.model)} costs less than both flagging nothing and flagging everything when one miss is worth "
        f"{strong(between(low, high))}.{below}{above}"
    )


def cost_verdict(c: Counts, words: Vocabulary, ratio: Fraction) -> str:
    own = c.cost(ratio)
    simple, plan = min(
        (ratio * Fraction(c.positives), "flagging nothing"), (Fraction(c.negatives), "flagging everything")
    )
    own_text, simple_text = numbers.apart(float(own), float(simple), numbers.amount)
    given = f"If one miss is worth {false_alarms(ratio)},"
    if own == simple:
        return f"{given} {words.model} {strong(f'costs the same as {plan}')}: {own_text}."
    if own < simple:
        return f"{given} {strong(f'{words.model} is the cheapest')}: {own_text}, against {simple_text} for {plan}."
    return f"{given} {strong(f'{plan} is cheaper')}: {simple_text}, against {own_text} for {words.model}."


def in_population(cases: float, prevalence: float, words: Vocabulary) -> str:
    return f"That is for {words.case(round(cases))} of a population where {share(prevalence)} are positive."
