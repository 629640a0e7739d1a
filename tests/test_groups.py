"""Results by group, weak spots, and requirements."""

import random

import numpy as np
import pandas as pd
import pytest
from scipy.stats import fisher_exact
from sklearn import metrics as sk
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep

from signal_noise import InputError, evaluate
from signal_noise.core import two_rates
from signal_noise.core.two_rates import Rate


def payments(rows=2000, harm=1.5):
    """The model is worse at catching positives where the channel is the phone."""
    rng = np.random.default_rng(rows)
    frame = pd.DataFrame(
        {"id": [f"P{row}" for row in range(rows)], "channel": rng.choice(["app", "phone", "web"], rows)}
    )
    frame["truth"] = rng.integers(2, size=rows)
    frame["score"] = 1 / (
        1 + np.exp(1.5 - rng.normal(size=rows) - frame.truth * (3 - harm * (frame.channel == "phone")))
    )
    frame["amount"] = rng.lognormal(3, 1, rows).round(2)
    frame["day"] = pd.Timestamp("2026-01-01") + pd.to_timedelta(rng.integers(90, size=rows), "D")
    return frame


def test_gaps_and_tests_match_statsmodels_and_scipy():
    rng = random.Random(0)
    for _ in range(300):
        n, m = rng.choice((1, 4, 30, 400)), rng.choice((2, 50, 1500))
        a, b = rng.randint(0, n), rng.randint(0, m)
        own, others = Rate(a / n, n), Rate(b / m, m)
        assert two_rates.p_value(own, others) == pytest.approx(
            fisher_exact([[a, n - a], [b, m - b]])[1], rel=1e-6, abs=1e-300
        )
        assert two_rates.gap(own, others)[1:3] == pytest.approx(
            confint_proportions_2indep(a, n, b, m, method="newcomb")
        )


def test_large_groups_take_the_normal_curve():
    exact = fisher_exact([[8000, 2000], [40_600, 9400]])[1]
    assert two_rates.p_value(Rate(0.8, 10_000), Rate(0.812, 50_000)) == pytest.approx(exact, rel=0.1)


def test_a_gap_that_could_be_missed_is_found_about_four_times_in_five():
    rng, others = np.random.default_rng(0), Rate(0.85, 2000)
    rate = others.value - two_rates.missable_gap(Rate(0.85, 100), others, 0.01)
    found = [two_rates.p_value(Rate(hits / 100, 100), others) < 0.01 for hits in rng.binomial(100, rate, 400)]
    assert 0.7 < np.mean(found) < 0.95


def test_each_group_matches_scikit_learn():
    frame = payments()
    result = evaluate(frame.truth, scores=frame.score, by={"channel": frame.channel})
    for name, rows in frame.groupby("channel"):
        n, counts, metrics = result.groups["channel"][name]
        assert (n, [counts.tn, counts.fp, counts.fn, counts.tp]) == (
            len(rows),
            [*sk.confusion_matrix(rows.truth, rows.score >= 0.5).ravel()],
        )
        assert metrics["roc_auc"].value == pytest.approx(sk.roc_auc_score(rows.truth, rows.score))


def test_holm_allows_for_every_look_in_every_column():
    frame = payments()
    looks = evaluate(frame.truth, scores=frame.score, by=frame[["channel", "amount"]]).breakdown.looks
    assert len(looks) == 2 * (3 + 4)
    assert [look.p_adjusted for look in looks] == pytest.approx(
        multipletests([look.p for look in looks], method="holm")[1]
    )


def test_numbers_are_cut_into_quarters_and_dates_into_months(as_json, saved):
    frame = payments()
    frame.loc[:9, "amount"] = None
    groups = as_json("evaluate", saved(frame.to_csv(index=False)), "--by=amount", "--by=day")["groups"]
    assert list(groups["day"]) == ["2026-01", "2026-02", "2026-03"]
    assert [group["n"] for group in groups["amount"].values()] == pytest.approx([497] * 4 + [10], abs=6)
    lowest = next(iter(groups["amount"]))
    assert groups["amount"][lowest]["n"] == (frame.amount < float(lowest.removeprefix("under "))).sum()


@pytest.mark.parametrize("threshold", ["0.5", "0.35"])
def test_a_scan_finds_the_weak_spot_and_nothing_that_restates_the_model(threshold, as_json, saved):
    frame, rng = payments(), np.random.default_rng(0)
    flags = frame.score >= 0.5
    decoys = {
        "ok": flags == frame.truth,
        "kind": np.where(flags, "alert", "quiet"),
        "cell": frame.truth.astype(str) + flags.astype(str),
        "band": pd.qcut(frame.score, 10, labels=False),
        "surprise": -np.log(np.where(frame.truth, frame.score, 1 - frame.score)),
        "xgb": (0.8 * frame.score + 0.2 * rng.random(len(frame))),
        "note": [f"text {row}" for row in range(len(frame))],
    }
    path = saved(frame.assign(**decoys).to_csv(index=False))
    result = as_json(
        "evaluate", path, "--scan", "--truth=truth", "--score=score", "--predicted=none", "--threshold", threshold
    )
    assert [(spot["column"], spot["group"], spot["metric"]) for spot in result["weak_spots"]] == [
        ("channel", "phone", "recall")
    ]
    real = frame[(frame.channel == "phone") & (frame.truth == 1)]
    told = next(finding["text"] for finding in result["findings"] if finding["kind"] == "weak_spot")
    assert f"finds {(real.score >= float(threshold)).sum()} of the {len(real)} positive cases" in told


