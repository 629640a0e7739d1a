"""Over many seeds: one right answer, true feedback and whole counts."""

import re
from fractions import Fraction

import pytest

from signal_noise.core.counts import Counts
from signal_noise.page.practice import rounds
from signal_noise.page.practice.challenges import CHALLENGES
from signal_noise.words.prose import plain
from tests.support import Visit, matrices, text_of

ROUNDS = [{question.topic: question for question in rounds.questions(seed)} for seed in range(300)]
# Round 42 as it was released. Links that teachers have handed out must keep giving the same questions.
PINNED = [
    (12, 2, 8, 478),
    (24, 5, 16, 755),
    (64, 40, 16, 880),
    (56, 90, 24, 830),
    (12, 5, 28, 455),
    (150, 392, 50, 9408),
    (65, 150, 35, 250),
    (24, 4, 56, 316),
    (16, 196, 4, 784),
    (75, 30, 25, 870),
]


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*\d|\d", text)]


def right_option(question):
    [label] = [option.label for option in question.options if option.mark.is_right]
    return label


def test_rounds_cover_every_topic_with_whole_counts():
    for questions in ROUNDS:
        assert questions.keys() == rounds.TOPICS.keys()
        assert all(type(count) is int and count >= 0 for q in questions.values() for count in q.counts)
        assert len({q.words for q in questions.values()}) == 8


def test_estimates_follow_from_the_story_alone():
    for questions in ROUNDS:
        for key in ("precision", "recall", "accuracy", "f1"):
            question = questions[key]
            n, positives, tp, fp, negatives = numbers(question.story)[:5]
            assert positives + negatives == n
            precision, recall = 100 * tp / (tp + fp), 100 * tp / positives
            values = {"precision": precision, "recall": recall, "accuracy": 100 * (tp + negatives - fp) / n}
            values |= {"f1": 2 / (1 / precision + 1 / recall), "the plain average": (precision + recall) / 2}
            values["the share that it gets wrong"] = 100 - values[key]
            shown = float(question.shown_answer.removesuffix("%"))
            assert abs(shown - values[key]) <= 0.5 + 1e-9
            for guess in range(101):
                is_right, diagnosis = question.mark(guess)
                assert is_right == (abs(guess - shown) <= 5)
                if off := re.match(r"That is (.*) points", diagnosis):
                    assert float(off[1]) == pytest.approx(abs(guess - shown))
                if named := re.match(r"That looks like ([^:.]*)", diagnosis):
                    assert abs(guess - values[named[1]]) <= 5 + 1e-9
            assert all(question.mark(round(slip.value)) == (False, slip.diagnosis) for slip in question.slips)
        rarity, hits, alarms = numbers(questions["base_rate"].story)
        assert questions["base_rate"].answer == pytest.approx(
            100 * rarity * hits / (rarity * hits + (100 - rarity) * alarms)
        )


def test_choices_follow_from_the_story_alone():
    for questions in ROUNDS:
        cell = questions["cells"]
        flagged, real = "does not flag" not in cell.story, cell.story.endswith(f" {cell.words.is_positive.one}.")
        assert right_option(cell) == f"{flagged == real} {'positive' if flagged else 'negative'}"

        move = questions["threshold"]
        _, _, tp, fp, _, changed, real = numbers(move.story)
        sign = 1 if "lowered" in move.title else -1
        precision_rises = Fraction(tp + sign * real, tp + fp + sign * changed) > Fraction(tp, tp + fp)
        ways = ("falls", "rises")
        assert right_option(move) == f"Recall {ways[sign > 0]}, precision {ways[precision_rises]}"

        *_, today, next_year = numbers(questions["prevalence"].story)
        assert right_option(questions["prevalence"]) == f"Precision {ways[next_year > today]}, recall stays"
        assert "Recall stays" in plain(questions["prevalence"].explanation)

        ratio, _, fn_a, fp_a, fn_b, fp_b = numbers(questions["cost"].story)
        assert right_option(questions["cost"]) == f"Model {'AB'[ratio * fn_a + fp_a > ratio * fn_b + fp_b]}"
        assert right_option(questions["goal"]).lower() == questions["goal"].metric


def test_a_class_link_keeps_its_round():
    visit = Visit("practice", "seed=7").press("answer:0:1").press("next").press("open:seed=42")
    assert (visit.fields["at"], visit.fields["answers"]) == ("0", "")
    assert [tuple(question.counts) for question in visit.turn.context["questions"]] == PINNED
    assert "damaged" in Visit("practice", "seed=4x").text


def test_a_fresh_visit_gets_a_fresh_round():
    assert len({Visit("practice").fields["seed"] for _ in range(5)}) > 1


def test_a_round_reveals_only_after_an_answer_and_ends_with_what_to_revisit():
    visit = Visit("practice", "seed=1")
    for at, question in enumerate(visit.turn.context["questions"]):
        assert 'class="reveal"' not in visit.html
        assert visit.press("next").fields["at"] == str(at)
        right = next((i for i, option in enumerate(question.options) if option.mark.is_right), "")
        guess = 100 if question.topic == "base_rate" else round(question.answer)
        visit.enter("guess", str(guess)).press(f"answer:{at}:{right}")
        assert plain(question.explanation).strip() in visit.text
        visit.press("next")
    assert "You got 9 of 10" in visit.text
    assert "Base rates" in visit.text


@pytest.mark.parametrize(
    ("key", "solution", "near_miss"),
    [
        ("idle", (0, 0, 1, 99), (0, 0, 1, 98)),
        ("wolf", (1, 20, 0, 0), (1, 19, 0, 0)),
        ("sure", (1, 0, 9, 0), (1, 0, 8, 0)),
        ("hollow", (9, 2, 0, 0), (9, 2, 0, 1)),
        ("padding", (1, 1, 1, 37), (1, 1, 1, 36)),
    ],
)
def test_challenges(key, solution, near_miss):
    challenge = CHALLENGES[key]
    for counts, solved in ((solution, True), (near_miss, False), (challenge.start, False), ((0, 0, 0, 0), False)):
        assert (challenge.lesson in attempt(key, counts).text) == solved
    assert all(len(challenge.met(counts)) == 2 for counts in matrices(0))


def attempt(key, counts):
    visit = Visit("practice").press(f"challenge:{key}")
    for cell, count in Counts(*counts)._asdict().items():
        visit.type(f"fool-{cell}", str(count))
    return visit.press("settle")


def test_only_a_finished_entry_is_judged():
    visit = attempt("sure", (40, 0, 10, 40)).type("fool-tp", "1")
    assert "Both goals are met" in visit.text
    assert "0 of 5 solved" in visit.enter("fool-tp", "10", "100").text


@pytest.mark.parametrize(
    ("key", "counts", "shown"),
    [
        ("padding", (20, 20, 20, 734), "Accuracy 94.96%"),
        ("padding", (2001, 2000, 2001, 10**6), "Precision 50.01%"),
        ("wolf", (100, 1901, 0, 0), "Precision 4.998%"),
    ],
)
def test_no_value_is_rounded_to_its_goal(key, counts, shown):
    assert shown in text_of(attempt(key, counts).html.replace("<svg", " <svg"))
