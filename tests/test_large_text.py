"""A file that pyarrow splits gives the same JSON, or the same message, as when the standard library does."""

import gzip
import json
import math
from random import Random

import pytest

from signal_noise import InputError
from signal_noise.core import columns
from signal_noise.sources import formats
from signal_noise.sources.arrow import large_text
from signal_noise.sources.typed_table import TypedTable
from tests.support import to_nine_digits

ROWS = 3000
# Each gives the cells of a header, and of one row from a source of randomness, a truth and a score.
SHAPES = {
    "scores": (["y_true", "score"], lambda _, y, p: [y, p]),
    "score first": (["score", "label"], lambda _, y, p: [f"{p:.2f}", y]),
    "words": (["actual", "predicted"], lambda _, y, p: [["not spam", "spam"][k] for k in (y, p > 0.5)]),
    "many classes": (["actual", "predicted"], lambda r, *_: [f"class {r.randrange(300)}"] * 2),
    "numbered classes": (["y_true", "y_pred"], lambda r, y, _: [y + r.randrange(3), y + r.randrange(3)]),
    "gaps": (["y_true", "score"], lambda r, y, p: [r.choice([y] * 9 + [""]), r.choice([p] * 9 + ["", "NA"])]),
    "index": (["", "y_true", "y_pred", "prob"], lambda r, y, p: [r.randrange(10**9), y, int(p > 0.5), p]),
    "text": (["text", "label", "score"], lambda r, y, p: [f'"He said, ""café {r.random()}"" -- twice"', y, p]),
    "trailing separator": (["y_true", "score", ""], lambda _, y, p: [y, p, ""]),
    "wide": ([*"abcdefghij", "y_true", "score"], lambda r, y, p: [*(r.random() for _ in range(10)), y, p]),
    "no header": ([], lambda _, y, p: [y, p]),
    "counts": (["y_true", "score", "count"], lambda r, y, p: [y, p, r.randrange(9)]),
}
ODD_CELLS = [
    *("", " ", "\t", "NA", "none", "#DIV/0!", "nan", "-nan", "nan(1)", "inf", "1e999", "abstain", "-999", "<0.01"),
    *("50%", "1_0", "0x1", "+.5", "5.", " 0.5 ", "1,5", "1.234"),
    *('"0,5"', '"1"', ' "a,b"', '"a"b', 'a"b', '"', '"a\nb"'),
    *("TRUE", "1.0", "−1", "١", "\u00a0", "\ufeff1", "a note here", "...", "--", "```", "\0"),
]
# Each takes the header's cells and a row's, and gives the cells of a row to put in.
ODD_ROWS = [
    lambda header, _: header,
    lambda header, _: header[::-1],
    lambda _, row: row[:-1],
    lambda _, row: [*row, ""],
    lambda _, row: [*row, "x"],
    lambda _, row: [*row[:-1], "x"],
    lambda _, row: ["Total", *row[1:]],
    lambda _, row: [],
    lambda _, row: ["Source: the registry"],
    *(lambda _, row, first=first: [first, *[""] * len(row[1:])] for first in ("", "\t", "a note here", "```")),
    *(lambda _, row, cell=cell: [cell] * len(row) for cell in ("---", "...", "-", " ")),
]
OPTIONS = [(), (), (), ("--ignore=abstain",), ("--ignore=-999",), ("--ignore=NA",), ("--where=1=1",), ("--decimal=,",)]


@pytest.fixture
def both_ways(command, saved, monkeypatch):
    """Checks that the two agree, and says whether pyarrow did the splitting."""
    monkeypatch.setattr(large_text, "CHUNK_BYTES", 4000)

    def outcome(least, arguments):
        monkeypatch.setattr(formats, "WORTH_SPLITTING", (least, least))
        monkeypatch.setattr(columns, "WORTH_CALLING", least)
        code, out, err = command("evaluate", *arguments, "--json")
        return code, out and json.loads(out), err

    def check(text, *options):
        tables, finish = [], large_text.grid.finish
        with monkeypatch.context() as patch:
            patch.setattr(large_text.grid, "finish", lambda table, sieve: tables.append(table) or finish(table, sieve))
            plain, fast = (outcome(least, [saved(text), *options]) for least in (math.inf, 0))
        assert fast == plain or list(fast) == to_nine_digits(list(plain))
        return any(isinstance(table, TypedTable) for table in tables)

    return check


def rows_of(shape, random):
    header, row = SHAPES[shape]
    truths = [random.randrange(2) for _ in range(ROWS)]
    return header, [list(map(str, row(random, y, (y + 2 * random.random()) / 3))) for y in truths]


def as_text(header, rows, delimiter=",", line_end="\n"):
    text = line_end.join(map(delimiter.join, [header, *rows] if header else rows))
    return text.replace(".", ",") if delimiter == ";" else text


@pytest.mark.parametrize("shape", SHAPES)
def test_a_tidy_file_is_split_by_pyarrow(shape, both_ways):
    header, rows = rows_of(shape, Random(shape))
    for delimiter, line_end in ((",", "\n"), (";", "\r\n"), ("\t", "\r"), (", ", "\n")):
        if (shape, delimiter) != ("text", ", "):
            assert both_ways(as_text(header, rows, delimiter, line_end) + line_end), delimiter


@pytest.mark.parametrize("shape", SHAPES)
def test_one_untidy_row_far_down(shape, both_ways):
    random = Random(shape)
    header, rows = rows_of(shape, random)
    changes = [*ODD_ROWS, *ODD_CELLS] if shape == "scores" else random.sample([*ODD_ROWS, *ODD_CELLS], 8)
    were_split = []
    for change in changes:
        place = random.choice((random.randrange(1100, ROWS), ROWS))
        row = list(rows[place - 1])
        if callable(change):
            row = change(header, row)
        else:
            row[random.choice((0, -1, -1))] = change
        delimiter, line_end = random.choice(",,,,;\t "), random.choice(("\n", "\r\n"))
        text = as_text(header, [*rows[:place], row, *rows[place:]], delimiter, line_end)
        were_split.append(both_ways(text + random.choice(("", line_end)), *random.choice(OPTIONS)))
    assert any(were_split)


def test_a_title_empty_lines_and_totals_keep_every_line_number(both_ways):
    header, rows = rows_of("counts", Random(0))
    totals = ["Sum", "", str(sum(int(row[2]) for row in rows))]
    rows[2000:2000] = [[], header, []]
    assert both_ways("Results of the trial\n\n" + as_text(header, [*rows, totals]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gzip"])
def test_an_encoding_that_shows_only_far_down(encoding, both_ways):
    header, rows = rows_of("words", Random(0))
    text = as_text(header, [*rows, ["spam", "café"]])
    assert both_ways(gzip.compress(text.encode()) if encoding == "gzip" else text.encode(encoding))


def test_a_file_that_changes_while_it_is_read_is_refused(saved, monkeypatch):
    monkeypatch.setattr(formats, "WORTH_SPLITTING", (0, 0))
    text = as_text(*rows_of("wide", Random(0)))
    table = formats.read_file(saved(text))
    saved(text[:-100])
    with pytest.raises(InputError, match="changed while it was being read"):
        table.numbers("a", None)
