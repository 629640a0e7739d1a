"""Files that the command writes: whole or not at all, and never over its input or someone else's file."""

import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..present.exports import CUTOFFS_HEADER
from ..words.prose import quoted

# Near its start, each file of ours has one of these.
_SIGNATURES = (
    b'data-generator="Signal vs Noise"',
    b'name="generator" content="Signal vs Noise"',
    b'name="source-digest"',
    b"<title>Evaluation report</title>",
)


def check(outs: Sequence[Path], inputs: Sequence[str], force: bool) -> None:
    """Before any work is done. An input named `-` is standard input, which may itself be a file."""
    if len({out.resolve() for out in outs}) < len(outs):
        raise InputError("Two outputs have the same name. Give each a name of its own.")
    for out in filter(Path.is_file, outs):
        if any(_is_input(out, name) for name in inputs):
            raise InputError(f"{quoted(str(out))} is a file being read. Write to another name.")
        if not force and not _is_ours(out):
            raise InputError(
                f"{quoted(str(out))} exists, and is not a file that this command wrote. Write to another name, or "
                "replace it with --force."
            )


def write(out: Path, parts: Iterable[str]) -> None:
    if out.exists() and not out.is_file():  # A pipe or a device cannot be replaced.
        return _write_in_place(out, parts)
    target = out.resolve()
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
    try:
        _write_in_place(draft, parts)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(out)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_in_place(out: Path, parts: Iterable[str]) -> None:
    with out.open("w", encoding="utf-8", newline="") as file:
        file.writelines(parts)


def _is_input(out: Path, name: str) -> bool:
    try:
        return os.path.samestat(out.stat(), os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat())
    except (OSError, ValueError, AttributeError):
        return False


def _is_ours(path: Path) -> bool:
    """An empty file, as `mktemp` makes, holds nothing to lose."""
    with path.open("rb") as file:
        start = file.read(2000)
    is_signed = start.startswith(b"<") and any(signature in start for signature in _SIGNATURES)
    return not start or is_signed or start.startswith(CUTOFFS_HEADER.encode())
