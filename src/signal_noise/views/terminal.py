"""A summary drawn by Rich. Markup is off, so a label such as `[red]` stays text."""

from collections.abc import Iterable
from io import StringIO
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Table

from .summary import Block

LINE_WIDTH = 100


def show(blocks: Iterable[Block], file: IO[str] | None = None) -> None:
    console = Console(file=file, markup=False, emoji=False, highlight=False, force_jupyter=False)
    for index, block in enumerate(blocks):
        if index:
            console.print()
        if isinstance(block, str):
            console.print(block, width=min(console.width, LINE_WIDTH))
            continue
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for column, name in enumerate(block.header):
            table.add_column(name, justify="right" if column else "left", overflow="fold")
        for row in block.rows:
            table.add_row(*row)
        console.print(block.title, style="bold")
        console.print(table)


def as_text(blocks: Iterable[Block]) -> str:
    text = StringIO()
    show(blocks, text)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
