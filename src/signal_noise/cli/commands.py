"""What each command does. Slow imports wait until a command needs them."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from ..analysis import typed_counts
from ..analysis.measured import Measured
from ..analysis.request import Request, rule_among
from ..analysis.result import Result
from ..analysis.rows import every_cutoff
from ..analysis.run import run
from ..present import documents, exports, summary
from . import outputs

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
    outputs.check([out], [], options.force)
    outputs.write(out, [_page().read_bytes().decode()])
    print(out)


def counts(options: Namespace) -> None:
    _show(typed_counts.measure(vars(options), Request.of(vars(options))), options)


def rates(options: Namespace) -> None:
    from ..analysis.rates import from_rates

    setting = {name: getattr(options, name) for name in ("prevalence", "flagged", "cost_ratio", "margin")}
    _show(from_rates(options.sensitivity, options.specificity, **setting), options)


def matrix(options: Namespace) -> None:
    from ..analysis.matrix import measure_matrix
    from ..sources import formats, packed
    from ..sources.matrix import block
    from . import inputs

    text = formats.as_text(packed.unpacked(inputs.content(options.file))).read(block.LONGEST + 1)
    _show(measure_matrix(block.read(text), options.rows, options.positive), options)


def evaluate(options: Namespace) -> int:
    return _measure_file(options, Request.of(vars(options)))


def threshold(options: Namespace) -> int:
    return _measure_file(options, Request.of(vars(options), rule_among(vars(options), is_needed=True)))


def compare(options: Namespace) -> int:
    return _measure_file(options, Request.of(vars(options), rule_among(vars(options), is_needed=False)))


def _measure_file(options: Namespace, request: Request) -> int:
    """The exit code is 1 where a requirement fails."""
    from . import inputs

    sources = list(filter(None, (options.file, options.truth_file)))
    outputs.check(list(filter(None, (options.report, options.cutoffs))), sources, options.force)
    cases = inputs.cases(options.file, request.options, options.truth_file)
    result = run(cases, request)
    files = _figures(result, options.figures) if options.figures else {}
    if options.cutoffs:
        files[options.cutoffs] = exports.cutoffs(every_cutoff(cases, request))
    if options.report:
        from ..present import report

        files[options.report] = [report.html(result)]
    outputs.check(list(files), sources, options.force)
    if options.figures:
        options.figures.mkdir(parents=True, exist_ok=True)
    for out, parts in files.items():
        outputs.write(out, parts)
    _show(result, options)
    return int(isinstance(result, Measured) and not result.holds)


def _figures(result: Result, folder: Path) -> dict[Path, Iterable[str]]:
    from ..present import figures

    if not (drawings := figures.drawings(result)):
        print("signal-noise: This result has no chart, so no figure is written.", file=sys.stderr)
    return {folder / f"{name}.svg": [figures.svg(drawing)] for name, drawing in drawings.items()}


def _page() -> Path:
    from importlib import resources

    return Path(str(resources.files("signal_noise.dist") / PAGE))


def _show(result: Result, options: Namespace) -> None:
    if options.json:
        print(documents.as_json(result))
    elif options.markdown:
        print(exports.as_markdown(result).rstrip())
    else:
        from ..present import terminal

        more = [] if options.all else ["Add --all for every figure and finding."]
        terminal.show([*summary.summarise(result, whole=options.all), *more])
