"""The command's grammar and help."""

from argparse import Action, ArgumentParser, Namespace
from functools import partial

from ..analysis.matrix import AXES
from ..words.glossary import OUTCOMES
from ..words.rules import RULES
from . import commands

_THRESHOLD = "flag scores of X or more (default for probabilities: 0.5)"
_PREVALENCE = "give precision and NPV where this share is positive"


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="signal-noise",
        description="Accuracy, precision, recall and F1, with intervals and in plain words. "
        "With no command, opens the page in your browser.",
    )
    root.add_argument("--version", dest="run", action="store_const", const=commands.version, help="print the version")
    root.set_defaults(run=commands.open_page)
    jobs = root.add_subparsers(title="commands", metavar="COMMAND")

    page = jobs.add_parser("page", help="write a copy of the page")
    page.add_argument("out", metavar="OUT.html")
    page.set_defaults(run=commands.copy_page)

    counts = jobs.add_parser("counts", help="score the four counts of a confusion matrix")
    for cell, (name, meaning) in OUTCOMES.items():
        counts.add_argument(f"--{cell}", required=True, metavar="N", help=f"{name}s: {meaning}")
    counts.add_argument("--positive", metavar="NAME", help="what to call the positive class")
    _consequences(counts)
    _formats(counts)
    counts.set_defaults(run=commands.counts)

    evaluate = _file_job(jobs.add_parser("evaluate", help="evaluate a file of true labels and a model's output"))
    evaluate.add_argument("--threshold", metavar="X", help=_THRESHOLD)
    _consequences(evaluate)
    evaluate.set_defaults(run=commands.evaluate)

    threshold = _file_job(jobs.add_parser("threshold", help="choose a threshold by a rule"))
    rule = threshold.add_argument_group("rules (give one)").add_mutually_exclusive_group(required=True)
    for kind, (before, after, example) in RULES.items():
        flag, letter = f"--{kind.replace('_', '-')}", {"cost_ratio": "R", "max_alerts": "K"}.get(kind, "X")
        if example:
            rule.add_argument(
                flag, metavar=letter, help=f"{before} {letter} {after}, such as {example}".replace("%", "%%")
            )
        else:
            rule.add_argument(flag, action="store_true", help=before)
    threshold.add_argument("--prevalence", metavar="SHARE", help=_PREVALENCE)
    threshold.set_defaults(run=commands.threshold)
    for job in (evaluate, threshold):
        job.add_argument("--cutoffs", metavar="OUT.csv", help="write the counts and metrics at every threshold")

    compare = _file_job(jobs.add_parser("compare", help="compare models: give --score or --predicted for each"), True)
    compare.add_argument("--threshold", metavar="X", help=_THRESHOLD)
    compare.set_defaults(run=commands.compare)

    matrix = jobs.add_parser("matrix", help="score a confusion matrix that another tool printed")
    matrix.add_argument("file", metavar="FILE", help="text that holds the matrix; - for standard input")
    matrix.add_argument("--rows", choices=AXES, help="what the rows are, where the text does not say")
    matrix.add_argument("--positive", metavar="LABEL", help="the class to catch; unlabelled ones are 1, 2, …")
    _formats(matrix)
    matrix.set_defaults(run=commands.matrix)
    return root


def _consequences(job: ArgumentParser) -> None:
    job.add_argument("--cost-ratio", metavar="R", help="how many false alarms one miss is worth, such as 5 or 1/10")
    job.add_argument("--prevalence", metavar="SHARE", help=_PREVALENCE)


def _file_job(job: ArgumentParser, many_models: bool = False) -> ArgumentParser:
    job.add_argument("file", metavar="FILE", help="delimited text, .xlsx or JSON Lines; - for standard input")
    _formats(job)
    job.add_argument("--report", metavar="OUT.html", help="write a report that holds no row of the data")
    group = job.add_argument_group("reading the file", "COL is a name, a position from 1, or none.")
    group.add_argument("--truth", metavar="COL", help="the true labels")
    for role, meaning in (("predicted", "a model's labels"), ("score", "a model's scores")):
        if many_models:
            named = partial(_named, role)
            group.add_argument(f"--{role}", dest="models", action="append", type=named, metavar="COL", help=meaning)
        else:
            group.add_argument(f"--{role}", action=_Once, metavar="COL", help=meaning)
    group.add_argument("--positive", metavar="LABEL", help="the class to catch; of many, that one against the rest")
    group.add_argument("--count", metavar="COL", help="how many cases each row stands for")
    group.add_argument("--sheet", metavar="NAME", help="a workbook's sheet")
    group.add_argument("--lower-is-positive", action="store_true", help="flag scores at or under the threshold")
    group.add_argument("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark, where both would fit")
    return job


def _formats(job: ArgumentParser) -> None:
    formats = job.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--markdown", action="store_true", help="print Markdown")


def _named(role: str, column: str) -> tuple[str, str]:
    return role, column


class _Once(Action):
    """Left to itself, argparse would keep the last of two columns and say nothing."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: object, option: str | None = None) -> None:
        if getattr(namespace, self.dest) is not None:
            parser.error(f"{option} is given twice. For several models, use `signal-noise compare`.")
        setattr(namespace, self.dest, values)
