"""The licences that the page carries: its own, and those of the code that is really in it."""

import json
from collections.abc import Collection, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from .bytecode import PACKAGES
from .digest import ROOT

# Parts of the standard library that have notices of their own. The page holds none of them, so `licenses/` has none.
_WITHOUT_NOTICE = ("_pyrepl/", "asyncio/ssl", "http/cookies", "optparse", "tarfile", "tomllib/", "trace.", "xmlrpc/")


class Notice(NamedTuple):
    title: str
    text: str


def collect(library: Collection[str], npm_packages: Iterable[Path]) -> Iterator[Notice]:
    """`library` names the files of the page's Python library, and `npm_packages` are the folders in its scripts."""
    if uncovered := [name for name in library if name.startswith(_WITHOUT_NOTICE)]:
        raise LookupError(f"The page now holds {uncovered[0]}. Add its notice to licenses/.")
    yield Notice("Signal vs Noise (MIT)", (ROOT / "LICENSE").read_text("utf-8"))
    # Pyodide's npm package has no licence texts, so they are kept here, each under its title.
    for path in sorted((ROOT / "licenses").glob("*.txt")):
        yield Notice(*path.read_text("utf-8").split("\n", 1))
    yield from map(_npm_notice, sorted(npm_packages))
    for package in map(metadata.distribution, PACKAGES):
        if any(f"{file.as_posix()}c" in library for file in package.files or ()):
            yield _python_notice(package)


def _npm_notice(folder: Path) -> Notice:
    package = json.loads((folder / "package.json").read_text("utf-8"))
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN*"))]
    return _notice(package["name"], package["version"], texts)


def _python_notice(package: metadata.Distribution) -> Notice:
    texts = [file.read_text("utf-8") for file in package.files or () if file.name.startswith("LICEN")]
    return _notice(package.name, package.version, texts)


def _notice(name: str, version: str, texts: list[str]) -> Notice:
    if not texts:
        raise LookupError(f"{name} ships no licence text.")
    return Notice(f"{name} {version}", "\n".join(texts))
