"""Two pages that play each other over loopback."""

import json
import re

from playwright.sync_api import expect

from tools.project import ROOT

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

# Leaves a page only its loopback candidates, and lets a test see, add to or drop what goes over the channel.
WIRETAP = """
window.wire = { sent: [], configurations: [], cut: false };
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(configuration) {
    super(configuration);
    wire.configurations.push(configuration);
  }
  get localDescription() {
    const { type, sdp } = super.localDescription;
    return { type, sdp: sdp.replace(/^a=candidate:(?!.* 127\\.0\\.0\\.1 ).*\\r\\n/gm, "") };
  }
  createDataChannel(...args) {
    const channel = super.createDataChannel(...args);
    wire.inject = channel.send.bind(channel);
    channel.send = (text) => {
      if (text.length > 1) wire.sent.push(text);
      if (!wire.cut) wire.inject(text);
    };
    return channel;
  }
};
"""

READ_SAVED = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open(`breakroom ${location.pathname}`));
  const saved = await result(database.transaction("games").objectStore("games").get(location.hash.split("/")[2]));
  database.close();
  return saved;
}"""


def device(open_page, route, *, browser=None, **options):
    """Open a page in a context of its own. With the camera allowed, Chromium gives its addresses and uses no mDNS."""
    context = open_page.new_context(browser=browser, **{"permissions": ["camera"], "viewport": DESKTOP} | options)
    context.add_init_script(WIRETAP)
    return open_page(route, context=context)


def invitation_of(page):
    return page.get_by_test_id("invite-link").input_value()


def reply_of(page):
    return page.get_by_test_id("reply-code").input_value()


def enter(page, test_id, text):
    page.get_by_test_id(test_id).fill(text)
    page.get_by_test_id(test_id).press("Enter")


def expect_state(state, *pages):
    for page in pages:
        expect(page.get_by_test_id("connection")).to_have_attribute("data-state", state)


def meet(open_page, route, **options):
    host = device(open_page, route, **options)
    guest = device(open_page, invitation_of(host), **options)
    enter(host, "reply-entry", reply_of(guest))
    expect_state("connected", host, guest)
    return host, guest


def reconnect(inviter, other):
    inviter.get_by_test_id("reconnect").click()
    other.goto(invitation_of(inviter))
    enter(inviter, "reply-entry", reply_of(other))
    expect_state("connected", inviter, other)


def saved_game(page):
    return page.evaluate(READ_SAVED)


def secrets_of(page):
    return json.loads(saved_game(page)["peer"])["notes"]["secrets"]


def count_of(page):
    return int(page.get_by_test_id("moves").get_attribute("data-count"))


def expect_count(count, *pages):
    for page in pages:
        expect(page.get_by_test_id("moves")).to_have_attribute("data-count", str(count))


def play(page, actions):
    for action in actions.split():
        expect(page.locator(f'datalist option[value="{action}"]')).to_be_attached()
        before = count_of(page)
        enter(page, "move-entry", action)
        expect(page.get_by_test_id("moves")).not_to_have_attribute("data-count", str(before))


def mover_among(*pages):
    """Wait until one of the pages may act, and return it; or None when the game is over."""
    for _ in range(3000):
        for page in pages:
            if page.locator("datalist option").count():
                return page
        if all(page.locator("[data-winner]").count() for page in pages):
            return None
        pages[0].wait_for_timeout(20)
    raise AssertionError("Neither page may act.")


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def choose_from_menu(page, name):
    press(page, "More")
    press(page, name)


def resign(page):
    choose_from_menu(page, "Resign")
    press(page.get_by_role("dialog", name="Resign?"), "Resign")


def say(page, text):
    page.get_by_test_id("chat").click()
    enter(page, "chat-entry", text)
    expect(page.get_by_test_id("chat-lines")).to_contain_text(text)
    page.keyboard.press("Escape")


def accessibility_faults(page):
    """Run axe-core's WCAG 2.2 AA rules in both themes, and measure the touch targets."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    faults = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        page.evaluate("Promise.allSettled(document.getAnimations().map((animation) => animation.finished))")
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
        found = page.evaluate("(tags) => axe.run({ runOnly: tags, preload: false })", tags)["violations"]
        faults += [f"{theme}: {rule['id']}: {node['html'][:100]}" for rule in found for node in rule["nodes"]]
    for control in page.locator("button, input, summary, a").filter(visible=True).all():
        box = control.bounding_box()
        if min(box["width"], box["height"]) < 43.5:
            faults.append("small target: " + re.sub(r"\s+", " ", control.evaluate("(it) => it.outerHTML"))[:100])
    if page.evaluate("document.getElementById('screen').scrollWidth > innerWidth"):
        faults.append("The page scrolls sideways.")
    return faults
