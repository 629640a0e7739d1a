"""Whatever the file, there is a result or an InputError. FUZZ_ROUNDS=50000 runs it longer."""

import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from signal_noise import InputError
from signal_noise.analysis.request import Request
from signal_noise.analysis.run import run
from signal_noise.present.documents import as_dict
from signal_noise.sources import assembly, formats

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 700))
SAMPLES = [
    path.read_bytes()
    for kind in ("read", "scores", "classes")
    for path in sorted((Path(__file__).parent / "cases").glob(f"{kind}-*"))
]
NAMES = ["y_true", "label", "class", "pred", "answer", "score", "confidence", "p0", "p1", "p2", "prob_a", "prob_-1"]
NAMES += ["n", "id", "weight", "a", "0", "1", "#", "(mg)", ""]
NAMES += ["model", "patient", "pred_ok", "x_score", "x_label", "actual_output", "P(y=1)"]
CELLS = ["0", "1", "-1", "2", "1.0", "0.5", "0,5", "1,000", "1.000", "73%", "<0.01", ">5", "1e999", "1e-400", "1_0"]
CELLS += ["nan", "inf", "NA", "None", "?", "-", "+", "yes", "no", "a", "b", "1:a", "2:b", "", " ", "Total", "a note"]
CELLS += ["---", "```", '"', '"a\nb"', "²", "٣", "\ufeff", "\uffff", "9" * 5000, "é", "3 mg/L", "...", "All"]
PIECES = [*(cell.encode() for cell in CELLS), *(bytes([byte]) for byte in b",;\t|\n\r\0\xff{}[]:\\")]


def damaged(rng):
    content = bytearray(rng.choice(SAMPLES))
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(min(len(content), rng.choice([40, 10**6])) + 1)
        content[start : start + rng.choice([0, 1, 5, 10**6])] = rng.choice(PIECES)
    return bytes(content)


def invented(rng):
    names = rng.sample(NAMES, rng.randint(1, 5))
    kinds = [rng.choice([["0", "1"], ["0.2", "0.8", "0.5"], ["a", "b"], rng.sample(CELLS, 3)]) for _ in names]
    rows = [
        [rng.choice(CELLS if rng.random() < 0.03 else kind) for kind in kinds]
        for _ in range(rng.choice([*range(9), 40]))
    ]
    if rng.random() < 0.2:
        return "\n".join(repr(dict(zip(names, row))).replace("'", '"') for row in rows).encode()
    return "\n".join(map(rng.choice(",,;\t| ").join, [names, *rows][rng.random() < 0.1 :])).encode()


def evaluate(content, rng):
    """Questions are answered at random, so that the code behind them is reached too."""
    answers = {"models": ()} if rng.random() < 0.15 else {}
    for _ in range(5):
        try:
            table = formats.read_table(content, answers.get("sheet"))
            request = Request.of(answers)
            return as_dict(run(assembly.load(table, request.options, "file"), request))
        except InputError as error:
            if not error.answers:
                raise
            for option, value in rng.choice(error.answers):
                answers[option] = [*answers.get(option, ()), value] if option in ("ignore", "where") else value
    return None


@pytest.mark.parametrize("make", [damaged, invented])
def test_a_result_or_a_refusal(make):
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        content = make(rng)
        try:
            with suppress(InputError):
                evaluate(content, rng)
        except Exception as error:
            error.add_note(f"Seed {seed}: {content[:300]!r}")
            raise
