"""Parquet, gzip and data frames give what the same rows give as CSV."""

import gzip
import io
import sys
from random import Random

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from pyarrow import parquet

from signal_noise import InputError, evaluate
from signal_noise.sources import assembly, formats
from signal_noise.sources.limits import Limits
from signal_noise.sources.options import Options
from signal_noise.sources.text_column import TextColumn
from tests.support import CASES, to_nine_digits, typed_frames

SMALL = Limits(1, 1000, "stop")


def as_parquet(columns, **options):
    parquet.write_table(pa.table(columns), file := io.BytesIO(), **options)
    return file.getvalue()


def figures(document):
    """All that does not name the file or count its lines."""
    kept = {key: document.get(key) for key in ("n", "skipped", "counts", "metrics", "classes", "positive")}
    return kept | {"mistakes": [(row["actual"], row["predicted"], row["score"]) for row in document["mistakes"]]}


@pytest.mark.parametrize("name", typed_frames())
def test_typed_columns_meet_the_rules_of_text(name, saved, as_json):
    frame = typed_frames()[name]
    expected = to_nine_digits(figures(as_json("evaluate", saved(frame.to_csv(index=False)))))
    for codec in ("snappy", "zstd"):
        content = frame.to_parquet(compression=codec, row_group_size=700)
        assert figures(as_json("evaluate", saved(content))) == expected
    for table in (frame, pl.from_pandas(frame), pa.table(frame), frame.set_axis(frame.index[::-1])):
        assert figures(evaluate(data=table).to_dict()) == expected


def test_a_32_bit_score_meets_the_threshold_that_it_was_written_as(saved, as_json):
    columns = {"y_true": [1, 0, 1], "score": np.float32([0.7, 0.1, 0.123456])}
    assert as_json("evaluate", saved(as_parquet(columns)), "--threshold=0.7")["counts"]["tp"] == 1
    for table in (pd.DataFrame, pl.DataFrame, pa.table, dict):
        assert evaluate(data=table(columns), threshold=0.7).counts.tp == 1
        assert evaluate(data=table(columns), ignore=0.123456).n == 2


def test_rows_keep_their_places_when_others_are_left_out(saved, as_json):
    columns = {"split": ["a", "b", "b", "b"], "y_true": [1, 1, -100, 0], "score": [0.1, 0.2, 0.3, 0.9]}
    document = as_json("evaluate", saved(as_parquet(columns)), "--where=split=b", "--ignore=-100")
    assert [mistake["row"] for mistake in document["mistakes"]] == [2, 4]
    assert [mistake.place for mistake in evaluate(data=columns, where="split=b", ignore=-100).mistakes] == [1, 3]


@pytest.mark.parametrize("nested", [[[0.2, 0.8], [0.9, 0.1]], [{"a": 0.2}, {"a": 0.9}], [[0, 1], [1, 0]]])
def test_a_nested_column_stops_nothing_until_it_is_needed(nested, saved, command):
    columns = {"label": [1, 0], "prediction": [1, 0], "probability": nested}
    assert evaluate(data=saved(as_parquet(columns))).n == evaluate(data=pd.DataFrame(columns)).n == 2
    assert "“probability” holds a list or a record" in command("evaluate", saved(as_parquet(columns)), "--score=3")[2]
    del columns["prediction"]
    assert "“probability” holds a list or a record" in command("evaluate", saved(as_parquet(columns)))[2]


@pytest.mark.parametrize("tags", [("a", "b"), (3, 7)])
def test_lists_of_labels_are_tags(tags, saved):
    a, b = tags
    columns = {"y_true": [[a, b], [a], []] * 5, "y_pred": [[a], [a], [b, a]] * 5}
    results = [evaluate(*columns.values()), evaluate(*(list(map(set, column)) for column in columns.values()))]
    results += [evaluate(data=table) for table in (pl.DataFrame(columns), saved(as_parquet(columns)))]
    assert [result.micro_recall.value for result in results] == pytest.approx([2 / 3] * 4)


def test_damaged_parquet_is_refused_or_read(saved, command):
    content, random = typed_frames()["words"].to_parquet(), Random(0)
    assert "Parquet file is damaged" in command("evaluate", saved(content[:-20]))[2]
    for _ in range(60):
        place = random.randrange(4, len(content) - 8)
        assert command("evaluate", saved(content[:place] + random.randbytes(4) + content[place + 4 :]))[0] in (0, 2)


def test_parquet_without_pyarrow_gives_the_command_that_installs_it(saved, command, monkeypatch):
    path = saved(as_parquet({"y_true": [1], "y_pred": [1]}))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert "pip install 'signal-noise[fast]'" in command("evaluate", path)[2]


def test_a_header_may_begin_as_parquet_does():
    assert formats.read_table(b"PAR1,y_true,y_pred\n0.5,1,1\n").names[0] == "PAR1"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (as_parquet({"y_true": [0] * 1001}), "limit of 1,000 rows"),
        (as_parquet({"text": [f"{row:>9999}" for row in range(200)]}), "Unpacked, this Parquet file is over"),
        (as_parquet({"y_true": pa.array([], pa.int8())}), "no rows"),
        (gzip.compress(bytes(10**6 + 1)), "Unpacked, this file is over"),
        (gzip.compress(bytes(10**6)) * 50, "Unpacked, this file is over"),
        (gzip.compress(b"y_true,y_pred\n1,1\n")[:-5], "damaged or cut short"),
        (gzip.compress(gzip.compress(b"y_true,y_pred\n1,1\n")), "twice over"),
    ],
    ids=range(7),
)
def test_limits_hold_for_what_is_unpacked(content, message):
    with pytest.raises(InputError, match=message):
        formats.read_table(content, limits=SMALL)


@pytest.mark.parametrize(
    ("verb", "name"), [("evaluate", "read-plain.csv"), ("evaluate", "read-jsonl.jsonl"), ("matrix", "matrix-caret.txt")]
)
def test_gzip_changes_nothing(verb, name, saved, as_json):
    assert as_json(verb, saved(gzip.compress((CASES / name).read_bytes()), name)) == as_json(verb, CASES / name)


@pytest.mark.parametrize("labels", [[-1, 1, 1], [5, 900, 7], [0.0, 1.0, 1.0], [True, False, True], [10**12, 0, 0]])
def test_arrays_of_labels_give_what_lists_do(labels):
    expected = evaluate(labels * 3, labels[::-1] * 3, positive=labels[0]).to_dict()
    for column in (np.array, pd.Series, pl.Series, pa.array, pd.Categorical):
        assert evaluate(column(labels * 3), column(labels[::-1] * 3), positive=labels[0]).to_dict() == expected


def test_a_loaded_file_is_not_read_again_when_a_role_or_a_rival_changes(monkeypatch):
    table = formats.read_table(b"site,y_true,score_a,score_b\n" + b"a,1,0.9,0.4\nb,0,0.2,0.6\nb,1,0.7,0.8\n" * 9)
    choices = [Options(score="score_a"), Options(models=()), Options(score="score_b", where=("site=b",))]
    for options in choices:
        assembly.load(table, options, "file")
    for reading in ("labels", "numbers", "holding"):
        monkeypatch.setattr(TextColumn, reading, pytest.fail)
    choices += [Options(score="score_b"), Options(models=(("score", "score_b"), ("score", "score_a")))]
    assert [len(assembly.load(table, options, "file")) for options in choices] == [27, 27, 18, 27, 27]
