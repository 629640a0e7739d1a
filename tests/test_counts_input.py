"""Counts as people type them, through the library and the command."""

import numpy as np
import pytest

from signal_noise import Confusion, InputError
from signal_noise.cases.typed import parse_count


@pytest.mark.parametrize(
    "given",
    ["9852", "9,852", "9 852", " 9852\n", "9\u202f852", "9\xa0852", "9'852", "９８５２", "+9852", "9852.0", "9.852e3",
     "09852", "\u200e9852", "9,852.00", 9852.0, np.int64(9852), np.float32(9852)],
)  # fmt: skip
def test_a_count(given):
    assert parse_count(given) == 9852


@pytest.mark.parametrize(("given", "count"), [("1.234.567", 1234567), ("12,34,567", 1234567), ("1e15", 10**15)])
def test_other_spellings(given, count):
    assert parse_count(given) == count


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("-5", "negative"), ("−5", "negative"), (-5, "negative"), ("2.5", "fraction"), ("2,5", "fraction"),
        ("0,500", "fraction"), ("1/2", "fraction"), (2.5, "fraction"), ("9.852", "could be"), ("1.000", "could be"),
        ("1,00", "threes"), ("96 4", "threes"), ("ten", "not a number"), ("10³", "not a number"), ("5%", "share"),
        ("", "empty"), (None, "not a number"), (True, "not a number"), (float("nan"), "not a number"),
        ("1000000000000001", "10\\^15"), ("1e999", "10\\^15"), ("9" * 5000, "10\\^15"), (float("inf"), "10\\^15"),
    ],
)  # fmt: skip
def test_no_count(given, cause):
    with pytest.raises(InputError, match=cause):
        parse_count(given)


def test_counts_are_keyword_only():
    with pytest.raises(TypeError):
        Confusion(1, 2, 3, 4)


def test_a_result_prints_and_shows_labels_as_text():
    result = Confusion(tp=96, fp=180, fn=4, tn=720, positive="<b>[red]\x1b[2J")
    assert "34.8%" in str(result)
    assert "[red]\\x1b" in str(result)
    assert "<b>[red]" not in result._repr_html_()


def test_the_command_names_the_cell_at_fault(command):
    code, out, err = command("counts", "--tp", "1", "--fp", "x", "--fn", "1", "--tn", "1")
    assert (code, out) == (2, "")
    assert "fp: “x” is not a number" in err


def test_running_out_of_memory_gets_a_message(command, saved, monkeypatch):
    monkeypatch.setattr("signal_noise.sources.formats.read_table", lambda *_, **__: bytes(2**62))
    code, _, message = command("evaluate", saved("truth,score\n1,0.5\n"))
    assert (code, "too little memory" in message) == (2, True)
