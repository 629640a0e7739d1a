"""Each finding appears just when it should, and what it says is true of the counts."""

import re
from fractions import Fraction

import pytest

from signal_noise.core.counts import Counts
from signal_noise.core.metrics import estimates
from signal_noise.words import guide, numbers
from signal_noise.words.findings import interpret
from signal_noise.words.scenarios import SCENARIOS
from signal_noise.words.vocabulary import Vocabulary
from tests.support import matrices


def said(counts, words=None):
    return {finding.kind: finding.text for finding in interpret(counts, words or Vocabulary(), estimates(counts))}


def assert_percentages(text, *shares):
    """The text's percentages are these shares, rounded, and 0% and 100% are exact."""
    found = re.findall(r"([<>]?)([\d.]+)%", text)
    assert len(found) == len(shares), text
    for (bound, digits), share in zip(found, shares):
        shown, places = Fraction(digits) / 100, len(digits.partition(".")[2])
        assert abs(shown - share) <= Fraction(1 if bound else 0.5001) / 10 ** (places + 2), text
        assert (shown in (0, 1)) == (share in (0, 1)), text


def test_findings_are_true_of_every_matrix():
    for c in matrices(4000):
        found = said(c)
        tp, fp, fn, tn = map(Fraction, c)
        both = tp + fn > 0 and fp + tn > 0
        assert ("no_better_than_chance" in found) == (both and tp / (tp + fn) <= fp / (fp + tn)), c
        assert ("one_class" in found) == (c.n > 0 and not both)
        assert ("few_cases" in found) == any(0 < base < 30 for base in (tp + fp, tp + fn, c.n))
        for kind in found.keys() & {"no_better_than_chance", "could_be_chance"}:
            assert_percentages(found[kind], tp / (tp + fn), fp / (fp + tn))
        if "precision_lags" in found:
            assert fp > fn
            assert_percentages(found["precision_lags"], tp / (tp + fp), tp / (tp + fn))
        if "recall_lags" in found:
            assert fn > fp
            assert_percentages(found["recall_lags"], tp / (tp + fn), tp / (tp + fp))
        if text := found.get("accuracy_misleads"):
            idle, own = ((fp + tn) if "saying no" in text else (tp + fn)) / c.n, (tp + tn) / c.n
            assert idle >= max(Fraction(3, 5), own - Fraction(2, 100))
            assert_percentages(text, *([idle] if "the same" in text else [idle, own]))
            assert "the same" not in text or abs(idle - own) <= (1e-6 if "almost" in text else 0)


def test_the_summary_gives_the_counts():
    for c in matrices(2000):
        text = said(c).get("summary", "")
        if c.tp and c.fp and c.fn:
            counts = re.findall(r"\d[\d,]*\d|\d", re.sub(r"\(.*?\)", "", text))
            assert counts == [f"{x:,}" for x in (c.tp, c.tp + c.fn, c.tp + c.fp, c.tp)]
            assert_percentages(text, Fraction(c.tp, c.tp + c.fn), Fraction(c.tp, c.tp + c.fp))
        assert ("finds all" in text) == (c.tp > 1 and not c.fn)
        assert ("really is" in text) == (c.tp > 0 and not c.fp)
        assert ("flags nothing" in text) == (c.n > 0 and not c.tp + c.fp)
        assert not re.search(r"(?<![\d,])1 (cases|positives|false alarms|are)", text)


@pytest.mark.parametrize(
    ("kind", "just_in", "just_out"),
    [
        ("precision_lags", (90, 10, 0, 100), (91, 10, 0, 100)),
        ("recall_lags", (2, 98, 198, 900), (2, 98, 197, 900)),
        ("accuracy_misleads", (12, 10, 8, 70), (13, 10, 7, 70)),
        ("accuracy_misleads", (20, 20, 20, 40), (21, 20, 20, 39)),
        ("could_be_chance", (12, 10, 8, 10), (19, 10, 1, 10)),
        ("few_cases", (29, 50, 0, 50), (30, 50, 0, 50)),
    ],
)
def test_triggers(kind, just_in, just_out):
    assert kind in said(Counts(*just_in))
    assert kind not in said(Counts(*just_out))


def test_scenarios_teach_what_they_promise():
    kinds = {key: set(said(s.counts, s.words)) - {"summary"} for key, s in SCENARIOS.items()}
    assert kinds["balanced"] == set()
    assert "precision_lags" in kinds["screening"]
    assert kinds["spam"] == {"recall_lags"}
    assert kinds["fraud"] == {"accuracy_misleads"}
    assert kinds["always-no"] == {"accuracy_misleads", "no_better_than_chance"}
    assert SCENARIOS["fraud"].counts.positives <= SCENARIOS["fraud"].counts.n / 100


@pytest.mark.parametrize("rare", [True, False])
@pytest.mark.parametrize("costlier", guide.COSTLIER)
def test_the_guides_metric_punishes_what_the_reader_fears(rare, costlier):
    def advised(counts):
        return estimates(counts)[guide.advise(rare, costlier).metric].value or 0

    negatives = 9900 if rare else 100
    missing, alarming = Counts(70, 0, 30, negatives), Counts(100, 30, 0, negatives - 30)
    lead = advised(alarming) - advised(missing)
    assert {"miss": lead > 0.2, "alarm": lead < -0.2, "same": abs(lead) < 0.1}[costlier]
    assert advised(Counts(0, 0, 100, negatives)) <= 0.5


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (numbers.percent(1 - 1e-15, 1), ">99.9999%"),
        (numbers.percent(0.9996, 1), "99.96%"),
        (numbers.decimal(-1e-9), ">−0.0001"),
        (numbers.percent(1 / 16, 1), "6.3%"),
        (numbers.percent(0.145), "15%"),
        (numbers.decimal(-0.0), "0"),
        (numbers.ratio(1e-7), "0.0000001"),
        (numbers.ratio(100), "100"),
        (numbers.ratio(1 + 1e-9), "<1.0001"),
    ],
)
def test_rounding_never_reaches_all_or_none(written, expected):
    assert written == expected
