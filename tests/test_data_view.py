"""Your data, without a browser."""

import re

import pytest

from tests.support import CASES, play, text_of

LAB = b"anaemic,level\n1,98\n1,120\n0,118\n0,140\n1,101\n0,133\n"


@pytest.fixture(autouse=True)
def _no_file():
    play("data", {}, "close")


def load(content, fields=None, name="a.csv"):
    return play("data", fields, f"load:{name}", content)


def edit(turn, **changes):
    return play("data", turn.fields | changes, edited=list(changes))


@pytest.mark.parametrize("path", sorted(CASES.glob("*-*")), ids=lambda path: path.name)
def test_every_case_gives_a_result_or_a_message(path):
    turn, html = load(path.read_bytes())
    for _ in range(3):
        if (problem := turn.context["problem"]) and problem.choices:
            turn, html = play("data", turn.fields, f"set:{problem.option}:{problem.choices[0]}")
    assert turn.context["result"] or 'role="alert"' in html
    assert not re.search(r"\b(nan|inf)\b", html)


def test_a_lab_value_in_its_own_units():
    turn, html = load(LAB)
    assert "scores_reversed" in html
    assert "no_threshold" in html
    turn, _ = edit(edit(turn, lower="on")[0], cut="118")
    assert turn.context["result"].counts == (2, 1, 1, 2)
    turn, html = edit(turn, slider="200")
    assert turn.context["result"].counts == (3, 3, 0, 0)
    assert f"scoring {turn.fields['cut']} or less" in text_of(html)
    assert float(turn.fields["cut"]) >= 140


@pytest.mark.parametrize("bad", [b"", b"PAR1", b"y_true,score\n1,inf\n0,0.3\n"])
def test_a_file_that_cannot_be_read_leaves_the_last_in_place(bad):
    before, _ = edit(load(LAB)[0], cut="118")
    turn, html = load(bad, before.fields, "b.csv")
    assert turn.context["result"].metrics == before.context["result"].metrics
    assert "“a.csv” is still shown" in text_of(html)


def test_a_file_past_the_limit_is_refused_by_its_size():
    assert "signal-noise command" in play("data", {}, "load:big.csv", upload_size=10**9)[1]


def test_one_class_against_the_rest_and_back():
    turn, _ = play("data", {}, "sample:digits")
    report = turn.context["result"]
    turn, _ = play("data", turn.fields, "set:positive:8")
    assert turn.context["result"].counts == report.counts["8"]
    assert edit(turn, positive="")[0].context["heat"]


def test_labels_and_names_stay_text(command, saved):
    rows = 'actual,predicted\n<b>x</b>,=1+1\n=1+1,=1+1\n[red],"\x1b[2J\x02tp\x01"\n'
    turn, html = load(rows.encode(), name="<i>.csv")
    html += play("data", turn.fields, "set:positive:<b>x</b>")[1]
    assert "<b>x" not in html
    assert "<i>." not in html
    _, out, _ = command("evaluate", saved(rows, "\x1b[1m.csv"))
    assert "[red]" in out
    assert "\x1b" not in out


def test_the_last_control_touched_sets_the_threshold(monkeypatch):
    turn, _ = play("data", {}, "sample:tumours")
    monkeypatch.setattr("signal_noise.analysis.binary.Sweep.of", lambda *_: pytest.fail("sorted again"))
    turn, _ = edit(turn, min_recall="95%")
    choice = turn.context["result"]
    assert (turn.fields["rule"], float(turn.fields["cut"])) == ("min_recall", choice.shown_threshold)
    turn, _ = play("data", turn.fields, f"safer:{choice.safer_threshold}")
    assert (turn.fields["rule"], turn.context["result"].threshold) == ("", choice.safer_threshold)
    assert edit(turn, slider="50")[0].context["result"].threshold == 0.25
    assert edit(turn, min_recall="95")[0].stale


def test_a_mistyped_threshold_keeps_the_last_usable_one():
    turn, _ = edit(edit(load(LAB)[0], cut="118")[0], cut="118x")
    assert (turn.stale, turn.context["result"].threshold) == (True, 118)
