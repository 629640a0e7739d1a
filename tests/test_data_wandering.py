"""Your data under a user who tries whatever it offers, in any order."""

import random
import re
from html import unescape

import pytest

from signal_noise.page.data import samples
from signal_noise.page.data.fields import PANELS
from tests.support import CASES, Visit, text_of

TYPED = ["", "0.3", "2", "5%", "90%", "x", "recall>=50%", "accuracy>=50%", "1", "channel=web"]
WEIGHTED = "truth,pred,score_a,score_b,weight,patient,site\n" + "".join(
    f"{n % 3 % 2},{n % 5 % 2},{(n * 37 % 50 + 40 * (n % 3 % 2)) / 100},{n * 7 % 90},"
    f"{1 + n % 7 / 3:.3f},p{n // 2},{n % 4}\n"
    for n in range(80)
)
FILES = {
    "weighted": WEIGHTED.encode(),
    "tags": b"truth,pred,site\n" + b"a;b,a,x\nb,b;c,y\na;c,c;a,x\nc,b,y\na,a,y\n" * 8,
    "one class": b"truth,score,site\n" + b"1,0.9,x\n1,0.2,y\n" * 8,
    "payments": b"\n".join(samples.content("payments").splitlines()[:200]),
    "digits": b"\n".join(samples.content("digits").splitlines()[:120]),
    **{name: (CASES / name).read_bytes() for name in ("compare.csv", "read-xlsx.xlsx")},
}


def found(pattern, html):
    return [unescape(text) for text in re.findall(pattern, html, re.DOTALL)]


def try_something(visit, rng):
    html = visit.html
    buttons = [action for action in found(r'data-action="(.*?)"', html) if action != "close"]
    menus = re.findall(r'<select[^>]* name="(.*?)"(.*?)</select>', html, re.DOTALL)
    boxes = found(r'<input class="field[^>]* name="(.*?)"', html)
    ticks = re.findall(r'type="(?:radio|checkbox)"[^>]* name="(.*?)" value="(.*?)"', html)
    kind = rng.choice(["panel", "panel", "button", "button", "menu", "box", "box", "tick"])
    if visit.turn.context["problem"] and rng.random() < 0.8:
        visit.press(rng.choice([action for action in buttons if action.startswith("answer")] or ["undo"]))
    elif kind == "menu" and menus:
        name, options = rng.choice(menus)
        visit.enter(unescape(name), rng.choice(found(r'value="(.*?)"', options)))
    elif kind == "box" and boxes:
        visit.enter(rng.choice(boxes), rng.choice(TYPED))
    elif kind == "tick" and ticks:
        visit.enter(*map(unescape, rng.choice(ticks)))
    else:
        visit.press(f"show:{rng.choice(PANELS)}" if kind == "panel" else rng.choice(buttons))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", FILES)
def test_there_is_always_a_result_or_a_question(name, seed):
    rng, visit = random.Random(f"{name} {seed}"), Visit("data")
    for _ in range(60):
        if not visit.fields["file"]:
            visit.load(FILES[name])
        try_something(visit, rng)
        assert 'id="data-title"' in visit.html
        ids = found(r' id="(.*?)"', visit.html)
        assert len(ids) == len(set(ids))
        assert not re.search(r"\b(nan|inf|None)\b|\d\.\d{12}", text_of(visit.html.replace("<", " <")))
