"""Each metric's words, under its key: its names, the question it answers, its formula and how it is written."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from ..core.counts import CELLS, Counts
from ..core.estimate import Estimate
from . import numbers
from .prose import counted, mark


class Term(NamedTuple):
    """`top` and `bottom` are the two halves of the formula, over the names in `symbols`."""

    name: str
    question: str
    top: str = ""
    bottom: str = ""
    also: str = ""
    # What clinicians call it.
    clinical: str = ""
    written: numbers.Format = numbers.percent
    digits: int = 1
    use_when: str = ""
    fooled_by: str = ""

    @property
    def in_sentence(self) -> str:
        """The name as it is written in mid-sentence."""
        proper = self.name.startswith(("F1", "F-", "PPV", "NPV", "ROC", "Brier", "Cohen", "Matthews"))
        return self.name if proper else self.name[0].lower() + self.name[1:]

    def value(self, value: float | None) -> str:
        return numbers.UNDEFINED if value is None else self.written(value, self.digits)

    def interval(self, estimate: Estimate) -> str:
        return numbers.interval(estimate, self.written, self.digits)

    def with_interval(self, estimate: Estimate) -> tuple[str, str]:
        """The value and its interval, for wherever both are shown."""
        return numbers.with_interval(estimate, self.written, self.digits)


_PLAIN = {
    "accuracy": Term(
        "Accuracy",
        "How often is it right?",
        "({tp} + {tn})",
        "{n}",
        use_when="classes and costs are even",
        fooled_by="always giving the common answer",
    ),
    "precision": Term(
        "Precision",
        "When it says yes, is it right?",
        "{tp}",
        "({tp} + {fp})",
        also="positive predictive value, PPV",
        clinical="PPV",
        use_when="false alarms are costly",
        fooled_by="flagging one sure case",
    ),
    "recall": Term(
        "Recall",
        "Does it find the real ones?",
        "{tp}",
        "({tp} + {fn})",
        also="sensitivity, true positive rate",
        clinical="sensitivity",
        use_when="misses are costly",
        fooled_by="flagging everything",
    ),
    "f1": Term(
        "F1",
        "Are precision and recall both high?",
        "2 × {tp}",
        "(2 × {tp} + {fp} + {fn})",
        also="F-score, Dice coefficient",
        use_when="positives are rare and both mistakes hurt",
        fooled_by="common positives",
    ),
    "specificity": Term(
        "Specificity", "Does it leave the negatives alone?", "{tn}", "({tn} + {fp})", also="true negative rate"
    ),
    "npv": Term("Negative predictive value", "When it says no, is it right?", "{tn}", "({tn} + {fn})", also="NPV"),
    "balanced_accuracy": Term(
        "Balanced accuracy",
        "How often would it be right if the classes were even?",
        "({tp} / {positives} + {tn} / {negatives})",
        "2",
        also="mean recall of the classes",
    ),
    "mcc": Term(
        "Matthews correlation",
        "How closely do its answers track the truth?",
        "({tp} × {tn} − {fp} × {fn})",
        "√({flagged} × {cleared} × {positives} × {negatives})",
        also="MCC, phi coefficient",
        written=numbers.decimal,
        digits=2,
    ),
    "kappa": Term(
        "Cohen’s kappa",
        "How far from lucky to perfect agreement is it?",
        "2 × ({tp} × {tn} − {fp} × {fn})",
        "({flagged} × {negatives} + {positives} × {cleared})",
        also="κ",
        written=numbers.decimal,
        digits=2,
    ),
    "lr_positive": Term(
        "Positive likelihood ratio",
        "By what does a yes multiply the odds?",
        "({tp} / {positives})",
        "({fp} / {negatives})",
        also="LR+",
        written=numbers.ratio,
        digits=3,
    ),
    "lr_negative": Term(
        "Negative likelihood ratio",
        "By what does a no multiply the odds?",
        "({fn} / {positives})",
        "({tn} / {negatives})",
        also="LR−",
        written=numbers.ratio,
        digits=3,
    ),
    "roc_auc": Term(
        "ROC AUC",
        "How often does a positive outscore a negative?",
        also="area under the ROC curve, c-statistic",
        written=numbers.decimal,
        digits=3,
    ),
    "average_precision": Term(
        "Average precision",
        "How precise is it, on average, as recall grows?",
        also="AP, area under the precision–recall curve",
        written=numbers.decimal,
        digits=3,
    ),
    "brier": Term(
        "Brier score", "How far off are its probabilities?", also="lower is better", written=numbers.decimal, digits=4
    ),
    "log_loss": Term(
        "Log loss",
        "How surprised is it by the truth?",
        also="cross-entropy; lower is better",
        written=numbers.decimal,
        digits=4,
    ),
    "f_beta": Term("F-beta", "Are precision and recall both high, where one matters more?"),
    "macro_roc_auc": Term(
        "Macro ROC AUC", "What is the average class’s ROC AUC, against the rest?", written=numbers.decimal, digits=3
    ),
    "micro_precision": Term("Micro precision", "Of all the tags given, how many are right?"),
    "micro_recall": Term("Micro recall", "Of all the true tags, how many are given?"),
    "micro_f1": Term("Micro F1", "What is F1, over all tags together?"),
    "exact_match": Term("Exact match", "How often are all of a case’s tags right?"),
    "macro_precision": Term("Macro precision", "What is the average class’s precision?"),
    "macro_recall": Term("Macro recall", "What is the average class’s recall?"),
    "macro_f1": Term("Macro F1", "What is the average class’s F1?"),
    "weighted_f1": Term("Weighted F1", "What is the F1 of the average case’s class?"),
}
_CLINICAL = _PLAIN | {
    key: _PLAIN[key]._replace(name=name, also=also, clinical="")
    for key, name, also in (
        ("precision", "PPV", "positive predictive value, precision"),
        ("recall", "Sensitivity", "recall, true positive rate"),
        ("npv", "NPV", "negative predictive value"),
        ("macro_precision", "Macro PPV", ""),
        ("macro_recall", "Macro sensitivity", ""),
    )
}

Wording = Literal["plain", "clinical"]
# Like a locale, it holds for everything that is worded meanwhile.
_wording: ContextVar[Wording] = ContextVar("wording", default="plain")


def current_wording() -> Wording:
    return _wording.get()


@contextmanager
def wording(chosen: Wording) -> Iterator[None]:
    token = _wording.set(chosen)
    try:
        yield
    finally:
        _wording.reset(token)


class _Terms(Mapping[str, Term]):
    """Each metric's words, in the current wording."""

    def __getitem__(self, key: str) -> Term:
        return (_CLINICAL if current_wording() == "clinical" else _PLAIN)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(_PLAIN)

    def __len__(self) -> int:
        return len(_PLAIN)


TERMS = _Terms()


def false_alarm_rate() -> str:
    return "1 − specificity" if current_wording() == "clinical" else "Negatives flagged"


OUTCOMES = {
    "tp": ("true positive", "flagged, and really positive"),
    "fp": ("false positive", "flagged, but really negative"),
    "fn": ("false negative", "not flagged, but really positive"),
    "tn": ("true negative", "not flagged, and really negative"),
}
_TOTALS = {
    "n": "(TP + FP + FN + TN)",
    "positives": "(TP + FN)",
    "negatives": "(FP + TN)",
    "flagged": "(TP + FP)",
    "cleared": "(FN + TN)",
}


def symbols(counts: Counts | None) -> dict[str, str]:
    """What fills a formula: the live counts or, without them, the textbook's letters."""
    if counts is None:
        return _TOTALS | {cell: mark(cell, cell.upper()) for cell in CELLS}
    totals = {name: counted(getattr(counts, name)) for name in _TOTALS}
    return totals | {cell: mark(cell, counted(count)) for cell, count in zip(CELLS, counts)}
