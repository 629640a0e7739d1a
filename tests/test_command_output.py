"""What the command writes: whole files, never over someone's work, and text that survives any terminal."""

import errno
import os
import shlex
import subprocess
import sys

import pytest

from signal_noise.cli import outputs
from tests.support import CASES

ROWS = "truth,score\n1,0.9\n0,0.1\n1,0.2\n0,0.6\n"
COMMAND = [sys.executable, "-m", "signal_noise"]


@pytest.mark.parametrize("option", ["--report", "--cutoffs"])
def test_only_our_own_files_are_replaced_without_force(option, command, saved):
    path, other = saved(ROWS), saved(ROWS, "other.csv")
    code, _, message = command("evaluate", path, option, other)
    assert (code, "--force" in message, other.read_text()) == (2, True, ROWS)
    assert command("evaluate", path, option, other, "--force")[0] == 0
    assert command("evaluate", path, option, other)[0] == 0
    assert other.read_text("utf-8") != ROWS


def test_the_page_replaces_no_csv(command, saved):
    path = saved(ROWS)
    assert (command("page", path)[0], path.read_text()) == (2, ROWS)


def test_the_input_is_never_replaced(command, saved, tmp_path):
    path = saved(ROWS)
    (tmp_path / "link.csv").symlink_to(path)
    code, _, message = command("evaluate", path, "--cutoffs", tmp_path / "link.csv", "--force")
    assert (code, "being read" in message) == (2, True)
    with path.open() as stdin:
        run = subprocess.run(
            [*COMMAND, "evaluate", "-", "--cutoffs", path, "--force"], stdin=stdin, capture_output=True, check=False
        )
    assert (run.returncode, path.read_text()) == (2, ROWS)


@pytest.mark.parametrize("mishap", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_file_is_written_whole_or_not_at_all(mishap, saved, tmp_path):
    def parts():
        yield "half"
        raise mishap

    path = saved("good")
    with pytest.raises(type(mishap)):
        outputs.write(path, parts())
    assert (path.read_text(), list(tmp_path.iterdir())) == ("good", [path])


def test_piped_output_is_utf_8_whatever_the_locale():
    arguments = ["counts", "--tp=1", "--fp=9", "--fn=9", "--tn=1"]
    out = subprocess.check_output([*COMMAND, *arguments], env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "−0.80" in out.decode("utf-8")


@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "output is closed"), (">/dev/full", "No space left")])
def test_output_that_goes_nowhere_gets_a_message(redirection, cause):
    line = f"{shlex.join(COMMAND)} counts --tp=1 --fp=9 --fn=9 --tn=1 {redirection}"
    run = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
    assert (run.returncode, cause in run.stderr, run.stderr.count("\n")) == (2, True, 1)


@pytest.mark.parametrize("option", ["--positive=1", "--threshold=0.5", "--prevalence=1%", "--truth=1"])
def test_an_option_of_one_value_is_refused_twice(option, command, saved, capsys):
    with pytest.raises(SystemExit):
        command("evaluate", saved(ROWS), option, option)
    assert "given twice" in capsys.readouterr().err


def test_the_answers_to_a_question_are_ready_to_paste(command, as_json, saved):
    path = saved("truth,pred\n-it's ill,-it's ill\nwell now,-it's ill\nwell now,well now\n")
    answers = command("evaluate", path)[2].splitlines()[2:]
    assert [as_json("evaluate", path, *shlex.split(answer))["positive"] for answer in answers] == [
        "-it's ill",
        "well now",
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["evaluate", "threshold.csv"],
        ["evaluate", "classes-plain.csv"],
        ["threshold", "threshold.csv", "--min-recall=90%"],
        ["compare", "compare.csv", "--score=new", "--score=old"],
    ],
    ids=" ".join,
)
def test_the_answer_fits_a_screen_and_the_rest_is_on_request(arguments, command, monkeypatch):
    monkeypatch.chdir(CASES)
    monkeypatch.setenv("COLUMNS", "100")
    brief, whole = command(*arguments)[1], command(*arguments, "--all")[1]
    assert brief.count("\n") <= 34
    assert brief.splitlines()[0] == whole.splitlines()[0]
    assert len(whole) > len(brief)
