"""The `signal-noise` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from ..errors import InputError
from ..sources.limits import AGGREGATE
from ..words.prose import printable
from .arguments import parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    options = parser().parse_args(arguments)
    # Nothing here makes cycles worth collecting, and every collection would walk millions of scores.
    gc.disable()
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, `head` perhaps, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except InputError as error:
        return _refuse(error.message + (f" Choose with --{error.option}." if error.option else ""))
    except OSError as error:
        return _refuse(f"Cannot use {printable(str(error.filename), 200)}: {error.strerror}.")
    except MemoryError:
        return _refuse(f"There is too little memory for this file. To go on, {AGGREGATE}.")
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    return 0


def _refuse(message: str) -> int:
    print(f"signal-noise: {message}", file=sys.stderr)
    return 2
