"""One set of cases, written in many ways, gives scikit-learn's numbers or a question, and never another number.

A question must offer the true answer. READING_ROUNDS=5000 pytest -s runs it longer, and shows the share of questions.
"""

import csv
import io
import json
import os
import random
import shlex
from collections import Counter

import pytest
from sklearn import metrics as sk

from tests.test_reading_exports import workbook

ROUNDS = int(os.environ.get("READING_ROUNDS", 250))
# In each pair, the first list is of usual names, which must need no question.
TRUTH = (["y_true", "Actual", "ground truth", "gold_label", "obs"], ["label", "class", "target", "churn", "Befund"])
PREDICTED = (["y_pred", "Predicted", "prediction", ".pred_class", "rf_pred"], ["answer", "gpt4", "Vorhersage", "flag"])
SCORE = (["score", "y_prob", "Probability", "proba_rf"], ["forest_score", "risk", "Wahrscheinlichkeit", "xgb"])
CODES = (
    [("0", "1"), ("no", "yes"), ("False", "True"), ("-1", "1"), ("0.0", "1.0"), ("Negative", "Positive")],
    [("legit", "fraud"), ("bénin", "décédé"), ("1", "2"), ("not spam", "spam"), ("✗", "✓"), ("--", "++")],
)
# Each makes a cell from a random source, the row's number, the truth, the prediction and the score.
HARMLESS = {
    "id": lambda rng, i, y, f, p: f"c{i}",
    "": lambda rng, i, y, f, p: i,
    "age": lambda rng, i, y, f, p: rng.randint(20, 90),
    "smoker": lambda rng, i, y, f, p: rng.randint(0, 1),
    "region": lambda rng, i, y, f, p: rng.choice(["north", "south", "east"]),
    "comment": lambda rng, i, y, f, p: f'said "no", twice; {i}',
    "fold": lambda rng, i, y, f, p: i % 5,
    "Weight (kg)": lambda rng, i, y, f, p: round(rng.uniform(50, 99), 1),
    "credit_score": lambda rng, i, y, f, p: rng.randint(300, 850),
    "profit_margin": lambda rng, i, y, f, p: round(rng.random(), 2),
    "correct": lambda rng, i, y, f, p: y == f,
    "prediction_correct": lambda rng, i, y, f, p: int(y == f),
    "true_positive": lambda rng, i, y, f, p: y & f,
    "prob_true_class": lambda rng, i, y, f, p: p if y else round(1 - p, 3),
}
MISLEADING = {
    "gold_member": lambda rng, i, y, f, p: rng.randint(0, 1),
    "richtig": lambda rng, i, y, f, p: int(y == f),
    "pred_stimmt": lambda rng, i, y, f, p: int(y == f),
    "humidity": lambda rng, i, y, f, p: round(rng.random(), 3),
    "sentiment_score": lambda rng, i, y, f, p: round(rng.random(), 3),
    "weight": lambda rng, i, y, f, p: round(rng.uniform(50, 99), 1),
    "n": lambda rng, i, y, f, p: rng.randint(1, 9),
}


