"""Each decision about labels and scores has a ground, or is a question whose answers lead to the right numbers."""

import random

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from signal_noise import InputError, compare, evaluate

rng = random.Random(1)
TRUTH = [int(rng.random() < 0.4) for _ in range(80)]
CHANCES = [round(min(0.99, max(0.01, rng.gauss(0.3 + 0.4 * y, 0.2))), 3) for y in TRUTH]
LABELS = [int(p >= 0.5) for p in CHANCES]
CONFIDENCES = [max(p, round(1 - p, 3)) for p in CHANCES]
AUC = pytest.approx(roc_auc_score(TRUTH, CHANCES))
COUNTS = evaluate(TRUTH, LABELS).counts


def named(labels, *names):
    return [names[label] for label in labels]


def question(*columns, **keywords):
    with pytest.raises(InputError) as caught:
        evaluate(*columns, **keywords)
    return caught.value


def grounds(result):
    return {decision.what: (decision.value, decision.ground) for decision in result.meaning}


@pytest.mark.parametrize(
    ("scores", "kind"),
    [
        (CHANCES, "probability"),
        ([0.5 + p / 2 for p in CHANCES], "probability"),
        ([1 - p for p in CHANCES], "probability"),
        ([10 * p - 3 for p in CHANCES], "measure"),
        ([3 - 10 * p for p in CHANCES], "measure"),
        (CONFIDENCES, "confidence"),
    ],
)
@pytest.mark.parametrize("positive", [0, 1])
def test_the_labels_show_what_a_score_is(scores, kind, positive):
    result = evaluate(TRUTH, LABELS, scores=scores, positive=positive)
    assert (result.roc_auc.value, grounds(result)["score_is"][0]) == (AUC, kind)


@pytest.mark.parametrize("scores", [[*CONFIDENCES[:-1], 0.499], [100 * c for c in CONFIDENCES]])
def test_a_score_that_the_labels_do_not_explain_is_a_question(scores):
    asked = question(TRUTH, LABELS, scores=scores)
    assert (asked.option, asked.choices) == ("score_is", ["probability", "confidence", "measure"])
    assert evaluate(TRUTH, LABELS, scores=scores, score_is="confidence").roc_auc.value == pytest.approx(
        AUC.expected, abs=0.02
    )


@pytest.mark.parametrize(
    ("name", "scale", "has_cut"),
    [("level", 1, True), ("level", 0.4, False), ("prob", 0.4, True), ("logit", 1, False), ("tnt (ng/mL)", 1, False)],
)
def test_only_a_probability_has_a_default_cut_and_calibration(name, scale, has_cut, as_json, saved):
    path = saved(f"truth,{name}\n" + "".join(f"{y},{scale * p}\n" for y, p in zip(TRUTH, CHANCES)))
    result = as_json("evaluate", path)
    assert result["metrics"]["roc_auc"]["value"] == AUC
    assert (result["counts"] is not None, "brier" in result["metrics"]) == (has_cut, has_cut)


def test_a_poor_cut_is_blamed_on_the_cut():
    kinds = [finding.kind for finding in evaluate(TRUTH, scores=[p / 3 for p in CHANCES]).findings]
    assert "poor_cut" in kinds
    assert "no_better_than_chance" not in kinds


def test_our_own_conversion_never_reverses_a_score():
    of_zero = [1 - p for p in CHANCES]
    assert question(TRUTH, scores=of_zero, positive=0).option == "score_of"
    assert evaluate(TRUTH, scores=of_zero, positive=0, score_of=0).roc_auc.value == AUC
    assert evaluate(TRUTH, scores=CHANCES, positive=0).roc_auc.value == AUC

    negated = named(TRUTH, "safe", "not safe")
    [answer] = [
        dict(answer) for answer in question(negated, scores=CHANCES).answers if ("positive", "not safe") in answer
    ]
    assert evaluate(negated, scores=CHANCES, **answer).counts == COUNTS


def test_a_score_that_is_backwards_as_it_came_is_a_result():
    result = evaluate(TRUTH, scores=[1 - p for p in CHANCES])
    assert (1 - result.roc_auc.value, result.findings[0].kind) == (AUC, "scores_reversed")


@pytest.mark.parametrize(("code", "scale"), [(-999, 1), (9999, 1), (-1, 1), (99, 1), (-999, 80), (99999, 80)])
def test_a_code_among_the_scores_stops_the_reading(code, scale):
    truth, scores = [*TRUTH, 1], [*(scale * p for p in CHANCES), code]
    asked = question(truth, scores=scores)
    assert f"{code} at index 80" in asked.message
    assert evaluate(truth, scores=scores, ignore=asked.choices).roc_auc.value == AUC


@pytest.mark.parametrize(
    ("scale", "typed", "meant"), [(1, 50, "50%"), (100, "50%", "50"), (100, 0.5, "50"), (1000, "50%", "50")]
)
def test_a_threshold_in_other_units_is_a_question(scale, typed, meant):
    asked = question(TRUTH, scores=[scale * p for p in CHANCES], threshold=typed)
    assert (asked.option, asked.choices) == ("threshold", [meant])


