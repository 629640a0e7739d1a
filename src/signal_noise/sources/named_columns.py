"""The library's `data=`: a file or a table, whose columns are given by name or else are found."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ..cases.cases import Cases
from ..errors import InputError
from . import assembly, formats, frames
from .limits import COMMAND
from .options import NamedModel, Options
from .source import Source

# The library's word for each of the command's.
_ROLES = {"y_true": "truth", "counts": "count", "weights": "weight", "clusters": "cluster"}
_OUTPUTS = {"scores": "score", "y_pred": "predicted"}


def load(data: Any, columns: Mapping[str, Any], options: Options) -> Cases:
    """`columns` holds the library's arguments by keyword; each is a name, or None."""
    roles = _ROLES | (_OUTPUTS if options.models is None else {})
    named: dict[str, Any] = {role: _name(keyword, columns[keyword]) for keyword, role in roles.items()}
    if options.models is not None:
        named["models"] = tuple(model for keyword in _OUTPUTS for model in _models(keyword, columns[keyword]))
    source, name = _source(data, options)
    try:
        return assembly.load(source, options._replace(**named), name)
    except InputError as error:
        raise _in_keywords(error) from None


def _source(data: Any, options: Options) -> tuple[Source, str]:
    if not isinstance(data, str | PathLike):
        return frames.as_table(data), "data"
    path = Path(data)
    COMMAND.check_size(path.stat().st_size)
    return formats.read_table(path.read_bytes(), options.sheet), path.name


def _name(keyword: str, given: object) -> str | None:
    if given is None or isinstance(given, str | int):
        return given if given is None else str(given)
    raise InputError(f"With data=, give {keyword} as the name of a column, or leave it out to have it found.")


def _models(keyword: str, given: object) -> list[NamedModel]:
    several = given if isinstance(given, list | tuple) else [given]
    return [(_OUTPUTS[keyword], name) for one in several if (name := _name(keyword, one))]


def _in_keywords(error: InputError) -> InputError:
    """A question about columns, with answers that can be pasted into the call."""
    keywords = {role: keyword for keyword, role in (_ROLES | _OUTPUTS).items()}
    others = error.answers[len(error.choices) :]
    renamed = [tuple((keywords.get(option, option), value) for option, value in answer) for answer in others]
    return InputError(error.message, keywords.get(error.option, error.option), error.choices, renamed)
