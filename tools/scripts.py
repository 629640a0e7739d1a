"""The page's scripts and styles, bundled by esbuild."""

import json
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .digest import ROOT

NODE_MODULES = ROOT / "node_modules"
BROWSER_FLOOR = "chrome112,firefox113,safari16.4"
_PACKAGE = re.compile(r".*node_modules/(?:@[^/]+/)?[^/]+")


class Bundle(NamedTuple):
    text: str
    # The folders of the npm packages whose code is in the text.
    packages: frozenset[Path]


def bundle(entry: str, *options: str) -> Bundle:
    with TemporaryDirectory() as scratch:
        out, record = Path(scratch, Path(entry).name), Path(scratch, "record.json")
        command = [str(NODE_MODULES / ".bin" / "esbuild"), f"templates/{entry}", "--bundle", "--minify", *options]
        command += [f"--target={BROWSER_FLOOR}", f"--outfile={out}", f"--metafile={record}", "--log-level=warning"]
        subprocess.run(command, cwd=ROOT, check=True)
        [output] = json.loads(record.read_text("utf-8"))["outputs"].values()
        text = out.read_text("utf-8")
    used = (name for name, part in output["inputs"].items() if part["bytesInOutput"])
    return Bundle(text, frozenset(ROOT / found[0] for found in map(_PACKAGE.match, used) if found))
