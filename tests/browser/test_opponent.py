"""The gentle opponents' guides, and every opponent's character."""

from urllib.parse import quote

from playwright.sync_api import expect

from breakroom.core.seating import Seating
from breakroom.formats import saves
from tests.browser.support import PHONE, button, cell_box, expect_count, go_to_game, picture, store_game, tap, type_move
from tests.engine.support import played

BLUE_THREATENS = "#/play/breakout?computer=0&Variant=easy&Position=" + quote("...../....B/...BR/....B/R...B red")


def test_mochi_shows_danger_offers_another_try_and_wins_with_grace(open_page):
    page = open_page(BLUE_THREATENS, **PHONE)
    offer, face = page.get_by_test_id("takeback-offer"), page.locator(".players .face[data-level='0']")
    expect(page.locator("#announcer")).to_contain_text("row 1 from the right would win for Mochi")
    expect(page.get_by_test_id("saying")).to_have_text("I am new at this. Shall we play?")
    cell = cell_box(page, "c3")

    tap(page, "L4", touch=True)
    expect(offer).to_be_visible()
    page.reload()
    button(offer, "Try again").click()
    expect_count(page, 0)
    expect(offer).to_have_count(0)

    tap(page, "L2", touch=True)
    expect(offer).to_be_visible()
    assert cell_box(page, "c3") == cell
    assert offer.bounding_box()["y"] > cell_box(page, "c5")["y"] + cell["height"]
    button(offer, "Play on").click()
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "blue")
    expect(face).to_have_attribute("data-mood", "won")


def test_a_typed_move_is_not_held_up_and_the_result_offers_the_other_try(open_page):
    page = open_page(BLUE_THREATENS, reduced_motion="reduce")
    page.evaluate("""() => new MutationObserver(() => {
      window.wasOffered ||= Boolean(document.querySelector(".takeback-offer"));
    }).observe(document.body, { childList: true, subtree: true })""")
    type_move(page, "L4")
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "blue")
    assert page.evaluate("window.wasOffered") is False
    button(page, "Try again").click()
    expect_count(page, 0)


def test_the_marks_and_the_chatter_follow_the_settings(open_page):
    page = open_page(BLUE_THREATENS, reduced_motion="reduce", **PHONE)
    expect(page.get_by_test_id("saying")).to_be_visible()
    marked = picture(page)
    button(page, "More").click()
    button(page.get_by_role("dialog"), "Settings").click()
    for setting in ("Opponents react and talk", "Show danger"):
        page.get_by_role("group", name=setting).get_by_label("Off").check()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("saying")).to_have_count(0)
    page.wait_for_function("was => document.querySelector('[data-testid=board]').toDataURL() !== was", arg=marked)


def test_after_three_wins_the_marks_can_be_put_away(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    for number in range(3):
        match = played("breakout", "L5 R5 L4 R5 L3 R5 L2 R4", Variant="easy", Id=f"won{number}")
        store_game(page, saves.entry(match, Seating.against(match.game, "red", "computer", 1)))
        go_to_game(page, f"#/game/won{number}")
        tap(page, "L1", touch=True)
        expect(button(page, "Try level 2")).to_be_visible()
        expect(page.get_by_test_id("less-help")).to_have_count(number // 2)
    button(page, "Hide the marks").click()
    expect(page.get_by_test_id("aside")).to_contain_text("The danger marks are off.")
