"""The `signal-noise` command."""

import atexit
import gc
import io
import os
import shlex
import sys
from collections.abc import Sequence

from ..errors import Answer, InputError
from ..sources.limits import AGGREGATE
from ..words.prose import printable
from .arguments import parser

_MOST_ANSWERS = 12


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.stdout is None:
        return _refuse("Standard output is closed, so there is nowhere to print the answer.")
    options = parser().parse_args(arguments)
    # NumPy would start threads for matrix algebra, of which there is none here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nothing here makes cycles worth collecting, and every collection would walk millions of scores.
    gc.disable()
    atexit.register(gc.freeze)
    try:
        code: int = options.run(options) or 0
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, `head` perhaps, has all it wants.
        _discard_output()
        return 0
    except InputError as error:
        return _refuse(error.message + _remedy(error))
    except OSError as error:
        if error.filename is None:
            _discard_output()
        return _refuse(f"Cannot use {printable(str(error.filename or 'standard output'), 200)}: {error.strerror}.")
    except MemoryError:
        return _refuse(f"There is too little memory for this file. To go on, {AGGREGATE}.")
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    return code


def _remedy(error: InputError) -> str:
    """The answers to a question, as options that are ready to paste."""
    if not error.answers:
        return f" Choose with {_flag(error.option)}." if error.option else ""
    lines = [f"  {_as_options(answer)}" for answer in error.answers[:_MOST_ANSWERS]]
    more = ["  …"] if len(error.answers) > _MOST_ANSWERS else []
    return "\n".join(["", "Run it again with:" if len(lines) == 1 else "Run it again with one of:", *lines, *more])


def _as_options(answer: Answer) -> str:
    words = []
    for option, value in answer:
        joint = "=" if value.startswith("-") else " "
        words.append(_flag(option) + (joint + shlex.quote(printable(value, 200)) if value else ""))
    return " ".join(words)


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _discard_output() -> None:
    """Python would otherwise try to flush it again as it exits, and report that."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _refuse(message: str) -> int:
    print(f"signal-noise: {message}", file=sys.stderr)
    return 2
