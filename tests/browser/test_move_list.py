from playwright.sync_api import expect

from tests.browser.support import button, open_match
from tests.shipped.long_games import long_game


def test_a_long_move_list_holds_only_the_turns_near_the_one_on_show(open_page):
    page = open_page()
    open_match(page, long_game("breakout", 600))
    moves = page.get_by_test_id("moves")
    current = moves.locator("li", has=page.locator("[aria-current]"))
    for press, end in (("Earlier…", 560), ("Step back", 559), ("Later…", 581), ("Step forward", 582)):
        button(page, press).click()
        expect(current).to_have_attribute("data-end", str(end))
        assert moves.locator("li").count() <= 62
    page.keyboard.press("<")
    expect(moves.locator("li").first).to_have_attribute("data-end", "1")
    expect(button(page, "Step back")).to_be_disabled()
    page.keyboard.press(">")
    expect(current).to_have_attribute("data-end", "600")
