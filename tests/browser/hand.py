"""A hand that taps, holds and slips, and ways to see what it has done."""

import asyncio
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.support import PAUSE_S

GAP_S = 0.12
# Notes each time that cards appear where there were none, and each time that the cards on show change suit.
WATCH_HANDS = """() => {
  window.handsShown = [];
  let before = "";
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {
    const card = document.querySelector("[data-cell^=hand-]")?.textContent;
    const suit = card ? (/\\d/.test(card) ? "numbers" : "letters") : "";
    if (suit && suit !== before) handsShown.push(suit);
    before = suit;
  });
  watcher.observe(document.querySelector(".board-grid"), { subtree: true, childList: true });
}"""


class Hand:
    """Presses that carry their own timestamps, so that a loaded machine does not turn a double tap into two taps."""

    def __init__(self, page):
        self.page, self._session = page, page.context.new_cdp_session(page)
        self._queued = None

    def _send(self, method, event):
        if self._queued is None:
            self._session.send(method, event)
        else:
            self._queued.append((method, event))

    @contextmanager
    def in_one_go(self):
        """Send a block's presses without waiting for the answer to each, which Playwright's public API cannot do."""
        self._queued = queued = []
        yield
        self._queued = None

        async def send_all():
            await asyncio.gather(*(self._session._impl_obj.send(*each) for each in queued))

        self._session._sync(send_all())

    def touch(self, kind, *fingers, at=None, radius=1):
        points = [{"id": number, "x": x, "y": y, "radiusX": radius, "radiusY": radius} for number, (x, y) in fingers]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": at or time.time()}
        self._send("Input.dispatchTouchEvent", event)

    def _mouse(self, kind, place, at):
        event = {"type": f"mouse{kind}", "x": place[0], "y": place[1], "button": "left", "clickCount": 1}
        self._send("Input.dispatchMouseEvent", event | {"timestamp": at or time.time()})

    def down(self, place, at=None, *, mouse=False):
        if mouse:
            self._mouse("Pressed", place, at)
        else:
            self.touch("Start", (0, place), at=at)

    def up(self, place, at=None, *, mouse=False):
        if mouse:
            self._mouse("Released", place, at)
        else:
            self.touch("End", at=at)

    def press(self, place, at, length=0.001, *, mouse=False):
        self.down(place, at, mouse=mouse)
        self.up(place, at + length, mouse=mouse)

    def taps(self, place, times=1, *, mouse=False, gap=GAP_S, drift=(0, 0)):
        start = time.time()
        for number in range(times):
            at = start + number * gap
            time.sleep(max(0, at - time.time()))
            self.press((place[0] + number * drift[0], place[1] + number * drift[1]), at, mouse=mouse)

    def double(self, control, **options):
        expect(control).to_be_enabled()
        time.sleep(PAUSE_S)  # Or it could be an echo of the press before.
        self.taps(middle_of(control), 2, **options)

    def hold(self, key, seconds):
        end = time.time() + seconds
        while time.time() < end:
            self.page.keyboard.down(key)
            time.sleep(0.05)
        self.page.keyboard.up(key)

    def key(self, key, code):
        for kind in ("keyDown", "keyUp"):
            self._session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page):
    """That a thing does not happen can only be seen by waiting."""
    page.wait_for_timeout(500)
