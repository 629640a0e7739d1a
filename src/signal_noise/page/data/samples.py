"""The samples in Your data. `scripts/make_samples.py` makes them."""

from pkgutil import get_data
from typing import NamedTuple


class Sample(NamedTuple):
    title: str
    about: str
    credit: str
    fields: dict[str, str]


SAMPLES = {
    "tumours": Sample(
        "Breast tumours",
        "569 biopsies, scored by two models.",
        "Breast Cancer Wisconsin (Diagnostic), by Wolberg, Street and Mangasarian",
        {"score": "score_logistic", "positive": "malignant", "rival:score_bayes": "on"},
    ),
    "digits": Sample(
        "Handwritten digits",
        "1,797 images in ten classes, read by a small random forest.",
        "Optical Recognition of Handwritten Digits, by Alpaydin and Kaynak",
        {},
    ),
}


def content(key: str) -> bytes:
    return get_data("signal_noise", f"samples/{key}.csv") or b""
