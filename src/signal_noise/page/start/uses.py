"""The steps that put the ideas to use: three jobs that each need a different metric, and what to remember."""

from ...core.metrics import HEADLINE
from ...words.glossary import TERMS
from ...words.scenarios import SCENARIOS
from . import pictures
from .people import OUR_TEST, best_threshold, counts_at
from .pictures import fixed
from .step import OPENING, Choice, Frame, Step

_CANDIDATES = ("precision", "recall", "f1")
# Shorter than the scenarios' own words, since two labels share a line on a phone.
_WORDS = {
    "spam": SCENARIOS["spam"].words._replace(tp=fixed("spam blocked"), fn=fixed("spam let in")),
    "screening": pictures.PATIENTS,
    "fraud": SCENARIOS["fraud"].words._replace(tp=fixed("stopped"), fn=fixed("missed")),
}
# The counts that result from raising each metric as far as it will go.
PRECISE, THOROUGH, BALANCED = (counts_at(best_threshold(metric)) for metric in _CANDIDATES)


def spam() -> Step:
    replies = {
        "precision": (
            "Precision fits best.",
            f"No good email is lost. The price: {PRECISE.fn} spam emails get in.",
            "Blocking almost nothing can give perfect precision, so also set a minimum for recall.",
        ),
        "recall": (
            "Recall is costly here.",
            f"All the spam is blocked, but so are {THOROUGH.fp} good emails.",
            "Which metric watches those false alarms?",
        ),
        "f1": (
            "F1 is close.",
            f"But it counts a spam email and a lost job offer alike, and {BALANCED.fp} good emails are lost.",
            "Which metric watches only the costly mistake?",
        ),
    }
    story = "Spam takes a second to delete. A good email that is blocked could be a job offer."
    return _job("spam", "Which metric fits a spam filter?", story, replies, right="precision")


def screening() -> Step:
    replies = {
        "precision": (
            "Precision is costly here.",
            f"There are no false alarms, but {PRECISE.fn} cancers are missed.",
            "Which metric watches those misses?",
        ),
        "recall": (
            "Recall fits best.",
            f"Every cancer is found. The price: {THOROUGH.fp} false alarms.",
            "Flagging everyone gives perfect recall too, so also set a minimum for precision.",
        ),
        "f1": (
            "F1 is close.",
            f"But it counts an extra test and a missed cancer alike, and {BALANCED.fn} cancers are missed.",
            "Which metric watches only the costly mistake?",
        ),
    }
    story = "A false alarm means one more test. A miss means that a cancer is left to grow."
    return _job("screening", "Which metric fits cancer screening?", story, replies, right="recall")


def fraud() -> Step:
    replies = {
        "precision": (
            "Precision sees only half.",
            f"No honest payment is blocked, but {PRECISE.fn} of the {PRECISE.positives} frauds are missed.",
            "Which metric watches both mistakes?",
        ),
        "recall": (
            "Recall sees only half.",
            f"Every fraud is stopped, but so are {THOROUGH.fp} honest payments.",
            "Which metric watches both mistakes?",
        ),
        "f1": (
            "F1 fits best.",
            f"It watches both mistakes: here, {BALANCED.fn} misses and {BALANCED.fp} false alarms.",
            "F1 does not know what each mistake costs. If you know the costs, use them instead.",
        ),
    }
    story = "A missed fraud costs money. A blocked honest payment can cost a customer. Both mistakes hurt."
    return _job("fraud", "Which metric fits fraud detection?", story, replies, right="f1")._replace(onward="Sum it up")


def _job(scenario: str, question: str, story: str, replies: dict[str, tuple[str, str, str]], right: str) -> Step:
    """Each choice moves the line to where its metric is highest. A reply is a heading, then its paragraphs."""

    def picture(threshold: int) -> pictures.Picture:
        return pictures.by_score(threshold, pictures.metric_bars(threshold, *_CANDIDATES), _WORDS[scenario])

    hint = "The line will move to where your metric is highest."
    frames = {OPENING: Frame(question, (story, hint), picture(OUR_TEST), is_settled=False)}
    for metric, (heading, *paragraphs) in replies.items():
        frames[metric] = Frame(heading, tuple(paragraphs), picture(best_threshold(metric)), is_settled=metric == right)
    choices = tuple(Choice(metric, TERMS[metric].name, is_right=metric == right) for metric in replies)
    return Step(scenario, SCENARIOS[scenario].title, frames, choices, answer=right)


def summary() -> Step:
    heading = "Remember four questions."
    frames = {metric: Frame(heading, (), pictures.metric_in_matrix(metric)) for metric in HEADLINE}
    choices = tuple(Choice(metric, TERMS[metric].name) for metric in HEADLINE)
    opening = Frame(heading, (), pictures.matrix())
    return Step("summary", "Summary", {OPENING: opening, **frames}, choices, control="metrics")
