"""How two players first meet: the landing of a link, and pairing in a room by two scans."""

import re
from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.peer_support import (
    PHONE,
    WIRETAP,
    accessibility_faults,
    device,
    expect_count,
    expect_state,
    invitation_of,
    link_of,
    play,
    press,
)
from tests.browser.support import go, go_to_game
from tests.browser.test_stand_in import HOLD_PYTHON

# A camera that sees whatever screenshot the test holds up to it: a little askew, blurred and washed out.
CAMERA = """{
  const context = Object.assign(document.createElement("canvas"), { width: 720, height: 1280 }).getContext("2d");
  let seen = null;
  window.tracks = [];
  window.holdUp = async (png) => {
    seen = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  };
  const film = () => {
    context.reset();
    context.fillRect(0, 0, 720, 1280);
    context.filter = "blur(0.7px) contrast(0.7)";
    context.rotate(0.06);
    if (seen) context.drawImage(seen, 70, 40, 612, 1088);
  };
  setInterval(() => tracks.some((track) => track.readyState === "live") && film(), 250);
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = context.canvas.captureStream();
    tracks.push(...stream.getTracks());
    return stream;
  };
}"""
NETWORK_WORDS = re.compile("http|Wi-Fi|network|server|reply|paste|connect", re.IGNORECASE)


def hold_up(screen, camera):
    screen.get_by_test_id("qr").wait_for()
    camera.evaluate("(png) => holdUp(png)", b64encode(screen.screenshot()).decode())


def test_two_phones_pair_by_scanning_each_others_screens(open_page):
    ann, bob = (device(open_page, "#/", viewport=PHONE, device_scale_factor=2) for _ in range(2))
    for page in (ann, bob):
        page.evaluate(f"() => {CAMERA}")
    go(ann, "#/host/breakout?near&name=Ann")
    bob.get_by_role("link", name="Join a friend's game").click()
    ann.get_by_test_id("qr").wait_for()
    shown = [page.get_by_role("main").inner_text() for page in (ann, bob)]
    faults = accessibility_faults(ann) + accessibility_faults(bob)
    assert ann.evaluate("tracks.length") == 0

    hold_up(ann, bob)
    expect(bob.get_by_role("heading", level=1)).to_have_text("Ann invites you to Break Out")
    expect(ann.get_by_role("heading", name="Now scan your friend's code")).to_be_visible()
    shown += [page.get_by_role("main").inner_text() for page in (ann, bob)]
    expect(bob.get_by_test_id("qr")).to_be_in_viewport(ratio=1)

    hold_up(bob, ann)
    expect_state("connected", ann, bob)
    play(ann, "prisoner=c")
    expect_count(1, bob)
    assert [page.evaluate("tracks.map((track) => track.readyState)") for page in (ann, bob)] == [["ended"]] * 2
    assert (faults, NETWORK_WORDS.findall(" ".join(shown))) == ([], [])


def test_with_no_camera_the_inviter_is_led_to_links(devices):
    host = devices[0]
    go(host, "#/host/breakout?near")
    press(host, "They have scanned it")
    expect(host.get_by_role("main")).to_contain_text("No camera could be started")
    expect(host.get_by_test_id("reply-entry")).to_be_visible()


def arrive(open_page, address):
    context = open_page.new_context(viewport=PHONE, permissions=["camera"])
    context.add_init_script(WIRETAP)
    return open_page(address, context=context, init_script=HOLD_PYTHON, wait=False)


def test_a_newcomer_learns_who_invites_them_to_what_before_python_starts_and_is_asked_their_name_once(
    devices, open_page
):
    ann = devices[0]
    go(ann, "#/play/breakout?link&Variant=easy&name=Ann")
    play(ann, "L1")
    data = link_of(ann).partition("?")[0]
    bob = arrive(open_page, f"{data}?from=%3Cb%3EEve&game=line.")
    title, name = bob.get_by_role("heading", level=1), bob.get_by_label("Your name")
    expect(title).to_have_text("<b>Eve invites you to Don't Break the Line")
    name.press_sequentially("Bo")
    place = name.bounding_box()
    bob.evaluate("letPythonStart()")
    expect(title).to_have_text("Ann invites you to Break Out")
    expect(bob.get_by_test_id("landing")).to_contain_text("until your rope reaches your prisoner")
    bob.wait_for_function("() => document.querySelector('.landing img').naturalWidth")
    bob.keyboard.type("b")
    assert (name.input_value(), name.bounding_box()["x"], accessibility_faults(bob)) == ("Bob", place["x"], [])

    bob.get_by_role("link", name="Learn it first").click()
    bob.wait_for_selector(".lesson:not(.stand-in)")
    assert "then=%23%2Fopen" in bob.url
    bob.go_back()
    expect(bob.get_by_test_id("welcome")).to_contain_text("Ann invites you to Break Out")
    play(bob, "R1")
    bob.get_by_test_id("send-turn").click()
    bob.get_by_test_id("turn-link").wait_for()
    expect(name).to_be_hidden()
    go_to_game(ann, link_of(bob))
    expect(ann.get_by_role("list", name="Players")).to_contain_text("Bob")


def test_a_live_invitation_has_the_same_landing(devices, open_page):
    ann = devices[0]
    go(ann, "#/host/breakthru?name=Ann")
    bob = arrive(open_page, invitation_of(ann))
    expect(bob.get_by_role("heading", level=1)).to_have_text("Ann invites you to Breakthru")
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Play").dblclick()
    bob.evaluate("letPythonStart()")
    wait_for_engine(bob)
    reply = bob.get_by_test_id("reply-code").input_value()
    expect(bob.get_by_label("Your name")).to_be_hidden()
    ann.goto(reply)
    expect(ann.get_by_role("list", name="Players")).to_contain_text("Bob")


def test_a_newcomer_who_touches_nothing_is_taken_on_and_still_sees_the_aim(devices, open_page):
    ann = devices[0]
    go(ann, "#/host/breakout?name=Ann")
    bob = device(open_page, invitation_of(ann))
    assert "#/reply/" in bob.get_by_test_id("reply-code").input_value()
    expect(bob.get_by_text("until your rope reaches your prisoner")).to_be_visible()
    expect(bob.get_by_label("Your name")).to_be_visible()