def test_percentages_that_are_said_to_be_probabilities_keep_their_units():
    result = evaluate(TRUTH, scores=[100 * p for p in CHANCES], score_is="probability")
    assert (result.threshold, result.counts) == (50, COUNTS)
    assert result.brier.value == pytest.approx(evaluate(TRUTH, scores=CHANCES).brier.value)


def test_a_row_is_left_out_only_of_what_needs_its_value():
    result = evaluate(TRUTH, [*LABELS[:-2], None, None], scores=[None, *CHANCES[1:]])
    assert result.counts == evaluate(TRUTH[:-2], LABELS[:-2]).counts
    assert result.roc_auc.value == pytest.approx(roc_auc_score(TRUTH[1:], CHANCES[1:]))
    assert (result.n, result.skipped, result.to_dict()["n_scored"]) == (78, 2, 79)
    assert any("78 cases" in finding.text and "79 cases" in finding.text for finding in result.findings)


def test_an_answer_that_is_no_class_is_a_miss_or_a_false_alarm():
    truth, answers = ["yes", "yes", "no", "no"] * 5, ["yes", "I cannot say.", "no", "It depends"] * 5
    result = evaluate(truth, answers)
    assert (result.counts, result.mistakes[0].predicted) == ((5, 5, 5, 5), "I cannot say.")
    assert evaluate(truth, answers, ignore=["i cannot say", "it depends"]).counts == (5, 0, 0, 5)


@pytest.mark.parametrize("classes", ["ab", "abc"])
def test_strays_are_pooled_and_never_in_a_report(classes):
    truth = [*classes] * 2000
    result = evaluate(truth, [f"secret {row}" if row % 5 < 2 else label for row, label in enumerate(truth)])
    assert (result.accuracy.value, result.labels) == (0.6, [*classes, "(no class)"])
    assert "secret" not in result.report() + "".join(result.figures().values())


@pytest.mark.parametrize("odd", [["Ill!"], ["TP", "FP", "FN", "TN"], ["class", "class"]])
def test_a_few_odd_labels_are_a_question(odd):
    truth, answers = named(TRUTH, "well", "ill") + odd, named(LABELS, "well", "ill") + ["well"] * len(odd)
    asked = question(truth, answers, positive="ill")
    assert f"“{odd[0]}” (index 80)" in asked.message
    assert evaluate(truth, answers, positive="ill", ignore=[value for _, value in asked.answers[0]]).counts == COUNTS
    assert len(evaluate(truth, answers, labels="exact").labels) == 2 + len(set(odd))


@pytest.mark.parametrize("pair", [("a", "A"), ("07", "7")])
def test_codes_that_may_be_two_classes_are_a_question(pair):
    truth, answers = [*pair, "x", "y"] * 3, [*pair[::-1], "x", "y"] * 3
    assert question(truth, answers).choices == ["exact", "loose"]
    assert [evaluate(truth, answers, labels=mode).accuracy.value for mode in ("exact", "loose")] == [0.5, 1]


def test_merged_spellings_are_listed():
    result = evaluate(named(TRUTH, "no", "yes"), named(LABELS, "No.", " YES"))
    assert result.counts == COUNTS
    assert "“no” and “No.”; “yes” and “YES”" in next(f.text for f in result.findings if f.kind == "labels_merged")


@pytest.mark.parametrize("words", [("negative", "positive"), ("benign", "suspicious"), (2, 1)])
def test_a_model_with_words_of_its_own_is_not_simply_wrong(words):
    truth, answers = named(TRUTH, "benign", "malignant"), named(LABELS, *words)
    assert question(truth, answers, positive="malignant").option == "predicted_positive"
    assert evaluate(truth, answers, positive="malignant", predicted_positive=words[1]).counts == COUNTS


@pytest.mark.parametrize("error", ["#N/A", "#NUM!", "#WERT!", "#¡DIV/0!", "#NAME?", "Err:502", "#ЗНАЧ!"])
def test_a_spreadsheets_error_is_a_missing_value(error):
    assert evaluate([*TRUTH, 1], [*LABELS, error]).skipped == 1


def test_na_among_many_true_classes_is_a_question():
    truth, answers = ["EU", "AS", "AF", "NA"] * 5, ["EU", "AS", "AF", "EU"] * 5
    assert question(truth, answers).answers == [(("ignore", "NA"),), (("labels", "exact"),)]


def test_a_model_means_the_same_in_a_comparison():
    other = [0.3] * 40 + [0.7] * 40
    both = compare(TRUTH, scores={"a": CHANCES, "b": other}, positive=0, score_of=1)
    assert both.models["a"].metrics == evaluate(TRUTH, scores=CHANCES, positive=0, score_of=1).metrics


@pytest.mark.parametrize("threshold", [[0.3, 0.5], np.array([0.3, 0.5])], ids=["list", "array"])
def test_one_model_takes_one_threshold(threshold):
    assert "one" in question(TRUTH, scores=CHANCES, threshold=threshold).message
