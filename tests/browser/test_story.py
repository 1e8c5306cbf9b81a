"""Don't Break the Line's story on one device, against the computer and on two; the open table; hints for a friend."""

import pytest
from playwright.sync_api import expect

from tests.browser.peer_support import accessibility_faults, meet, mover_among
from tests.browser.support import (
    DEAL,
    EVEN_START,
    PHONE,
    button,
    cell_box,
    cells_for,
    expect_count,
    from_menu,
    offered,
    open_match,
    pass_the_device,
    picture,
    stored_match,
    tap,
    type_moves,
    wait_for_turn,
)
from tests.engine.games.line.stories import STORIES, story
from tests.engine.support import played

# A story may be over before a busy machine looks, so the page notes what the button has said.
WATCH_BUTTON = """() => {
  const button = document.querySelector("[data-testid=replay]");
  window.labels = [];
  new MutationObserver(() => {
    const label = button.textContent.trim();
    if (!button.hidden && label !== labels.at(-1)) labels.push(label);
  }).observe(button, { subtree: true, childList: true, characterData: true, attributes: true });
}"""
RED_IN_CELL = """(name) => {
  const canvas = document.querySelector("[data-testid=board]");
  const [whole, cell] = [canvas, document.querySelector(`[data-cell=${name}]`)].map((it) => it.getBoundingClientRect());
  const [x, y] = [cell.x - whole.x + cell.width / 2, cell.y - whole.y + cell.height / 2];
  const scale = canvas.width / whole.width;
  const [red, , blue] = canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data;
  return red > blue;
}"""


def set_on_page(page, **settings):
    page.evaluate(
        """(settings) => {
          Object.assign(document.documentElement.dataset, settings);
          document.dispatchEvent(new Event("lookchange"));
        }""",
        settings,
    )


@pytest.fixture
def page(devices):
    for each in devices:
        set_on_page(each, motion="full")
    return devices[0]


def expect_a_story(page):
    page.wait_for_function("() => labels.join().endsWith('Skip,Replay')")


def test_with_reduced_motion_a_still_picture_and_its_words_tell_each_story(page):
    page.set_viewport_size(PHONE["viewport"])
    set_on_page(page, motion="reduced")
    pictures = set()
    for name in STORIES:
        open_match(page, story(name))
        pass_the_device(page)
        pictures.add(picture(page))
        expect(page.get_by_test_id("news").locator("b")).to_be_in_viewport(ratio=1)
        assert page.evaluate(RED_IN_CELL, "Y14") is False
        if name == "clash":
            assert page.evaluate(RED_IN_CELL, "X14") is True
    assert len(pictures) == len(STORIES)


def test_the_story_plays_when_the_cover_lifts_and_can_be_repeated_and_skipped(page):
    whole = story("clash")
    open_match(page, whole.rewound(len(whole.actions) - 1))
    pass_the_device(page)
    type_moves(page, whole.actions[-1])
    page.get_by_test_id("hand-over").click()
    expect(page.get_by_test_id("replay")).to_be_hidden()
    page.evaluate(WATCH_BUTTON)
    pass_the_device(page)
    expect_a_story(page)
    page.get_by_test_id("replay").focus()
    page.mouse.move(0, 0)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    still = picture(page)
    # Pressed from within the page, so that it falls while the replay runs.
    changed, label = page.get_by_test_id("replay").evaluate(
        """async (button, still) => {
          const frame = () => new Promise(requestAnimationFrame);
          button.click();
          while (!button.textContent.includes("Skip")) await frame();
          await frame();
          const changed = document.querySelector("[data-testid=board]").toDataURL() !== still;
          button.click();
          await frame();
          return [changed, button.textContent.trim()];
        }""",
        still,
    )
    assert (changed, label) == (True, "Replay")
    page.wait_for_function("(still) => document.querySelector('[data-testid=board]').toDataURL() === still", arg=still)


def test_the_story_plays_against_the_computer(page):
    match = played("line", DEAL, Mode="easy").with_tags(Computer="letters 1")
    open_match(page, match)
    pass_the_device(page)
    page.evaluate(WATCH_BUTTON)
    type_moves(page, "1@X11")
    page.wait_for_function("() => labels.join() === 'Skip,Replay,Skip,Replay'")
    expect(page.get_by_test_id("news").locator("b")).not_to_have_text("You played 1 on X11.")


def test_the_story_plays_on_the_other_device(page, devices):
    mover = mover_among(*meet(devices, "#/host/line?Mode=easy&name=Ann"))
    (watcher,) = set(devices) - {mover}
    expect(watcher.get_by_test_id("news")).to_contain_text("won the toss")
    watcher.evaluate(WATCH_BUTTON)
    card, _, cell = (action := offered(mover)[0]).partition("@")
    type_moves(mover, action)
    expect_a_story(watcher)
    expect(watcher.get_by_test_id("news").locator("b")).to_contain_text(f"played {card} on {cell}.")


@pytest.mark.parametrize("tabletop", ["off", "on"])
def test_at_an_open_table_each_player_taps_their_own_side_and_no_cover_falls(page, tabletop):
    open_match(page, played("line", DEAL, Mode="easy", Notepad="open"))
    if tabletop == "on":
        page.set_viewport_size({"width": 768, "height": 1024})
        from_menu(page, "Sit face to face")
    places = []
    for count, action in enumerate(("1@X11", "G@X11", "2@X12", "F@W12", "3@Y11"), 8):
        wait_for_turn(page)
        places.append([cell_box(page, cell) for cell in ("hand-0", "X11")])
        for cell in cells_for(stored_match(page), action)[count == 12 :]:  # The last card needs one tap.
            tap(page, cell)
        expect_count(page, count)
    (own_hand, own_cell), (other_hand, other_cell) = places[:2]
    assert own_cell != other_cell
    assert (own_hand["y"] > own_cell["y"], other_hand["y"] < other_cell["y"]) == (True, tabletop == "on")
    expect(page.get_by_test_id("hand-over").or_(page.get_by_test_id("cover")).filter(visible=True)).to_have_count(0)
    if tabletop == "on":
        from_menu(page, "Sit side by side")


def test_friends_give_hints_to_one_player(page):
    open_match(page, played("breakout", EVEN_START, Red="Ann", Blue="Bob"))
    expect(button(page, "Hint")).to_be_hidden()
    from_menu(page, "Hints for one player")
    page.get_by_role("dialog").get_by_label("Ann").check()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Hints are on for Ann.")
    assert accessibility_faults(page) == []
    page.keyboard.press("Escape")
    expect(button(page, "Hint")).to_be_visible()
    type_moves(page, "L1")
    expect(button(page, "Hint")).to_be_hidden()
