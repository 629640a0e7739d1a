"""The settings that questions take place in."""

from typing import NamedTuple

from ...words.prose import Phrase, noun
from ...words.scenarios import SCENARIOS
from ...words.vocabulary import Vocabulary


class Story(NamedTuple):
    """`dear_miss` and `dear_alarm` each give a goal under which that mistake is the one to avoid."""

    scene: str
    words: Vocabulary
    is_negative: Phrase
    dear_miss: str
    dear_alarm: str


def _words(case: str, model: str, one: str, many: str, thing: str) -> Vocabulary:
    return Vocabulary(
        noun(case), model, is_positive=Phrase(one, many), tp=noun(thing, "caught"), fn=noun(thing, "missed")
    )


STORIES = (
    Story(
        "A clinic screens people for cancer.",
        SCENARIOS["screening"].words,
        Phrase("is healthy", "are healthy"),
        "Anyone flagged just gets a second, harmless test. A cancer that is overlooked keeps growing.",
        "Anyone flagged goes straight to risky surgery. Anyone cleared is checked again in a few weeks anyway.",
    ),
    Story(
        "A filter sorts an office’s email.",
        SCENARIOS["spam"].words,
        Phrase("is genuine", "are genuine"),
        "Flagged mail only gets a warning banner. One unmarked scam could empty the firm’s account.",
        "Flagged mail is deleted unseen, and may be a customer’s order. Junk that gets through is a small nuisance.",
    ),
    Story(
        "A bank checks payments for fraud.",
        SCENARIOS["fraud"].words,
        Phrase("is honest", "are honest"),
        "A flag only sends the customer a text. Each fraud that gets through costs thousands.",
        "A flag freezes the customer’s account for a week. The frauds are tiny, and insured.",
    ),
    Story(
        "A forum checks posts for abuse.",
        _words("post", "the moderator bot", "is abusive", "are abusive", "abusive post"),
        Phrase("is harmless", "are harmless"),
        "A flag only sends the post to a person for a quick look. The readers are children.",
        "A flag bans the author for good, with no appeal. Readers can report whatever slips through.",
    ),
    Story(
        "A search tool sifts documents for a law firm.",
        _words("document", "the tool", "is relevant", "are relevant", "relevant document"),
        Phrase("is irrelevant", "are irrelevant"),
        "The court demands every relevant document. Skimming an extra one takes seconds.",
        "The lawyer needs just a few good examples, and has no time for irrelevant ones.",
    ),
    Story(
        "A camera inspects parts in a factory.",
        _words("part", "the camera", "is faulty", "are faulty", "fault"),
        Phrase("is sound", "are sound"),
        "The parts go into brakes. A flagged one is simply inspected again by hand.",
        "Every flag stops the whole line for an hour. A later check finds any fault that gets past.",
    ),
    Story(
        "An airport scans bags.",
        _words("bag", "the scanner", "holds a banned item", "hold a banned item", "banned item"),
        Phrase("is harmless", "are harmless"),
        "Opening a flagged bag takes a minute. A weapon on board could cost lives.",
        "Every flag closes the lane for half an hour, and this scanner only looks for oversized shampoo.",
    ),
    Story(
        "A wildlife survey sorts photos from forest cameras.",
        _words("photo", "the model", "shows a lynx", "show a lynx", "lynx photo"),
        Phrase("shows no lynx", "show no lynx"),
        "Every sighting is precious, and unflagged photos are erased. Volunteers gladly check the flagged ones.",
        "Each flag sends a ranger on a two-day hike. The same lynx will pass the camera many more times.",
    ),
)
