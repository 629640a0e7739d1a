"""What a lesson is made of. A step teaches one idea, and has a frame for each thing that the reader can do there."""

from typing import Literal, NamedTuple

from .pictures import Picture

# The frame that a step opens on, and the one that gives its answer to a reader who would rather not guess.
OPENING, ANSWER = "", "answer"


class Definition(NamedTuple):
    """A metric, and how it comes out: `part` of `whole`, or else by a formula."""

    metric: str
    part: str = ""
    whole: str = ""
    value: float | None = None
    formula: str = ""


class Frame(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    picture: Picture
    definition: Definition | None = None
    # Whether the step's idea has been given. Until it has, the way forward is to the step's answer.
    is_settled: bool = True


class Choice(NamedTuple):
    """A button that leads to the frame of the same step that has its `pick`."""

    pick: str
    label: str
    is_right: bool = False


class Step(NamedTuple):
    """A step's number and its picks appear in links that teachers keep, so they must not change."""

    key: str
    title: str
    frames: dict[str, Frame]
    choices: tuple[Choice, ...] = ()
    control: Literal["buttons", "slider", "metrics"] = "buttons"
    onward: str = "Next"
    # The frame that a handout prints, and that Back returns to.
    answer: str = OPENING


def guess(key: str, title: str, question: Frame, answer: Frame, replies: dict[str, str], right: str) -> Step:
    """A question, then its answer. `replies` has what to say first to each choice, by the choice's label."""
    frames = {OPENING: question._replace(is_settled=False), ANSWER: answer}
    choices = []
    for number, (label, reply) in enumerate(replies.items(), start=1):
        first, *rest = answer.paragraphs
        frames[str(number)] = answer._replace(paragraphs=(f"{reply} {first}", *rest))
        choices.append(Choice(str(number), label, is_right=label == right))
    return Step(key, title, frames, tuple(choices), answer=ANSWER)
