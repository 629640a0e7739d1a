"""The settings that questions take place in."""

from typing import NamedTuple

from ...words.prose import Phrase, noun
from ...words.scenarios import SCENARIOS
from ...words.vocabulary import Vocabulary


class Story(NamedTuple):
    """`costly_miss` and `costly_alarm` each give a goal under which that mistake is the one to avoid."""

    scene: str
    words: Vocabulary
    is_negative: Phrase
    costly_miss: str
    costly_alarm: str


def _words(case: str, model: str, one: str, many: str, thing: str) -> Vocabulary:
    return Vocabulary(
        noun(case), model, is_positive=Phrase(one, many), tp=noun(thing, "found"), fn=noun(thing, "missed")
    )


STORIES = (
    Story(
        "A clinic screens people for cancer.",
        SCENARIOS["screening"].words,
        Phrase("is healthy", "are healthy"),
        "Anyone flagged just gets a second, harmless test. A cancer that is missed keeps growing.",
        "Anyone flagged goes straight to risky surgery. Anyone cleared is checked again in a few weeks anyway.",
    ),
    Story(
        "A filter sorts an office’s email.",
        SCENARIOS["spam"].words,
        Phrase("is genuine", "are genuine"),
        "Flagged mail only gets a warning banner. One unmarked scam could empty the company’s account.",
        "Flagged mail is deleted unseen, and may be a customer’s order. Spam that gets through does little harm.",
    ),
    Story(
        "A bank checks payments for fraud.",
        SCENARIOS["fraud"].words,
        Phrase("is honest", "are honest"),
        "A flag only sends the customer a message. Each fraud that gets through costs thousands.",
        "A flag freezes the customer’s account for a week. The frauds are tiny, and insured.",
    ),
    Story(
        "A forum checks posts for abuse.",
        _words("post", "the moderator bot", "is abusive", "are abusive", "abusive post"),
        Phrase("is harmless", "are harmless"),
        "A flag only sends the post to a person for a quick look. The readers are children.",
        "A flag bans the author for ever. Readers can report any post that is missed.",
    ),
    Story(
        "A search tool searches documents for a law firm.",
        _words("document", "the tool", "is relevant", "are relevant", "relevant document"),
        Phrase("is irrelevant", "are irrelevant"),
        "The court demands every relevant document. Checking an extra one takes seconds.",
        "The lawyer needs just a few good examples, and has no time for irrelevant ones.",
    ),
    Story(
        "A camera inspects parts in a factory.",
        _words("part", "the camera", "is faulty", "are faulty", "fault"),
        Phrase("is good", "are good"),
        "The parts go into brakes. A flagged one is simply inspected again by hand.",
        "Every flag stops the whole line for an hour. A later check finds any fault that gets past.",
    ),
    Story(
        "An airport scans bags.",
        _words("bag", "the scanner", "holds a banned item", "hold a banned item", "banned item"),
        Phrase("is harmless", "are harmless"),
        "Opening a flagged bag takes a minute. A weapon on board could cost lives.",
        "Every flag closes the lane for half an hour, and this scanner only looks for large bottles of shampoo.",
    ),
    Story(
        "A wildlife survey sorts photos from forest cameras.",
        _words("photo", "the model", "shows a lynx", "show a lynx", "lynx photo"),
        Phrase("shows no lynx", "show no lynx"),
        "Every lynx photo matters, and those not flagged are deleted. Volunteers are glad to check the flagged ones.",
        "Each flag sends someone on a two-day walk. The same lynx will pass the camera many more times.",
    ),
)
