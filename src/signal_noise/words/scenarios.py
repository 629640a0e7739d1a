"""The scenarios: invented but plausible counts, each in its own words."""

from typing import NamedTuple

from ..core.counts import Counts
from .prose import Phrase, noun
from .vocabulary import Vocabulary


class Scenario(NamedTuple):
    title: str
    counts: Counts
    words: Vocabulary


SCENARIOS = {
    "balanced": Scenario(
        "Balanced model",
        Counts(tp=450, fp=50, fn=50, tn=450),
        Vocabulary(
            case=noun("photo"),
            positive="Cat",
            negative="Dog",
            is_positive=Phrase("shows a cat", "show a cat"),
            tp=noun("cat", "found"),
            fp=Phrase("dog called a cat", "dogs called cats"),
            fn=noun("cat", "missed"),
            tn=Phrase("dog called a dog", "dogs called dogs"),
            positive_case=noun("cat"),
        ),
    ),
    "screening": Scenario(
        "Cancer screening",
        Counts(tp=96, fp=180, fn=4, tn=720),
        Vocabulary(
            case=Phrase("person", "people"),
            model="the test",
            positive="Has cancer",
            negative="No cancer",
            is_positive=Phrase("has cancer", "have cancer"),
            tp=noun("cancer", "found"),
            fn=noun("cancer", "missed"),
            positive_case=noun("cancer"),
        ),
    ),
    "spam": Scenario(
        "Spam filter",
        Counts(tp=240, fp=3, fn=160, tn=597),
        Vocabulary(
            case=noun("email"),
            model="the filter",
            positive="Spam",
            negative="Good email",
            is_positive=Phrase("is spam", "are spam"),
            tp=noun("spam email", "blocked"),
            fp=noun("good email", "lost"),
            fn=noun("spam email", "let in"),
            tn=noun("good email", "delivered"),
            positive_case=noun("spam email"),
        ),
    ),
    "fraud": Scenario(
        "Fraud detection",
        Counts(tp=150, fp=70, fn=50, tn=99_730),
        Vocabulary(
            case=noun("payment"),
            model="the detector",
            positive="Fraud",
            negative="Honest",
            is_positive=Phrase("is fraud", "are fraud"),
            tp=noun("fraud", "stopped"),
            fn=noun("fraud", "missed"),
            tn=Phrase("correctly approved", "correctly approved"),
            positive_case=noun("fraud"),
        ),
    ),
    "always-no": Scenario(
        "Always says no",
        Counts(tp=0, fp=0, fn=100, tn=99_900),
        Vocabulary(
            case=noun("part"),
            model="the detector",
            positive="Cracked",
            negative="Not cracked",
            is_positive=Phrase("is cracked", "are cracked"),
            tp=noun("crack", "found"),
            fn=noun("crack", "missed"),
            tn=Phrase("correctly passed", "correctly passed"),
            positive_case=noun("cracked part"),
        ),
    ),
}
DEFAULT_SCENARIO = "screening"
