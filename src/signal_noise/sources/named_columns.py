"""The library's `data=`: a file or a table, whose columns are given by name or else are found."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ..cases.cases import Cases
from ..errors import InputError
from . import assembly, formats, frames
from .join import Named
from .options import Options

# The library's word for each of the command's.
_ROLES = {"y_true": "truth", "counts": "count", "weights": "weight", "clusters": "cluster"}
_OUTPUTS = {"scores": "score", "y_pred": "predicted"}


def load(data: Any, columns: Mapping[str, Any], options: Options) -> Cases:
    """`columns` holds the library's arguments by keyword; each is a name, or None."""
    roles = _ROLES | (_OUTPUTS if options.models is None else {})
    named: dict[str, Any] = {role: _name(keyword, columns[keyword]) for keyword, role in roles.items()}
    if options.models is not None:
        named["models"] = tuple((role, name) for key, role in _OUTPUTS.items() for name in _names(key, columns[key]))
    options = options._replace(**named, by=tuple(_names("by", columns["by"])))
    predictions = _source(data, "data", options.sheet)
    try:
        if columns["truth_file"] is not None:
            return assembly.load_joined(predictions, _source(columns["truth_file"], "truth_file"), options)
        return assembly.load(predictions.source, options, predictions.name)
    except InputError as error:
        raise _in_keywords(error) from None


def _source(data: Any, keyword: str, sheet: str | None = None) -> Named:
    if not isinstance(data, str | PathLike):
        return Named(frames.as_table(data), keyword)
    path = Path(data)
    return Named(formats.read_file(path, sheet), path.name)


def _name(keyword: str, given: object) -> str | None:
    if given is None or isinstance(given, str | int):
        return given if given is None else str(given)
    raise InputError(f"With data=, give {keyword} as the name of a column, or leave it out to have it found.")


def _names(keyword: str, given: object) -> list[str]:
    several = given if isinstance(given, list | tuple) else [given]
    return [name for one in several if (name := _name(keyword, one))]


def _in_keywords(error: InputError) -> InputError:
    """A question about columns, with answers that can be pasted into the call."""
    keywords = {role: keyword for keyword, role in (_ROLES | _OUTPUTS).items()}
    others = error.answers[len(error.choices) :]
    renamed = [tuple((keywords.get(option, option), value) for option, value in answer) for answer in others]
    return InputError(error.message, keywords.get(error.option, error.option), error.choices, renamed)
