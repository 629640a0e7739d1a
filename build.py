"""Templates + package + Pyodide → dist/signal-vs-noise.html. `python3 check.py build` sets up and runs this."""

import base64
import hashlib
import json
import sys
import tomllib

import deflate

from signal_noise.page import views
from signal_noise.page.learn import reference
from signal_noise.page.start import lesson
from signal_noise.page.turn import Turn
from signal_noise.present import rendering
from tools import bytecode, notices
from tools.bytecode import PYODIDE
from tools.digest import PAGE, ROOT, digest
from tools.scripts import Bundle, bundle

TEMPLATES = ROOT / "templates"
LARGEST_PAGE = 7_000_000
MOST_BEFORE_AN_ANSWER = 5_500_000
# Inline scripts that tell the page's script how far the parser has come.
SIGNALS = {name: f'document.dispatchEvent(new Event("{name}"))' for name in ("content", "payload")}


def worker_script(readers_at: int) -> Bundle:
    """One classic script, since a page opened from disk can load no other."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    constants = {"LOCK_FILE": json.dumps(lock), "READERS_AT": readers_at}
    ours = bundle("scripts/worker.js", *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()))
    theirs = ((PYODIDE / name).read_text("utf-8") for name in ("pyodide.asm.js", "pyodide.js"))
    text = "\n".join((*theirs, ours.text))
    return Bundle(text.replace("//# sourceMappingURL=", "// "), ours.packages)


def packed(content: bytes) -> str:
    return base64.b64encode(deflate.gzip_compress(content, 12)).decode()


def policy(*scripts: str) -> str:
    """The browser enforces that nothing leaves the device. The one image allowed is the inline icon."""
    hashes = " ".join(f"'sha256-{base64.b64encode(hashlib.sha256(s.encode()).digest()).decode()}'" for s in scripts)
    return (
        f"default-src 'none'; script-src {hashes} 'wasm-unsafe-eval'; worker-src blob:; "
        "style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'"
    )


def first_render(view: str) -> dict[str, object]:
    turn = Turn(view, {})
    html = rendering.render(f"{view}.html", **views.play(turn), reference=reference.context())
    return {"title": views.VIEWS[view], "html": html, "fields": turn.fields}


def page() -> bytes:
    library = bytecode.build()
    script, parquet = bundle("scripts/page.js"), bundle("scripts/parquet.js")
    worker = worker_script(library.readers_at)
    first_payloads = {
        "worker": worker.text.encode(),
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "library": library.first,
    }
    last_payloads = {"parquet": parquet.text.encode(), "readers": library.readers}
    return rendering.render(
        "page.html",
        policy=policy(script.text, *SIGNALS.values()),
        digest=digest(),
        version=tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"],
        logo=(TEMPLATES / "logo.svg").read_text("utf-8").strip(),
        styles=bundle("styles/page.css").text,
        script=script.text,
        signals=SIGNALS,
        views={view: first_render(view) for view in views.VIEWS},
        lesson=lesson.render(),
        notices=list(notices.collect(library.names, script.packages | worker.packages | parquet.packages)),
        first_payloads={name: packed(content) for name, content in first_payloads.items()},
        last_payloads={name: packed(content) for name, content in last_payloads.items()},
    ).encode()


if __name__ == "__main__":
    if sys.version_info[:2] != (3, 13):
        sys.exit("The page holds byte code for Python 3.13, so only that version can build it.")
    html = page()
    if len(html) > LARGEST_PAGE:
        sys.exit(f"The page would be {len(html):,} bytes; it may be {LARGEST_PAGE:,}.")
    first = html.index(b"</script>", html.index(b'data-payload="library"'))
    if first > MOST_BEFORE_AN_ANSWER:
        sys.exit(f"{first:,} bytes would come before Python’s first answer; {MOST_BEFORE_AN_ANSWER:,} may.")
    PAGE.write_bytes(html)
    print(f"{PAGE.relative_to(ROOT)}: {len(html):,} bytes, of which {first:,} come before Python’s first answer")
