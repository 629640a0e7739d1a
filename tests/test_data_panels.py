"""The panels of Your data, without a browser. Where the command can answer the same question, the two must agree."""

import csv
import io
import json
import random
from xml.etree import ElementTree

import pandas as pd
import pytest

from signal_noise.page.data import questions, samples
from signal_noise.page.data.fields import PANELS
from tests.support import Visit, play, shelve, text_of, to_nine_digits

PAYMENTS = samples.content("payments")
FRAME = pd.read_csv(io.BytesIO(PAYMENTS))
AS_IN_THE_SAMPLE = ("--score=score_new", "--positive=fraud")


def payments(panel="result"):
    return Visit("data", f"sample=payments&panel={panel}")


def loaded(text, panel="result"):
    return Visit("data").load(text.encode()).press(f"show:{panel}")


def saved_by(visit, action):
    return visit.press(action).turn.effect["save"]


def add_truths(visit, text):
    visit.turn, visit.html = play("data", visit.fields, "load:truth", files=[shelve("truths.csv", text.encode())])
    return visit


def test_a_clear_file_opens_on_its_result_with_the_ranking():
    visit = loaded("truth,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n", "groups").load(b"truth,score\n1,0.9\n0,0.95\n0,0.1\n")
    assert visit.turn.context["panel"] == "result"
    assert "Over all thresholds ROC AUC" in visit.text


def test_reading_says_what_each_row_counts_as():
    visit = loaded("truth,score\n1,0.9\n0,0.6\n,0.5\n1,0.4\n0,0.1\n1,0.8\n", "reading")
    preview = visit.turn.context["preview"]
    assert preview.outcomes.items() >= {2: "tp", 3: "fp", 5: "fn", 6: "tn"}.items()
    assert (preview.rows[4], 4 in preview.outcomes) == (["", "0.5"], False)
    for decision in visit.turn.context["result"].meaning:
        assert decision.sentence in visit.text
        assert f'name="{decision.what}"' in visit.html


def test_a_class_can_be_picked_where_a_panel_needs_one():
    visit = Visit("data", "sample=digits&panel=probabilities")
    assert visit.turn.context["classes"] == list("0123456789")
    assert visit.enter("positive", "8").turn.context["drawings"].keys() == {"calibration", "decision-curve"}


def test_a_move_under_weights_is_told_in_rounded_counts():
    visit = loaded("truth,score,w\n1,0.9,1\n1,0.4,1.23456\n0,0.1,2\n0,0.6,1\n", "threshold").enter("weight", "w")
    assert "That move: 1.2 more" in visit.enter("cut", "0.3").text


def test_a_columns_menu_moves_a_role_in_one_step():
    visit = payments("reading").enter("role:score_old", "unused>score")
    assert visit.turn.context["preview"].roles.items() >= {"score_new": "unused", "score_old": "score"}.items()
    assert visit.press("undo").turn.context["preview"].roles["score_new"] == "score"
    assert not visit.turn.history.past


@pytest.mark.parametrize(
    ("field", "value", "option"),
    [
        ("weight", "amount", "--weight=amount"),
        ("cluster", "amount", "--cluster=amount"),
        ("id", "id", "--id=id"),
        ("score_is", "measure", "--score-is=measure"),
        ("labels", "exact", "--labels=exact"),
        ("decimal", ".", "--decimal=."),
        ("prevalence", "1%", "--prevalence=1%"),
        ("cost", "7", "--cost-ratio=7"),
        ("beta", "2", "--beta=2"),
        ("terms", "clinical", "--terms=clinical"),
        ("require", "recall>=50%", "--require=recall>=50%"),
        ("new_where", "region=North", "--where=region=North"),
        ("new_ignore", "0.0001", "--ignore=0.0001"),
    ],
)
def test_each_control_does_what_its_option_does(as_json, saved, field, value, option):
    visit = payments("reading").press("choose:unfolded:reading")
    assert f'name="{field}"' in visit.html + visit.press("show:result").html
    visit.enter(field, value).press(f"add:{field[4:]}" if field.startswith("new_") else "settle")
    expected = as_json("evaluate", saved(PAYMENTS, "payments.csv"), *AS_IN_THE_SAMPLE, option)
    assert json.loads(saved_by(visit, "json")) == to_nine_digits(expected)
    for panel in PANELS:
        assert not visit.press(f"show:{panel}").turn.errors


