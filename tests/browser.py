"""Headless Chromium for tests of HTML pages, driven over the DevTools pipe.

with browser.opened(path) as page:
    page.click("#next")
    assert page.evaluate("document.title") == "..."
    assert page.errors == [] and page.requests == []
"""

import contextlib
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

PATIENCE = 120  # seconds for any one reply
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
    "--window-size=1100,1000",
]
# Chromium reads commands from descriptor 3 and replies on 4.
REDIRECT = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'


class Page:
    """One tab. `errors` holds its uncaught exceptions, `requests` what else it fetched."""

    def __init__(self, process):
        self._process, self._unread, self._sent, self._session = process, b"", 0, {}
        self._address = None
        self.errors, self.requests = [], []
        tab = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Runtime", "Network"):
            self._call(f"{domain}.enable")

    def _receive(self):
        while b"\0" not in self._unread:
            ready = select.select([self._process.stdout], [], [], PATIENCE)[0]
            chunk = os.read(self._process.stdout.fileno(), 2**20) if ready else b""
            assert chunk, "Chromium stopped answering"
            self._unread += chunk
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        event, details = message.get("method"), message.get("params")
        if event == "Runtime.exceptionThrown":
            self.errors.append(details["exceptionDetails"])
        elif event == "Network.requestWillBeSent":
            url = details["request"]["url"]
            if url != self._address and not url.startswith("data:"):
                self.requests.append(url)
        return message

    def _call(self, method, **params):
        self._sent += 1
        request = {"id": self._sent, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._receive()).get("id") != self._sent:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def open(self, path):
        self._address = Path(path).resolve().as_uri()
        self._call("Page.navigate", url=self._address)
        self.wait_for("location.protocol == 'file:' && document.readyState == 'complete'")

    def evaluate(self, expression):
        """The value of a JavaScript expression; a promise is awaited."""
        reply = self._call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, condition):
        for _ in range(PATIENCE * 20):
            if self.evaluate(condition):
                return
            self.evaluate("new Promise(done => setTimeout(done, 50))")
        raise AssertionError(f"never true: {condition}")

    def text(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def click(self, selector):
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500}
        self._call("Emulation.setDeviceMetricsOverride", **size)

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self._call("Input.dispatchKeyEvent", type=kind, key=key)


@contextlib.contextmanager
def opened(path):
    """Open a local file. Skips the test only where no Chromium is on the PATH."""
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is not on the PATH")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # it will not start as root otherwise
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        words = ["sh", "-c", REDIRECT, "sh", program, *FLAGS, *as_root]
        with subprocess.Popen(
            [*words, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
        ) as process:
            try:
                page = Page(process)
                page.open(path)
                yield page
            finally:
                os.killpg(process.pid, signal.SIGKILL)
