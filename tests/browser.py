"""The system's Chromium, and a loopback server, for tests that need a real browser."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def installed(*names):
    """A browser's path. Without it the test is skipped, or fails if RULEPRESS_REQUIRE_BROWSER=1."""
    executable = next(filter(None, map(shutil.which, names)), None)
    if not executable:
        stop = pytest.fail if os.environ.get("RULEPRESS_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"these tests need `{names[0]}` on PATH: install it, such as with `apt install {names[0]}`")
    return executable


@pytest.fixture(scope="module")
def browser():
    executable = installed("chromium", "chromium-browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # only a failure waits this long, and a busy machine is not one
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=QUIET)
        yield chromium
        chromium.close()


class _QuietHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        del self.headers["If-Modified-Since"]  # its whole seconds would miss a file that a test has just rewritten
        return super().send_head()

    def log_message(self, *args):
        pass


@contextmanager
def serving(folder):
    """Serves `folder` on a free loopback port, and gives its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder))
    Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()