def test_each_choice_shows_the_result_that_it_gives():
    visit = Visit("data").load(PAYMENTS).press("show:groups")
    assert visit.turn.context["panel"] == "reading"
    while visit.turn.context["problem"]:
        choice = visit.turn.context["question"].choices[0]
        visit.press(choice.action)
        assert choice.result.headline == visit.turn.context["result"].headline if choice.result else choice.next
    assert visit.turn.context["panel"] == "groups"


def test_a_large_files_choices_are_tried_on_a_sample_that_is_called_one(monkeypatch):
    monkeypatch.setattr(questions, "MOST_ROWS", 200)
    visit = loaded("truth,pred\n" + "cat,cat\ndog,cat\n" * 2000)
    question = visit.turn.context["question"]
    assert 100 < question.sampled < 400
    assert all(choice.result.n == question.sampled and choice.result.counts.positives for choice in question.choices)
    assert f"{question.sampled} rows drawn at random" in visit.text


def test_reversed_scores_are_a_result_with_the_other_readings_beside_it():
    visit = loaded("anaemic,level\n1,98\n1,120\n0,118\n0,140\n1,101\n0,133\n")
    assert visit.turn.context["result"].metrics["roc_auc"].value == pytest.approx(1 / 9)
    offered = visit.turn.context["other_readings"].choices
    assert [choice.result.metrics["roc_auc"].value for choice in offered] == pytest.approx([8 / 9] * 2)
    assert not visit.press(offered[0].action).turn.context["other_readings"]


def test_predictions_alone_are_offered_a_second_file_before_any_column():
    text = loaded("id,score\na,0.9\nb,0.8\nc,0.2\nd,0.1\n").text
    assert text.count("Add a second file") == 1
    assert text.index("Add a second file") < text.index("Read it this way")


def test_a_second_file_is_joined_by_id_and_can_be_taken_away():
    visit = loaded("id,score\na,0.9\nb,0.8\nc,0.2\nd,0.1\n")
    add_truths(visit, "id,truth,note\nd,0,w\nc,1,x\nb,0,y\na,1,z\ne,1,v\n")
    assert (visit.turn.context["result"].counts, visit.turn.context["result"].skipped) == ((1, 1, 1, 1), 1)
    assert visit.press("show:mistakes").turn.context["cells"] == {3: ["b", "0.8", "0", "y"], 4: ["c", "0.2", "1", "x"]}
    assert "“a.csv” is still shown" in add_truths(visit, "%PDF").turn.alert
    assert visit.press("drop-truths").turn.context["problem"]
    assert visit.press("undo").turn.context["result"].counts == (1, 1, 1, 1)


def test_a_prevalence_governs_the_bar_and_the_rules(as_json, saved):
    visit = payments("threshold").enter("prevalence", "1%").enter("min_precision", "60%")
    options = (*AS_IN_THE_SAMPLE, "--prevalence=1%", "--min-precision=60%")
    expected = as_json("threshold", saved(PAYMENTS, "payments.csv"), *options)
    flagged = FRAME.score_new >= float(visit.fields["cut"])
    assert (flagged == (FRAME.score_new >= expected["threshold"])).all()
    recall, false_alarms = (flagged[FRAME.actual == label].mean() for label in ("fraud", "genuine"))
    precision = 0.01 * recall / (0.01 * recall + 0.99 * false_alarms)
    assert f"Precision {precision:.1%}where 1% are positive" in visit.text
    assert f"Precision{precision:.1%}" in visit.press("show:result").text.partition("Where 1% are positive")[2]


def test_the_scan_waits_for_its_panel_and_finds_the_weak_spot():
    visit = payments()
    assert "Where does it fail?" not in saved_by(visit, "report")
    by_phone = FRAME[(FRAME.channel == "phone") & (FRAME.actual == "fraud")]
    counts = f"{(by_phone.score_new >= 0.5).sum()} of the {len(by_phone)}"
    assert counts in visit.press("show:groups").text
    assert visit.turn.context["drawings"]["recall"].marks[1].label == "phone"
    assert counts in text_of(saved_by(visit.press("show:result"), "report"))


