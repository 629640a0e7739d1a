"""For each kind of result, how a group of its cases is measured, and what counts as failing there."""

from ..cases.cases import Cases
from ..words.vocabulary import Vocabulary
from . import classes, evaluation, groups, tags
from .binary import Binary, answered
from .evaluation import Evaluation
from .groups import Breakdown, Group, Outcomes
from .interpreted import ByClass, ByTag, Interpreted
from .measured import Measured


def of(found: Interpreted, result: Measured) -> Breakdown:
    if isinstance(found, ByTag):
        return _of_tags(found)
    return _of_two_classes(found.binaries[0], result) if isinstance(result, Evaluation) else _of_many_classes(found)


def _of_two_classes(binary: Binary, result: Evaluation) -> Breakdown:
    def of_part(part: Cases) -> Group:
        return evaluation.of_part(Binary(part, binary.meaning, binary.model), result.cut, result.beta)

    flagged = binary.flagged(result.cut)
    return groups.measure(binary.cases, of_part, Outcomes(flagged) if flagged else None, binary.words)


def _of_many_classes(found: ByClass) -> Breakdown:
    def of_part(part: Cases) -> Group:
        return Group(part.n, None, classes.averages(part, found.meaning, 0))

    cases, predicted = answered(found.cases, found.meaning, 0)
    is_right = found.meaning.actual(cases).equals(predicted or -1)
    return groups.measure(cases, of_part, Outcomes.right_or_wrong(cases, is_right, "accuracy"), Vocabulary())


def _of_tags(found: ByTag) -> Breakdown:
    def of_part(part: Cases) -> Group:
        return Group(part.n, None, tags.measure(part, found.tags).metrics)

    outcomes = Outcomes.right_or_wrong(found.cases, tags.is_right(found.cases, found.tags), "exact_match")
    return groups.measure(found.cases, of_part, outcomes, Vocabulary())
