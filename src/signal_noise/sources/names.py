"""What a column's name says about its role."""

import re
from collections.abc import Collection

from ..cases.cases import ScoreKind

_WORD, _HUMP = re.compile(r"[^\W\d_]+|\d+"), re.compile("(?<=[a-z])(?=[A-Z])")

_TRUTH = {"true", "truth", "truths", "actual", "actuals", "obs", "observed", "gold", "golden", "gt"}
# These mean the truth only in a plain name: `expected_label`, but not `expected_delivery`.
_TRUTH_IF_PLAIN = {"reference", "references", "expected", "real"}
_TRUTH_NAMES = {"ytrue", "ytest", "yval", "yvalid", "groundtruth", "correctanswer", "correctlabel", "correctclass"}
# Names for the truth where nothing is named more plainly. `label` is as often the prediction.
_OUTCOME = {"target", "targets", "y", "class", "outcome", "diagnosis"}
_LABEL = {"label", "labels"}
_ANSWER = {"answer", "output", "response", "completion"}
_PREDICTED = {"pred", "preds", "predict", "predicted", "prediction", "predictions", "ypred", "yhat", "guess"}
_PROBABILITY = {"prob", "probs", "proba", "probas", "probability", "probabilities", "phat", "yprob"}
_CONFIDENCE = {"confidence", "conf"}
_OUTPUT = _PROBABILITY | _CONFIDENCE | {"logit", "logits", "yscore"}
# With a subject, these are as often one of the model's inputs: `credit_score`, `profit_margin`, `p_value`.
_SCORE = _OUTPUT | {"score", "scores", "p", "margin", "likelihood", "risk", "decision"}
_FILLER = {"y", "class", "model", "of", "is", "value", "function", "scored", "ground", "test", "standard", "result"}
_FILLER |= {"hat", "target", "outcome", *_LABEL, *_ANSWER}
_ROLE_WORDS = _TRUTH | _TRUTH_IF_PLAIN | _PREDICTED | _SCORE | _FILLER
# What may stand around a class in the name of its score. The 0 of `score_model_0` is no class.
AROUND_CLASS = frozenset((_PREDICTED | _SCORE | _FILLER) - {"model"})

_ABOUT_OUTPUT = {"std", "sd", "se", "var", "variance", "low", "lower", "high", "upper", "entropy", "uncertainty"}
_ABOUT_OUTPUT |= {"time", "latency", "threshold", "rank", "decile"}
_MEASURE = {"logit", "logits", "margin", "decision", "distance", "dist", "odds", "logodds", "logprob", "similarity"}
_MEASURE |= {"percentile", "quantile"}
# Such as `ng/mL`, `ng_ml`, `(mmHg)` or `[s]`. Alone, `ml` and `dl` are as likely kinds of model.
_UNIT = re.compile(
    r"[^\W\d_]{1,4}/[^\W\d_]{1,3}(?![^\W\d_])(?<!y/n)(?<!yes/no)"
    r"|(?<![^\W_])([pnuµμm]g|[pnuµμm]mol|m?iu|mmhg|kg|cm|mm|ms|ppm|kpa)(?![^\W_])"
    r"|[(\[](°.?|[gmsul]|[mdf]l|min|hz|db|mv|od|years?|days?)[)\]]",
    re.IGNORECASE,
)
# PyCaret's `prediction_score` is the score of whichever class was predicted.
_OF_THE_LIKELIEST = re.compile(r"predictionscore|(max|top1?|(pred|predicted|top)(class|label))(score|prob\w*)")
_CLUSTER = re.compile(r"(patient|subject|user|participant|person)(id|no|nr|number|code|name|key)?|usubjid|subjid")
_COUNT = {"count", "count1", "counts", "countstar", "cnt", "freq", "frequency", "n", "nrows", "ncases", "rowcount"}
_PERHAPS_COUNT = re.compile(r"(n|num|number|total)(of)?(rows|cases|records|obs)?|cases|size|len|sum.*")
# What BigQuery, Athena, Hive and pandas call a column that was given no name.
_UNNAMED_COUNT = re.compile(r"f\d_|_c(ol)?\d|0")
_SURE_VERDICT = {"correct", "incorrect", "correctly", "wrong", "acc", "accuracy", "accurate", "misclassified"}
_VERDICT = _SURE_VERDICT | {"right", "match", "matches", "error", "err", "hit", "miss", "ok", "success", "pass"}
_VERDICT |= {"passed", "agree", "agrees", "loss", "residual", "resid", "diff"}
_CELL = re.compile(r"(is)?((true|false)(pos|neg)(itive|ative)?s?|[tf][pn])")
# The probability that was given to the true class: it takes the truth to work it out.
_HINDSIGHT = re.compile(r".*(true|correct|gold|actual)(class|label|answer).*")
_WEIGHT = re.compile(
    r"(sampl(e|ing)|case|survey|design|row|obs|instance|final|person|ipw?|p|f|inverseprobability)?"
    r"(weights?|wt|wgt)|ipw|iptw|fnlwgt"
)
_BODY = {"height", "bmi", "length"}
_STACK = re.compile(
    r"(model|llm|classifier|estimator|learner|algorithm|method|system|checkpoint|run|experiment|config|wflow|epoch)"
    r"(name|id|type|version)?|(data|eval)?(split|set|subset|partition)(name)?|phase"
    r"|(is|in)?(train|training|holdout)|(is|in)(test|val|valid|validation)"
)
_SPLITS = {"train", "training", "test", "testing", "val", "valid", "validation", "dev", "holdout", "eval", "oot"}
_FOLD = {"fold", "kfold", "folds", "resample", "cv"}
_ID = {"id", "index", "idx", "row", "rowindex", "rowids", "inst", "unnamed", "no", "nr"}


