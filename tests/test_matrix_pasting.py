"""Pasting a matrix into Learn."""

from signal_noise.sources.matrix import block
from tests.support import CASES, Visit

CARET = (CASES / "matrix-caret.txt").read_text()


def pasted(text):
    return Visit("learn").press("paste").enter("pasted", text)


def counts(visit):
    return visit.turn.context["board"].counts


def test_bare_numbers_wait_for_a_choice_which_can_be_undone():
    visit = pasted("[[1532, 21], [9, 38]]")
    assert visit.fields["tp"] == "96"
    assert "scikit-learn: rows are the truth, negatives first" in visit.text
    assert "Precision 64.4%, recall 80.9%" in visit.text
    assert counts(visit.press("read-as:actual:second")) == (38, 21, 9, 1532)
    assert visit.press("undo").fields["tp"] == "96"


def test_a_named_matrix_is_taken_at_once_and_the_other_readings_stay_on_offer():
    visit = pasted(CARET)
    assert (counts(visit), visit.fields["positive"]) == ((38, 21, 9, 532), "yes")
    assert {reading.choice: reading.scores for reading in visit.turn.context["readings"]} == {
        "predicted:yes": "Precision 64.4%, recall 80.9%",
        "predicted:no": "Precision 98.3%, recall 96.2%",
        "actual:yes": "Precision 80.9%, recall 64.4%",
        "actual:no": "Precision 96.2%, recall 98.3%",
    }
    assert counts(visit.press("read-as:actual:no")) == (532, 21, 9, 38)


def test_a_reading_is_pressed_only_while_its_counts_are_shown():
    visit = pasted("[[1532, 21], [9, 38]]").press("read-as:actual:second")
    assert visit.enter("tn", "1532").turn.context["current_reading"].choice == "actual:second"
    for name, text in (("tp", "5"), ("tp", "five"), ("given", "rates")):
        assert visit.enter(name, text).turn.context["current_reading"] is None
        assert visit.press("read-as:actual:second").turn.context["current_reading"].choice == "actual:second"
    assert visit.press("scenario:spam").turn.context["current_reading"] is None
    assert visit.press("undo").turn.context["current_reading"].choice == "actual:second"


def test_a_class_may_be_named_real():
    visit = pasted("Predicted  Fake  Real\nActual\nFake  38  9\nReal  21  532")
    assert "Which class is positive?" in visit.text
    assert counts(visit.press("read-as:actual:Real")) == (532, 9, 21, 38)


def test_one_class_of_many():
    visit = pasted("5 1 0\n2 7 1\n0 0 9").press("read-as:actual:")
    assert "across 3 classes" in visit.text
    assert counts(visit.press("read-as:actual:2")) == (7, 1, 3, 14)
    assert "across 3 classes" in visit.text


def test_a_choice_that_the_text_does_not_offer_changes_nothing():
    visit = pasted(CARET)
    for choice in ("actual:cat", "actual:", "sideways:yes", ""):
        assert counts(visit.press(f"read-as:{choice}")) == (38, 21, 9, 532)
        assert not visit.turn.errors


def test_a_detector_gives_precision_and_recall_and_leaves_the_four_counts_alone():
    visit = pasted("\tActual car\tActual background\nPredicted car\t40\t9\nPredicted background\t10\t0")
    assert "Precision 81.6%, recall 80.0%" in visit.text
    assert visit.fields["tp"] == "96"


def test_a_text_is_read_once_whether_it_is_good_or_bad(monkeypatch):
    texts, read = [], block.read
    monkeypatch.setattr(block, "read", lambda text: texts.append(text) or read(text))
    pasted("7 1\n2 9").enter("tp", "1", "12")
    visit = pasted("7 1 2").enter("tp", "1", "12")
    assert texts == ["7 1\n2 9", "7 1 2"]
    assert "No square grid" in visit.text
