"""Accuracy, precision, recall and F1, with intervals and in plain words."""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "Choice": "api.results",
    "ClassReport": "api.results",
    "Comparison": "api.results",
    "Confusion": "api.results",
    "Estimate": "core.estimate",
    "Evaluation": "api.results",
    "FromRates": "api.results",
    "InputError": "errors",
    "TagReport": "api.results",
    "choose_threshold": "api.functions",
    "compare": "api.functions",
    "evaluate": "api.functions",
    "rates": "api.functions",
}

if TYPE_CHECKING:
    from .api.functions import choose_threshold as choose_threshold
    from .api.functions import compare as compare
    from .api.functions import evaluate as evaluate
    from .api.functions import rates as rates
    from .api.results import Choice as Choice
    from .api.results import ClassReport as ClassReport
    from .api.results import Comparison as Comparison
    from .api.results import Confusion as Confusion
    from .api.results import Evaluation as Evaluation
    from .api.results import FromRates as FromRates
    from .api.results import TagReport as TagReport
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
