"""The page and the library give the command's answer to each acceptance case that evaluates a file."""

import json
from html import unescape

import pytest

from signal_noise import InputError, evaluate
from signal_noise.cli.arguments import parser
from signal_noise.page.data.fields import READING
from signal_noise.words.glossary import TERMS
from tests.support import CASES, load, play

KEYWORDS = {"truth": "y_true", "predicted": "y_pred", "score": "scores"}
KEYWORDS |= {name: f"{name}s" for name in ("count", "weight", "cluster")}
JOBS = {case["name"]: case["args"] for case in json.loads((CASES / "cases.json").read_text("utf-8"))}
JOBS = {name: args for name, args in JOBS.items() if args[0] == "evaluate"}


def options_of(args):
    given = vars(parser().parse_args(args))
    return {name: value for name, value in given.items() if value and name not in ("run", "file")}


@pytest.mark.parametrize("name", JOBS)
def test_the_library(name, command, monkeypatch):
    monkeypatch.chdir(CASES)
    code, printed, _ = command(*JOBS[name], "--json")
    keywords = {KEYWORDS.get(option, option): value for option, value in options_of(JOBS[name]).items()}
    if code == 2:
        with pytest.raises(InputError):
            evaluate(data=JOBS[name][1], **keywords)
    else:
        assert evaluate(data=JOBS[name][1], **keywords).to_dict() == json.loads(printed)


@pytest.mark.parametrize("name", [name for name, args in JOBS.items() if options_of(args).keys() <= READING.keys()])
def test_the_page(name, command, monkeypatch):
    monkeypatch.chdir(CASES)
    code, printed, _ = command(*JOBS[name], "--json")
    fields = load((CASES / JOBS[name][1]).read_bytes(), name=JOBS[name][1])[0].fields
    for option, value in options_of(JOBS[name]).items():
        fields[option] = "on" if value is True else "\n".join(value) if isinstance(value, list) else value
    html = unescape(play("data", fields)[1])
    if code == 2:
        assert "data-metric=" not in html
        return
    for key, estimate in json.loads(printed)["metrics"].items():
        if key in ("accuracy", "precision", "recall", "micro_f1", "macro_f1", "roc_auc") and estimate["value"]:
            shown = html.partition(f'data-metric="{key}"')[2].partition("data-metric=")[0]
            assert TERMS[key].value(estimate["value"]) in shown, key
