"""The parts of Learn that never change, rendered once when the page is built."""

from typing import Any

from ...core.metrics import HEADLINE, OF_COUNTS
from ...present.scoreboard import Scoreboard
from ...words import glossary, guide
from ...words.scenarios import SCENARIOS


def context() -> dict[str, Any]:
    letters = glossary.symbols(None)
    terms = {key: glossary.TERMS[key] for key in OF_COUNTS}
    examples = [(example, SCENARIOS[example.scenario]) for example in guide.examples()]
    return {
        "examples": [(example, s.title, Scoreboard.of_headline(s.counts, s.words)) for example, s in examples],
        "formulas": {key: f"{term.top} / {term.bottom}".format_map(letters) for key, term in terms.items()},
        "headline": HEADLINE,
        "means": [_means(precision, recall) for precision, recall in ((0.8, 0.8), (0.6, 1), (0.2, 1), (0.02, 1))],
    }


def _means(precision: float, recall: float) -> tuple[float, ...]:
    return precision, recall, (precision + recall) / 2, 2 * precision * recall / (precision + recall)
