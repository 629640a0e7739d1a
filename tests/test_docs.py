"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
import shlex
import shutil

import pytest

from signal_noise.page.start.lesson import STEPS
from tests.support import CASES, play
from tools.digest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, command, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0

    monkeypatch.chdir(shutil.copytree(CASES, tmp_path / "cases"))
    for line in re.findall(r"(?m)^signal-noise (.+)", text):
        code, _, message = command(*shlex.split(line.replace("tests/cases/", ""), comments=True))
        assert code == 0, (line, message)

    for step in re.findall(r"#start\?step=(\w+)", text):
        assert 1 <= int(step) <= len(STEPS)
    for view, query in re.findall(r"#(?!start)(\w+)\?([^`\"]+)", text):
        assert not play(view, {}, f"open:{query.replace('&amp;', '&')}")[0].errors

    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
