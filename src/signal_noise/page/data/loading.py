"""Taking a new file: as the predictions, or as the truths beside them. One that cannot be read changes nothing."""

from ...errors import InputError
from ...words.prose import listed, quoted
from ..files import File
from ..turn import Turn
from . import workspaces
from .examining import examine
from .fields import DEFAULTS, in_place_of, outdated_by
from .workspaces import Workspace


def load(turn: Turn) -> None:
    file, *others = turn.files
    shown = turn.fields["file"] or turn.fields["sample"]
    try:
        if turn.argument == "truth" and shown:
            _add_truths(turn, file)
        else:
            _replace(turn, file, is_anything_shown=bool(shown))
    except InputError as problem:
        _refuse(turn, workspaces.of(file.key), problem, shown)
        return
    turn.effect = {"focus": "data-title"}
    if others:
        names = listed(quoted(other.name) for other in others)
        turn.alert = (
            f"One file is read at a time. This is {quoted(file.name)}; the page did not read {names}. "
            "A file with the truth can be added in Reading."
        )


def with_truths(turn: Turn, key: str) -> None:
    """What was chosen about the truth was about the file that held it before."""
    turn.fields |= outdated_by({"truth"}) | {"truth_file": key, "truth": "", "id": ""}


def _add_truths(turn: Turn, file: File) -> None:
    workspaces.of(file.key).table(None, turn)
    with_truths(turn, file.key)


def _replace(turn: Turn, file: File, is_anything_shown: bool) -> None:
    trial = Turn(turn.view, in_place_of(turn.fields, DEFAULTS | {"file": file.key}))
    trial.uploads, trial.progress = turn.uploads, turn.progress
    reading, _, problem = examine(trial)
    # With nothing to lose, a table is shown even so, since choosing its columns may mend it. Text is mended in its box.
    is_worth_showing = reading and not is_anything_shown and not reading.workspace.is_pasted
    if problem and not (problem.option or problem.answers or is_worth_showing):
        raise problem
    turn.fields = trial.fields


def _refuse(turn: Turn, refused: Workspace, problem: InputError, shown: str) -> None:
    message = f"{quoted(refused.name)} could not be read. {problem.message}"
    if refused.is_pasted and (not shown or turn.argument == "box"):
        turn.errors["pasted"] = problem.message
        turn.effect = {"focus": "data-pasted"}
    elif shown:
        turn.alert = f"{message} {quoted(workspaces.of(shown).name)} is still shown."
    else:
        turn.alert = message
