"""Handicaps on the page: chosen on the sheet, shown at the table, and offered after a run."""

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.peer_support import link_of, resign
from tests.browser.support import PHONE, button, go_to_game, stored_match, type_moves


def start_with(page, name):
    page.evaluate("document.querySelector('.game')?.classList.add('left')")
    button(page, name).dblclick()
    page.wait_for_selector(".game:not(.left, .stand-in)")


def test_help_is_chosen_on_the_sheet_stays_with_its_player_and_rises_after_three_losses(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    wait_for_engine(page)
    button(page.locator("[data-game=breakout]"), "Play the computer").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_test_id("more-options").click()
    sheet.get_by_role("group", name="Who gets help?").get_by_label("Me", exact=True).check()
    sheet.get_by_label("More", exact=True).check()
    expect(sheet).to_contain_text("A head start of 3 knots")
    start_with(page, "Start")
    offer, near = page.locator(".handicap-offer"), page.locator("[data-side=near]")
    for game in range(3):
        expect(near).to_contain_text("With help")
        assert stored_match(page).handicap == (near.get_attribute("data-seat"), 2)
        resign(page)
        if game < 2:
            start_with(page, "Rematch")
    expect(offer).to_be_visible()
    page.reload()
    expect(offer).to_contain_text("Help for you: A head start of 4 knots")
    expect(button(offer, "Try it")).to_be_in_viewport(ratio=1)
    start_with(page, "Try it")
    assert stored_match(page).handicap == (near.get_attribute("data-seat"), 3)

    go_to_game(page, "#/play/breakthru?link&Setup=even&Handicap=other+2&name=Dad")
    type_moves(page, "first=silver")
    go_to_game(friend := open_page(**PHONE), link_of(page))
    expect(friend.locator("body")).to_contain_text("Help for you: 5 ships fewer to face")
