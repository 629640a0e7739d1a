"""What a column's name says about its role."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import takewhile

from ..cases.labels import conventional_pair, key_of

_TRUTH = {"true", "truth", "actual", "actuals", "obs", "observed", "gold", "gt"}
# These mean the truth only in a plain name: `expected_label`, but not `expected_delivery`.
_TRUTH_IF_PLAIN = {"reference", "expected", "real"}
_TRUTH_NAMES = {"ytrue", "ytest", "yval", "yvalid", "groundtruth", "correctanswer", "correctlabel", "correctclass"}
# Names for the truth where nothing is named more plainly. `label` is as often the prediction.
_OUTCOME = {"target", "targets", "y", "class", "outcome", "diagnosis"}
_LABEL = {"label", "labels"}
_ANSWER = {"answer", "output", "response", "completion"}
_PREDICTED = {"pred", "preds", "predict", "predicted", "prediction", "predictions", "ypred", "yhat", "hat", "guess"}
_SCORE = {"score", "scores", "prob", "probs", "proba", "probas", "probability", "probabilities", "p", "phat"}
_SCORE |= {"confidence", "conf", "logit", "logits", "margin", "likelihood", "risk", "yscore", "yprob", "decision"}
_FILLER = {"y", "class", "label", "model", "of", "is", "value", "function", "scored", "ground", "test"}
_FILLER |= {"standard", "result", *_LABEL, *_ANSWER}
_COUNT = {"count", "count1", "counts", "countstar", "cnt", "freq", "frequency", "n", "nrows", "ncases", "rowcount"}
_PERHAPS_COUNT = re.compile(r"(n|num|number|total)(of)?(rows|cases|records|obs)?|cases")
# What BigQuery, Athena and Hive call a column that the query did not name.
_UNNAMED_IN_SQL = re.compile(r"f\d_|_c(ol)?\d")
_VERDICT = {"correct", "iscorrect", "match", "exactmatch", "error", "iserror", "wrong"}
_WEIGHT = {"weight", "weights", "sampleweight", "sampleweights", "caseweight", "wt"}
_STACK = {"model", "modelname", "split", "fold", "set", "subset", "dataset", "partition", "resample", "config", "run"}
_ID = {"id", "index", "idx", "row", "rowindex", "inst", "unnamed", "no", "nr"}
_ROLE_WORDS = _TRUTH | _TRUTH_IF_PLAIN | _PREDICTED | _SCORE | _FILLER
# What may stand around a class in the name of its score. The 0 of `score_model_0` is no class.
_AROUND_CLASS = (_PREDICTED | _SCORE | _FILLER) - {"model"}
_LONGEST_NAME = 200
# Which of a conventional pair each word means.
_SIDES = {"1": 0, "yes": 0, "pos": 0, "positive": 0, "0": 1, "no": 1, "neg": 1, "negative": 1}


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
    if found & (_PREDICTED | _SCORE):
        return False
    return _squeezed(name) in _TRUTH_NAMES or bool(found & _TRUTH or (found & _TRUTH_IF_PLAIN and is_plain(name)))


def says_outcome(name: str) -> bool:
    return _squeezed(name) in _OUTCOME


def says_label(name: str) -> bool:
    return _squeezed(name) in _LABEL


def says_predicted(name: str) -> bool:
    return not _PREDICTED.isdisjoint(words(name)) or _squeezed(name) == "scoredlabels"


def says_score(name: str) -> bool:
    return not _SCORE.isdisjoint(words(name))


def says_only_score(name: str) -> bool:
    """`decision` and `risk_label` may hold either scores or labels."""
    return says_score(name) and {"decision", "label"}.isdisjoint(words(name))


def says_answer(name: str) -> bool:
    """A name for predicted labels where nothing is named more plainly."""
    found = words(name)
    return ("label" in found or not _ANSWER.isdisjoint(found[-1:])) and not says_truth(name)


def is_plain(name: str) -> bool:
    """Whether the name is all role and no subject: `y_score`, but not `credit_score`."""
    return _squeezed(name) in _TRUTH_NAMES or set(words(name)) <= _ROLE_WORDS


def says_count(name: str) -> bool:
    return _squeezed(name) in _COUNT


def hints_count(name: str) -> bool:
    return "count" in words(name) or bool(_PERHAPS_COUNT.fullmatch(_squeezed(name)) or _UNNAMED_IN_SQL.fullmatch(name))


def says_weight(name: str) -> bool:
    return _squeezed(name) in _WEIGHT


def says_stack(name: str) -> bool:
    return _squeezed(name) in _STACK


def says_id(name: str) -> bool:
    return _squeezed(name) in _ID or words(name)[-1:] == ["id"] or words(name)[:1] == ["unnamed"]


def says_bookkeeping(name: str) -> bool:
    """A column about the evaluation, which cannot be the model's output."""
    return _squeezed(name) in _VERDICT or says_count(name) or says_weight(name) or says_stack(name)


def is_usual(name: str) -> bool:
    """Whether this is a name that marks a header row."""
    if len(name) > 40 or len(words(name)) > 3 or _squeezed(name) in ("true", "y", "p"):
        return False
    return any(says(name) for says in (says_truth, says_outcome, says_label, says_predicted, says_score))


def class_in(name: str, keys: Collection[str]) -> str | None:
    """The label that a score column's name holds.

    >>> class_in("prob_fraud", {"fraud", "ok"}), class_in("P(not spam)", {"spam", "not spam"}), class_in("p1", {"1"})
    ('fraud', 'not spam', '1')
    >>> class_in("p0", {"yes", "no"}), class_in("prob_-1", {"1", "-1"}), class_in("y_score", {"y", "n"})
    ('no', '-1', None)
    """
    if key_of(name) in keys:
        return key_of(name)
    if len(name) > _LONGEST_NAME:
        return None
    pair = conventional_pair(keys)
    signed = re.search(r"[_( ](-\d+)\)?$", name)
    for core in _cores(words(name)):
        text = key_of(" ".join(core).removesuffix(" 0") if core[0].isdigit() else " ".join(core))
        if signed and signed[1] == f"-{text}" and signed[1] in keys:
            return signed[1]
        matches = [text] if text in keys else [key for key in keys if words(key) == core and key[0] != "-"]
        if len(matches) == 1:
            return matches[0]
        if pair and text in _SIDES:
            return pair[_SIDES[text]]
    return None


def _cores(found: list[str]) -> Iterator[list[str]]:
    """A name's words as role words come off either end: one at a time, since a class may itself be `risk` or `y`."""
    own = [index for index, word in enumerate(found) if word not in _AROUND_CLASS]
    first, last = (own[0], own[-1]) if own else (len(found), 0)
    for start in range(first + 1):
        for end in range(len(found), max(last, start), -1):
            if (core := found[start:end]) != found and not core == found[:1] == ["y"]:
                yield core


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
