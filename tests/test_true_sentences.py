"""What the command says stays true where options meet: another prevalence, clusters, a join, groups and tags."""

import pytest

# Scores that are right where 1 in 21 is positive, in a file that keeps only one negative in twenty.
DOWN_SAMPLED = "y_true,score,site,n\n" + "".join(
    f"{truth},{score},{site},{n}\n"
    for site in "ab"
    for truth, score, n in ((1, 0.5, 400), (0, 0.5, 20), (1, 0.01, 90), (0, 0.01, 470))
)
TAGS = "y_true,y_pred\na;b,a\nb,b\na,a;b\n"


@pytest.fixture
def said(command, saved):
    def run(content, *options, verb="evaluate"):
        _, out, err = command(verb, saved(content), *options)
        return " ".join((out + err).split())

    return run


def test_calibration_of_a_sample_is_no_advice_for_another_prevalence(said):
    assert "Recalibrate" in said(DOWN_SAMPLED, "--count=n")
    text = said(DOWN_SAMPLED, "--count=n", "--prevalence=1/21")
    assert "Recalibrate" not in text
    assert "That is on this file, not at the prevalence that you gave." in text


def test_notes_beside_another_prevalence(said):
    text = said(DOWN_SAMPLED, "--count=n", "--prevalence=2%", "--by=site")
    assert "Precision here is that of this file" in text
    assert "no sound interval for this at another prevalence" in text
    assert "weights" not in text
    assert "Precision here" not in said(DOWN_SAMPLED, "--count=n", "--by=site")


def test_a_warning_about_the_accuracy_of_the_file_says_so(said):
    rare = "y_true,y_pred,n\n1,1,5\n1,0,5\n0,1,10\n0,0,80\n"
    assert "Accuracy misleads on this file." in said(rare, "--count=n", "--prevalence=50%")


def test_a_perfect_accuracy_does_not_mislead(command):
    assert "misleads" not in command("counts", "--tp=10", "--fp=0", "--fn=0", "--tn=990")[1]
    assert "misleads" in command("counts", "--tp=9", "--fp=0", "--fn=1", "--tn=990")[1]


@pytest.mark.parametrize(
    ("clusters", "sentence"),
    [(4, "So few clusters give no interval."), (5, "The intervals allow for that."), (40, "a cluster of its own.")],
)
def test_what_clusters_do_to_the_intervals(clusters, sentence, said):
    rows = "".join(f"{row % 3 % 2},{row % 7 % 2},p{row % clusters}\n" for row in range(40))
    assert sentence in said(f"y_true,y_pred,patient\n{rows}", "--cluster=patient")


def test_a_comparison_names_the_metric_that_a_note_is_about(said):
    rows = "y_true,a,b\n" + "1,1,0\n0,0,0\n0,1,0\n1,0,0\n" * 5
    assert "Precision: It is undefined" in said(rows, "--predicted=a", "--predicted=b", verb="compare")


def test_a_rate_of_zero_does_not_shrink_the_gap_that_could_be_missed(said):
    rows = "y_true,y_pred,site\n" + "1,0,a\n1,0,b\n0,0,a\n0,0,b\n0,1,a\n0,1,b\n" * 3
    # With 3 of 6 cleared elsewhere, not even 0 of 6 would be found four times in five.
    assert "a gap of up to 50 points" in said(rows, "--by=site")


def test_an_id_among_rows_not_chosen_is_not_said_to_be_absent(said, saved):
    truths = saved("id,y_true,split\n1,1,test\n2,0,test\n3,1,train\n", "t.csv")
    text = said("id,y_pred\n1,1\n2,0\n3,0\n", "--truth-file", truths, "--where=split=test")
    assert "1 with an id that the chosen rows of “t.csv” lack" in text
    assert "as you chose: 2 rows." in text


def test_tags_say_what_they_cannot_give(said, tmp_path):
    assert "no figure is written" in said(TAGS, "--tags=;", "--figures", tmp_path / "figures")
    assert "F-beta are for one tag at a time" in said(TAGS, "--tags=;", "--beta=2")


@pytest.mark.parametrize("only", [0, 1])
def test_curves_mark_no_point_for_labels_that_saw_one_class(only, said, tmp_path):
    said(
        f"y_true,score,y_pred\n{only},,1\n0,0.2,\n1,0.9,\n0,0.6,\n",
        "--score-is=probability",
        "--labels=exact",
        "--figures",
        tmp_path,
    )
    curve = (tmp_path / "roc.svg").read_text(encoding="utf-8")
    assert "The area under it is 1" in curve
    assert "Now" not in curve
