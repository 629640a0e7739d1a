"""What each command does. Slow imports wait until a command needs them."""

import json
from argparse import Namespace
from pathlib import Path

from ..analysis import jobs
from ..analysis.confusion import Confusion
from ..analysis.result import Result
from ..core.counts import CELLS
from ..read import columns
from . import files

PAGE = "signal-vs-noise.html"


def version(_: Namespace) -> None:
    from importlib import metadata

    print(f"signal-noise {metadata.version('signal-noise')}")


def open_page(_: Namespace) -> None:
    import webbrowser

    page = _page()
    print(page, flush=True)
    webbrowser.open(page.as_uri())


def copy_page(options: Namespace) -> None:
    out = Path(options.out)
    out = out / PAGE if out.is_dir() else out
    out.write_bytes(_page().read_bytes())
    print(out)


def counts(options: Namespace) -> None:
    names = (*CELLS, "positive", "cost_ratio", "prevalence")
    _show(Confusion(**{name: getattr(options, name) for name in names}), options)


def evaluate(options: Namespace) -> None:
    with files.table(options) as table:
        data, _ = columns.dataset(table, files.reading_options(options), files.name(options))
        names = ("positive", "threshold", "lower_is_positive", "cost_ratio", "prevalence")
        result = jobs.evaluate(data, **{name: getattr(options, name) for name in names})
    _show(result, options)


def _page() -> Path:
    from importlib import resources

    return Path(str(resources.files("signal_noise.dist") / PAGE))


def _show(result: Result, options: Namespace) -> None:
    if options.json:
        print(json.dumps(result.to_dict(), indent=2, allow_nan=False))
    else:
        from ..views import summary, terminal

        terminal.show(summary.summarise(result))
