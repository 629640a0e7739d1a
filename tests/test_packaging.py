"""The project as users get it: a wheel or a git URL, installed outside the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import pytest

from tests.support import CASES, to_nine_digits
from tools.digest import PAGE, ROOT, digest, is_current

UV = Path(sys.executable).with_name("uv")
EVALUATE = """import sys
from signal_noise.cli import main
main(["evaluate", sys.argv[1], "--json"])
print(*(name for name in ("numpy", "pandas", "pyarrow") if name in sys.modules))"""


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


def test_a_large_file_gives_one_answer_with_the_extra_without_it_and_with_half_of_it(checkout, tmp_path):
    random = Random(0)
    truths = [random.randrange(2) for _ in range(250_000)]
    rows = [f"{truth},{(truth + 2 * random.random()) / 3}" for truth in truths]
    rows[200_000:200_000] = ["", "y_true,score", "1,NA"]
    (tmp_path / "large.csv").write_text("\n".join(["y_true,score", *rows]))
    run(UV, "build", "--wheel", "--out-dir", tmp_path, cwd=checkout)
    [wheel] = tmp_path.glob("*.whl")
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)

    def evaluated(file, *change):
        run(UV, "pip", *change, "--python", "env", cwd=tmp_path)
        *document, imported = run("env/bin/python", "-c", EVALUATE, file, cwd=tmp_path).splitlines()
        return json.loads("".join(document)), imported

    plain, imported = evaluated("large.csv", "install", wheel)
    expected = to_nine_digits(plain)
    assert (plain["n"], imported) == (250_000, "")
    assert evaluated("large.csv", "install", f"{wheel}[fast]") == (expected, "numpy pyarrow")
    assert evaluated(CASES / "threshold.csv", "check")[1] == ""
    assert evaluated("large.csv", "uninstall", "numpy") == (expected, "pyarrow")
    run(UV, "pip", "uninstall", "pyarrow", "--python", "env", cwd=tmp_path)
    assert evaluated("large.csv", "install", "numpy") == (expected, "numpy")


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT / "src") for path in (ROOT / "src").rglob("*.py")}
    assert {".".join(folder.parts) for folder in folders} <= set(listed)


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