class Writing:
    """A file, its right numbers, and the true answers to any question about it."""

    def __init__(self, seed, is_ordinary):
        self.rng, self.is_ordinary = random.Random(seed), is_ordinary
        self.truth = [int(self.rng.random() < 0.4) for _ in range(self.rng.choice([60, 90, 400]))]
        self.scores = [self._score(y) for y in self.truth]
        self.flagged = [int(p > 0.5) for p in self.scores]
        self.codes = self._pick(CODES)
        self.answers = {("--positive", self.codes[1]), ("--count", "none"), ("--weight", "none")}
        self.columns = {}
        self._add_truth_and_output()
        rows = self._rows()
        self.content = self.rng.choice([self._as_text] * 4 + [self._as_json_lines, self._as_workbook])(rows)

    def _score(self, y):
        return min(max(round(self.rng.gauss(0.35 + 0.3 * y, 0.2), 2), 0.01), 0.98) + 0.001

    def _pick(self, usual_and_other):
        usual, other = usual_and_other
        return self.rng.choice(usual if self.is_ordinary or self.rng.random() < 0.5 else other)

    def _add(self, option, name, cells):
        self.columns[name] = list(cells)
        self.answers.add((option, name))

    def _add_truth_and_output(self):
        self._add("--truth", self._pick(TRUTH), (self.codes[y] for y in self.truth))
        has_labels, self.has_score = self.rng.choice([(True, True), (True, False), (False, True)])
        if has_labels:
            self._add("--predicted", self._pick(PREDICTED), (self.codes[f] for f in self.flagged))
        else:
            self.answers.add(("--predicted", "none"))
        if not self.has_score:
            self.answers.add(("--score", "none"))
        elif has_labels and self.rng.random() < 0.25:
            self._add("--score", "confidence", (round(max(p, 1 - p), 3) for p in self.scores))
            self.answers.add(("--score-is", "confidence"))
        elif self.codes[1].isalpha() and self.rng.random() < 0.3:
            self.columns[f"prob_{self.codes[0]}"] = [round(1 - p, 3) for p in self.scores]
            self._add("--score", f"prob_{self.codes[1]}", (round(p, 3) for p in self.scores))
        else:
            write = self.rng.choice([lambda p: round(p, 3)] * 3 + [lambda p: f"{p:.1%}"])
            self._add("--score", self._pick(SCORE), map(write, self.scores))
            self.answers |= {("--score-is", "probability"), ("--score-of", self.codes[1])}

    def _rows(self):
        if not self.is_ordinary and self.rng.random() < 0.15:
            return self._counted()
        decoys = self.rng.sample(list(HARMLESS.items()), self.rng.randint(0, 4))
        decoys += self.rng.sample(list(MISLEADING.items()), 0 if self.is_ordinary else self.rng.randint(0, 2))
        cases = list(enumerate(zip(self.truth, self.flagged, self.scores)))
        self.columns |= {name: [make(self.rng, i, *case) for i, case in cases] for name, make in decoys}
        names = sorted(self.columns, key=lambda name: self.rng.random() if name else 0)
        rows = [list(row) for row in zip(*map(self.columns.get, names))]
        if self.is_ordinary or self.rng.random() > 0.15:
            return [names, *rows]
        stack = self.rng.choice(["model", "Verfahren"])
        self.answers.add(("--where", f"{stack}=new"))
        return [[*names, stack], *([*row, part] for part in ("new", "old") for row in rows)]

    def _counted(self):
        name = self.rng.choice(["count", "size", "Anzahl", "patients"])
        self.answers = self.answers - {("--count", "none")} | {("--count", name)}
        return [[*self.columns, name], *([*row, n] for row, n in Counter(zip(*self.columns.values())).items())]

    def _dressed(self, rows):
        """With a title above, and sums below."""
        title = self.rng.choice([[], [], [["Results, March"], []]])
        sums = [sum(cells) if {type(cell) for cell in cells} <= {int, float} else "" for cells in zip(*rows[1:])]
        totals = [self.rng.choice(["Total", "Summe", "Totaal"]), *(s and round(s, 3) for s in sums[1:])]
        return [*title, *rows, *([totals] if any(sums[1:]) and self.rng.random() < 0.3 else [])]

    def _as_text(self, rows):
        delimiter, out = self.rng.choice(",,;\t|"), io.StringIO()
        rows = self._dressed(rows)
        if delimiter == ";":
            rows = [[str(cell).replace(".", ",") if isinstance(cell, float) else cell for cell in row] for row in rows]
        csv.writer(out, delimiter=delimiter, lineterminator=self.rng.choice(["\n", "\r\n"])).writerows(rows)
        fitting = ["utf-8", "utf-8-sig", "utf-16", *(["cp1252"] if "✓" not in self.codes else [])]
        return out.getvalue().encode(self.rng.choice(fitting))

    def _as_json_lines(self, rows):
        return "\n".join(json.dumps(dict(zip(rows[0], row)), ensure_ascii=False) for row in rows[1:]).encode()

    def _as_workbook(self, rows):
        return workbook(("Data", "visible", self._dressed(rows)))

    def check(self, result):
        tn, fp, fn, tp = sk.confusion_matrix(self.truth, self.flagged).ravel()
        assert result["counts"] == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        # Beside labels, a column with no telling name is not taken for a score.
        assert "roc_auc" in result["metrics"] or not (self.has_score and self.is_ordinary)
        if "roc_auc" in result["metrics"]:
            assert result["metrics"]["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(self.truth, self.scores))

    def true_answer(self, question):
        for line in question.splitlines():
            words = shlex.split(line) if line.strip().startswith("--") else []
            parts = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
            if parts and self.answers.issuperset(zip(parts[::2], parts[1::2])):
                return words
        return pytest.fail(f"No true answer among those of: {question}")


def questions_until_right(writing, command, path):
    options = []
    for questions in range(7):
        code, out, question = command("evaluate", path, *options, "--json")
        if code == 0:
            writing.check(json.loads(out))
            return questions
        options += writing.true_answer(question)
    return pytest.fail(f"Still asking after {options}")


@pytest.mark.parametrize("is_ordinary", [True, False])
def test_the_right_numbers_or_a_question(is_ordinary, command, saved, capsys):
    asked = []
    for seed in range(ROUNDS):
        writing = Writing(seed, is_ordinary)
        try:
            asked += [seed] if questions_until_right(writing, command, saved(writing.content)) else []
        except BaseException as error:
            error.add_note(f"Seed {seed}: {list(writing.columns)}, {writing.codes}, {writing.content[:150]!r}")
            raise
    if "READING_ROUNDS" in os.environ:
        with capsys.disabled():
            print(f"{len(asked) / ROUNDS:.1%} needed a question")
    assert not asked if is_ordinary else 0 < len(asked) < ROUNDS
