"""Words for moving a threshold."""

from fractions import Fraction

from ..core.counts import Counts
from .costs import false_alarms
from .prose import Phrase, counted, mark
from .vocabulary import FALSE_ALARM, MISS, Vocabulary

COIN = (
    "With a coin, a flag says nothing about a case, so the threshold only sets how many cases are flagged. Where the "
    "best one is neither 0 nor 1, that comes from rounding to whole cases."
)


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


def _change(cell: str, by: float, phrase: Phrase) -> str:
    return mark(cell, f"{counted(abs(by))} {'more' if by > 0 else 'fewer'} {phrase.agreeing(abs(by))}")


def why_they_differ(cheapest: Counts, best_f1: Counts, ratio: Fraction) -> str:
    """F1 has an exchange rate of its own: at its best value F, it trades one miss for 2 / F − 1 false alarms."""
    if cheapest == best_f1:
        return "Here the cheapest threshold also gives the best F1. With another cost for a miss, they may differ."
    if not best_f1.tp:
        return ""
    # Rounding moves each count by up to half a case, at each of the two thresholds.
    if best_f1.cost(ratio) - cheapest.cost(ratio) <= ratio + 1:
        return "Here the two cost almost the same: the gap is at most one miss and one false alarm."
    implied = Fraction(best_f1.fp + best_f1.positives, best_f1.tp)
    extra, saved = abs(cheapest.fp - best_f1.fp), abs(cheapest.fn - best_f1.fn)
    trade = (
        f"accepts {extra:,} more {FALSE_ALARM.agreeing(extra)} to avoid {MISS(saved)}"
        if cheapest.fn < best_f1.fn
        else f"accepts {saved:,} more {MISS.agreeing(saved)} to avoid {FALSE_ALARM(extra)}"
    )
    return (
        f"They differ because F1 never asks what a mistake costs: at its best, it acts as if a miss were worth "
        f"{false_alarms(float(implied))}. Here it is worth {false_alarms(ratio)}, so the cheapest threshold {trade}."
    )
