"""Truths from a second file, joined by id."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

rng = np.random.default_rng(0)
WHOLE = pd.DataFrame(
    {"id": np.arange(3000) * 7, "label": rng.integers(2, size=3000), "site": rng.choice([*"ab"], 3000)}
)
WHOLE["score"] = 1 / (1 + np.exp(0.7 - 1.5 * WHOLE.label - rng.normal(size=3000)))


@pytest.fixture
def joined(command, as_json, saved):
    def run(predictions, truths, *options, refused=False):
        files = [saved(frame.to_csv(index=False), name) for frame, name in ((predictions, "p.csv"), (truths, "t.csv"))]
        return (command if refused else as_json)("evaluate", files[0], "--truth-file", files[1], *options)

    return run


def test_rows_meet_by_id_and_the_others_are_counted(joined):
    predictions = WHOLE[["score", "id"]][100:].sample(frac=1, random_state=1)
    truths = WHOLE[["id", "label", "site"]][:-30].astype({"id": float})
    result, both = joined(predictions, truths, "--by=site"), WHOLE[100:-30]
    assert (result["n"], result["skipped"]) == (2870, 130)
    assert result["reading"][0].startswith("Read 2,900 rows")
    assert result["metrics"]["roc_auc"]["value"] == pytest.approx(roc_auc_score(both.label, both.score))
    assert result["groups"]["site"]["a"]["n"] == (both.site == "a").sum()
    assert result["mistakes"][0]["id"] == str(both[both.label == 1].nsmallest(1, "score").id.item())


def test_both_files_may_call_their_column_label(joined):
    predictions = WHOLE.assign(label=(WHOLE.score > 0.5).astype(int))[["id", "label"]][::-1]
    accuracy = joined(predictions, WHOLE[["id", "label"]])["metrics"]["accuracy"]["value"]
    assert accuracy == pytest.approx(((WHOLE.score > 0.5) == WHOLE.label).mean())


def test_stacked_models_are_joined_once_one_is_chosen(joined):
    stacked = pd.concat([WHOLE[["id", "score"]].assign(model=name) for name in "xy"])
    assert joined(stacked, WHOLE[["id", "label"]], "--where=model=y")["n"] == 3000


@pytest.mark.parametrize(
    ("predictions", "truths", "cause"),
    [
        (
            WHOLE[["id", "score"]].iloc[[0, 1, 2, 1]],
            WHOLE[["id", "label"]],
            "“7” occurs more than once in “p.csv”: line 3 and line 5",
        ),
        (WHOLE[["id", "score"]], WHOLE[["id", "label"]].iloc[[0, 1, 0]], "more than once in “t.csv”"),
        (WHOLE[["id", "score"]], WHOLE[["id", "label"]].assign(id=WHOLE.id + 1), "No id is in both"),
        (WHOLE[["site", "score"]], WHOLE[["id", "label"]], "share no column"),
        (WHOLE[["score"]].reset_index(), WHOLE[["label"]].reset_index(), "--id index"),
    ],
)
def test_rows_are_never_paired_by_guess(predictions, truths, cause, joined):
    code, _, message = joined(predictions, truths, refused=True)
    assert code == 2
    assert cause in message