def words(name: str) -> list[str]:
    """
    >>> words(".pred_class"), words("yTrue"), words("p1"), words("count(1)")
    (['pred', 'class'], ['y', 'true'], ['p', '1'], ['count', '1'])
    """
    return _WORD.findall(_HUMP.sub(" ", name).casefold())


def squeezed(name: str) -> str:
    return "".join(words(name))


def subject(name: str) -> list[str]:
    """What is left of a name without its role: the name of a model, of a class, or of what is predicted.

    >>> subject("confidence_b"), subject("Prediction (fraud)"), subject("y_score")
    (['b'], ['fraud'], [])
    """
    return [] if squeezed(name) in _TRUTH_NAMES else [word for word in words(name) if word not in _ROLE_WORDS]


def is_plain(name: str) -> bool:
    """Whether the name is all role and no subject: `y_score`, but not `credit_score`."""
    return not subject(name)


def says_truth(name: str) -> bool:
    found = set(words(name))
    if found & (_PREDICTED | _SCORE):
        return False
    return squeezed(name) in _TRUTH_NAMES or bool(found & _TRUTH or (found & _TRUTH_IF_PLAIN and is_plain(name)))


def is_surely_truth(name: str) -> bool:
    """`reference`, `real` or `gold` may be one of the model's inputs after all."""
    return says_truth(name) and squeezed(name) not in {"gold", *_TRUTH_IF_PLAIN}


def says_either(name: str) -> bool:
    """To a tester, the `actual_output` is the model's. To a statistician it is the truth."""
    return "actual" in words(name) and not {"result", *_ANSWER}.isdisjoint(words(name))


def says_outcome(name: str) -> bool:
    """A weak name for the truth: `target`, `label` or `class_label`."""
    found = set(words(name))
    return bool(found & (_OUTCOME | _LABEL)) and found <= _OUTCOME | _LABEL | {"value", "name", "text"}


def hints_outcome(name: str) -> bool:
    """Such as `Final diagnosis`, which decides nothing, but is a rival to a column with no such word."""
    return not (_OUTCOME | _LABEL | _TRUTH).isdisjoint(words(name))


def says_label(name: str) -> bool:
    return squeezed(name) in _LABEL


def says_target(name: str) -> bool:
    """A weak name that no model's output has."""
    return squeezed(name) in ("target", "targets", "y")


def says_predicted(name: str) -> bool:
    found = words(name)
    is_estimate = "hat" in found[1:] or found == ["fitted"]
    return is_estimate or not _PREDICTED.isdisjoint(found) or squeezed(name) == "scoredlabels"


def says_answer(name: str) -> bool:
    """A name for predicted labels where nothing is named more plainly."""
    found = words(name)
    is_answer = "label" in found or not _ANSWER.isdisjoint(found[-1:])
    return says_either(name) or (is_answer and not says_truth(name))


def says_score(name: str) -> bool:
    return not _SCORE.isdisjoint(words(name))


def says_only_score(name: str) -> bool:
    """`decision` and `risk_label` may hold either scores or labels."""
    return says_score(name) and {"decision", "label"}.isdisjoint(words(name))


