"""The steps that each bring one idea, from the accuracy trap to F1."""

from statistics import mean

from ...words.prose import mark, strong
from . import pictures
from .people import EVERYONE, NOBODY, OUR_TEST, THRESHOLDS, counts_at
from .pictures import Bar, metric_bars, share
from .step import ANSWER, OPENING, Definition, Frame, Step, guess

USELESS, TEST, CHEAT = map(counts_at, (NOBODY, OUR_TEST, EVERYONE))


def people() -> Step:
    frame = Frame(
        f"Here are {TEST.n} people, and {TEST.positives} of them are ill.",
        (
            "They do not know it yet, so we need a test to find them. How can you tell whether a test is any good?",
            "Find out in about four minutes.",
        ),
        pictures.crowd(),
    )
    return Step("people", "The problem", {OPENING: frame}, onward="Try a test")


def accuracy() -> Step:
    c = USELESS
    question = Frame(
        f"This test is right {share(c.accuracy)} of the time.",
        (f"Take a guess: how many of the {c.positives} ill people does it find?",),
        pictures.crowd(),
    )
    answer = Frame(
        "It finds nobody. It always says no.",
        ("When illness is rare, “no” is nearly always right, and useless.",),
        pictures.all_cleared(),
        Definition("accuracy", f"{c.correct} right", f"{c.n} people", c.accuracy),
    )
    replies = {
        "Nearly all": f"That is how {share(c.accuracy)} sounds.",
        "About half": "You were right to doubt it.",
        "None": "You saw the trap.",
    }
    return guess("accuracy", "Accuracy", question, answer, replies, right="None")


def real_test() -> Step:
    c = TEST
    question = Frame(
        "Now a real test. It finds most of the ill people.",
        (
            f"A solid dot is {strong('flagged')}: the test said yes.",
            "Take a guess: is it more accurate than the useless test?",
        ),
        pictures.flagged(),
    )
    answer = Frame(
        "The useful test is less accurate.",
        (
            f"It is right for {c.correct} of the {c.n} people: {share(c.accuracy)}, "
            f"against the useless test’s {share(USELESS.accuracy)}.",
            "Accuracy counts all mistakes alike. We need to look closer.",
        ),
        pictures.mistakes(),
    )
    replies = {"More": "It feels as if it must be more.", "The same": "Close.", "Less": "Yes."}
    return guess("test", "A real test", question, answer, replies, right="Less")._replace(onward="Sort them")


def matrix() -> Step:
    frame = Frame(
        "Everyone is in one of four groups.",
        (
            f"Two groups are mistakes. A {mark('fp', 'false alarm')} frightens someone healthy. "
            f"A {mark('fn', 'miss')} sends someone ill home.",
            f"This table is the {strong('confusion matrix')}. Every metric here comes from its four counts.",
        ),
        pictures.matrix(),
    )
    return Step("matrix", "Four groups", {OPENING: frame})


def recall() -> Step:
    c = TEST
    question = Frame(
        "Suppose that you are ill.", ("Take a guess: what is the chance that the test finds you?",), pictures.matrix()
    )
    answer = Frame(
        f"The test finds {c.tp} of the {c.positives} ill people.",
        ("If you are ill, only the left column matters.",),
        pictures.metric_in_matrix("recall"),
        Definition("recall", f"{c.tp} found", f"{c.positives} ill", c.recall),
    )
    replies = {
        share(c.accuracy): f"{share(c.accuracy)} counts the healthy people too.",
        share(c.recall): "Yes.",
        share(c.precision): f"{share(c.precision)} comes from the top row.",
    }
    return guess("recall", "Recall", question, answer, replies, right=share(c.recall))


def precision() -> Step:
    c = TEST
    question = Frame(
        "Now turn it around. The test says yes to you.",
        (
            f"It is {share(c.accuracy)} accurate, and it finds {share(c.recall)} of ill people.",
            "Take a guess: what is the chance that you are ill?",
        ),
        pictures.matrix(),
    )
    answer = Frame(
        f"Only {c.tp} of the {c.flagged} flagged people are ill.",
        ("You are in the top row, where most people are healthy.",),
        pictures.metric_in_matrix("precision"),
        Definition("precision", f"{c.tp} ill", f"{c.flagged} flagged", c.precision),
    )
    replies = {
        share(c.accuracy): f"{share(c.accuracy)} counts everyone.",
        share(c.recall): f"A common mistake: {share(c.recall)} is recall.",
        share(c.precision): "Yes.",
    }
    return guess("precision", "Precision", question, answer, replies, right=share(c.precision))


def threshold() -> Step:
    frames = {OPENING if at == OUR_TEST else str(at): _line_at(at) for at in THRESHOLDS}
    frames[ANSWER] = Frame(
        "No place for the line is perfect.",
        (
            "Some ill and healthy people have the same score. Move left, and you get more false alarms. "
            "Move right, and you miss more.",
            "You must choose which mistake to make.",
        ),
        pictures.overlap(),
    )
    return Step("threshold", "The threshold", frames, control="slider", answer=ANSWER)


def _line_at(at: int) -> Frame:
    c = counts_at(at)
    if at == OUR_TEST:
        reply = "Can you find a place with no mistakes?"
    elif not c.cleared:
        reply = "Everyone is flagged. Recall is perfect, but the test tells you nothing."
    elif not c.flagged:
        reply = "Nobody is flagged. This is the useless test again."
    elif not c.fn:
        reply = f"Nobody is missed, but {c.fp} healthy people get a false alarm."
    elif not c.fp:
        reply = f"There are no false alarms, but {c.fn} ill people are missed."
    elif at < OUR_TEST:
        reply = "Fewer people are missed, but there are more false alarms."
    else:
        reply = "There are fewer false alarms, but more people are missed."
    explanation = (
        f"The test gives each person a score. It flags those to the right of a line: the {strong('threshold')}."
    )
    picture = pictures.by_score(at, metric_bars(at, "precision", "recall"))
    return Frame("Move the line.", (explanation, reply), picture, is_settled=False)


def f1() -> Step:
    c = CHEAT
    halves = metric_bars(EVERYONE, "precision", "recall")
    average = Bar("average", "Average", mean((c.precision, c.recall)))
    question = Frame(
        "This test cheats. It flags everyone.",
        (
            f"Its recall is {share(c.recall)}, and its precision is {share(c.precision)}. "
            f"{strong('F1')} joins the two into one number.",
            "Take a guess: what is its F1?",
        ),
        pictures.by_score(EVERYONE, halves),
    )
    answer = Frame(
        "F1 stays near the lower number.",
        (f"The cheat gets {share(c.f1)}. Our real test gets {share(TEST.f1)}.",),
        pictures.by_score(EVERYONE, [*halves, average, *metric_bars(EVERYONE, "f1")]),
        Definition("f1", formula="2 × precision × recall / (precision + recall)"),
    )
    replies = {
        share(c.recall): "That would reward the cheat.",
        share(average.value): "That is the plain average, which is too kind.",
        share(c.f1): "Yes.",
    }
    return guess("f1", "F1", question, answer, replies, right=share(c.f1))._replace(onward="Your turn")
