"""The few rows that are mistakes first, found once so that moving the threshold need not search for them."""

import heapq
import struct
from array import array
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from ..core.sweep import Sweep
from . import masks

MISTAKES_SHOWN = 10


class Suspects:
    """Each list is of rows, under the cell that they would fall in: `fn` or `fp`."""

    def __init__(
        self, is_positive: bytes, labelled: bytes | None, scores: "array[float] | None", sweep: Sweep | None
    ) -> None:
        self._classes = {"fn": is_positive, "fp": masks.inverse(is_positive)}
        self._labelled, self._scores, self._sweep = labelled, scores, sweep

    @cached_property
    def mislabelled(self) -> dict[str, list[int]]:
        if self._labelled is None:
            return {}
        wrong = masks.differing(self._classes["fn"], self._labelled)
        rows = {cell: masks.rows(masks.both(wrong, among)) for cell, among in self._classes.items()}
        if self._scores is None:
            return {cell: list(islice(found, MISTAKES_SHOWN)) for cell, found in rows.items()}
        return {
            "fn": heapq.nsmallest(MISTAKES_SHOWN, rows["fn"], self._scores.__getitem__),
            "fp": heapq.nlargest(MISTAKES_SHOWN, rows["fp"], self._scores.__getitem__),
        }

    @cached_property
    def worst_scored(self) -> dict[str, list[int]]:
        if self._sweep is None:
            return {}
        worst = {
            "fn": self._sweep.positives.values[:MISTAKES_SHOWN],
            "fp": self._sweep.negatives.values[: -MISTAKES_SHOWN - 1 : -1],
        }
        return {
            cell: list(islice(self._find(worst[cell], among), MISTAKES_SHOWN)) for cell, among in self._classes.items()
        }

    def _find(self, scores: list[float], among: bytes) -> Iterator[int]:
        """The rows with these scores. Searching the column's bytes is many times quicker than comparing floats."""
        column = bytes(self._scores or b"")
        # Zero has two spellings in bytes.
        for packed in dict.fromkeys(struct.pack("d", x) for score in scores for x in (score, score or -score)):
            at = -1
            while (at := column.find(packed, at + 1)) >= 0:
                row, astride = divmod(at, len(packed))
                if not astride and among[row]:
                    yield row