def says_output(name: str) -> bool:
    """A score that can only be a model's, whatever else its name holds."""
    return says_predicted(name) or not _OUTPUT.isdisjoint(words(name))


def says_model_score(name: str) -> bool:
    """`forest_score`, `fraud_risk` and `p_fraud` may be; `profit_margin` and `wald_p` are not."""
    return not {"score", "scores", "risk", "likelihood"}.isdisjoint(words(name)) or words(name)[:1] == ["p"]


def says_probability(name: str) -> bool:
    return not {"p", "class", *_PROBABILITY}.isdisjoint(words(name))


def says_confidence(name: str) -> bool:
    return not _CONFIDENCE.isdisjoint(words(name))


def score_kind(name: str, unit: str) -> ScoreKind | None:
    """What a score is, if its name says so, or the `unit` after its values.

    >>> [score_kind(name, "") for name in ("troponin_ng_ml", "logit", "ml_score", "confidence_b", "confirmed")]
    ['measure', 'measure', 'probability', 'confidence', None]
    """
    found = set(words(name))
    if unit not in ("", "%") or found & _MEASURE or (_UNIT.search(name) and not found & _PROBABILITY):
        return "measure"
    if says_confidence(name) or _OF_THE_LIKELIEST.fullmatch(squeezed(name)):
        return "confidence"
    return "probability" if says_score(name) or says_predicted(name) else None


def says_verdict(name: str) -> bool:
    """Whether it may say if the model is right. `success` or `match` may as well be what the model predicts."""
    return not _VERDICT.isdisjoint(words(name)) and squeezed(name) not in _TRUTH_NAMES


def is_verdict_on(name: str, other: str) -> bool:
    """Whether it may be a verdict, beside this other name. `match` and `pred_match` are a truth and its prediction."""
    return says_verdict(name) and (subject(name) != subject(other) or not _SURE_VERDICT.isdisjoint(words(name)))


def says_about_output(name: str) -> bool:
    """Such as `pred_std` or `prediction_error`: a figure that goes with an output, and is none."""
    found = words(name)
    is_error = says_verdict(name) and not says_score(name)
    return is_error or not _ABOUT_OUTPUT.isdisjoint(found[1:]) or squeezed(name) == "pvalue"


def says_hindsight(name: str) -> bool:
    """A cell of the matrix, or a score that follows from the truth."""
    is_scored = says_score(name) and _HINDSIGHT.fullmatch(squeezed(name))
    return bool(is_scored or _CELL.fullmatch(squeezed(name)))


def says_count(name: str) -> bool:
    return squeezed(name) in _COUNT


def hints_count(name: str) -> bool:
    return "count" in words(name) or bool(_PERHAPS_COUNT.fullmatch(squeezed(name)) or _UNNAMED_COUNT.fullmatch(name))


def says_weight(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(squeezed(name)))


def is_body_weight(name: str, others: list[str]) -> bool:
    return squeezed(name) in ("weight", "wt") and any(_BODY.intersection(words(other)) for other in others)


def says_stack(name: str) -> bool:
    return bool(_STACK.fullmatch(squeezed(name)))


def says_cluster(name: str) -> bool:
    return bool(_CLUSTER.fullmatch(squeezed(name)))


def are_splits(labels: Collection[str]) -> bool:
    """Such as `train` and `test_set`, but not `train` and `bus`."""
    splits = {frozenset(_SPLITS.intersection(words(label))) for label in labels if len(words(label)) <= 2}
    return len(splits - {frozenset()}) >= max(2, len(labels) - 1)


def says_fold(name: str) -> bool:
    return not _FOLD.isdisjoint(words(name))


def says_id(name: str) -> bool:
    found = words(name)
    if found[-1:] == ["id"]:
        return (_TRUTH | _PREDICTED | _LABEL | {"class", "target"}).isdisjoint(found)  # `label_id` holds classes.
    return squeezed(name) in _ID or found[:1] == ["unnamed"]


def says_bookkeeping(name: str) -> bool:
    """A column about the evaluation, which is neither the truth nor the model's output."""
    return any(says(name) for says in (says_count, says_weight, says_stack, says_fold, says_cluster, says_hindsight))


def is_usual(name: str) -> bool:
    """Whether this is a name that marks a header row."""
    if len(name) > 40 or len(words(name)) > 3 or squeezed(name) in ("true", "y", "p"):
        return False
    return any(says(name) for says in (says_truth, says_outcome, says_predicted, says_score))
