"""One small way to drive Chromium and Firefox, for tests that must hold in both.

Playwright only drives its own build of Firefox, so the system's is spoken to in Marionette, its built-in protocol.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import Error as PlaywrightError

from tests.browser import installed

PATIENCE = 60  # seconds; only a failure waits this long


class FirefoxError(Exception):
    pass


def eventually(read, wanted):
    """Waits for `read()` to give `wanted`. While one page gives way to another, reading may fail."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            found = read()
        except (PlaywrightError, FirefoxError) as error:
            found = error
        if found == wanted or time.monotonic() > deadline:
            assert found == wanted, f"{found!r} is not {wanted!r}"
            return
        time.sleep(0.05)


class Tab:
    def shows(self, expression, wanted=True):
        eventually(lambda: self.run(expression), wanted)

    def leave(self, action):
        """Does something that leads to another page, and waits for that page."""
        left = self.run("performance.timeOrigin")
        action()
        self.shows(f"Math.abs(performance.timeOrigin - {left}) > 2 && document.readyState", "complete")

    def follow(self, selector):
        self.leave(lambda: self.click(selector))

    def back(self):
        self.leave(lambda: self.run("void setTimeout(() => history.back())"))

    def reload(self):
        self.leave(lambda: self.run("void setTimeout(() => location.reload())"))


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page, self.open, self.run = page, page.goto, page.evaluate

    def click(self, selector):
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        self.page.locator(selector).press_sequentially(text)


class FirefoxTab(Tab):
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("NewSession")

    def open(self, address):
        self._send("Navigate", url="about:blank")
        self._send("Navigate", url=address)

    def run(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def click(self, selector):
        self._send("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        self._send("ElementSendKeys", id=self._find(selector), text=text)

    def _find(self, selector):
        return next(iter(self._send("FindElement", using="css selector", value=selector)["value"].values()))

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise FirefoxError(error["message"])
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(profile):
    settings = {
        "marionette.port": 0,
        "network.dns.disabled": True,  # the tests only use loopback, and Firefox is to call nobody else
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        # As readers have it: automation would otherwise let the pages on a disk share their storage.
        "security.fileuri.strict_origin_policy": True,
    }
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in settings.items()))
    command = [installed("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            eventually(lambda: port.exists() and port.read_text().strip().isdigit(), True)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as connection:
                yield FirefoxTab(connection.makefile("rwb"))
        finally:
            process.terminate()
