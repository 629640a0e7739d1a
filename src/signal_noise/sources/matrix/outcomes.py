"""Four counts that are each given by name."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...cases.typed import parse_count
from ...core.counts import Counts
from ...words.glossary import OUTCOMES
from .lines import Line

# The whole of a number is taken, so that `50k` is refused and not read as 50.
_TYPED = r"-?\d(?:[\w%+]|[,.'’](?=\d))*"
_AFTER_SIGN = rf"['\")*]{{0,3}} {{0,40}}[:=][ \t*]*({_TYPED}(?: \d{{3}}\b)*)"
_AFTER_GAP = rf"['\")*]{{0,3}}[ \t|,;]+({_TYPED})(?![^\s|,;]*\w| \d)"
_ONE_MORE = re.compile(r"[ \t|,;]+\d+(?![\d.,]*[.%]\d?)")


def named(lines: Sequence[Line]) -> Counts | None:
    """As in `TP=38` or `False positives: 21`, or as a header over one row of counts."""
    text = _header_as_pairs(lines) or "\n".join(line.text for line in lines)
    found = []
    for cell, (name, _) in OUTCOMES.items():
        pattern = rf"(?i)\b(?:{cell}|{name.replace(' ', '[ _]')}s?)\b(?:{_AFTER_SIGN}|{_AFTER_GAP})"
        if len(places := list(re.finditer(pattern, text))) != 1:
            return None
        found += places
    if all(_ONE_MORE.match(text, each.end()) for each in found):  # A column for each class or model.
        return None
    if all(re.search(r"\d $", text[max(0, each.start() - 2) : each.start()]) and each[2] for each in found):
        return None  # Each count may stand before its name.
    return Counts(*(parse_count(each[1] or each[2]) for each in found))


def _header_as_pairs(lines: Sequence[Line]) -> str:
    for at, (header, row) in enumerate(pairwise(lines)):
        if "tn" not in header.text.lower() or any(line.has_counts for line in lines[at + 2 : at + 3]):
            continue
        names = [cell.text.lower() for cell in header.cells]
        if set(OUTCOMES) <= set(names) and not header.has_counts and len(row.cells) - len(names) in (0, 1):
            return "\n".join(f"{name}={cell.text}" for name, cell in zip(names, row.cells[-len(names) :]))
    return ""
