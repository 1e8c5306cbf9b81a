"""Driving WebKitGTK, which Playwright cannot, over the W3C WebDriver protocol."""

import base64
import contextlib
import json
import os
import signal
import socket
import subprocess
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser.harness import TIMEOUT_MS

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The protocol's key for a reference to an element.
KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "Tab": "\ue004"}
EVALUATE = """
const [argument, done] = arguments;
(async () => {
  const found = (SOURCE);
  return { value: await (typeof found === "function" ? found(argument) : found) };
})().then(done, (error) => done({ thrown: `${error}` }));
"""


class WebDriverError(Exception):
    pass


def _send(method, url, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"}, method=method)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=2 * TIMEOUT_MS / 1000) as response:
            return json.load(response)["value"]
    except HTTPError as error:
        raise WebDriverError("{error}: {message}".format(**json.load(error)["value"])) from None


def _until(attempt, what):
    """Return the first true value of `attempt`. It may fail meanwhile, as it does while a page loads."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    cause = None
    while time.monotonic() < deadline:
        try:
            if value := attempt():
                return value
        except (WebDriverError, OSError) as error:
            cause = error
        time.sleep(0.1)
    raise TimeoutError(f"Waited in vain for {what}") from cause


class WebDriverPage:
    """The part of Playwright's `Page` that the WebKit tests use, so that they run on either. Selectors are CSS."""

    def __init__(self, session):
        self._session = session

    def _post(self, path, **body):
        return _send("POST", f"{self._session}/{path}", body)

    def _on_element(self, selector, command, **body):
        def attempt():
            element = self._post("element", using="css selector", value=selector)[ELEMENT]
            self._post(f"element/{element}/{command}", **body)
            return True

        _until(attempt, f"{selector} to take a {command}")

    @property
    def url(self):
        return self.evaluate("location.href")

    def goto(self, url):
        self._post("url", url=url)

    def reload(self):
        self._post("refresh")

    def evaluate(self, source, arg=None):
        """The value of an expression, or of a function called with `arg`. Promises are awaited."""
        outcome = self._post("execute/async", script=EVALUATE.replace("SOURCE", source), args=[arg])
        if "thrown" in outcome:
            raise WebDriverError(outcome["thrown"])
        return outcome.get("value")

    def wait_for_function(self, source, *, arg=None):
        _until(lambda: self.evaluate(source, arg), source)

    def wait_for_selector(self, selector, *, state="visible"):
        found = {"attached": "found", "detached": "!found", "visible": "found?.getClientRects().length"}[state]
        test = f"(selector) => {{ const found = document.querySelector(selector); return Boolean({found}); }}"
        _until(lambda: self.evaluate(test, selector), f"{selector} to be {state}")

    def get_attribute(self, selector, name):
        self.wait_for_selector(selector, state="attached")
        return self.evaluate("([css, name]) => document.querySelector(css).getAttribute(name)", [selector, name])

    def inner_text(self, selector):
        self.wait_for_selector(selector, state="attached")
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def click(self, selector):
        self._on_element(selector, "click")

    def fill(self, selector, text):
        self._on_element(selector, "clear")
        self._on_element(selector, "value", text=text)

    def press(self, selector, key):
        self._on_element(selector, "value", text=KEYS.get(key, key))

    @property
    def mouse(self):
        return _Mouse(self._post)

    def screenshot(self, *, path):
        Path(path).write_bytes(base64.b64decode(_send("GET", f"{self._session}/screenshot")))


class _Mouse:
    def __init__(self, post):
        self._post = post

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._post("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextlib.contextmanager
def webdriver_page(command, capabilities, environment=None):
    """Start the driver `command` on a free port of this machine, and yield the page of a new browser."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = {**os.environ, **(environment or {})}
    with subprocess.Popen([*command, f"--port={port}"], env=env, start_new_session=True, **quiet) as driver:
        try:
            root = f"http://127.0.0.1:{port}"
            _until(lambda: _send("GET", f"{root}/status"), f"{' '.join(command)} to start")
            wanted = {"alwaysMatch": {**capabilities, "timeouts": {"script": TIMEOUT_MS}}}
            session = f"{root}/session/{_send('POST', f'{root}/session', {'capabilities': wanted})['sessionId']}"
            page = WebDriverPage(session)
            yield page
            _send("DELETE", session)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # Its own group: the driver, the browser and their screen.
