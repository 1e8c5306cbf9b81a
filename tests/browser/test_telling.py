"""What the game screen says: it is true, it stays long enough to read, and it is spoken."""

import pytest
from playwright.sync_api import expect

from breakroom.table.play.lesson import lesson
from tests.browser.harness import Pages
from tests.browser.support import (
    DEAL,
    EVEN_START,
    button,
    count_of,
    expect_count_to_leave,
    from_menu,
    go_to_game,
    open_match,
    pass_the_device,
    stored_match,
    tap,
    type_moves,
    wait_for_turn,
    wait_to_act,
)
from tests.engine.support import played


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce")
    assert pages.close() == []


def expect_spoken(page, text):
    expect(page.locator("#announcer")).to_contain_text(text)


def set_warnings(page, choice):
    from_menu(page, "Settings")
    page.get_by_role("group", name="Warnings").get_by_label(choice, exact=True).check()
    page.keyboard.press("Escape")


def test_a_warning_shows_for_as_long_as_the_threat_stands(page):
    open_match(page, next(step for step in lesson("breakout") if step.id == "defend").start("breakout"))
    aside = page.get_by_test_id("aside")
    set_warnings(page, "On")
    expect(aside).to_contain_text("threatens")
    button(page, "Step back").click()
    expect(aside).not_to_contain_text("threatens")
    button(page, "Step forward").click()
    expect(aside).to_contain_text("threatens")
    tap(page, "a1")
    expect(aside).to_contain_text("arrow")
    expect(aside).to_contain_text("threatens")
    set_warnings(page, "Off")
    expect(aside).not_to_contain_text("threatens")


def test_a_game_that_can_give_no_warnings_says_so(page):
    open_match(page, played("line", DEAL, Mode="easy", Notepad="off"))
    pass_the_device(page)
    set_warnings(page, "On")
    expect(page.get_by_test_id("aside")).to_contain_text("both boards")
    set_warnings(page, "Off")


def test_a_review_hides_no_result(page):
    open_match(page, played("breakout", f"{EVEN_START} L1"))
    from_menu(page, "Review")
    button(page, "Close review").click()
    from_menu(page, "Resign")
    button(page.get_by_role("dialog", name="Resign?"), "Resign").click()
    expect(page.get_by_test_id("status").get_by_text("Red wins")).to_be_visible()
    button(page, "Review").click()
    button(page, "Analyse").click()
    expect(page.get_by_test_id("review")).to_be_visible()
    expect(page.get_by_test_id("status").get_by_text("Red wins")).to_be_visible()


def test_a_hint_and_a_review_are_never_on_one_board(page):
    go_to_game(page, "#/play/breakout?computer=1&Variant=easy")
    from_menu(page, "Review")
    expect(page.get_by_test_id("review")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    button(page, "Back to the game").click()
    button(page, "Hint").click()
    expect(page.get_by_test_id("aside")).to_contain_text("Try ")
    expect(page.get_by_test_id("review")).to_have_count(0)


def test_a_refused_undo_can_still_be_read_after_the_computer_has_moved(page):
    go_to_game(page, "#/play/line?computer=1&Mode=easy")
    wait_to_act(page)
    while "draw" not in (legal := stored_match(page).legal_actions()):
        type_moves(page, legal[0])
        wait_for_turn(page)
    before = count_of(page)
    page.evaluate("""() => {
      document.querySelector("[data-cell=deck]").click();
      document.querySelector("[data-part=undo]").click();
    }""")
    expect_count_to_leave(page, before)
    wait_for_turn(page)
    expect(page.get_by_test_id("aside")).to_contain_text("A draw cannot")


def test_picking_up_and_putting_down_are_spoken(page):
    open_match(page, played("breakthru", "first=gold"))
    tap(page, "e8")
    expect_spoken(page, "Picked up: e8, gold escort")
    page.keyboard.press("Escape")
    expect_spoken(page, "Put down: e8, gold escort")


def test_opening_a_review_is_spoken(page):
    open_match(page, played("breakout", f"{EVEN_START} L1"))
    from_menu(page, "Review")
    expect_spoken(page, "The review is open")
    expect_spoken(page, "The computer would play")


def test_a_name_keeps_its_own_direction(page):
    open_match(page, played("breakout", EVEN_START, Red="נועה!"))
    mark_is_leftmost = """(element) => {
      const text = element.firstChild;
      const left = (character) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(character));
        range.setEnd(text, text.data.indexOf(character) + 1);
        return range.getBoundingClientRect().left;
      };
      return left("!") < left("ה");
    }"""
    names = page.locator(".game").get_by_text("נועה").all()
    assert [name.evaluate(mark_is_leftmost) for name in names] == [True] * max(2, len(names))


def test_a_drawn_card_is_named_aloud_until_the_cover_falls(page):
    open_match(page, played("line", f"{DEAL} 1@X11 G@W12", Mode="easy"))
    pass_the_device(page)
    type_moves(page, "draw")
    card = stored_match(page).actions[-1].removeprefix("deal=")
    expect_spoken(page, f"You drew the {card}.")
    page.get_by_test_id("hand-over").click()
    expect(page.get_by_test_id("cover")).to_be_visible()
    assert "You drew" not in page.content()
