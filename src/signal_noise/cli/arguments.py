"""The command's grammar and help."""

from argparse import ArgumentParser

from ..explain.glossary import OUTCOMES
from . import commands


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
    counts.add_argument("--json", action="store_true", help="print JSON")
    counts.set_defaults(run=commands.counts)

    evaluate = jobs.add_parser("evaluate", help="evaluate a file of true labels and a model's output")
    _reading(evaluate)
    evaluate.add_argument("--threshold", metavar="X", help="flag scores of X or more (default for probabilities: 0.5)")
    _consequences(evaluate)
    evaluate.set_defaults(run=commands.evaluate)
    return root


def _consequences(job: ArgumentParser) -> None:
    job.add_argument("--cost-ratio", metavar="R", help="how many false alarms one miss is worth, such as 5 or 1/10")
    job.add_argument("--prevalence", metavar="SHARE", help="give precision and NPV where this share is positive")


def _reading(job: ArgumentParser) -> None:
    job.add_argument("file", metavar="FILE", help="delimited text, .xlsx or JSON Lines; - for standard input")
    job.add_argument("--json", action="store_true", help="print JSON")
    group = job.add_argument_group("reading the file", "COL is a name, a position from 1, or none.")
    group.add_argument("--truth", metavar="COL", help="the true labels")
    group.add_argument("--predicted", metavar="COL", help="the model's labels")
    group.add_argument("--score", metavar="COL", help="the model's scores")
    group.add_argument("--positive", metavar="LABEL", help="the class to catch; of many, that one against the rest")
    group.add_argument("--count", metavar="COL", help="how many cases each row stands for")
    group.add_argument("--sheet", metavar="NAME", help="a workbook's sheet")
    group.add_argument("--lower-is-positive", action="store_true", help="flag scores at or under the threshold")
    group.add_argument("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark, where both would fit")
