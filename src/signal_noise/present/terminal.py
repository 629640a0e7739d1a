"""A summary drawn by Rich. Markup is off, so a label such as `[red]` stays text."""

from collections.abc import Iterable
from io import StringIO
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Table

from .summary import Block

LINE_WIDTH = 100
WIDEST_TABLE = 1000


def show(blocks: Iterable[Block], file: IO[str] | None = None) -> None:
    console = Console(file=file, markup=False, emoji=False, highlight=False, force_jupyter=False)
    width = console.width
    for index, block in enumerate(blocks):
        if index:
            console.print()
        if isinstance(block, str):
            console.print(block, width=min(width, LINE_WIDTH))
            continue
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for column, name in enumerate(block.header):
            table.add_column(name, justify="left" if column < block.text_columns else "right", overflow="fold")
        for row in block.rows:
            table.add_row(*row)
        console.print(block.title, style="bold")
        # Wrapping at spaces suits a screen, but a number must never be folded, nor a file's table squeezed.
        needs = console.measure(table, options=console.options.update_width(WIDEST_TABLE))
        console.width = width if console.is_terminal and needs.minimum <= width else max(width, needs.maximum)
        console.print(table)
        for note in block.notes:
            console.print(note, width=min(width, LINE_WIDTH))


def as_text(blocks: Iterable[Block]) -> str:
    text = StringIO()
    show(blocks, text)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
