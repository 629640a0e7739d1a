"""Which class is the positive one: the one that the model is meant to catch."""

from ..errors import InputError
from ..words.prose import listed, quoted
from .cases import Cases
from .classes import Classes
from .decision import Decision, Ground
from .stated import Stated


def find(cases: Cases, classes: Classes, stated: Stated) -> tuple[int, Decision] | None:
    """None where neither the user nor the input says."""

    def decided(number: int, ground: Ground, why: str) -> tuple[int, Decision]:
        name = classes.names[number]
        against = ", against all other labels" if len(classes.names) > 2 else ""
        return number, Decision("positive", name, ground, f"{quoted(name)} is positive{against}, {why}.")

    if stated.positive is not None:
        return decided(classes.require(stated.positive, "positive"), "chosen", "as you chose")
    if (number := classes.conventional) is not None:
        return decided(number, "stated", "by convention")
    if stated.score_of is not None:
        return decided(classes.require(stated.score_of, "score_of"), "chosen", "because the score belongs to it")
    lone = [output.scores[0] for output in cases.outputs if len(output.scores) == 1]
    named = {number: score.name for score in lone if (number := classes.find(score.of_class)) is not None}
    if len(named) == 1:
        [(number, column)] = named.items()
        return decided(number, "stated", f"because {quoted(column)} names it")
    return None


def question(classes: Classes) -> InputError:
    choices = listed(map(quoted, classes.names), "or")
    return InputError(
        f"Which label is the positive one, that the model is meant to catch: {choices}?", "positive", classes.names
    )
