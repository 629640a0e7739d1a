"""Accuracy, precision, recall and F1, with intervals and in plain words."""

from .analysis.classes import ClassReport
from .analysis.confusion import Confusion
from .analysis.evaluation import Evaluation
from .analysis.library import evaluate
from .core.estimate import Estimate
from .errors import InputError

__all__ = ["ClassReport", "Confusion", "Estimate", "Evaluation", "InputError", "evaluate"]
