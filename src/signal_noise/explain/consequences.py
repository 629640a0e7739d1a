"""Words for costs, for another population, and for moving a threshold."""

from fractions import Fraction
from math import inf

from ..core import implications
from ..core.counts import Counts
from . import numbers
from .prose import Phrase, capital, mark, strong
from .vocabulary import FALSE_ALARM, MISS, Vocabulary

CARRY_OVER = (
    "This assumes that recall and specificity stay the same in the other population. "
    "They may not: cases found by screening, for one, tend to be milder and harder to spot."
)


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
    if not (ratios := implications.worthwhile_ratios(c)):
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
    own = implications.cost(c, ratio)
    simple, plan = min((ratio * c.positives, "flagging nothing"), (Fraction(c.negatives), "flagging everything"))
    own_text, simple_text = numbers.apart(float(own), float(simple), numbers.amount)
    given = f"If one miss is worth {false_alarms(ratio)},"
    if own == simple:
        return f"{given} {words.model} {strong(f'costs the same as {plan}')}: {own_text}."
    if own < simple:
        return f"{given} {strong(f'{words.model} is the cheapest')}: {own_text}, against {simple_text} for {plan}."
    return f"{given} {strong(f'{plan} is cheaper')}: {simple_text}, against {own_text} for {words.model}."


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


def last_move(before: Counts, after: Counts, words: Vocabulary) -> str:
    """What moving the threshold bought, and at what price."""
    caught, alarms = after.tp - before.tp, after.fp - before.fp
    if caught > 0:
        price = f"for {_change('fp', alarms, words.fp)}" if alarms else f"with no more {words.fp.many}"
        return f"{_change('tp', caught, words.tp)}, {price}."
    if alarms < 0:
        price = f"for {_change('fn', -caught, words.fn)}" if caught else f"with no more {words.fn.many}"
        return f"{_change('fp', alarms, words.fp)}, {price}."
    if alarms:
        return f"{_change('fp', alarms, words.fp)}, and nothing gained."
    return f"{_change('fn', -caught, words.fn)}, and nothing gained." if caught else "No case changed sides."


def _change(cell: str, by: int, phrase: Phrase) -> str:
    return mark(cell, f"{abs(by):,} {'more' if by > 0 else 'fewer'} {phrase.agreeing(abs(by))}")


def why_they_differ(cheapest: Counts, best_f1: Counts, ratio: Fraction) -> str:
    """F1 has an exchange rate of its own: at its best value F, it trades one miss for 2 / F − 1 false alarms."""
    if cheapest == best_f1:
        return "Here the cheapest threshold also gives the best F1. Change what a miss is worth and they can part."
    if not best_f1.tp:
        return ""
    implied = Fraction(best_f1.fp + best_f1.positives, best_f1.tp)
    extra, saved = abs(cheapest.fp - best_f1.fp), abs(cheapest.fn - best_f1.fn)
    trade = (
        f"accepts {extra:,} more {FALSE_ALARM.agreeing(extra)} to avoid {MISS(saved)}"
        if cheapest.fn < best_f1.fn
        else f"accepts {saved:,} more {MISS.agreeing(saved)} to avoid {FALSE_ALARM(extra)}"
    )
    return (
        f"They differ because F1 never asks what a mistake costs: at its peak it acts as if a miss were worth "
        f"{false_alarms(float(implied))}. Here it is worth {false_alarms(ratio)}, so the cheapest threshold {trade}."
    )
