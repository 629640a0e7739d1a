"""Whether columns hold classes at all, and the same ones. Where that is in doubt, the user is asked."""

from collections.abc import Collection

from ..errors import InputError
from ..words.prose import listed, quoted
from . import labels
from .labels import MAX_CLASSES
from .spellings import Census

# In fewer rows, real classes may each occur once.
_ROWS_TO_TELL_IDS = 30
_ODD_AT_MOST, _COMMON = 2, 8
_AS_WRITTEN = (("labels", "exact"),)


def check_truth(truth: Census, has_only_one_score: bool) -> None:
    """Codes such as 1.1 and 1.2 can be classes, but not if they are many, or if only one score is to tell them."""
    sizes = truth.sizes
    fractions = sum(map(labels.is_fraction, sizes))
    seldom_recur = 2 * len(sizes) > sizes.total()
    are_measurements = fractions > (2 if has_only_one_score else 5 if seldom_recur else 20)
    if are_measurements or len(sizes) > MAX_CLASSES or _ROWS_TO_TELL_IDS <= sizes.total() == len(sizes):
        raise labels.not_classes(truth.name, list(map(truth.shown, sizes)))


def check_no_odd_labels(truth: Census, predicted: Collection[str], scored: Collection[str]) -> None:
    """A few odd values, such as slips, a footer or a second header, never turn two classes into many."""
    odd = _beside_two_classes(truth, predicted) or _at_the_ends(truth)
    if truth.mode != "exact" and not set(odd) <= set(scored):
        main = truth.sizes.keys() - odd
        places = listed(f"{quoted(truth.shown(key))} ({truth.first_place(key)})" for key in odd[:9])
        raise InputError(
            f"Nearly all of {quoted(truth.name)} is {truth.listing(main)}, but it also holds {places}. If those are "
            "slips or notes, correct them or leave them out. If they are classes, take the labels as written.",
            others=[tuple(("ignore", truth.shown(key)) for key in odd), _AS_WRITTEN],
        )


def _beside_two_classes(truth: Census, predicted: Collection[str]) -> list[str]:
    ranked = truth.sizes.most_common()
    main, odd = dict(ranked[:2]), dict(ranked[2:])
    if not odd or max(odd.values()) > _ODD_AT_MOST:
        return []
    are_most = 10 * sum(main.values()) >= 9 * truth.sizes.total()
    # Beside 0 and 1, words that the model never says are odd however short the file is.
    are_unlike = bool(labels.conventional_pair(main)) and not any(key.isdigit() or key in predicted for key in odd)
    return list(odd) if are_most or are_unlike else []


def _at_the_ends(truth: Census) -> list[str]:
    """Words that occur once, in the first or last rows of a file whose other classes are all common."""
    codes, lone = truth.column.codes, [key for key, cases in truth.sizes.items() if cases == 1]
    ends = {truth.keys[code] for rows in (codes[:1], codes[-len(lone) :]) for code in rows} if lone else set()
    others = [cases for cases in truth.sizes.values() if cases > 1]
    are_words = not any(key.isdigit() for key in lone)
    return lone if others and min(others) >= _COMMON and are_words and ends.issuperset(lone) else []


def check_are_answers(predicted: Census, classes: Collection[str], marks: Collection[str]) -> None:
    """Predictions that are no class are wrong answers, unless they are mostly scores or ids."""
    answers = {key: cases for key, cases in predicted.sizes.items() if key not in marks}
    strays, total = [key for key in answers if key not in classes], sum(answers.values())
    are_ids = _ROWS_TO_TELL_IDS <= total == len(answers) and 2 * len(strays) > total
    fractions = sum(answers[key] for key in strays if labels.is_fraction(key))
    # A forest's probabilities may be exactly 0 or 1 for most cases, but no grader gives 0.37 among 0 and 1.
    among_two = bool(fractions) and {"0", "1"}.issuperset(classes) and all(map(_is_share, strays))
    if are_ids or among_two or 2 * fractions > total:
        raise labels.not_classes(predicted.name, list(map(predicted.shown, strays)))


def check_same_codes(truth: Census, predicted: Census, classes: Collection[str], marks: Collection[str]) -> None:
    """A model that names the classes in other words is not simply wrong."""
    real, answers = truth.sizes.keys(), predicted.sizes.keys() - marks
    strays = answers - set(classes)
    if not strays or (truth.mode == "exact" and not real.isdisjoint(answers)):
        return
    commonest = max(strays, key=predicted.sizes.__getitem__)
    stands_in = len(real) == 2 and not real <= answers and 10 * predicted.sizes[commonest] >= predicted.sizes.total()
    from_zero, from_one = ({str(start + step) for step in range(len(real))} for start in (0, 1))
    is_shifted = (set(real), answers) in ((from_zero, from_one), (from_one, from_zero))
    if not (stands_in or is_shifted or answers.isdisjoint(classes)):
        return
    clash = (
        f"The two columns use different labels: {quoted(truth.name)} has {truth.listing(real)}, but "
        f"{quoted(predicted.name)} has {predicted.listing(answers)}."
    )
    if len(real) > 2 or len(answers) > _ROWS_TO_TELL_IDS:
        raise InputError(f"{clash} Write the same labels in both.")
    choices = [predicted.shown(key) for key in labels.in_natural_order(answers)]
    as_wrong = [] if real.isdisjoint(answers) else [_AS_WRITTEN]
    raise InputError(f"{clash} Which is the model’s word for positive?", "predicted_positive", choices, as_wrong)


def _is_share(key: str) -> bool:
    return (labels.is_fraction(key) and key.startswith(("0", ".", ","))) or "e-" in key
