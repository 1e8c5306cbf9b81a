"""The review that teaches, on a phone and by touch."""

import re

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, cells_for, open_match, stored_games, tap
from tests.engine.support import played

SUNK = played("breakthru", "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8")


def press(page, name):
    page.wait_for_timeout(400)  # Any sooner would be a double tap.
    button(page, name).tap()


def expect_stage(page, stage):
    expect(page.locator(".coaching")).to_have_attribute("data-stage", stage)


def play(page, match, actions):
    for action in actions.split():
        for cell in cells_for(match, action):
            tap(page, cell, touch=True)
        match = match.play(action)


def test_a_mistake_is_shown_tried_and_put_right_and_the_game_stays_as_it_was(open_page):
    page = open_page(**PHONE)
    open_match(page, SUNK)
    address, saved, status = page.url, stored_games(page), page.get_by_test_id("status")
    before = SUNK.rewound(8)
    press(page, "Review")
    expect(page.get_by_test_id("accuracy")).to_have_text("42%")
    press(page, "Start")
    expect(status).to_contain_text("This leaves your flagship where a destroyer can capture it.")
    expect(page.locator('[data-cell="f8"]')).to_contain_text("destroyer")
    press(page, "Try again")
    expect_stage(page, "trying")
    play(page, before, "c5-c4 h5-i5")
    expect_stage(page, "wrong")

    page.reload()
    expect_stage(page, "mistake")
    press(page, "Analyse")
    expect(page.get_by_test_id("review")).to_be_visible()
    page.go_back()
    expect_stage(page, "mistake")
    press(page, "Try again")
    expect_stage(page, "trying")
    play(page, before, "f8-f7")
    expect_stage(page, "right")

    press(page, "Next")
    expect(status).to_contain_text("Your best moment")
    press(page, "Next")
    expect_stage(page, "end")
    assert page.locator(".talk").evaluate("(talk) => talk.scrollHeight <= talk.clientHeight")
    press(page, "Review for Silver")
    expect(status).to_contain_text("Review for Silver")
    press(page, "Back to the game")
    expect(page).to_have_url(address)
    assert stored_games(page) == saved

    page.goto(f"{address}?review&step=99")
    press(page, "Practise: Save the flagship")
    expect(page).to_have_url(re.compile("#/path/breakthru/save-the-flagship"))
