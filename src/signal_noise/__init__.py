"""Accuracy, precision, recall and F1, with intervals and in plain words."""

from .analysis.confusion import Confusion
from .core.estimate import Estimate
from .errors import InputError

__all__ = ["Confusion", "Estimate", "InputError"]
