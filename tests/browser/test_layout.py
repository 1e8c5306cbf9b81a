"""Nothing overlaps or leaves the screen at any size of window or text, and what matters is in view."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from breakroom.peer import intents
from breakroom.table.play.lesson import lesson
from tests.browser import peer_support as live
from tests.browser.support import (
    button,
    from_menu,
    go,
    go_to_game,
    open_match,
    pass_the_device,
    tap,
)
from tests.browser.tour import LONG_NAME, tour
from tests.engine.peer.twins import PairByLink
from tests.engine.support import played, playouts, start_of

FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8").rstrip().removesuffix(";")
# Width, height, and the browser's text size in percent.
SIZES = [
    *((width, height, text) for text in (100, 200) for width, height in [(320, 400), (640, 400), (360, 640)]),
    *[(1280, 760, 200), (412, 400, 100), (390, 664, 150), (390, 780, 100), (1024, 768, 100)],
]
SMALL_PHONE = (360, 640, 100)
MAIN_SIZES = [(320, 400, 200), (640, 400, 100), SMALL_PHONE, (1024, 768, 100)]
OTHER_SIZES = pytest.param([size for size in SIZES if size not in MAIN_SIZES], marks=pytest.mark.slow)
at_all_sizes = pytest.mark.parametrize("sizes", [MAIN_SIZES, OTHER_SIZES], ids=["main sizes", "other sizes"])


def resize(page, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    page.fonts.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})


def faults_at_every_size(page, sizes=SIZES):
    faults = []
    for size in sizes:
        resize(page, *size)
        faults += [f"{size}: {fault}" for fault in page.evaluate(FAULTS)]
    return faults


@pytest.fixture(scope="module")
def pair(booted_devices):
    for page in booted_devices:
        page.emulate_media(reduced_motion="reduce")
        page.fonts = page.context.new_cdp_session(page)


@pytest.fixture
def phones(pair, devices):
    for page in devices:
        resize(page, *SMALL_PHONE)
    return devices


def expect_no_faults(found):
    faults = [f"{screen} {fault}" for screen, faults in found.items() for fault in faults]
    assert not faults, "\n".join(faults)


def expect_in_view(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


def test_the_guests_name_field_is_in_view(phones):
    """It comes first, since only a guest who has never given a name is asked for one."""
    host, guest = phones
    go(host, "#/host/breakout")
    guest.goto(live.invitation_of(host))
    live.reply_of(guest)
    expect_in_view(guest.get_by_label("Your name"), guest.get_by_test_id("reply-code"))


@at_all_sizes
def test_no_control_overlaps_or_leaves_any_screen(phones, sizes):
    page = phones[0]
    found = {screen: faults_at_every_size(page, sizes) for screen in tour(page)}
    expect_no_faults(found)


def live_tour(host, guest):
    """Yield each screen of a game on two devices, with the page that shows it."""
    go(guest, "#/join")
    guest.get_by_test_id("invite-entry").wait_for()
    yield "joining", guest
    go(host, f"#/host/line?Timer=on&name={LONG_NAME}")
    guest.goto(live.invitation_of(host))
    reply = live.reply_of(guest)
    yield "invitation", host
    yield "reply", guest
    live.enter(host, "reply-entry", reply)
    live.expect_state("connected", host, guest)
    live.say(host, "How about a draw? " * 12)
    from_menu(host, "Offer a draw")
    button(guest, "Accept").wait_for()
    yield "a question", guest
    guest.get_by_test_id("chat").click()
    yield "chat", guest
    guest.keyboard.press("Escape")
    button(guest, "Accept").click()
    button(guest, "Another game").wait_for()
    yield "the end", guest
    button(guest, "Another game").click()
    yield "another game", guest


def opened_elsewhere(page):
    pair = PairByLink("breakout", Variant="easy").play("L1 R1")
    pair.guest.do(intents.rename, LONG_NAME)
    go(page, pair.guest.link())
    button(page, "Play on in this browser").wait_for()
    return page


def link_tour(host, guest):
    """The same for a far friend, and a game by link."""
    go(host, "#/host/line?far")
    host.get_by_test_id("allow-stun").wait_for()
    yield "consent", host
    go_to_game(host, f"#/play/line?link&Timer=on&name={LONG_NAME}")
    yield "before the deal", host
    live.send(host, guest)
    guest.get_by_test_id("send-turn").click()
    yield "the link", guest
    live.send(guest, host)
    from_menu(host, "Offer a draw")
    from_menu(host, "Send a link now")
    host.get_by_test_id("turn-link").wait_for()
    live.send(host, guest)
    yield "an offer by link", guest
    live.resign(guest)
    live.send(guest, host)
    yield "the end by link", host
    host.get_by_role("button", name="Go live").click()
    live.invitation_of(host)
    yield "going live", host
    go(guest, "#/")
    guest.get_by_test_id("friends").scroll_into_view_if_needed()
    yield "friends", guest
    yield "a game that is elsewhere", opened_elsewhere(host)


@pytest.mark.parametrize("screens", [live_tour, link_tour])
@at_all_sizes
def test_no_control_overlaps_or_leaves_a_screen_of_a_game_with_a_friend(phones, screens, sizes):
    found = {screen: faults_at_every_size(page, sizes) for screen, page in screens(*phones)}
    expect_no_faults(found)


def test_a_question_stays_in_view_over_a_long_chat_and_so_do_the_result_and_the_connection(phones):
    host, guest = live.meet(phones, "#/host/breakout")
    from_menu(host, "Offer a draw")
    button(guest, "Accept").wait_for()
    live.say(host, "A long message that runs to three lines or more on a phone. " * 3)
    expect(guest.get_by_test_id("aside")).to_contain_text("A long message")
    expect_in_view(guest.get_by_test_id("status"), guest.get_by_test_id("asked"))
    button(guest, "Accept").click()
    expect(host.get_by_test_id("verdict")).to_contain_text("Verified fair")
    go(host, "#/")
    live.expect_state("closed", guest)
    button(guest, "Rematch").click()
    guest.locator("[data-testid=offered], [data-tone=refusal]").filter(visible=True).first.wait_for()
    expect_in_view(*(guest.get_by_test_id(name) for name in ("status", "connection", "reconnect")))


def recent_events(match):
    return sum(len(after.events) for before, after in pairwise(match.states) if before.turn >= match.state.turn - 2)


def test_the_news_of_a_swap_with_clashes_is_in_view(phones):
    page = phones[0]
    wholes = (start_of(each).play_all(each["actions"].split()) for each in playouts() if each["tags"]["Game"] == "line")
    swaps = (
        whole.rewound(count)
        for whole in wholes
        for count, state in enumerate(whole.states)
        if not state.outcome
        and "swapped" in (kinds := [event.kind for event in state.events])
        and kinds.count("clashed") >= 2
    )
    open_match(page, max(swaps, key=recent_events))
    pass_the_device(page)
    expect(page.get_by_test_id("news")).to_contain_text("Clash")
    expect_in_view(page.get_by_test_id("status"), page.get_by_test_id("news"))


def test_the_ending_is_in_view_under_a_long_name(phones):
    page = phones[0]
    open_match(page, played("breakout", "L1", Variant="easy", Red=LONG_NAME).end("resignation", loser="blue"))
    expect_in_view(page.get_by_test_id("status"), button(page, "Rematch"), page.get_by_test_id("news"))


def test_show_me_is_in_view_after_a_wrong_move(phones):
    page = phones[0]
    number, step = next((number, step) for number, step in enumerate(lesson("line"), 1) if step.id == "clash")
    go_to_game(page, f"#/learn/line/{number}")
    for cell in ("hand-0", "X12"):
        tap(page, cell)
    expect(page.get_by_test_id("aside")).to_have_text(step.wrong["*"])
    expect_in_view(page.get_by_test_id("status"), button(page, "Show me"), page.get_by_test_id("aside"))


@pytest.mark.parametrize("way", ["Back", "Home", "the used invitation", "Play on from here"])
def test_leaving_a_live_game_asks_first(phones, way):
    host, guest = phones
    go(host, "#/host/breakout?Variant=easy")
    invitation = live.invitation_of(host)
    guest.goto(invitation)
    live.enter(host, "reply-entry", live.reply_of(guest))
    live.expect_state("connected", host, guest)
    if way == "Play on from here":
        live.resign(host)
    leave = {
        "Back": lambda: guest.evaluate("history.back()"),
        "Home": lambda: guest.get_by_role("link", name="Home").click(),
        "the used invitation": lambda: guest.goto(invitation),
        "Play on from here": lambda: [button(guest, name).click() for name in ("Review", "Analyse", way, "Start")],
    }[way]
    address, question = guest.url, guest.get_by_role("dialog", name="Leave the game?")
    leave()
    button(question, "Cancel").click()
    expect(guest).to_have_url(f"{address}?review=&entry=0" if way == "Play on from here" else address)
    if way == "Play on from here":
        guest.keyboard.press("Escape")
        button(guest, "Back to the game").click()
    live.say(host, "Still there?")
    expect(guest.get_by_test_id("chat")).to_contain_text("1")
    leave()
    button(question, "Leave").click()
    live.expect_state("closed", host)
