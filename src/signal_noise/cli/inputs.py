"""The files that the command reads, with progress on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..cases.cases import Cases
from ..errors import InputError
from ..sources import assembly, formats
from ..sources.join import Named
from ..sources.limits import COMMAND
from ..sources.options import Options

# Smaller files are done before a bar could be read.
SLOW_BYTES = 20_000_000


def content(file: str) -> bytes:
    if file == "-":
        if sys.stdin is None:
            raise InputError("Standard input is closed, so there is nothing to read.")
        return sys.stdin.buffer.read(COMMAND.size + 1)
    return formats.whole(Path(file))


def cases(file: str, options: Options, truth_file: str | None = None) -> Cases:
    if file == truth_file == "-":
        raise InputError("Standard input can hold only one of the two files. Give the other by its name.")
    predictions = _source(file, options.sheet)
    if truth_file is not None:
        return assembly.load_joined(predictions, _source(truth_file), options)
    return assembly.load(predictions.source, options, predictions.name)


def _source(file: str, sheet: str | None = None) -> Named:
    if file == "-":
        data = content(file)
        with _progress(len(data)) as progress:
            return Named(formats.read_table(data, sheet, progress=progress), "standard input")
    path = Path(file)
    with _progress(path.stat().st_size) as progress:
        return Named(formats.read_file(path, sheet, progress), path.name)


@contextmanager
def _progress(size: int) -> Iterator[formats.Progress]:
    if size < SLOW_BYTES or not (sys.stderr and sys.stderr.isatty()):
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=1)
        yield lambda share: bar.update(task, completed=share)
