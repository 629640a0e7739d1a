"""Parquet and gzip in the page, and the readers that arrive after Python's first answer."""

import gzip
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.support import CASES, typed_frames
from tests.test_typed_sources import as_parquet

VIEW = "[data-view=data]"
HOLD_THE_READERS = """
const send = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.payload === "readers") window.release = () => send.call(this, message);
  else send.call(this, message, ...rest);
};"""


def load(page, path, expected):
    page.locator("input[type=file]").first.set_input_files(path)
    expect(page.locator(VIEW)).to_contain_text(expected)


def test_the_page_and_the_command_agree(visit, saved, as_json):
    codecs = ["snappy", "zstd", "gzip", "brotli", "lz4", None]
    files = [
        frame.to_parquet(compression=codec, row_group_size=700) for frame, codec in zip(typed_frames().values(), codecs)
    ]
    files.append(as_parquet({"y_true": [1, 0], "score": [Decimal("0.5"), Decimal("0.3")], "input": [[0.1], [0.2]]}))
    files.append(gzip.compress((CASES / "threshold.csv").read_bytes()))
    page = visit("#data")
    for number, content in enumerate(files):
        path = saved(content, f"file-{number}")
        load(page, path, path.name)
        shown = page.locator(f"{VIEW} [data-metric]").evaluate_all(
            "all => all.map(({dataset}) => [dataset.metric, Number(dataset.value)])"
        )
        expected = as_json("evaluate", path)["metrics"]
        defined = {key: value for key, value in shown if expected[key]["value"] is not None}
        assert defined
        assert defined == pytest.approx({key: expected[key]["value"] for key in defined}, rel=1e-12)


def test_what_cannot_be_read_is_named(visit, saved):
    page = visit("#data")
    whole = typed_frames()["numbers"].to_parquet()
    load(page, saved(whole[:4] + bytes(5000) + whole[5004:], "a"), "Parquet file is damaged")
    load(
        page, saved(as_parquet({"y_true": [1, 0], "score": [[0.1, 0.9], [0.8, 0.2]]}), "b"), "holds a list or a record"
    )
    load(page, saved(as_parquet({"y_true": [True] * 10_000_001}), "c"), "limit of 10,000,000 rows")
    load(page, saved(gzip.compress(bytes(10**7)) * 100, "d"), "Unpacked, this file is over the limit")


def test_learn_answers_before_the_readers_arrive_and_your_data_waits_for_them(visit):
    page = visit("#learn?tp=1&fp=3&fn=1&tn=5", before=HOLD_THE_READERS)
    page.fill("[data-view=learn] [name=fp]", "7")
    expect(page.locator("[data-view=learn] [data-metric=precision]").first).to_have_attribute("data-value", "0.125")
    page.click("nav a[href='#data']")
    page.locator("input[type=file]").first.set_input_files(CASES / "read-xlsx.xlsx")
    page.evaluate("release()")
    expect(page.locator(VIEW)).to_contain_text("read-xlsx.xlsx")
    expect(page.locator(f"{VIEW} [data-metric]").first).to_be_visible()
