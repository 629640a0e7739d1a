"""What a column's name says about its role."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile

from ..analysis.labels import key_of

_TRUTH = {"true", "truth", "actual", "actuals", "obs", "observed", "gold", "reference", "gt", "expected", "real"}
_TRUTH_NAMES = {"ytrue", "ytest", "yval", "yvalid", "groundtruth"}
# Names for the truth where nothing is named more plainly. `label` is as often the prediction.
_OUTCOME = {"target", "targets", "y", "class", "outcome", "diagnosis", "status", "response", "category"}
_LABEL = {"label", "labels"}
_PREDICTED = {"pred", "preds", "predict", "predicted", "prediction", "predictions", "ypred", "yhat", "hat", "guess"}
_SCORE = {"score", "scores", "prob", "probs", "proba", "probas", "probability", "probabilities", "p", "phat"}
_SCORE |= {"confidence", "conf", "logit", "logits", "margin", "likelihood", "risk", "yscore", "yprob", "decision"}
_FILLER = {"y", "class", "label", "model", "of", "is", "value", "function", "scored", "ground", "test"}
_COUNT = {"count", "count1", "counts", "countstar", "cnt", "freq", "frequency", "n", "nrows", "ncases", "rowcount"}
_WEIGHT = {"weight", "weights", "sampleweight", "sampleweights", "caseweight", "wt"}
_STACK = {"model", "modelname", "split", "fold", "set", "subset", "dataset", "partition", "resample", "config", "run"}
_ID = {"id", "index", "idx", "row", "rowindex", "inst", "unnamed", "no", "nr"}


def words(name: str) -> list[str]:
    """
    >>> words(".pred_class"), words("yTrue"), words("p1"), words("count(1)")
    (['pred', 'class'], ['y', 'true'], ['p', '1'], ['count', '1'])
    """
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _squeezed(name: str) -> str:
    return "".join(words(name))


def says_truth(name: str) -> bool:
    found = set(words(name))
    return _squeezed(name) in _TRUTH_NAMES or bool(found & _TRUTH and not found & (_PREDICTED | _SCORE))


def says_outcome(name: str) -> bool:
    return _squeezed(name) in _OUTCOME


def says_label(name: str) -> bool:
    return _squeezed(name) in _LABEL


def says_predicted(name: str) -> bool:
    return not _PREDICTED.isdisjoint(words(name)) or _squeezed(name) == "scoredlabels"


def says_score(name: str) -> bool:
    return not _SCORE.isdisjoint(words(name))


def is_plain(name: str) -> bool:
    """Whether the name is all role and no subject: `y_score`, but not `credit_score`."""
    return set(words(name)) <= _TRUTH | _TRUTH_NAMES | _PREDICTED | _SCORE | _FILLER


def says_count(name: str) -> bool:
    return _squeezed(name) in _COUNT


def says_weight(name: str) -> bool:
    return _squeezed(name) in _WEIGHT


def says_stack(name: str) -> bool:
    return _squeezed(name) in _STACK


def says_id(name: str) -> bool:
    return _squeezed(name) in _ID or words(name)[-1:] == ["id"] or words(name)[:1] == ["unnamed"]


def is_usual(name: str) -> bool:
    """Whether this is a name that marks a header row."""
    if len(name) > 40 or len(words(name)) > 3 or _squeezed(name) in ("true", "y", "p"):
        return False
    return any(says(name) for says in (says_truth, says_outcome, says_label, says_predicted, says_score))


def class_in(name: str, keys: Collection[str]) -> str | None:
    """The label that a score column's name holds.

    >>> class_in("prob_fraud", {"fraud", "ok"}), class_in("P(not spam)", {"spam", "not spam"}), class_in("p1", {"1"})
    ('fraud', 'not spam', '1')
    """
    if key_of(name) in keys:
        return key_of(name)
    found = words(name)
    roles = _PREDICTED | _SCORE | _FILLER
    # Role words come off either end one at a time, since a class may itself be called "risk" or "y".
    first = next((i for i, word in enumerate(found) if word not in roles), len(found))
    last = next((i for i in range(len(found), 0, -1) if found[i - 1] not in roles), 0)
    cores = [found[start:end] for start in range(first + 1) for end in range(len(found), max(last, start + 1) - 1, -1)]
    if (signed := re.search(r"[_( ](-\d+)\)?$", name)) and signed[1] in keys and first >= len(found) - 1:
        return signed[1]
    for core in (core for core in cores if core != found and core != ["y"] * (found[0] == "y")):
        text = key_of(" ".join(core).removesuffix(" 0") if core[0].isdigit() else " ".join(core))
        matches = [text] if text in keys else [key for key in keys if words(key) == core and key[0] != "-"]
        if len(matches) == 1:
            return matches[0]
    return None


def siblings(by_class: Mapping[str, str], columns: Iterable[str], keys: Collection[str]) -> dict[str, str]:
    """The score columns of every class: those that name one, and any more that share their prefix."""
    prefix = "".join(letters[0] for letters in takewhile(lambda letters: len(set(letters)) == 1, zip(*by_class)))
    prefix = prefix[: max(map(prefix.rfind, "_.( ")) + 1] or prefix.rstrip("0123456789")
    found = dict(by_class)
    for name in (name for name in columns if name not in by_class and name.startswith(prefix)):
        rest = key_of(name.removeprefix(prefix).removesuffix(")"))
        if rest in keys or (prefix and rest and says_score(prefix) and (rest.isdigit() or not prefix.isalpha())):
            found[name] = rest
    return found
