"""The Practice view: a round of questions, and the challenges beside it."""

import random
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from ...core.counts import CELLS, Counts
from ...errors import InputError
from ...present.scoreboard import Scoreboard
from ...words.prose import plain, quoted
from ...words.scenarios import SCENARIOS
from ...words.vocabulary import Vocabulary
from .. import cells, link, sharing
from ..turn import Turn
from . import rounds
from .challenges import CHALLENGES
from .question import Question

FOOL = "fool-"
# `at` is the question on show. It is revealed once `answers` reaches it.
_FRESH = {"at": "0", "answers": "", "guess": "50"}
MINOR = {"guess", *sharing.DEFAULTS}
# There is no seed until the view is shown, so that the page is not built with a round that nobody asked for.
DEFAULTS = {"seed": "", "challenge": "", "solved": ""} | _FRESH | cells.filled((0, 0, 0, 0), FOOL) | sharing.DEFAULTS


def respond(turn: Turn) -> None:
    _act(turn)
    fields = turn.fields
    questions, at = _questions(fields["seed"]), int(fields["at"])
    answers = list(map(int, fields["answers"].split()))
    marks = [question.mark(given) for question, given in zip(questions, answers)]
    question = questions[at] if at < len(questions) else None
    turn.context = _challenge(turn) | {
        "at": at,
        "questions": questions,
        "marks": marks,
        "question": question,
        "given": answers[at] if at < len(answers) else None,
        "topics": rounds.TOPICS,
        "board": question and Scoreboard.of_headline(question.counts, question.words),
    }
    if question and turn.action == "answer":
        turn.announcement = plain(question.explanation)
    sharing.respond(turn, {"seed": fields["seed"]})


@lru_cache(maxsize=1)
def _questions(seed: str) -> list[Question]:
    return rounds.questions(int(seed)) if seed else []


def _new_round() -> dict[str, str]:
    return _FRESH | {"seed": str(random.randrange(2, 100_000))}


def _act(turn: Turn) -> None:
    fields = turn.fields
    questions, at, answered = _questions(fields["seed"]), int(fields["at"]), len(fields["answers"].split())
    match turn.action:
        case "open":
            turn.open_link(partial(_from_link, fields["seed"]))
            if not fields["seed"]:
                fields |= _new_round()
        case "answer" if answered == at < len(questions):
            # The button names its question, so that a second click cannot answer the next one.
            number, _, option = turn.argument.partition(":")
            if int(number) == at:
                fields["answers"] += f" {option or fields['guess']}"
                turn.effect = {"focus": "practice-verdict"}
        case "next" if answered > at:
            fields |= {"at": str(at + 1), "guess": _FRESH["guess"]}
            turn.effect = {"focus": "practice-title"}
        case "new-round":
            fields |= _new_round()
            turn.effect = {"focus": "practice-title"}
        case "learn":
            turn.go("learn", _as_learn_link(questions[int(turn.argument)]))
        case "experiment":
            turn.go("threshold", {"experiment": turn.argument, "show": "lesson"})
        case "challenge":
            fields["challenge"] = "" if fields["challenge"] == turn.argument else turn.argument
            fields |= cells.filled(CHALLENGES[turn.argument].start, FOOL)
        case "step":
            cells.step(turn)


def _challenge(turn: Turn) -> dict[str, Any]:
    fields, key = turn.fields, turn.fields["challenge"]
    counts = cells.read(turn, FOOL) if key else []
    board, met = None, {}
    if len(counts) == len(CELLS):
        challenge, attempt = CHALLENGES[key], Counts(*counts)
        board, met = Scoreboard.against_goals(attempt, Vocabulary(), challenge.bars), challenge.met(attempt)
        turn.announcement = board.announcement()
        if all(met.values()) and turn.is_finished_entry:
            fields["solved"] = " ".join(sorted({*fields["solved"].split(), key}))
            turn.announcement = f"Solved. {challenge.lesson}"
    return {
        "challenges": CHALLENGES,
        "solved": fields["solved"].split(),
        "attempt": board,
        "met": met,
        "plain_words": Vocabulary(),
        "digits": len(str(max(counts, default=0))),
    }


def _as_learn_link(question: Question) -> dict[str, str]:
    scenario = next((key for key, scenario in SCENARIOS.items() if scenario.words is question.words), "")
    return cells.linked(question.counts) | {"scenario": scenario, "show": rounds.TOPICS[question.topic].place}


def _from_link(current: str, state: Mapping[str, str]) -> dict[str, str]:
    link.require(state, ["seed"])
    if not (state["seed"].isascii() and state["seed"].isdecimal() and len(state["seed"]) < 10):
        raise InputError(f"There is no round {quoted(state['seed'])}.")
    return {} if state["seed"] == current else _FRESH | {"seed": state["seed"]}
