"""The page with no pointer and no network."""

import re

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.bots.player import finish
from breakroom.table.play.lesson import lesson
from breakroom.table.play.puzzle import PuzzlePlay, puzzles
from tests.browser.harness import wait_for_engine, wait_until_cached
from tests.browser.support import (
    EVEN_START,
    cells_for,
    count_of,
    expect_count,
    expect_count_to_leave,
    offered,
    open_match,
    shortest_playout,
    stored_match,
    wait_for_turn,
)
from tests.engine.support import played

CURSOR_AND_TARGET = """(name) => [document.activeElement, document.querySelector(`[data-cell="${name}"]`)]
  .map((cell) => [cell.parentElement, cell].map((child) => [...child.parentElement.children].indexOf(child)))"""


@pytest.fixture
def page(open_page, start_server, site):
    server = start_server(site)
    page = open_page(url=server.url, service_workers="allow", reduced_motion="reduce")
    wait_until_cached(page)
    server.stop()
    page.reload()
    wait_for_engine(page)
    return page


def press(page, name, nth=0):
    """Tab to a control, and press Enter."""
    target = (
        page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).nth(nth)
    )
    target.wait_for()
    for _ in range(60):
        if target.evaluate("(element) => element === document.activeElement"):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {name}")


def pick(page, cell):
    """Walk the cursor to a cell with the arrow keys, and press Enter."""
    page.keyboard.press("b")
    for _ in range(30):
        (row, column), (to_row, to_column) = page.evaluate(CURSOR_AND_TARGET, cell)
        if (row, column) == (to_row, to_column):
            page.keyboard.press("Enter")
            return
        down, right = (
            ("ArrowDown" if row < to_row else "ArrowUp"),
            ("ArrowRight" if column < to_column else "ArrowLeft"),
        )
        page.keyboard.press(down if row != to_row else right)
    pytest.fail(f"The cursor does not reach {cell}")


def play_with_cursor(page, match, action):
    for cell in cells_for(match, action):
        pick(page, cell)
    expect_count_to_leave(page, len(match.actions))


def type_out(page, action):
    before = count_of(page)
    if not page.get_by_test_id("move-entry").evaluate("(field) => field === document.activeElement"):
        page.keyboard.press("t")
    page.keyboard.type(f"{action}\n")
    expect_count_to_leave(page, before)


def start(page, card):
    press(page, "Play a friend", nth=card)
    press(page, "Next to me Take turns on this screen.")
    press(page, "Start")
    page.wait_for_selector(".game:not(.stand-in)")


def test_break_out_and_breakthru_and_a_review(page):
    whole = shortest_playout("breakout", "rope", Variant="prisoners", Joins="diagonal", First="red")
    start(page, 0)
    for count, action in enumerate(whole.actions):
        play_with_cursor(page, whole.rewound(count), action)
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", whole.outcome.winner)
    press(page, "Home")

    whole = played("breakthru", "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8")
    start(page, 1)
    press(page, "Gold starts")
    expect_count(page, 1)
    for count, action in list(enumerate(whole.actions))[1:]:
        play_with_cursor(page, whole.rewound(count), action)
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "silver")

    press(page, "Review")
    press(page, "Analyse")
    expect(page.get_by_test_id("review")).to_have_attribute("data-state", "done")
    press(page, "5. Gold: Blunder")
    expect(page.get_by_test_id("review")).to_contain_text("Gold played c5-d5 h5-i5. Better was")
    page.keyboard.press(".")
    expect(page.get_by_test_id("evaluation")).to_contain_text("Silver wins in 1 turn")
    page.keyboard.press(",")
    expect(page.get_by_test_id("review")).to_contain_text("Blunder")
    press(page, "Play on from here")
    press(page, "Start")
    expect(page.get_by_test_id("status")).to_contain_text("Your turn (Gold)")
    assert count_of(page) == 8


def test_dont_break_the_line(page):
    press(page, "Play the computer", nth=2)
    press(page, "Start")
    page.wait_for_selector(".game:not(.stand-in)")
    while True:
        page.wait_for_selector("datalist option, [data-winner]", state="attached")
        if not offered(page):
            break
        type_out(page, breakroom.choose(stored_match(page), level=4, nodes=200)[0])
    assert stored_match(page).outcome


def test_a_lesson(page):
    press(page, "Learn it in two minutes", nth=2)
    for number, step in enumerate(lesson("line")):
        expect(page.get_by_test_id("status")).to_contain_text(step.say)
        if step.id == "clash":
            for cell in ("hand-0", "X12"):
                pick(page, cell)
            expect(page.get_by_test_id("aside")).to_have_text(step.wrong["*"])
        play_with_cursor(page, step.start("line"), step.example)
        expect(page.get_by_test_id("status")).to_contain_text(step.praise)
        press(page, "Next" if number + 1 < len(lesson("line")) else "Your path")
    page.wait_for_selector(".journey")
    press(page, "Home")
    expect(page.get_by_role("link", name="Learn it in two minutes")).to_have_count(2)


def test_a_puzzle(page):
    press(page, "Daily puzzle")
    press(page, "All puzzles")
    press(page, "Next puzzle for you Win in 1 turn")
    puzzle = PuzzlePlay("breakout", next(iter(puzzles("breakout"))))
    while not puzzle.result:
        wait_for_turn(page)
        [push] = finish(puzzle.hint())["actions"]
        play_with_cursor(page, puzzle.match, push)
        puzzle.act([push])
        if not puzzle.result:
            puzzle.act_for_computer(finish(puzzle.computer_turn())["actions"])
    expect(page.get_by_test_id("status")).to_contain_text("Solved!")
    press(page, "All puzzles")
    page.reload()
    expect(page.locator("main")).to_contain_text("1 of 36")


def test_the_same_push_twice_is_announced_twice_in_one_lasting_region_and_the_focus_stays(open_page):
    page = open_page()
    region = page.locator("[aria-live]").element_handle()
    open_match(page, played("breakout", EVEN_START))
    pick(page, "L3")
    expect_count(page, 3)
    focused = page.evaluate_handle("document.activeElement")
    for count in (4, 5):
        page.keyboard.press("Enter")
        expect_count(page, count)
    assert re.findall(r"(\w+) pushed row 3 from the left", region.inner_text()) == ["Red", "Blue", "Red"]
    assert page.locator("[aria-live]").count() == 1
    assert focused.evaluate("(cell) => cell === document.activeElement && cell.dataset.cell") == "L3"
    page.keyboard.press("p")
    expect(page.locator("[aria-live]")).to_contain_text("Row 3: red, blue, red, gap, gap.")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Read out the position")
