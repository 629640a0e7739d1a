"""The jobs, on rows that have been read. The page, the command and the library all come through here."""

from collections.abc import Sequence
from math import inf

from ..cases.typed import parse_score
from ..errors import InputError
from . import positive as positive_class
from .choice import Choice, Rule
from .classes import ClassReport
from .comparison import Comparison
from .dataset import Dataset, Model
from .evaluation import Evaluation
from .two_class import TwoClass


def has_many_classes(data: Dataset, model: Model) -> bool:
    """Whether the model chooses among three labels or more."""
    return len(model.scores) > 2 or (len(data.classes) > 2 and model.predicted is not None)


def two_class(data: Dataset, model: Model, positive: str | None, lower_is_positive: bool = False) -> TwoClass:
    sides = positive_class.sides(data, positive)
    if not model.predicted and len(model.scores) > 2:
        model = model._replace(predicted=positive_class.likeliest(data, model.scores))
    return TwoClass(data, model, sides, lower_is_positive)


def cut_at(subject: TwoClass, threshold: object) -> float | None:
    """A user's threshold, on the sweep's scale."""
    if threshold is None:
        return None
    subject.require_sweep()
    return inf if threshold == subject.own(inf) else subject.own(parse_score(threshold))


def evaluate(
    data: Dataset,
    positive: str | None = None,
    threshold: object = None,
    lower_is_positive: bool = False,
    cost_ratio: object = None,
    prevalence: object = None,
) -> Evaluation | ClassReport:
    [model] = data.models
    needs_two = (threshold, cost_ratio, prevalence) != (None, None, None) or lower_is_positive
    if positive is None and not needs_two and has_many_classes(data, model):
        return ClassReport.of(data, model)
    subject = two_class(data, model, positive, lower_is_positive)
    result = Evaluation(subject, cut_at(subject, threshold), cost_ratio, prevalence)
    if not result.counts and (cost_ratio, prevalence) != (None, None):
        raise InputError(
            "Costs and another prevalence need a threshold, and these scores have no default.", "threshold"
        )
    return result


def choose(
    data: Dataset, rule: Rule, positive: str | None, lower_is_positive: bool, prevalence: object = None
) -> Choice:
    return Choice(two_class(data, data.models[0], positive, lower_is_positive), rule, prevalence=prevalence)


def contestants(data: Dataset, positive: str | None, lower_is_positive: bool) -> list[TwoClass]:
    """Each model, sorted and ready to compare; none where all choose among many classes."""
    if positive is None and all(has_many_classes(data, model) for model in data.models):
        return []
    return [two_class(data, model, positive, lower_is_positive) for model in data.models]


def compare(data: Dataset, subjects: Sequence[TwoClass], threshold: object = None) -> Comparison:
    if threshold is not None and not any(subject.sweep for subject in subjects):
        raise InputError("A threshold needs scores, and these models give only labels.")
    if not subjects:
        return Comparison(data, [ClassReport.of(data, model) for model in data.models])
    results = [Evaluation(subject, cut_at(subject, threshold) if subject.sweep else None) for subject in subjects]
    if not all(subject.sweep for subject in subjects) and not all(result.counts for result in results):
        raise InputError("To be compared with labels, scores that are not probabilities need a threshold.", "threshold")
    return Comparison(data, results)
