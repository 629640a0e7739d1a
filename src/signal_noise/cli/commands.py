"""What each command does. Slow imports wait until a command needs them."""

from argparse import Namespace
from pathlib import Path

from ..analysis import jobs
from ..analysis.choice import Rule
from ..analysis.confusion import Confusion
from ..analysis.evaluation import Evaluation
from ..analysis.result import Reportable, Result
from ..core.counts import CELLS
from ..errors import InputError
from ..present import exports, summary
from ..sources import assembly, formats, models
from ..sources.matrix import block as printed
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
        data, _ = assembly.dataset(table, files.reading_options(options), files.name(options))
        names = ("positive", "threshold", "lower_is_positive", "cost_ratio", "prevalence")
        result = jobs.evaluate(data, **{name: getattr(options, name) for name in names})
    _deliver(result, options)


def threshold(options: Namespace) -> None:
    rule = Rule.only(vars(options))
    with files.table(options) as table:
        data, _ = assembly.dataset(table, files.reading_options(options), files.name(options))
        result = jobs.choose(data, rule, options.positive, options.lower_is_positive, options.prevalence)
    _deliver(result, options)


def compare(options: Namespace) -> None:
    with files.table(options) as table:
        data = models.dataset(table, files.reading_options(options), options.models or (), files.name(options))
        subjects = jobs.contestants(data, options.positive, options.lower_is_positive)
        result = jobs.compare(data, subjects, options.threshold)
    _deliver(result, options)


def matrix(options: Namespace) -> None:
    text = formats.as_text(files.content(options)).read(printed.LONGEST + 1)
    _show(printed.read(text).read(options.rows, options.positive), options)


def _page() -> Path:
    from importlib import resources

    return Path(str(resources.files("signal_noise.dist") / PAGE))


def _deliver(result: Reportable, options: Namespace) -> None:
    if getattr(options, "cutoffs", None):
        if not isinstance(result, Evaluation):
            raise InputError("A table of cut-offs is for one class against the rest.", "positive")
        result.subject.require_sweep()
        files.write(options, options.cutoffs, exports.cutoffs(result.subject))
    if options.report:
        files.write(options, options.report, [result.report()])
    _show(result, options)


def _show(result: Result, options: Namespace) -> None:
    if options.json or options.markdown:
        print(exports.as_json(result) if options.json else exports.as_markdown(result).rstrip())
    else:
        from ..present import terminal

        terminal.show(summary.summarise(result))
