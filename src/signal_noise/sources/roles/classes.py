"""Which class a score belongs to, as far as the names and the cells of the columns show it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from ...cases.labels import conventional_pair, key_of
from .. import names

_LONGEST_NAME = 200
# Which of a conventional pair each word means.
_SIDES = {"1": 0, "yes": 0, "pos": 0, "positive": 0, "0": 1, "no": 1, "neg": 1, "negative": 1}
# `output.0.score` is the score of the first answer, whichever class that gives.
_PLACE_IN_A_LIST = re.compile(r"\.\d+\.\D")
_NEGATIONS = ("not", "non", "no")


def class_in(name: str, keys: Collection[str], truth_name: str = "") -> str | None:
    """The label that a score column's name holds.

    >>> class_in("prob_fraud", {"fraud", "ok"}), class_in("P(not spam)", {"spam", "not spam"}), class_in("p1", {"1"})
    ('fraud', 'not spam', '1')
    >>> class_in("p0", {"yes", "no"}), class_in("prob_-1", {"1", "-1"}), class_in("y_score", {"y", "n"})
    ('no', '-1', None)
    >>> class_in("P (fraud=0)", {"0", "1"}), class_in("prob_no_rain", {"0", "1"}, "rain")
    ('0', '0')
    """
    if key_of(name) in keys:
        return key_of(name)
    if len(name) > _LONGEST_NAME or _PLACE_IN_A_LIST.search(name):
        return None
    stated = re.search(r"=\s*['\"]?([^=|]+?)['\"]?\s*[)\]]?$", name) or re.search(r"[_( ](-\d+)\)?$", name)
    if stated and (key := _label_for(key_of(stated[1]), keys)):
        return key
    about = names.subject(truth_name)
    for core in _cores(names.words(name)):
        if key := _label_in(core, keys) or _label_after(about, core, keys):
            return key
    return None


def _label_for(text: str, keys: Collection[str]) -> str | None:
    if text in keys:
        return text
    if not (pair := conventional_pair(keys)) or text not in _SIDES:
        return None
    # Programs number the classes in sorted order, so 1 is `yes` beside `no`, but `not fraud` beside `fraud`.
    is_doubtful = text.isdigit() and pair[0] < pair[1]
    return None if is_doubtful else pair[_SIDES[text]]


def _label_in(core: list[str], keys: Collection[str]) -> str | None:
    text = key_of(" ".join(core).removesuffix(" 0") if core[0].isdigit() else " ".join(core))
    spelled = [key for key in keys if names.words(key) == core and key[0] != "-"] if text not in keys else []
    return spelled[0] if len(spelled) == 1 else _label_for(text, keys)


def _label_after(about: list[str], core: list[str], keys: Collection[str]) -> str | None:
    """Beside a truth called `rain`, both `rain_0` and `no_rain` are its negative class."""
    if not about:
        return None
    if core[: len(about)] == about and core[len(about) :]:
        return _label_in(core[len(about) :], keys)
    if core == about:
        return _label_for("yes", keys)
    return _label_for("no", keys) if core[0] in _NEGATIONS and core[1:] == about else None


def _cores(found: list[str]) -> Iterator[list[str]]:
    """A name's words as role words come off either end: one at a time, since a class may itself be `risk` or `y`."""
    own = [index for index, word in enumerate(found) if word not in names.AROUND_CLASS]
    first, last = (own[0], own[-1]) if own else (len(found), 0)
    for start in range(first + 1):
        for end in range(len(found), max(last, start), -1):
            if (core := found[start:end]) != found and not core == found[:1] == ["y"]:
                yield core


def number_in(name: str) -> str:
    """The number that is all of a name's subject. It may be a class, a class's place in some order, or a model.

    >>> number_in("prob_0"), number_in("p1"), number_in("score_model_0"), number_in("top_5_score")
    ('0', '1', '', '')
    """
    rest = [word for word in names.words(name) if word not in names.AROUND_CLASS]
    return rest[0] if len(rest) == 1 and rest[0].isdigit() else ""


def numbered_alike(name: str, columns: Sequence[str]) -> list[str]:
    """The columns whose names differ from this one in its number alone, and itself."""
    pattern = re.sub(r"\d+", "0", name)
    return [other for other in columns if re.sub(r"\d+", "0", other) == pattern]


def siblings(by_class: dict[str, str], columns: Sequence[str], keys: Collection[str]) -> dict[str, str]:
    """The score columns of every class: those that name one, and any more that share their prefix."""
    prefix = "".join(letters[0] for letters in takewhile(lambda letters: len(set(letters)) == 1, zip(*by_class)))
    prefix = prefix[: max(map(prefix.rfind, "_.(= ")) + 1] or prefix.rstrip("0123456789")
    found = dict(by_class)
    for name in (name for name in columns if name not in by_class and name.startswith(prefix)):
        rest = key_of(name.removeprefix(prefix).removesuffix(")"))
        if rest in keys or (prefix and rest and names.says_score(prefix) and (rest.isdigit() or not prefix.isalpha())):
            found[name] = rest
    return found
