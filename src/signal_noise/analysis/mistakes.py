"""The rows that a two-class model gets most wrong, so that people can go and look."""

from typing import NamedTuple

from .two_class import TwoClass


class Mistake(NamedTuple):
    """A wrong answer and its `place`: a line of a file, or an index."""

    place: int
    actual: str
    predicted: str
    score: float | None

    def to_dict(self, unit: str) -> dict[str, object]:
        return {unit: self.place, "actual": self.actual, "predicted": self.predicted, "score": self.score}


def by_cell(subject: TwoClass, threshold: float | None) -> dict[str, list[Mistake]]:
    """Misses and false alarms: the most confident where there are scores, or else the first."""
    data, scores, words = subject.data, subject.scores, subject.words
    if scores is None or threshold is None:
        rows = subject.suspects.mislabelled
    else:
        rows = {
            cell: [row for row in suspects if (scores[row] >= threshold) == (cell == "fp")]
            for cell, suspects in subject.suspects.worst_scored.items()
        }
    return {
        cell: [
            Mistake(
                data.place(row),
                data.names[data.truth.keys[ord(data.truth.codes[row])]],
                words.negative if cell == "fn" else words.positive,
                subject.own(scores[row]) if scores else None,
            )
            for row in found
        ]
        for cell, found in rows.items()
    }
