"""The answers to a question, each with the result that it would give."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from ...analysis.request import Request
from ...analysis.result import Result
from ...analysis.run import run
from ...errors import Answer, InputError
from ...sources.join import Named
from ..turn import Turn
from . import options, workspaces
from .fields import IN_COMPARE, READING, answered, of_reading, outdated_by
from .study import Inputs, Reading
from .workspaces import Workspace

MOST_OFFERED = 60
MOST_TRIED = 6
# A larger file's answers are tried on about so many of its rows.
MOST_ROWS = 20_000
MOST_WORKBOOK_BYTES = 500_000

# The result of some inputs under some fields.
Trial = Callable[[Inputs, Mapping[str, str]], Result]


class Choice(NamedTuple):
    """One that was tried has a `result`, or else the message that would come `next`."""

    words: list[tuple[str, str]]
    action: str
    result: Result | None = None
    next: str = ""


class Question(NamedTuple):
    message: str
    choices: list[Choice]
    # How many rows the answers were tried on, where that is not all of them.
    sampled: int = 0
    # Then the answer may be none of the choices, but a second file.
    seeks_truth: bool = False


def of_file(problem: InputError, turn: Turn, reading: Reading | None) -> Question:
    if reading:
        return ask(problem, reading, _alone)
    workspace = workspaces.of(turn.fields["file"] or turn.fields["sample"])
    return workspace.remember("sheets", problem.message, lambda: _which_sheet(problem, turn, workspace))


def ask(problem: InputError, reading: Reading, trial: Trial, prefix: str = "") -> Question:
    """With a `prefix`, the answers hold in Compare alone."""
    fields = reading.turn.fields

    def question() -> Question:
        if not (inputs := _thinned(reading.inputs)):
            return _offered(problem, fields, None, prefix)
        offered = _offered(problem, fields, partial(trial, inputs), prefix)
        is_sampled = offered.choices and inputs != reading.inputs
        return offered._replace(sampled=inputs.predictions.source.size if is_sampled else 0)

    # The same refusal may be raised afresh, so it is known by what it says.
    key = (reading.inputs, reading.request, problem.message, prefix and dict(fields))
    return reading.workspace.remember(f"question {prefix}", key, question)


def instead(answers: Sequence[Answer], reading: Reading) -> Question:
    """Other readings of a file that raised no question."""
    return ask(InputError("", others=answers), reading, _alone)


def _alone(inputs: Inputs, fields: Mapping[str, str]) -> Result:
    request = Request.of(of_reading(fields) | {"terms": fields["terms"]})
    return run(inputs.load(request.options), request)


def _which_sheet(problem: InputError, turn: Turn, workspace: Workspace) -> Question:
    """No table has been read, so that is the only question there can be."""
    if not problem.answers or workspace.size > MOST_WORKBOOK_BYTES or turn.fields["truth_file"]:
        return _offered(problem, turn.fields, None)
    read = workspace.sheet_reader(turn)
    return _offered(
        problem, turn.fields, lambda fields: _alone(Inputs(Named(read(fields["sheet"]), workspace.name), None), fields)
    )


def _offered(
    problem: InputError,
    fields: Mapping[str, str],
    result_of: Callable[[Mapping[str, str]], Result] | None,
    prefix: str = "",
) -> Question:
    """An answer that only leads back to the same question is left out."""
    action = "answer-in-compare" if prefix == IN_COMPARE else "answer"
    choices = []
    for number, answer in enumerate(islice(filter(_can_be_given, problem.answers), MOST_OFFERED)):
        choice = Choice(options.in_words(answer), f"{action}:{urlencode(answer, errors='replace')}")
        if result_of and number < MOST_TRIED:
            changed = answered(fields, answer, prefix)
            try:
                choice = choice._replace(result=result_of({**fields, **outdated_by(set(changed)), **changed}))
            except InputError as error:
                if error.message == problem.message:
                    continue
                choice = choice._replace(next=error.message)
        choices.append(choice)
    seeks_truth = any("truth" in dict(answer) for answer in problem.answers)
    is_dead_end = not any(choice.result for choice in choices)
    return Question(problem.message, choices, seeks_truth=seeks_truth and is_dead_end)


def _can_be_given(answer: Answer) -> bool:
    return all(option in READING or option == "metric" for option, _ in answer)


def _thinned(inputs: Inputs) -> Inputs | None:
    """Rows are drawn at random, as a file may repeat a pattern. A join reads every truth, however few rows it has."""
    source, name = inputs.predictions
    if inputs.truths and inputs.truths.source.size > 5 * MOST_ROWS:
        return None
    if source.size <= MOST_ROWS:
        return inputs
    is_kept = bytes(byte < 256 * MOST_ROWS / source.size for byte in range(256))
    return inputs._replace(predictions=Named(source.only(Random(0).randbytes(source.size).translate(is_kept)), name))
