"""The Threshold view's settings: the stops of its controls, each scenario's, and the experiments to try."""

from fractions import Fraction
from typing import NamedTuple

from ..core.counts import Counts
from .numbers import percent
from .prose import strong
from .vocabulary import Vocabulary

AUCS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.96, 0.97, 0.98, 0.99, 0.995, 0.999)
RARITIES = (2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000)
COST_RATIOS = (
    *(Fraction(1, n) for n in (100, 50, 20, 10, 5, 2)),
    *map(Fraction, (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)),
)


class Setting(NamedTuple):
    auc: float
    one_in: int
    cost: Fraction
    threshold: float


SETTINGS = {
    "balanced": Setting(0.96, 2, Fraction(1), 0.5),
    "screening": Setting(0.95, 10, Fraction(20), 0.5),
    "spam": Setting(0.97, 3, Fraction(1, 20), 0.7),
    "fraud": Setting(0.995, 500, Fraction(10), 0.85),
    "always-no": Setting(0.95, 1000, Fraction(200), 1),
}


class Experiment(NamedTuple):
    """A change from one setting to another. Each starts from the same place, so its lesson is always true."""

    title: str
    before: Setting
    after: Setting


# The scenario that every experiment starts from.
SCENARIO = "screening"
_START = SETTINGS[SCENARIO]
EXPERIMENTS = {
    "everyone": Experiment("Flag everyone", _START, _START._replace(threshold=0)),
    "rare": Experiment("Make positives rare", _START, _START._replace(one_in=1000)),
    "dear": Experiment("Make misses costly", _START, _START._replace(cost=Fraction(200))),
    "coin": Experiment("Use a coin", _START, _START._replace(auc=0.5)),
}


def lesson(key: str, before: Counts, after: Counts, cheapest: tuple[float, float], words: Vocabulary) -> str:
    was, now = (percent(c.precision) for c in (before, after))
    old, new = EXPERIMENTS[key][1:]
    return {
        "everyone": f"{strong('Recall is perfect, and it means nothing.')} It brought {words.outcome('fp', after.fp)}, "
        f"and precision fell to {now}, which is just the share of positives. Never report recall alone.",
        "rare": f"{strong(f'Precision fell from {was} to {now}, and the ROC curve did not move.')} It is the "
        f"same model at the same threshold. Positives went from 1 in {old.one_in} to 1 in {new.one_in:,}, so there "
        "are far more negatives, and so more false alarms.",
        "dear": f"{strong(f'The cheapest threshold fell from {cheapest[0]:.2f} to {cheapest[1]:.2f}.')} A miss "
        f"is now worth {new.cost} false alarms, not {old.cost}, so it is cheaper to flag more. The model and its "
        "best F1 did not change.",
        "coin": f"{strong('No threshold can help a model that knows nothing.')} The two curves have the same shape, "
        f"the ROC curve is the diagonal, and precision is {now}, which is just the share of positives.",
    }[key]
