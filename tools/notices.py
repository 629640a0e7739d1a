"""The licences that the page carries: its own, and those of everything in it."""

from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

from .bytecode import PACKAGES
from .digest import ROOT


class Notice(NamedTuple):
    title: str
    text: str


def collect() -> Iterator[Notice]:
    yield Notice("Signal vs Noise (MIT)", (ROOT / "LICENSE").read_text("utf-8"))
    # Pyodide's npm package has no licence texts, so they are kept here, each under its title.
    for path in sorted((ROOT / "licenses").glob("*.txt")):
        yield Notice(*path.read_text("utf-8").split("\n", 1))
    yield Notice("Idiomorph", (ROOT / "node_modules" / "idiomorph" / "LICENSE").read_text("utf-8"))
    for package in PACKAGES:
        texts = [file.read_text("utf-8") for file in metadata.files(package) or () if file.name.startswith("LICEN")]
        if not texts:
            raise LookupError(f"{package} ships no licence text.")
        yield Notice(f"{metadata.metadata(package)['Name']} {metadata.version(package)}", "\n".join(texts))
