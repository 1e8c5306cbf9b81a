"""Being told, once and at a calm moment, how to keep games that the browser may clear."""

import time

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.peer_support import accessibility_faults, resign
from tests.browser.support import EVEN_START, PHONE, button, go_home, go_to_game, stored_games, type_moves

DAY_S = 24 * 60 * 60


def browser_where(*, standalone=None, persistent=False):
    apple = "" if standalone is None else f"navigator.standalone = {str(standalone).lower()};"
    return f"{apple} navigator.storage.persist = navigator.storage.persisted = async () => {str(persistent).lower()};"


def test_a_safari_tab_leads_to_a_backup_and_the_installed_app_takes_it_in(open_page):
    page = open_page(init_script=browser_where(standalone=False), **PHONE)
    card = page.get_by_test_id("keeping")
    expect(card).to_be_hidden()
    go_to_game(page, "#/play/breakout")
    type_moves(page, EVEN_START)
    expect(page.get_by_test_id("notice")).to_have_count(0)
    go_home(page)
    expect(card).to_be_in_viewport()
    button(card, "Keep them safe").click()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen", use_inner_text=True)
    assert [fault for fault in accessibility_faults(page) if 'class="unseen"' not in fault] == []
    with page.expect_download() as download:
        button(page.get_by_role("dialog"), "Back up all games").click()

    for days, is_shown in ((1, False), (40, True)):
        page.keyboard.press("Escape")
        page.clock.set_fixed_time(time.time() + days * DAY_S)
        go_to_game(page, "#/play/breakout")
        type_moves(page, EVEN_START)
        go_home(page)
        expect(page.get_by_test_id("in-progress")).to_be_visible()
        expect(card).to_be_visible(visible=is_shown)

    app = open_page(init_script=browser_where(standalone=True), **PHONE)
    expect(app.get_by_test_id("keeping")).to_contain_text("Bring your games here", use_inner_text=True)
    app.get_by_test_id("keeping").locator("input").set_input_files(download.value.path())
    expect(app.get_by_test_id("notice")).to_have_text("Restored 1 game.")
    expect(app.get_by_test_id("keeping")).to_be_hidden()
    assert len(stored_games(app)) == 1


def test_somebody_who_never_sees_the_home_screen_is_told_once_when_a_game_ends(open_page):
    page = open_page("#/play/breakout", init_script=browser_where(standalone=False))
    for is_told in (True, False):
        type_moves(page, EVEN_START)
        resign(page)
        button(page, "Rematch").wait_for()
        expect(button(page, "Keep them safe")).to_be_visible(visible=is_told)
        page.reload()
        wait_for_engine(page)
        go_to_game(page, "#/play/breakout")


def test_nothing_is_said_where_storage_is_persistent(open_page):
    page = open_page("#/play/breakout", init_script=browser_where(persistent=True))
    type_moves(page, EVEN_START)
    go_home(page)
    expect(page.get_by_test_id("in-progress")).to_be_visible()
    expect(page.get_by_test_id("keeping")).to_be_hidden()