def test_any_column_can_be_chosen_but_rows_stay_out_of_the_report():
    visit = payments("groups").enter("by", "id")
    assert "20 weakest of 3,000 groups" in visit.text
    assert "Recall by id" not in saved_by(visit, "report")
    assert "Recall by region" in saved_by(visit.press("choose:by:region"), "report")


def test_a_requirement_is_checked_in_the_chosen_groups():
    visit = payments().enter("require", "recall>=50%")
    assert visit.turn.context["result"].holds
    [verdict] = visit.press("show:groups").press("choose:by:channel").turn.context["grouped"].requirements
    assert [failure.group for failure in verdict.failures] == ["phone"]


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({}, ()),
        ({"cut": "0.3", "cut:score_old": "0.2"}, ("--threshold=0.3", "--threshold=0.2")),
        ({"cut:score_old": "0.2"}, ("--threshold=0.5", "--threshold=0.2")),
        ({"lower:score_old": "yes"}, ("--lower=score_old",)),
        ({"rule": "min_recall", "metric": "specificity"}, ("--min-recall=90%", "--metric=specificity")),
        ({"prevalence": "1%"}, ("--prevalence=1%",)),
    ],
)
def test_the_comparison_is_the_commands(as_json, saved, fields, options):
    visit = payments("compare")
    for name, value in fields.items():
        visit.enter(name, value)
    expected = as_json("compare", saved(PAYMENTS, "payments.csv"), *AS_IN_THE_SAMPLE, "--score=score_old", *options)
    assert json.loads(saved_by(visit, "comparison-json"))["differences"] == to_nine_digits(expected["differences"])
    assert "Is one model better?" in saved_by(visit, "report")


def test_a_question_in_compare_is_answered_there_and_changes_nothing_else():
    rng = random.Random(0)
    rows = [f"{n % 2},{0.3 * (n % 2) + 0.7 * rng.random():.3f},{rng.random() if n else -999:.3f}" for n in range(60)]
    visit = loaded("\n".join(["truth,score_a,score_b", *rows])).press("answer:score=score_a").press("show:compare")
    leave_out = visit.press("choose:rivals:score_b").turn.context["question"].choices[0]
    assert leave_out.result.n == 59
    assert visit.press(leave_out.action).turn.context["compared"].comparison.n == 59
    assert visit.turn.context["result"].n == 60
    assert visit.press("forget-compare").turn.context["question"]


def test_every_mistake_is_downloaded_with_its_own_cells_as_text():
    lines = ["split,truth,pred,note", *(f"{'test' if n % 3 else 'x'},{n % 2},{n // 2 % 2},=A{n}" for n in range(900))]
    visit = loaded("\n".join(lines)).enter("new_where", "split=test").press("add:where").press("show:mistakes")
    _, *rows = csv.reader(io.StringIO(saved_by(visit, "mistakes")))
    wrong = {(str(n + 2), f"'=A{n}") for n in range(900) if n % 3 and n % 2 != n // 2 % 2}
    assert {(row[0], row[-1]) for row in rows} == wrong
    assert "=A1" in visit.text
    assert "=A1" not in saved_by(visit, "report")


@pytest.mark.parametrize("sample", samples.SAMPLES)
def test_every_figure_that_is_offered_can_be_saved(sample):
    visit, offered = Visit("data", f"sample={sample}&cost=5&terms=clinical"), 0
    for panel in PANELS:
        buttons = visit.press(f"show:{panel}").html.split('data-action="svg:')[1:]
        assert len(buttons) >= visit.html.count('<figure class="chart"') + visit.html.count('<table class="forest')
        for name in (button.partition('"')[0] for button in buttons):
            svg = saved_by(visit, f"svg:{name}")
            assert ElementTree.fromstring(svg).tag.endswith("svg")
            assert "Recall" not in svg
            offered += 1
    assert offered


def test_clinical_terms_reach_every_panel():
    visit = payments().enter("terms", "clinical")
    for panel in PANELS[2:]:
        assert "Sensitivity" in visit.press(f"show:{panel}").text
        assert "Recall" not in visit.text
    assert "Recall" in Visit("learn").text
