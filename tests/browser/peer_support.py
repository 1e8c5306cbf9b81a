"""Two pages that play each other over loopback."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support import button, from_menu, go, go_to_game, offered, stored_games, type_moves
from tools.project import ROOT

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

# Leaves a page no camera and only its loopback candidates, and
# lets a test see, add to or drop what goes over the channel.
WIRETAP = """
window.freshWire = () => ({ sent: [], configurations: [], cut: false, cleanUps: [] });
window.wire = freshWire();
if (navigator.mediaDevices) {
  navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"));
}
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


def device(open_page, route, *, browser=None, **options):
    """Open a page in a context of its own. With the camera allowed, Chromium gives its addresses and uses no mDNS."""
    context = open_page.new_context(browser=browser, **{"permissions": ["camera"], "viewport": DESKTOP} | options)
    context.add_init_script(WIRETAP)
    return open_page(route, context=context)


def ask_for(page, test_id):
    """Return a link or a box for one, which a page that pairs by scanning shows only when it is asked."""
    wanted = page.get_by_test_id(test_id)
    wanted.wait_for(state="attached")
    page.get_by_test_id("use-link").filter(visible=True).evaluate_all("(all) => all[0]?.click()")
    return wanted


def invitation_of(page):
    return ask_for(page, "invite-link").input_value()


def reply_of(page):
    return ask_for(page, "reply-code").input_value()


def enter(page, test_id, text):
    ask_for(page, test_id)
    page.get_by_test_id(test_id).fill(text)
    page.get_by_test_id(test_id).press("Enter")


def expect_state(state, *pages):
    for page in pages:
        expect(page.get_by_test_id("connection")).to_have_attribute("data-state", state)


def meet(devices, route):
    host, guest = devices
    go(host, route)
    guest.goto(invitation_of(host))
    enter(host, "reply-entry", reply_of(guest))
    expect_state("connected", host, guest)
    return host, guest


def reconnect(inviter, other):
    inviter.get_by_test_id("reconnect").click()
    other.goto(invitation_of(inviter))
    enter(inviter, "reply-entry", reply_of(other))
    expect_state("connected", inviter, other)


def link_of(page):
    """Return the address of the link that is due, from its sheet."""
    if not page.get_by_test_id("turn-link").count():
        page.get_by_test_id("send-turn").click()
    link = page.get_by_test_id("turn-link").input_value()
    page.keyboard.press("Escape")
    return link[link.index("#") :]


def send(sender, receiver):
    go_to_game(receiver, link_of(sender))


def saved_game(page):
    return next(game for game in stored_games(page) if page.url.endswith(game["id"]))


def secrets_of(page):
    return json.loads(saved_game(page)["peer"])["notes"]["secrets"]


def expect_count(count, *pages):
    for page in pages:
        expect(page.get_by_test_id("moves")).to_have_attribute("data-count", str(count))


def play(page, actions):
    for action in actions.split():
        expect(page.locator(f'datalist option[value="{action}"]')).to_be_attached()
        type_moves(page, action)


def finish_turn(page):
    """Play until a link is due."""
    due = page.get_by_test_id("send-turn").filter(visible=True)
    while True:
        due.or_(page.locator("datalist option")).first.wait_for(state="attached")
        if due.count():
            return
        play(page, offered(page)[0])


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
    button(page, name).click()


def resign(page):
    from_menu(page, "Resign")
    press(page.get_by_role("dialog", name="Resign?"), "Resign")


def say(page, text):
    page.get_by_test_id("chat").click()
    enter(page, "chat-entry", text)
    expect(page.get_by_test_id("chat-lines")).to_contain_text(text)
    page.keyboard.press("Escape")


def accessibility_faults(page):
    """Run axe-core's WCAG 2.2 AA rules in both themes, and measure the touch targets."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    page.evaluate("document.documentElement.dataset.motion = 'reduced'")  # Or a colour is caught while it fades.
    faults = []
    for theme in ("light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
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
