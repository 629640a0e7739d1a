"""Over many seeds: one right answer, true feedback and whole counts."""

import re
from fractions import Fraction

import pytest

from signal_noise.core.counts import Counts
from signal_noise.page.practice import rounds
from signal_noise.page.practice.challenges import CHALLENGES
from signal_noise.words.prose import plain
from tests.support import matrices, play, text_of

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
            for guess in range(101):
                is_right, diagnosis = question.mark(guess)
                assert is_right == (abs(guess - values[key]) <= 5 + 1e-9)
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
    turn, _ = play("practice", {"at": "3", "answers": "0 1 2"}, "open:seed=42")
    assert (turn.fields["at"], turn.fields["answers"]) == ("0", "")
    assert [tuple(question.counts) for question in turn.context["questions"]] == PINNED
    assert "damaged" in play("practice", {}, "open:seed=4x")[1]


def test_a_round_reveals_only_after_an_answer_and_ends_with_what_to_revisit():
    turn, html = play("practice")
    for at, question in enumerate(turn.context["questions"]):
        assert 'class="reveal"' not in html
        assert play("practice", turn.fields, "next")[0].fields["at"] == str(at)
        right = next((i for i, option in enumerate(question.options) if option.mark.is_right), "")
        guess = 100 if question.topic == "base_rate" else round(question.answer)
        turn, html = play("practice", turn.fields | {"guess": str(guess)}, f"answer:{at}:{right}")
        assert plain(question.explanation).strip() in text_of(html)
        turn, html = play("practice", turn.fields, "next")
    assert "You got 9 of 10" in html
    assert "Base rates" in html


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
        fields = {f"fool-{cell}": str(count) for cell, count in Counts(*counts)._asdict().items()}
        assert (challenge.lesson in text_of(play("practice", fields | {"challenge": key})[1])) == solved
    assert all(len(challenge.met(counts)) == 2 for counts in matrices(0))


def test_an_unfinished_round_can_be_gone_back_to():
    turn, _ = play("practice", {"seed": "42", "at": "1", "answers": " 2"}, "new-round")
    assert turn.fields["answers"] == ""
    assert {"seed": "42", "at": "1", "answers": " 2"}.items() <= play("practice", turn.fields, "go-back")[
        0
    ].fields.items()
