"""Two people share a device, and the home screen that they share."""

import re

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.peer_support import accessibility_faults, resign
from tests.browser.support import PHONE, button, go_home, go_to_game, stored_games, type_moves, wait_for_turn
from tests.browser.test_advice import against_the_computer
from tests.browser.test_layout import faults_at_every_size


def stars(page):
    return page.locator("[data-game=breakout] .card-stars")


def games(page, section):
    return page.get_by_test_id(section).get_by_role("listitem")


def expect_in_play(page, name):
    expect(page.get_by_test_id("players").locator("[aria-current=true]")).to_have_text(name)


def expect_apart(page):
    """The first player has a game in progress, and Ben has beaten the computer."""
    for name, earned, playing, finished in (("Ben", "3", 0, 1), ("Player 1", "0", 1, 0)):
        page.get_by_test_id("players").get_by_role("button", name=name).wait_for()
        if button(page, f"Play as {name}").count():
            button(page, f"Play as {name}").press("Enter")
        expect_in_play(page, name)
        expect(stars(page)).to_have_text(earned)
        expect(games(page, "in-progress")).to_have_count(playing)
        expect(games(page, "finished")).to_have_count(finished)


def test_a_second_players_progress_stays_apart_through_a_reload_a_backup_and_a_restore(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    go_to_game(page, "#/play/breakout?computer=1&Variant=easy")
    type_moves(page, "L1")
    begun = page.url
    go_home(page)
    button(page, "Add a player").tap()
    page.get_by_label("Name", exact=True).fill("Ben")
    page.get_by_role("radio", name="Cactus").check()
    button(page, "Save").dblclick()
    expect_in_play(page, "Ben")
    against_the_computer(page, "rope")
    type_moves(page, "L1")
    expect(button(page, "Try level 4")).to_be_visible()
    go_home(page)
    expect_apart(page)

    held = []

    def hold(route):
        held.append(route)

    page.route("**/*worker*", hold)
    page.reload()
    expect_in_play(page, "Player 1")
    expect_apart(page)
    assert page.get_attribute("html", "data-engine") == "loading"
    held.pop().continue_()
    wait_for_engine(page)

    with page.expect_download() as download:
        button(page, "Back up all games").click()
    other = open_page(reduced_motion="reduce", **PHONE)
    for device in (page, other):
        device.get_by_test_id("restore-file").set_input_files(download.value.path())
        expect(device.get_by_test_id("notice")).to_contain_text(re.compile("Restored|already"))
        expect(device.locator(".player-chip")).to_have_count(2)
        expect_apart(device)

    # A tab keeps its own player, until it opens a game that is somebody else's.
    tab = open_page(context=page.context, wait=False)
    button(tab, "Play as Ben").click()
    expect_in_play(tab, "Ben")
    expect_in_play(page, "Player 1")
    tab.goto(begun)
    wait_for_turn(tab)
    resign(tab)
    tab.wait_for_selector("[data-winner]")
    go_home(tab)
    expect_in_play(tab, "Player 1")
    expect(stars(page)).to_have_text("1")

    button(other, "Play as Ben").press("Enter")
    button(other, "Ben: change name or face").press("Enter")
    button(other, "Remove this player").click()
    button(other.get_by_role("dialog", name="Remove Ben?"), "Remove").click()
    expect(other.get_by_role("dialog")).to_have_count(0)
    expect_in_play(other, "Player 1")
    assert len(stored_games(other)) == 1

    button(page, "Player 1: change name or face").press("Enter")
    page.get_by_label("Name", exact=True).fill("Ben")
    button(page, "Save").click()
    button(page, "Join them").click()
    expect(page.locator(".player-chip")).to_have_text(["Ben"])
    expect(games(page, "finished")).to_have_count(2)


def test_a_first_visit_shows_three_games_one_next_step_and_no_backups_and_two_taps_start_a_game(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    for card in page.get_by_role("article").all():
        expect(card).to_be_in_viewport(ratio=1)
    expect(page.locator(".home .primary:visible")).to_have_count(1)
    expect(page.get_by_text(re.compile("back ?up", re.IGNORECASE)).filter(visible=True)).to_have_count(0)
    button(page, "Play the computer").first.tap()
    expect(page.get_by_role("dialog").locator("fieldset:visible")).to_have_count(3)
    button(page, "Start").tap()
    wait_for_turn(page)
    [game] = stored_games(page)
    assert game["seating"]["level"] == 0


def faults_of(page):
    """A file field is tapped by its label, so its own size does not matter."""
    return faults_at_every_size(page) + [each for each in accessibility_faults(page) if 'type="file"' not in each]


def test_the_home_screen_of_a_family_and_its_sheets_fit_every_size_and_are_accessible(open_page):
    page = open_page(reduced_motion="reduce")
    page.fonts = page.context.new_cdp_session(page)
    button(page, "Add a player").click()
    page.get_by_label("Name", exact=True).fill("W" * 40)
    faults = {"a new player": faults_of(page)}
    button(page, "Save").click()
    expect_in_play(page, "W" * 40)
    faults["home"] = faults_of(page)
    button(page, "Play as Player 1").click()
    button(page, "Play a friend").first.click()
    page.get_by_test_id("place-here").click()
    expect(page.get_by_label("Your friend's name")).to_have_value("W" * 40)
    page.get_by_test_id("more-options").click()
    faults["a game for two"] = faults_of(page)
    assert {screen: found for screen, found in faults.items() if found} == {}
