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
    counts.add_argument("--cost-ratio", metavar="R", help="how many false alarms one miss is worth, such as 5 or 1/10")
    counts.add_argument("--prevalence", metavar="SHARE", help="give precision and NPV where this share is positive")
    counts.add_argument("--json", action="store_true", help="print JSON")
    counts.set_defaults(run=commands.counts)
    return root
