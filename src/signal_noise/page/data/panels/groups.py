"""Groups: where the model fails. Every column that could be a group is scanned when the panel is opened."""

from collections import Counter
from typing import Any

from ....analysis.measured import Measured
from ....errors import InputError
from ....present import forests
from ....words.prose import quoted
from ..study import Study, measured

# Each group of a column that is named gets every metric, which takes too long for more than these.
MOST_GROUPS = 10_000
# Groups with fewer cases than this, on average, are as good as rows of the file.
_FEWEST_TO_PASS_ON = 3


def context(study: Study) -> dict[str, Any]:
    reading, chosen = study.reading, study.reading.turn.fields["by"]
    result = _scanned(study)
    # A column that was scanned is named only for the requirements, which then have to hold in its groups.
    if chosen and (study.request.require or chosen not in _groups(result)):
        result = _named(study, chosen) or result
    assert result.breakdown
    weak = Counter(spot.column for spot in result.weak_spots)
    columns = sorted(_groups(result), key=lambda name: -weak[name])
    column = chosen if chosen in columns else next(iter(columns), "")
    drawn = reading.workspace.remember(
        "forests", (result, column), lambda: column and forests.of_groups(result, column)
    )
    return {
        "headline": result.breakdown.headline,
        "grouped": result,
        "columns": {name: weak[name] for name in columns},
        "other_columns": [name for name in reading.source().names if name not in columns],
        "column": column,
        "drawings": drawn or {},
    }


def to_pass_on(study: Study) -> Measured:
    """With the scan, and with the column that was chosen unless that would list the rows."""
    chosen = study.reading.turn.fields["by"]
    named = _named(study, chosen) if chosen else None
    if named and all(_FEWEST_TO_PASS_ON * len(groups) <= named.n for groups in named.groups.values()):
        return named
    return _scanned(study)


def _groups(result: Measured) -> list[str]:
    return list(result.breakdown.groups) if result.breakdown else []


def _scanned(study: Study) -> Measured:
    options = study.request.options._replace(scan=True)
    # There are two steps of about equal length: sorting the rows into groups, and testing those.
    study.reading.turn.progress(0)
    cases = study.reading.cases("scanned", options)
    study.reading.turn.progress(0.5)
    return measured(cases, study.request._replace(options=options))


def _named(study: Study, column: str) -> Measured | None:
    """None where the column cannot be used, and gets a message."""
    options = study.request.options._replace(scan=True, by=(column,))
    try:
        cases = study.reading.cases("named", options)
        if any(len(groups.spellings) > MOST_GROUPS for groups in cases.groups):
            raise InputError(f"{quoted(column)} has more than {MOST_GROUPS:,} values, which is too many to be groups.")
        return measured(cases, study.request._replace(options=options))
    except InputError as error:
        study.reading.turn.errors["by"] = error.message
        return None
