"""Links that version 1.0.0 made, with what that version showed for them. People have stored these."""

from hashlib import sha256

import pytest

from tests.support import Visit

COUNTS = {
    "learn?tp=96&fp=180&fn=4&tn=720&scenario=screening": (96, 180, 4, 720),
    "learn?tp=150&fp=70&fn=50&tn=99730&scenario=fraud": (150, 70, 50, 99730),
    "learn?scenario=spam": (240, 3, 160, 597),
    "threshold?auc=0.95&one_in=10&cost=20&threshold=0.5&scenario=screening": (878, 1102, 122, 7898),
    "threshold?auc=0.97&one_in=3&cost=1%2F20&threshold=0.7&scenario=spam": (685, 29, 315, 1971),
    "threshold?auc=0.95&one_in=1000&cost=20&threshold=0.5&scenario=spam&experiment=rare": (878, 122275, 122, 876725),
    "threshold?auc=0.95&one_in=1000&cost=200&threshold=0.67&scenario=always-no": (675, 30623, 325, 968377),
    "threshold?auc=0.95&one_in=10&cost=200&threshold=0.5&scenario=screening&experiment=dear": (878, 1102, 122, 7898),
    "data?sample=tumours": (187, 14, 25, 343),
}
# A digest of each question's counts and right answer.
ROUNDS = {1: "7751d25b4f0c", 2: "4b6297c87c68", 42: "e797f557f471", 99999: "cd9fac5888b4"}


@pytest.mark.parametrize("embed", ["", "&embed=1"])
@pytest.mark.parametrize("link", COUNTS)
def test_the_counts(link, embed):
    turn = Visit(*f"{link}{embed}".split("?")).turn
    assert (turn.errors, turn.context["board"].counts) == ({}, COUNTS[link])


def test_names_costs_and_prevalence():
    query = (
        "tp=96&fp=180&fn=4&tn=99730&scenario=screening"
        "&positive=a%20%26%20%C3%A9&negative=b&cost=1%2F10&prevalence=1%20in%2050"
    )
    fields = Visit("learn", query).fields
    assert [fields[name] for name in ("positive", "negative", "cost", "prevalence")] == [
        "a & é",
        "b",
        "1/10",
        "1 in 50",
    ]


@pytest.mark.parametrize("seed", ROUNDS)
def test_the_questions(seed):
    questions = Visit("practice", f"seed={seed}").turn.context["questions"]
    facts = [(tuple(q.counts), [option.mark.is_right for option in q.options], round(q.answer, 6)) for q in questions]
    assert sha256(repr(facts).encode()).hexdigest().startswith(ROUNDS[seed])
