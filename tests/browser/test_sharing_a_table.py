"""Two people at one phone or tablet: few taps, each bar by its own hand, and words that face their reader."""

from playwright.sync_api import expect

from tests.browser.support import DEAL, PHONE, button, cell_box, from_menu, open_match, pass_the_device, tap
from tests.engine.support import played

IS_UPSIDE_DOWN = """(element) => {
  let turned = false;
  for (let each = element; each; each = each.parentElement) turned ^= getComputedStyle(each).rotate === "180deg";
  return Boolean(turned);
}"""


def test_two_people_share_a_phone_and_then_a_tablet(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    hand_over, cover = page.get_by_test_id("hand-over"), page.get_by_test_id("cover")

    open_match(page, played("line", DEAL, Mode="easy", Numbers="Ann", Letters="Bob"))
    pass_the_device(page)
    for cell in ("hand-2", "X11"):
        tap(page, cell, touch=True)
    expect(cover).to_be_visible()
    pass_the_device(page)
    expect(page.locator("[data-side=near]")).to_contain_text("Bob")
    for cell in ("hand-2", "X11"):
        tap(page, cell, touch=True)
    expect(page.get_by_test_id("news")).to_contain_text("Clash on X11!")
    expect(hand_over).to_be_visible()
    button(page, "More").click()
    expect(button(page, "Type a move")).to_be_visible()
    expect(button(page, "Keyboard shortcuts")).to_have_count(0)
    page.keyboard.press("Escape")

    open_match(page, played("line", f"{DEAL} 1@V11", Mode="hard", Notepad="open"))
    assert cell_box(page, "V11")["width"] > 35
    expect(page.locator("[data-side=near]")).to_contain_text("Letters")

    page.set_viewport_size({"width": 768, "height": 1024})
    open_match(page, played("line", f"{DEAL} 1@X11", Mode="easy", Notepad="open", Timer="on"))
    from_menu(page, "Sit face to face")
    button(page, "Play").click()
    assert [timer.evaluate(IS_UPSIDE_DOWN) for timer in page.locator(".game-top > .timer:visible").all()] == [
        False,
        True,
    ]
    button(page, "Cheat Sheet").click()
    values = page.get_by_role("table").first
    assert values.evaluate(IS_UPSIDE_DOWN)
    button(page, "Turn round").click()
    assert not values.evaluate(IS_UPSIDE_DOWN)
    page.keyboard.press("Escape")
    button(page, "Pause").click()
    expect(cover).to_be_visible()
    assert [title.evaluate(IS_UPSIDE_DOWN) for title in cover.get_by_text("Paused").all()] == [True, False]
