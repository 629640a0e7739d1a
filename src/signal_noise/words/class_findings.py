"""What a matrix of three classes or more means."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core.counts import Counts, ratio_of
from ..core.estimate import Estimate
from .findings import FEW_CASES, accuracy_misleads
from .numbers import apart, percent
from .prose import Finding, counted, listed, noun, quoted, strong

NOTICEABLE_GAP = 0.02
_CASE = noun("case")


class Mixup(NamedTuple):
    actual: str
    predicted: str
    cases: int


def headline(classes: Mapping[str, Counts]) -> str:
    real = [c for c in classes.values() if c.positives]
    correct, n = sum(c.tp for c in real), real[0].n
    across = "1 class" if len(real) == 1 else f"{len(real):,} classes"
    return f"The model gets {strong(counted(correct))} of {_CASE(n)} right ({percent(correct / n)}), across {across}."


def interpret(
    classes: Mapping[str, Counts], mixups: Sequence[Mixup], metrics: Mapping[str, Estimate], seen: Mapping[str, int]
) -> Iterator[Finding]:
    """`seen` gives each class's number of cases, which weights do not change."""
    real = {name: c for name, c in classes.items() if c.positives}
    yield Finding("summary", _weakest(real, mixups))
    yield Finding("averages", _averages(metrics["macro_f1"].value or 0, metrics["weighted_f1"].value or 0))
    correct = sum(c.tp for c in real.values())
    name, commonest = max(real.items(), key=lambda item: item[1].positives)
    if accuracy_misleads(correct, commonest.positives, commonest.n):
        idle, own = apart(commonest.prevalence, correct / commonest.n, digits=1)
        yield Finding(
            "accuracy_misleads",
            f"{strong('Accuracy is a poor judge here.')} Always saying {quoted(name)} scores {idle}; the model "
            f"scores {own}.",
        )
    if len(real) > 1 and (metrics["kappa"].value or 0) <= 0:
        yield Finding(
            "no_better_than_chance",
            f"{strong('These counts are no better than chance.')} Dealing out the same answers at random would be "
            "right as often, or more. Check that both columns use the same codes.",
        )
    yield from _naming(
        "never_predicted",
        [name for name, c in real.items() if not c.flagged],
        "Never predicted",
        "Such a class has no precision, and counts as 0 in macro precision.",
    )
    yield from _naming(
        "stray_labels",
        [name for name, c in classes.items() if c.flagged and not c.positives],
        "Predicted, but never true",
        "These answers count as wrong, not as more classes. By default, scikit-learn would average over them too.",
    )
    yield from _naming(
        "few_cases",
        [name for name in real if seen[name] < FEW_CASES],
        f"Fewer than {FEW_CASES} cases",
        "The figures for such a class are rough: see their intervals.",
    )


def _weakest(real: Mapping[str, Counts], mixups: Sequence[Mixup]) -> str:
    if not mixups:
        return "Every case is right."
    (name, weakest), *others = sorted(real.items(), key=lambda item: ratio_of(item[1].tp, item[1].positives))
    tied = any(c.tp * weakest.positives == weakest.tp * c.positives for _, c in others[:1])
    top, *rest = mixups
    return (
        f"{'One of the classes' if tied else 'The class'} found least often is {strong(quoted(name))}: "
        f"{counted(weakest.tp)} of its {_CASE(weakest.positives)} ({percent(weakest.recall)}). "
        f"{'One of the commonest mistakes' if rest and rest[0].cases == top.cases else 'The commonest mistake'} is "
        f"taking {quoted(top.actual)} for {quoted(top.predicted)}: {_CASE(top.cases)}."
    )


def _averages(macro: float, weighted: float) -> str:
    plain, by_size = apart(macro, weighted)
    difference = f"Macro F1 ({plain}) gives each class one vote; weighted F1 ({by_size}) gives each case one."
    if abs(macro - weighted) < NOTICEABLE_GAP:
        return f"{strong('The two averages agree.')} {difference}"
    favoured = "larger" if macro < weighted else "smaller"
    return f"{strong(f'The model tends to do better on the {favoured} classes.')} {difference}"


def _naming(kind: str, names: Sequence[str], lead: str, consequence: str) -> Iterator[Finding]:
    if names:
        yield Finding(kind, f"{strong(lead + ':')} {listed(map(quoted, names))}. {consequence}")
