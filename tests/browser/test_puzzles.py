"""A new player's first puzzles, on a phone."""

import pytest
from playwright.sync_api import expect

from breakroom.games import GAMES
from breakroom.progress.player import PuzzleHistory
from breakroom.progress.solving import daily
from breakroom.table.play.puzzle import PuzzlePlay, puzzles
from tests.browser.support import button, cells_for, expect_count, go, go_to_game, tap, wait_for_turn


def solve(page, game, name):
    play = PuzzlePlay(game, name, shows_solution=True)
    while not play.result:
        action = play.puzzle()["due"]["actions"][0]
        wait_for_turn(page)
        for cell in cells_for(play.match, action):
            tap(page, cell)
        play.act([action])
        expect_count(page, len(play.match.actions))
    expect(page.get_by_test_id("status")).to_contain_text("Solved!")


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_puzzle_is_solved_and_another_is_only_shown(open_page, game):
    page = open_page()
    page.set_viewport_size({"width": 360, "height": 640})
    day = page.evaluate("Math.floor((Date.now() - new Date().getTimezoneOffset() * 60000) / 86400000)")
    go_to_game(page, f"#/puzzle/{game}")
    expect(page.get_by_test_id("idea")).to_be_visible()
    solve(page, game, todays := daily(PuzzleHistory(), game, day))
    expect(page.get_by_test_id("aside")).to_contain_text("Your rating goes from 400 to 4")

    go_to_game(page, f"#/puzzle/{game}/{next(each.id for each in puzzles(game).values() if each.turns == 2)}")
    button(page, "Show the solution").dblclick()
    expect(page.get_by_test_id("status")).to_contain_text("That is the solution", timeout=30_000)

    go(page, f"#/puzzles/{game}")
    expect(page.locator(".puzzles .puzzle-tile.solved")).to_have_count(1)
    expect(page.get_by_test_id("puzzle-days")).to_have_text("You have solved 1 daily puzzle.")
    expect(page.get_by_role("link", name="Puzzle of the day")).to_have_attribute("href", f"#/puzzle/{game}/{todays}")
