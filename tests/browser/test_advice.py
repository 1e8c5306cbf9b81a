"""Hints, warnings, the review, settings and the record against each level."""

import re

from playwright.sync_api import expect

from breakroom.core.seating import Seating
from breakroom.formats import saves
from breakroom.table.play.lesson import lesson
from tests.browser.support import (
    button,
    from_menu,
    go,
    go_to_game,
    open_match,
    picture,
    shortest_playout,
    store_game,
    type_moves,
    wait_for_turn,
)
from tests.shipped.long_games import long_game

COUNT_NOTES = """{
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def lesson_position(step_id):
    return next(step for step in lesson("breakout") if step.id == step_id).start("breakout")


def against_the_computer(page, step_id):
    match = lesson_position(step_id).with_tags(Id="mine")
    store_game(page, saves.entry(match, Seating.against(match.game, "red", "computer", level=3)))
    go_to_game(page, "#/game/mine")
    expect(page.get_by_test_id("status")).to_contain_text("Your turn (Red)")


def choose_setting(page, group, choice):
    from_menu(page, "Settings")
    page.get_by_role("group", name=group).get_by_label(choice, exact=True).check()
    page.keyboard.press("Escape")


def test_a_warning_and_a_hint_point_to_the_threat_and_its_answer(open_page):
    page = open_page(reduced_motion="reduce")
    against_the_computer(page, "defend")
    expect(page.get_by_test_id("aside")).to_be_hidden()
    choose_setting(page, "Warnings", "On")
    page.reload()
    expect(page.get_by_test_id("aside")).to_have_text(
        "Blue threatens to complete a rope by pushing row 4 from the right."
    )
    plain = picture(page)
    button(page, "Hint").click()
    expect(page.get_by_test_id("aside")).to_contain_text("Try this: Push row 3 from the right.")
    page.wait_for_function("(plain) => document.querySelector('[data-testid=board]').toDataURL() !== plain", arg=plain)


def test_a_win_is_counted_once_and_suggests_the_next_level(open_page):
    page = open_page()
    against_the_computer(page, "rope")
    for _ in range(2):
        type_moves(page, "L1")
        expect(button(page, "Try level 4")).to_be_visible()
        button(page, "Undo").click()
        wait_for_turn(page)
    go(page, "#/")
    button(page, "Play the computer").first.click()
    expect(page.get_by_role("radio", name="4 Rusty")).to_be_checked()
    page.get_by_role("radio", name="3 Juno").check()
    expect(page.get_by_role("dialog")).to_contain_text("You have won 1, lost 0 and drawn 0.")


def test_trying_the_next_level_starts_a_new_game_against_it(open_page):
    page = open_page()
    against_the_computer(page, "rope")
    type_moves(page, "L1")
    won = page.url
    button(page, "Try level 4").click()
    expect(page).not_to_have_url(won)
    expect(button(page, "Try level 4")).to_have_count(0)
    expect(page.get_by_text("level 4").first).to_be_visible()
    expect(page.get_by_test_id("status")).not_to_have_attribute("data-winner", re.compile("."))


def test_playing_on_asks_for_a_side_and_a_level_and_does_not_count(open_page):
    page = open_page()
    open_match(page, lesson_position("rope"))
    from_menu(page, "Review")
    button(page, "Play on from here").click()
    expect(page.get_by_role("radio", name="Red")).to_be_checked()
    page.get_by_role("radio", name="4 Rusty").check()
    button(page, "Start").click()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Level 4")
    type_moves(page, "L1")
    expect(page.get_by_test_id("aside")).to_contain_text("not part of your results")
    expect(button(page, "Try level 5")).to_have_count(0)


def test_settings_take_effect_at_once_and_last(open_page):
    page = open_page(init_script=COUNT_NOTES, reduced_motion="reduce")
    go_to_game(page, "#/play/breakthru")
    type_moves(page, "first=gold")
    page.wait_for_function("() => notes > 0")
    pictures = {picture(page)}
    for group, choice in (("Theme", "Dark"), ("Coordinates", "Off")):
        choose_setting(page, group, choice)
        pictures.add(picture(page))
    assert len(pictures) == 3
    choose_setting(page, "Sound", "Off")
    page.reload()
    type_moves(page, "e8-e9 g8-g9")
    choose_setting(page, "Motion", "Full")
    assert page.evaluate("[notes, ...['theme', 'motion'].map((name) => document.documentElement.dataset[name])]") == [
        0,
        "dark",
        "full",
    ]


def test_a_long_review_is_drawn_as_it_goes_and_can_be_left(open_page):
    page = open_page()
    open_match(page, long_game("breakthru", 160))
    from_menu(page, "Review")
    review = page.get_by_test_id("review")
    page.wait_for_selector(".graph-area[d]", state="attached")
    expect(review).to_contain_text("still thinking")
    button(page, "Close review").click()
    expect(review).to_have_count(0)
    button(page, "Undo").click()
    expect(page.get_by_test_id("moves")).not_to_have_attribute("data-count", "160")


def test_a_review_of_dont_break_the_line_opens_both_sides(open_page):
    page = open_page()
    open_match(page, shortest_playout("line", "line", Mode="easy"))
    button(page, "Review").click()
    button(page, "Analyse").click()
    page.get_by_test_id("moves").get_by_role("button", name="deal and toss").click()
    expect(page.get_by_test_id("review")).to_contain_text("The computer would play")
    page.keyboard.press("p")
    said = page.get_by_test_id("aside").inner_text()
    assert (said.count("It needs 5 more pieces."), "cards" in said) == (2, False)
