"""Accuracy, precision, recall and F1, with intervals and in plain words."""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "Choice": "analysis.choice",
    "ClassReport": "analysis.classes",
    "Comparison": "analysis.comparison",
    "Confusion": "analysis.confusion",
    "Estimate": "core.estimate",
    "Evaluation": "analysis.evaluation",
    "InputError": "errors",
    "choose_threshold": "api",
    "compare": "api",
    "evaluate": "api",
}

if TYPE_CHECKING:
    from .analysis.choice import Choice as Choice
    from .analysis.classes import ClassReport as ClassReport
    from .analysis.comparison import Comparison as Comparison
    from .analysis.confusion import Confusion as Confusion
    from .analysis.evaluation import Evaluation as Evaluation
    from .api import choose_threshold as choose_threshold
    from .api import compare as compare
    from .api import evaluate as evaluate
    from .core.estimate import Estimate as Estimate
    from .errors import InputError as InputError
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        # The page imports this package too, and should not wait for parts that it has no use for yet.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)

    def __dir__() -> list[str]:
        return __all__
