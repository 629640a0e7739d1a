"""The command's files: reading FILE, with progress on a terminal, and writing beside it."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError
from ..sources import formats
from ..sources.limits import COMMAND
from ..sources.roles import Options
from ..sources.table import Table
from ..words.prose import quoted

# Smaller files are done before a bar could be read.
SLOW_BYTES = 2_000_000


def name(options: Namespace) -> str:
    return "standard input" if options.file == "-" else Path(options.file).name


def content(options: Namespace) -> bytes:
    if options.file == "-":
        return sys.stdin.buffer.read(COMMAND.size + 1)
    path = Path(options.file)
    COMMAND.check_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read() if path.is_file() else file.read(COMMAND.size + 1)


def write(options: Namespace, out: str, parts: Iterable[str]) -> None:
    path = Path(out)
    if options.file != "-" and path.exists() and path.samefile(options.file):
        raise InputError(f"{quoted(out)} is the file being read. Write to another name.")
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(parts)


def reading_options(options: Namespace) -> Options:
    return Options(*(getattr(options, field, None) for field in Options._fields))


@contextmanager
def table(options: Namespace) -> Iterator[Table]:
    """The bar stays up while the caller works on the table."""
    data = [content(options)]
    if len(data[0]) < SLOW_BYTES or not sys.stderr.isatty():
        yield formats.read_table(data.pop(), options.sheet)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=1)
        found = formats.read_table(data.pop(), options.sheet, progress=lambda share: bar.update(task, completed=share))
        bar.remove_task(task)
        bar.add_task("Scoring", total=None)
        yield found
