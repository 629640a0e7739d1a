"""The page's Python library: one zip of byte code, holding only the modules that the product can reach."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from operator import eq, indexOf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jinja2 import FileSystemLoader

from signal_noise.present import rendering

from .digest import ROOT

PYODIDE = ROOT / "node_modules" / "pyodide"
PACKAGES = (
    "beautifulsoup4",
    "et_xmlfile",
    "jinja2",
    "markupsafe",
    "openpyxl",
    "typing_extensions",
)
# The command, and the lesson, which is worked out when the page is built.
LEFT_OUT = (
    "signal_noise/page/start/",
    "signal_noise/api/",
    "signal_noise/cli/",
    "signal_noise/core/columns/fast.py",
    "signal_noise/sources/arrow/",
    "signal_noise/__main__.py",
    "signal_noise/present/terminal.py",
)
# What these import comes before Python's first answer. A turn that needs more waits for the last payloads.
FIRST_IMPORTS = (
    "signal_noise.page.worker",
    *(f"signal_noise.page.{view}.view" for view in ("learn", "practice", "threshold")),
)
# Imported on first use, where importing every module of ours does not find them.
LAZY_IMPORTS = (
    "_strptime",
    "bs4.dammit",
    "gzip",
    "jinja2.debug",
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
STAND_INS = {
    # Pyodide sets up an event loop as it starts, and the page calls Python synchronously. Without the loop, the page is
    # 250 kB smaller and starts about 30 ms sooner.
    "asyncio/__init__.py": b"def get_event_loop(): raise RuntimeError('The page has no event loop.')",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # Only `bs4.dammit` is used, and the package's own opening would bring in its HTML parsers and soupsieve.
    "bs4/__init__.py": b"",
}


class Library(NamedTuple):
    """`first` is a whole zip. With `readers` written over it from `readers_at` on, it is the zip of all `names`."""

    names: list[str]
    first: bytes
    readers: bytes
    readers_at: int


def build() -> Library:
    files, first_names = _compiled()
    first = {name: content for name, content in files.items() if name in first_names}
    small, whole = zipped(first), zipped(first | files)
    shared = indexOf(map(eq, small, whole), False)
    return Library(list(files), small, whole[shared:], shared)


def _compiled() -> tuple[dict[str, bytes], set[str]]:
    """The library's files by name, and the names of those that the first answer may need."""
    ours = dict(_own_files())
    everything = _unzipped(PYODIDE / "python_stdlib.zip") | dict(_package_files()) | STAND_INS | ours
    with TemporaryDirectory() as scratch:
        archive = Path(scratch) / "library.zip"
        archive.write_bytes(zipped(everything))
        first = _reached(archive, FIRST_IMPORTS)
        reached = _reached(archive, [*(_module(name) for name in ours if name.endswith(".py")), *LAZY_IMPORTS])
        templates = _templates(Path(scratch))
        archive.write_bytes(zipped({name: everything[name] for name in reached} | ours | templates))
        # A subprocess, because build.py shadows the `build` package that pyodide-build imports.
        pyodide = Path(sys.executable).with_name("pyodide")
        subprocess.run(
            [pyodide, "py-compile", "--silent", "--compression-level=0", archive],
            env={"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0", "SOURCE_DATE_EPOCH": "0"},
            cwd=scratch,
            check=True,
        )
        return dict(sorted(_unzipped(archive).items())), {f"{name}c" for name in (*first, *templates)}


def _own_files() -> Iterator[tuple[str, bytes]]:
    for path in (ROOT / "src" / "signal_noise").rglob("*"):
        name = path.relative_to(ROOT / "src").as_posix()
        if path.suffix in (".py", ".csv") and not name.startswith(LEFT_OUT):
            yield name, path.read_bytes()


def _package_files() -> Iterator[tuple[str, bytes]]:
    for package in PACKAGES:
        yield from (
            (file.as_posix(), file.read_binary()) for file in metadata.files(package) or () if file.suffix == ".py"
        )


def _templates(scratch: Path) -> dict[str, bytes]:
    environment = rendering.new_environment(FileSystemLoader(ROOT / "templates"))
    environment.compile_templates(
        scratch / rendering.COMPILED, filter_func=_is_used_at_run_time, zip=None, ignore_errors=False
    )
    return {
        path.relative_to(scratch).as_posix(): path.read_bytes() for path in (scratch / rendering.COMPILED).iterdir()
    }


def _is_used_at_run_time(template: str) -> bool:
    is_lesson = template.startswith(("start.html", "start/", "styles/start.css", "styles/scene.css"))
    return template.endswith((".html", ".css")) and not is_lesson


def _reached(archive: Path, modules: Sequence[str]) -> list[str]:
    """The files that Pyodide itself loads from the archive when it imports these modules."""
    tracer = ["node", str(ROOT / "tools" / "trace-imports.js"), str(archive), *modules]
    files: list[str] = json.loads(subprocess.run(tracer, stdout=subprocess.PIPE, check=True).stdout)
    return files


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, since the whole is gzipped, and undated, so that builds are identical."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return out.getvalue()
