"""The jobs, on rows that have been read. The page, the command and the library all come through here."""

from ..errors import InputError
from . import positive as positive_class
from .classes import ClassReport
from .dataset import Dataset, Model
from .evaluation import Evaluation
from .quantities import parse_score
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
    return subject.own(parse_score(threshold))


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
