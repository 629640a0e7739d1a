"""The samples in Your data. `scripts/make_samples.py` makes them."""

from pkgutil import get_data
from typing import NamedTuple


class Sample(NamedTuple):
    title: str
    about: str
    credit: str
    fields: dict[str, str]


SAMPLES = {
    "payments": Sample(
        "Card payments",
        "3,000 payments, scored for fraud by two models. One group is a weak spot.",
        "The data is simulated: no payment or model in it is real.",
        {"score": "score_new", "positive": "fraud"},
    ),
    "tumours": Sample(
        "Breast tumours",
        "569 biopsies, scored by two models.",
        "Data: Breast Cancer Wisconsin (Diagnostic), by Wolberg, Street and Mangasarian (UCI).",
        {"score": "score_logistic", "positive": "malignant"},
    ),
    "digits": Sample(
        "Handwritten digits",
        "1,797 images in ten classes, read by a small random forest.",
        "Data: Optical Recognition of Handwritten Digits, by Alpaydin and Kaynak (UCI).",
        {},
    ),
}


def content(key: str) -> bytes:
    return get_data("signal_noise", f"samples/{key}.csv") or b""
