"""Start here: its numbers against scikit-learn, and the rules that keep it short and true."""

import re
from itertools import combinations
from math import dist
from pathlib import Path

import pytest
from sklearn import metrics

from signal_noise.page.start import lesson
from signal_noise.page.start.arrangements import BY_SCORE, HEIGHT, SEATS, WIDTH, axis
from signal_noise.page.start.people import PEOPLE, THRESHOLDS
from signal_noise.words.glossary import TERMS
from signal_noise.words.prose import plain
from tools.digest import ROOT

STEPS = {step.key: step for step in lesson.STEPS}
TRUTH = [person.is_ill for person in PEOPLE]
ORACLES = {"precision": metrics.precision_score, "recall": metrics.recall_score, "f1": metrics.f1_score}
every_slide = pytest.mark.parametrize("slide", lesson.SLIDES, ids=lambda slide: f"{slide.step.key}-{slide.pick}")


def flags(threshold):
    return [person.score >= threshold for person in PEOPLE]


def words(frame):
    parts = [frame.heading, *map(plain, frame.paragraphs)]
    if definition := frame.definition:
        term = TERMS[definition.metric]
        parts += [term.name, term.question, definition.part, definition.whole, definition.formula]
    return " ".join(parts)


def test_links_to_steps_stay_the_same():
    keys = "people accuracy test matrix recall precision threshold f1 spam screening fraud summary"
    assert list(STEPS) == keys.split()


@every_slide
def test_a_picture_counts_the_dots_that_it_shows(slide):
    picture = slide.frame.picture
    predicted = flags(picture.threshold)
    cells = dict(zip(("tn", "fp", "fn", "tp"), metrics.confusion_matrix(TRUTH, predicted).ravel()))
    for label in picture.labels:
        if cell := cells.keys() & label.style.split():
            assert label.cases == cells[cell.pop()]
    for bar in picture.bars:
        if bar.key in ORACLES and bar.value is not None:
            assert bar.value == pytest.approx(ORACLES[bar.key](TRUTH, predicted))
    assert len(picture.description.split()) > 10


@every_slide
def test_a_slide_is_short(slide):
    assert len(re.findall(r"\S*\w\S*", words(slide.frame))) <= 45


@pytest.mark.parametrize(
    ("key", "right", "said"),
    [
        ("accuracy", "None", "190 right 200 people"),
        ("test", "Less", "186 of the 200 people: 93%, against the useless test’s 95%"),
        ("recall", "80%", "finds 8 of the 10 ill people"),
        ("precision", "40%", "8 of the 20 flagged people are ill"),
        ("f1", "9.5%", "The cheat gets 9.5%. Our real test gets 53.3%"),
        ("spam", "Precision", "No good email is lost. The price: 6 spam emails"),
        ("screening", "Recall", "Every cancer is found. The price: 40 false alarms"),
        ("fraud", "F1", "4 misses and 4 false alarms"),
    ],
)
def test_each_guess_has_one_right_answer(key, right, said):
    step = STEPS[key]
    assert [choice.label for choice in step.choices if choice.is_right] == [right]
    assert said in words(step.frames[step.answer])
    assert len({words(step.frames[choice.pick]) for choice in step.choices}) == 3


@pytest.mark.parametrize("metric", ORACLES)
def test_choosing_a_metric_moves_the_line_to_where_it_is_highest(metric):
    def score(threshold):
        return ORACLES[metric](TRUTH, flags(threshold), zero_division=0)

    assert score(STEPS["spam"].frames[metric].picture.threshold) == max(map(score, THRESHOLDS))


def test_no_place_for_the_line_is_perfect():
    assert all(flags(threshold) != TRUTH for threshold in THRESHOLDS)


def test_the_flagged_dots_are_those_right_of_the_line():
    for threshold in THRESHOLDS:
        assert [x > axis(threshold) for x, _ in SEATS[BY_SCORE]] == flags(threshold)


@pytest.mark.parametrize("arrangement", SEATS)
def test_dots_stay_on_the_stage_and_apart(arrangement):
    seats = SEATS[arrangement]
    assert len(seats) == 200
    assert all(10 < x < WIDTH - 10 and 10 < y < HEIGHT - 10 for x, y in seats)
    assert min(dist(*pair) for pair in combinations(seats, 2)) > 28


def test_no_figure_is_typed_into_a_sentence():
    sources = [*Path(lesson.__file__).parent.glob("*.py"), *ROOT.glob("templates/start*/*.html")]
    for source in sources:
        text = re.sub(r'(?s)""".*?"""', "", source.read_text("utf-8"))
        assert not re.search(r"\d (people|ill|healthy|false|miss|found)|\d%[ .,]", text), source


def test_the_lesson_is_light():
    assert len(lesson.render().encode()) < 70_000
