"""Starting Chromium and a static host, for the browser tests and the benchmarks."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

from check import CHROMIUM_NAMES

DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));"""


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None))


@contextmanager
def static_host(folder):
    """Serve a folder on loopback. Gives its address, and the list of paths that get requested."""
    requested = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requested.append(self.path)

        def handle(self):
            with suppress(ConnectionError):  # A page may be closed while it loads.
                super().handle()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requested
        finally:
            server.shutdown()


def ready(page):
    page.wait_for_selector("html[data-engine=ready]", state="attached", timeout=60_000)
    return page
