"""The project as users get it: a wheel or a git URL, installed outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.digest import PAGE, ROOT, digest, is_current

UV = Path(sys.executable).with_name("uv")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "*.egg-info", "build", "tests"))
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_works_outside_the_checkout(source, checkout, tmp_path):
    if source == "wheel":
        run(UV, "build", "--wheel", "--out-dir", tmp_path, cwd=checkout)
        [requirement] = tmp_path.glob("*.whl")
    else:
        run("git", "init", cwd=checkout)
        run("git", "add", ".", cwd=checkout)
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "test", cwd=checkout)
        requirement = f"git+{checkout.as_uri()}"
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "env", requirement, cwd=tmp_path)
    shutil.rmtree(checkout)

    program = tmp_path / "env" / "bin" / "signal-noise"
    counts = run(program, "counts", "--tp=3", "--fp=1", "--fn=0", "--tn=0", "--json", cwd=tmp_path)
    assert json.loads(counts)["metrics"]["precision"]["value"] == 0.75
    run(program, "page", "copy.html", cwd=tmp_path)
    assert (tmp_path / "copy.html").read_bytes() == PAGE.read_bytes()
    shown = "import signal_noise as s; print(s.evaluate([1, 1, 1, 0], scores=[0.9] * 4).report())"
    assert "75.0%" in run(program.with_name("python"), "-c", shown, cwd=tmp_path)


def test_with_no_command_the_page_opens(command, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert command() == (0, f"{PAGE}\n", "")
    assert opened == [PAGE.as_uri()]


def test_the_digest_follows_the_sources(checkout):
    assert is_current()
    assert digest(checkout) == digest()
    (checkout / "templates" / "learn.html").write_text("changed")
    assert digest(checkout) != digest()
