"""Accuracy, precision, recall and F1, with intervals and in plain words."""

from .analysis.choice import Choice
from .analysis.classes import ClassReport
from .analysis.comparison import Comparison
from .analysis.confusion import Confusion
from .analysis.evaluation import Evaluation
from .analysis.library import choose_threshold, compare, evaluate
from .core.estimate import Estimate
from .errors import InputError

__all__ = [
    "Choice",
    "ClassReport",
    "Comparison",
    "Confusion",
    "Estimate",
    "Evaluation",
    "InputError",
    "choose_threshold",
    "compare",
    "evaluate",
]
