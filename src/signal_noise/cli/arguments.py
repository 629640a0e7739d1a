"""The commands, their options and their help. The options that most people need come first."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

from ..analysis.request import COMPARED
from ..cases.cases import ScoreKind
from ..cases.stated import LabelMode
from ..core.rules import RULES
from ..words.glossary import OUTCOMES, Wording
from ..words.rules import WORDS
from . import commands
from .grammar import Parser

_EXAMPLES = {
    "": ["evaluate predictions.csv", "threshold predictions.csv --min-recall 90%", "evaluate --help"],
    "evaluate": [
        "evaluate predictions.csv --report report.html",
        "evaluate predictions.parquet --by region --require 'recall>=90%'",
        "evaluate lab.xlsx --truth anaemic --score ferritin --lower-is-positive --threshold 30",
    ],
    "threshold": [
        "threshold predictions.csv --min-recall 90%",
        "threshold sample.csv --cost-ratio 20 --prevalence 0.5%",
    ],
    "compare": ["compare predictions.csv --score new --score old --metric roc_auc"],
    "counts": ["counts --tp 96 --fp 180 --fn 4 --tn 720 --prevalence 1%"],
    "rates": ["rates --sensitivity 90% --specificity 91% --prevalence 1%"],
    "matrix": ["matrix printed.txt --rows actual --positive second"],
}
_LETTERS = {"ratio": "R", "count": "K", "share": "X"}


def parser() -> ArgumentParser:
    root = Parser(
        prog="signal-noise",
        description="Accuracy, precision, recall and F1, with intervals and in plain words.\n"
        "With no command, it opens the page in your browser.",
        epilog=_examples(""),
    )
    root.add_argument("--version", dest="run", action="store_const", const=commands.version, help="print the version")
    root.set_defaults(run=commands.open_page)
    command = partial(_command, root.add_subparsers(title="commands", metavar="COMMAND", prog=root.prog))
    _evaluate(command("evaluate", "FILE", "evaluate a file of true labels and a model's output", commands.evaluate))
    _threshold(command("threshold", "FILE RULE", "choose a threshold by a rule", commands.threshold))
    _compare(command("compare", "FILE", "compare models on the same cases", commands.compare))
    _counts(command("counts", "--tp N --fp N --fn N --tn N", "score the four counts of a matrix", commands.counts))
    _rates(command("rates", "--sensitivity X --specificity X", "score a test known by its rates", commands.rates))
    _matrix(command("matrix", "FILE", "score a confusion matrix that another tool printed", commands.matrix))
    page = command("page", "OUT.html", "write a copy of the page", commands.copy_page)
    page.add_argument("out", metavar="OUT.html")
    _force(page)
    return root


def _command(commands: Any, name: str, usage: str, about: str, run: Callable[[Namespace], int | None]) -> Parser:
    job: Parser = commands.add_parser(
        name,
        help=about,
        description=f"{about.capitalize()}.",
        usage=f"%(prog)s {usage} [options]",
        epilog=_examples(name),
    )
    job.set_defaults(run=run)
    return job


def _examples(name: str) -> str | None:
    return "\n  signal-noise ".join(["examples:", *_EXAMPLES[name]]) if name in _EXAMPLES else None


def _evaluate(job: Parser) -> None:
    common = _columns(job)
    common.add_argument("--threshold", metavar="X", help="flag scores of X or more (for probabilities: 0.5)")
    _setting(job)
    _groups_and_gate(job)
    _one_model_outputs(job)
    _reading(job)


def _threshold(job: Parser) -> None:
    _rules(job, "rules (give one)", required=True)
    _columns(job)
    _setting(job, with_cost=False)
    _groups_and_gate(job)
    _one_model_outputs(job)
    _reading(job)


def _compare(job: Parser) -> None:
    common = _columns(job, many_models=True)
    common.add_argument(
        "--metric", choices=COMPARED, metavar="KEY", help=f"the one that decides: {', '.join(COMPARED)}"
    )
    common.add_argument("--threshold", action="append", metavar="X", help="once for all scores, or once for each")
    common.add_argument("--lower", action="append", metavar="COL", help="this model's low scores mean positive")
    _rules(job, "rules (one may choose each model's threshold)", required=False)
    _setting(job, with_cost=False)
    _file_outputs(job)
    _reading(job)
    job.set_defaults(models=[], cutoffs=None)


def _counts(job: Parser) -> None:
    cells = job.add_argument_group("the counts")
    for cell, (name, meaning) in OUTCOMES.items():
        cells.add_argument(f"--{cell}", required=True, metavar="N", help=f"{name}s: {meaning}")
    cells.add_argument("--positive", metavar="NAME", help="what to call the positive class")
    _setting(job)
    _formats(job)


def _rates(job: Parser) -> None:
    test = job.add_argument_group("the test")
    test.add_argument("--sensitivity", required=True, metavar="SHARE", help="the share of positives that it finds")
    test.add_argument("--specificity", required=True, metavar="SHARE", help="the share of negatives that it clears")
    known = job.add_argument_group("the population (give one)").add_mutually_exclusive_group(required=True)
    known.add_argument("--prevalence", metavar="SHARE", help="the share of positives, such as 2%%")
    known.add_argument("--flagged", metavar="SHARE", help="the share that it flags, to work the prevalence out")
    setting = job.add_argument_group("your setting")
    setting.add_argument("--cost-ratio", metavar="R", help="how many false alarms one miss is worth, such as 5")
    setting.add_argument("--margin", metavar="SHARE", help="plan a study that measures both rates this closely")
    _formats(job)


def _matrix(job: Parser) -> None:
    job.add_argument("file", metavar="FILE", help="text that holds the matrix; - for standard input")
    job.add_argument("--rows", choices=("actual", "predicted"), help="what the rows are; it overrides the text")
    job.add_argument("--positive", metavar="LABEL", help="the class to catch; two unnamed ones are first and second")
    _formats(job)


def _columns(job: Parser, many_models: bool = False) -> Any:
    job.add_argument(
        "file", metavar="FILE", help="CSV or other text, xlsx, JSON Lines or Parquet; - for standard input"
    )
    group = job.add_argument_group(
        "common options", "Columns are found by their names. COL is a name, a position or none."
    )
    group.add_argument("--truth", metavar="COL", help="the true labels")
    for role, meaning in (("predicted", "a model's labels"), ("score", "a model's scores")):
        if many_models:
            named, each = partial(_named, role), f"{meaning}; once for each model"
            group.add_argument(f"--{role}", dest="models", action="append", type=named, metavar="COL", help=each)
        else:
            group.add_argument(f"--{role}", metavar="COL", help=meaning)
    group.add_argument("--positive", metavar="LABEL", help="the class to catch; of many, that one against the rest")
    group.add_argument("--lower-is-positive", action="store_true", help="flag scores at or under the threshold")
    return group


def _rules(job: Parser, title: str, required: bool) -> None:
    group = job.add_argument_group(title).add_mutually_exclusive_group(required=required)
    for kind, (before, after, example) in WORDS.items():
        flag = f"--{kind.replace('_', '-')}"
        if letter := _LETTERS.get(RULES[kind].takes):
            about = f"{before} {letter} {after}, such as {example}"
            group.add_argument(flag, metavar=letter, help=about.replace("%", "%%"))
        else:
            group.add_argument(flag, action="store_true", help=before)


def _setting(job: Parser, with_cost: bool = True) -> None:
    group = job.add_argument_group("your setting")
    group.add_argument("--prevalence", metavar="SHARE", help="the share of positives in real use, such as 2%%")
    if with_cost:
        group.add_argument("--cost-ratio", metavar="R", help="how many false alarms one miss is worth, such as 5")
    group.add_argument("--terms", choices=get_args(Wording), help="clinical says sensitivity and PPV, with n/N")
    group.add_argument("--beta", metavar="B", help="add F-beta, where recall matters B times as much as precision")


def _groups_and_gate(job: Parser) -> None:
    group = job.add_argument_group("where does it fail?")
    group.add_argument("--scan", action="store_true", help="look for weak spots in every column")
    group.add_argument("--by", action="append", metavar="COL", help="give each group's results; it may be repeated")
    group.add_argument(
        "--require", action="append", metavar="RULE", help="exit 1 unless it holds, such as 'recall>=90%%'"
    )


def _reading(job: Parser) -> None:
    rows = job.add_argument_group("rows")
    rows.add_argument("--truth-file", metavar="FILE", help="a second file that holds the truth")
    rows.add_argument("--id", metavar="COL", help="the column that joins the two files, and that mistakes show")
    rows.add_argument("--where", action="append", metavar="COL=VALUE", help="keep only these rows; none pools them all")
    rows.add_argument("--ignore", action="append", metavar="VALUE", help="leave out rows that hold it, such as abstain")
    rows.add_argument("--count", metavar="COL", help="how many cases each row stands for")
    rows.add_argument("--weight", metavar="COL", help="sampling weights")
    rows.add_argument("--cluster", metavar="COL", help="what each row belongs to, such as its patient")
    asked = job.add_argument_group(
        "answers to questions", "You are asked for these only where the file leaves it open."
    )
    asked.add_argument(
        "--score-is", choices=get_args(ScoreKind), metavar="KIND", help="probability, confidence or measure"
    )
    asked.add_argument("--score-of", metavar="LABEL", help="the class that the score belongs to")
    asked.add_argument("--predicted-positive", metavar="LABEL", help="the model's own word for positive")
    asked.add_argument("--labels", choices=get_args(LabelMode), help="take labels as written, or merge their spellings")
    asked.add_argument("--tags", metavar="SEP", help="what separates several labels in one cell, or none")
    asked.add_argument("--sheet", metavar="NAME", help="a workbook's sheet")
    asked.add_argument("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark")


def _one_model_outputs(job: Parser) -> None:
    group = _file_outputs(job)
    group.add_argument("--cutoffs", type=Path, metavar="OUT.csv", help="write the counts at every threshold")


def _file_outputs(job: Parser) -> Any:
    group = _formats(job)
    group.add_argument("--report", type=Path, metavar="OUT.html", help="write a report that holds no row of the data")
    group.add_argument("--figures", type=Path, metavar="DIR", help="write each chart as an SVG file")
    _force(group)
    return group


def _formats(job: Parser) -> Any:
    group = job.add_argument_group("output")
    formats = group.add_mutually_exclusive_group()
    group.add_argument("--all", action="store_true", help="print every figure and finding")
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--markdown", action="store_true", help="print Markdown")
    return group


def _force(group: Any) -> None:
    group.add_argument("--force", action="store_true", help="replace a file that this command did not write")


def _named(role: str, column: str) -> tuple[str, str]:
    return role, column
