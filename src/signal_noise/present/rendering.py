"""The one Jinja environment, used at build time, in the worker and natively."""

from collections.abc import Callable
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, ModuleLoader, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ..words import glossary, numbers, prose

# The page ships its templates already compiled, beside the package.
COMPILED = "compiled_templates"
_last_rendered: dict[tuple[str, str], tuple[tuple[object, ...], str]] = {}


def new_environment(loader: BaseLoader) -> Environment:
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.auto_reload = False
    environment.filters |= {
        "prose": _prose,
        "commas": prose.counted,
        "breakable": lambda count: Markup(prose.counted(count).replace(",", ",<wbr>")),
        "amount": numbers.amount,
        "printable": prose.printable,
        "score": numbers.exact,
        "brief": "{:.4g}".format,
        "squeezed": lambda css: Markup(" ".join(css.split())),
        "percent": numbers.percent,
        "across": "{:.1%}".format,
        "exact": lambda value: "Infinity" if value == inf else repr(value),
    }
    environment.globals |= {"TERMS": glossary.TERMS, "OUTCOMES": glossary.OUTCOMES}
    return environment


@cache
def environment() -> Environment:
    root = Path(__file__).parents[2]
    if root.suffix == ".zip":
        return new_environment(ModuleLoader(root / COMPILED))
    return new_environment(PackageLoader("signal_noise.templates", ""))


def render(template: str, **context: Any) -> str:
    """A whole template, with its regions in place."""
    return environment().get_template(template).render(context, region=_region_in_place)


def render_regions(template: str, **context: Any) -> dict[str, str]:
    """Only the parts of a template that can change, by name.

    A region may list all that it depends on after its name. It is then rendered again only when one of those changes.
    """
    regions: dict[str, str] = {}

    def collect(name: str, *inputs: object, caller: Callable[[], str]) -> str:
        last_inputs, html = _last_rendered.get((template, name), ((), ""))
        regions[name] = html if inputs and inputs == last_inputs else caller()
        _last_rendered[template, name] = inputs, regions[name]
        return ""

    environment().get_template(template).render(context, region=collect)
    return regions


def _region_in_place(name: str, *_: object, caller: Callable[[], str]) -> str:
    return Markup('<div data-region="{}">{}</div>').format(name, caller())


def _prose(sentence: str) -> Markup:
    def tag(found: Any) -> str:
        style, phrase = found.groups()
        return f"<b>{phrase}</b>" if style == "strong" else f'<span class="o {style}">{phrase}</span>'

    return Markup(prose.MARKED.sub(tag, str(escape(sentence))))
