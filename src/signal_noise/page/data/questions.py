"""The answers to a question, each with the result that it would give."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from ...analysis.request import Request
from ...analysis.result import Result
from ...analysis.run import run
from ...errors import Answer, InputError
from ...sources.join import Named
from . import options
from .fields import IN_COMPARE, READING, answered, of_reading, outdated_by
from .study import Inputs, Reading

MOST_OFFERED = 60
MOST_TRIED = 6
# A larger file's answers are tried on about so many of its rows.
MOST_ROWS = 20_000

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


def of_file(problem: InputError, reading: Reading | None) -> Question:
    if reading is None:
        return Question(problem.message, [_untried(answer, "answer") for answer in problem.answers[:MOST_OFFERED]])
    return ask(problem, reading, _alone)


def ask(problem: InputError, reading: Reading, trial: Trial, prefix: str = "") -> Question:
    """With a `prefix`, the answers hold in Compare alone."""
    fields, action = reading.turn.fields, "answer-in-compare" if prefix == IN_COMPARE else "answer"

    def tried(answer: Answer, inputs: Inputs) -> Choice:
        changed = answered(fields, answer, prefix)
        try:
            result = trial(inputs, fields | outdated_by(set(changed)) | changed)
        except InputError as error:
            return _untried(answer, action)._replace(next=error.message)
        return _untried(answer, action)._replace(result=result)

    def question() -> Question:
        inputs = _thinned(reading.inputs)
        answers = [answer for answer in problem.answers if _can_be_given(answer)][:MOST_OFFERED]
        first = [tried(answer, inputs) for answer in answers[:MOST_TRIED]] if inputs else []
        rest = [_untried(answer, action) for answer in answers[len(first) :]]
        sampled = inputs.predictions.source.size if first and inputs and inputs != reading.inputs else 0
        helpful = [choice for choice in first if choice.result or choice.next != problem.message]
        return Question(problem.message, helpful + rest, sampled)

    # The same refusal may be raised afresh, so it is known by what it says.
    key = (reading.inputs, reading.request, problem.message, prefix and dict(fields))
    return reading.workspace.remember(f"question {prefix}", key, question)


def instead(answers: Sequence[Answer], reading: Reading) -> Question:
    """Other readings of a file that raised no question."""
    return ask(InputError("", others=answers), reading, _alone)


def _alone(inputs: Inputs, fields: Mapping[str, str]) -> Result:
    request = Request.of(of_reading(fields) | {"terms": fields["terms"]})
    return run(inputs.load(request.options), request)


def _can_be_given(answer: Answer) -> bool:
    return all(option in READING or option == "metric" for option, _ in answer)


def _untried(answer: Answer, action: str) -> Choice:
    return Choice(options.in_words(answer), f"{action}:{urlencode(answer, errors='replace')}")


def _thinned(inputs: Inputs) -> Inputs | None:
    """Rows are drawn at random, as a file may repeat a pattern. A join reads every truth, however few rows it has."""
    source, name = inputs.predictions
    if inputs.truths and inputs.truths.source.size > 5 * MOST_ROWS:
        return None
    if source.size <= MOST_ROWS:
        return inputs
    is_kept = bytes(byte < 256 * MOST_ROWS / source.size for byte in range(256))
    return inputs._replace(predictions=Named(source.only(Random(0).randbytes(source.size).translate(is_kept)), name))