def test_a_clear_but_slight_gap_is_no_weak_spot():
    rows = {"y_true": [1] * 4, "y_pred": [1, 0, 1, 0], "by": {"site": [*"aabb"]}}
    slight, large = (
        evaluate(**rows, counts=[10**6 - missed, missed, 900_000, 100_000]) for missed in (124_000, 126_000)
    )
    assert (len(slight.weak_spots), len(large.weak_spots)) == (0, 1)
    assert "no proof" in slight.findings[-1].text


def test_one_patient_with_many_rows_is_no_weak_spot():
    ids = [row // 20 for row in range(800)]
    rows = {"y_true": [1] * 800, "y_pred": [int(patient not in (0, 1, 20)) for patient in ids]}
    by = {"site": ["a" if patient < 10 else "b" for patient in ids]}
    assert evaluate(**rows, by=by).weak_spots
    assert not evaluate(**rows, by=by, clusters=ids).weak_spots


def test_many_classes_are_tested_on_accuracy():
    truth, sites = [*"abc"] * 100, ["x"] * 60 + ["y"] * 240
    answers = ["a" if row < 50 or row % 30 == 1 else label for row, label in enumerate(truth)]
    result = evaluate(truth, answers, by={"site": sites})
    assert [(spot.group, spot.metric) for spot in result.weak_spots] == [("x", "accuracy")]
    assert result.groups["site"]["x"].metrics["macro_f1"].value == pytest.approx(
        sk.f1_score(truth[:60], answers[:60], average="macro")
    )


def test_of_thousands_of_groups_the_worst_are_shown():
    frame = payments(6000)
    shown = str(evaluate(frame.truth, scores=frame.score, by={"store_id": frame.index // 2}))
    assert "weakest of 3,000 groups" in shown
    assert shown.count("\n") < 200


GATE = {"y_true": [1] * 20 + [0] * 20, "y_pred": [1] * 18 + [0] * 22, "by": {"site": ([*"a" * 15, *"b" * 5]) * 2}}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("recall>=90%", True),
        ("recall>90%", False),
        ("Sensitivity ≥ 0.9", True),
        ("recall.low>=0.9", False),
        ("lr_negative<0.2", True),
    ],
)
def test_a_requirement_overall(text, holds):
    assert evaluate(GATE["y_true"], GATE["y_pred"], require=text).holds == holds


def test_a_requirement_fails_in_a_group_and_says_by_how_much():
    [verdict] = evaluate(**GATE, require="recall>=90%").requirements
    assert (verdict.value, verdict.holds, verdict.failures) == (0.9, False, [("site", "b", 0.6)])
    assert "“b”, recall is 60.0%, 30.0 points too low" in verdict.finding.text


def test_what_is_undefined_fails():
    assert "precision is undefined" in evaluate([1, 0], [0, 0], require="precision>=0").requirements[0].finding.text


def test_a_prevalence_governs_a_requirement():
    rows = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "counts": [90, 10, 9, 91], "require": "precision>=80%"}
    assert (evaluate(**rows).holds, evaluate(**rows, prevalence=0.01).holds) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("recall", "put it in quotes"),
        ("recal>1", "no metric"),
        ("recall>=90", "% sign"),
        ("roc_auc>0.5", "has no roc_auc"),
    ],
)
def test_a_bad_requirement_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(**GATE, require=text)


def test_the_command_exits_1_and_still_writes_its_files(command, saved, tmp_path):
    path, report = saved("truth,pred\n1,1\n1,0\n0,0\n"), tmp_path / "report.html"
    assert command("evaluate", path, "--require=recall>=50%")[0] == 0
    code, out, _ = command("evaluate", path, "--require=recall>=50%", "--require=f1>=90%", "--report", report)
    assert (code, "f1>=90% fails" in out, "f1&gt;=90% fails" in report.read_text("utf-8")) == (1, True, True)


def test_failures_come_worst_first_and_weak_spots_beyond_those_named_are_counted():
    hits = dict(zip("abcdefgh", (30, 10, 50, 20, 40, 35, 25, 45))) | {"rest": 9900}
    sizes = dict.fromkeys(hits, 100) | {"rest": 10_000}
    result = evaluate(
        [1, 1, 0] * len(hits),
        [1, 0, 0] * len(hits),
        counts=[count for site, found in hits.items() for count in (found, sizes[site] - found, 100)],
        by={"site": [site for site in hits for _ in range(3)]},
        require="recall>=90%",
    )
    assert [failure.group for failure in result.requirements[0].failures] == sorted("abcdefgh", key=hits.get)
    told = [finding.text for finding in result.findings if finding.kind == "weak_spot"]
    assert len(result.weak_spots) == 8
    assert f"{8 - len(told)} more" in next(found.text for found in result.findings if found.kind == "groups_searched")
