"""Whole games, and the controls around the board."""

import re

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.games import parts_of
from tests.browser.harness import Pages
from tests.browser.support import (
    DEAL,
    DESKTOP,
    EVEN_START,
    PAUSE_S,
    PHONE,
    button,
    cells_for,
    centre_of,
    count_of,
    expect_count,
    expect_count_to_leave,
    from_menu,
    go,
    go_to_game,
    lift_the_cover,
    offered,
    open_match,
    picture,
    shortest_playout,
    stored_match,
    tap,
    type_move,
    type_moves,
    wait_for_turn,
    wait_to_act,
)
from tests.engine.support import played, playouts, start_of
from tests.shipped.long_games import long_game

on_both_screens = pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.slow), PHONE], ids=["desktop", "phone"]
)


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages()
    assert pages.close() == []


def play_by_tapping(page, match, action, touch):
    cells = cells_for(match, action)
    if cells is None:
        labels = {offer.actions: offer.label for offer in parts_of(match.game).presenter.buttons(match.state)}
        button(page, labels[(action,)]).click()
    else:
        warned = action in parts_of(match.game).presenter.cautions(match.state)
        for cell in cells + cells[-1:] * warned:
            tap(page, cell, touch=touch)
    expect_count_to_leave(page, len(match.actions))


def expect_no_scrolling(page):
    overflows = "(e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1"
    assert not any(page.locator(box).evaluate(overflows) for box in ("html", "main"))


@on_both_screens
def test_break_out_and_breakthru_are_played_to_the_end_on_the_canvas(open_page, device):
    page = open_page(**device)
    for whole in (
        shortest_playout("breakout", "rope", Variant="prisoners", Joins="diagonal", First="red"),
        shortest_playout("breakthru", "escape", Setup="standard"),
    ):
        go_to_game(page, f"#/play/{whole.game.name}")
        for count, action in enumerate(whole.actions):
            play_by_tapping(page, whole.rewound(count), action, touch=device is PHONE)
        expect(page.get_by_test_id("status")).to_have_attribute("data-winner", whole.outcome.winner)
        assert stored_match(page).actions == whole.actions
        expect_no_scrolling(page)


@on_both_screens
def test_dont_break_the_line_is_played_to_the_end_on_the_canvas(open_page, device):
    page = open_page("#/play/line?Mode=easy", **device)
    page.wait_for_selector(".game:not(.stand-in)")
    while not (match := stored_match(page)).outcome:
        wait_to_act(page)
        own, other = (match.state.cards_of(seat).hand for seat in (match.to_act, match.game.opponent(match.to_act)))
        content = page.content()
        assert all(f"Card {card}<" in content for card in own)  # So a card on show is written as is looked for here.
        assert not [card for card in other if re.search(rf"Card {card}<|draw( \w+)* {card}\b(?! card)", content)]
        play_by_tapping(page, match, breakroom.choose(match, level=3, nodes=50)[0], touch=device is PHONE)
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", match.outcome.winner or "none")
    expect_no_scrolling(page)


def test_each_choice_of_a_hazard_is_made_on_the_canvas(page):
    for step in ("swap", "replace", "place"):
        wholes = (
            start_of(each).play_all(each["actions"].split()) for each in playouts() if each["tags"]["Game"] == "line"
        )
        whole, count = next(
            (whole, count)
            for whole in wholes
            for count, state in enumerate(whole.states)
            if state.phase == step and len(state.legal_actions()) > 1
        )
        open_match(page, whole.rewound(count))
        lift_the_cover(page)
        wait_for_turn(page)
        play_by_tapping(page, whole.rewound(count), whole.actions[count], touch=False)
        assert stored_match(page).actions[count] == whole.actions[count]


def test_the_new_game_sheet_sets_the_options_and_names_and_a_rematch_swaps_the_sides(open_page):
    page = open_page()
    button(page.get_by_role("article", name="Break Out"), "Play a friend").click()
    page.get_by_test_id("place-here").click()
    page.get_by_test_id("more-options").click()
    page.get_by_role("group", name="Who starts").get_by_label("Blue").check()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Your friend's name").fill("<b>Bob</b>")
    button(page, "Start").click()
    expect(page.get_by_test_id("status")).to_contain_text("<b>Bob</b> (Blue) to play")
    button(page, "Even start (c and b)").click()
    expect_count(page, 2)
    from_menu(page, "Resign")
    button(page.get_by_role("dialog", name="Resign?"), "Resign").click()
    expect(page.get_by_test_id("status")).to_have_text("Ann (Red) wins <b>Bob</b> resigned.")
    button(page, "Rematch").click()
    expect(page.get_by_test_id("status")).to_contain_text("Ann (Blue) to play")
    assert page.locator("b b, strong b").count() == 0


def test_a_refusal_says_why_and_stepping_back_changes_nothing(open_page):
    page = open_page(reduced_motion="reduce")
    open_match(page, played("breakout", f"{EVEN_START} L3 L3 L3 L3 L3 L3"))
    latest = picture(page)
    tap(page, "R3")
    expect(page.get_by_test_id("aside")).to_contain_text("That end of row 3 is closed for this turn")
    page.mouse.move(0, 0)
    page.get_by_test_id("moves").get_by_role("button", name="2. L3").click()
    expect(page.locator('[data-cell="c3"]')).to_have_text("c3, gap")
    assert (offered(page), picture(page) != latest) == ([], True)
    type_move(page, "L1")
    expect(page.get_by_test_id("aside")).to_contain_text("earlier position")
    button(page, "Back to the latest").click()
    wait_for_turn(page)
    assert (count_of(page), picture(page)) == (8, latest)
    button(page, "Undo").click()
    expect_count(page, 7)


def test_a_player_with_no_knots_waits(page):
    whole = next(
        start_of(each).play_all(each["actions"].split())
        for each in playouts()
        if each["tags"]["Game"] == "breakout" and "pass" in each["actions"]
    )
    open_match(page, whole.rewound(whole.actions.index("pass")))
    button(page, "Wait for a knot").click()
    expect(page.get_by_test_id("news")).to_contain_text("had no knots, and waited")


def test_fleets_are_placed_by_taps_and_suggestions_and_ships_are_dragged_and_taken_back(open_page):
    page = open_page("#/play/breakthru?Setup=free")
    wait_for_turn(page)
    for square, count in (("e5", 1), ("g5", 2), ("e5", 1)):
        tap(page, square)
        expect_count(page, count)
    expect(page.get_by_test_id("status")).to_contain_text("11 escorts left")
    for label, count in (("Standard", 12), ("Standard", 32), ("Gold starts", 33)):
        page.wait_for_timeout(1000 * PAUSE_S)
        button(page, label).click()
        expect_count(page, count)
    page.mouse.move(*centre_of(page, "e8"))
    page.mouse.down()
    page.mouse.move(*centre_of(page, "c8"), steps=4)
    page.mouse.up()
    expect(page.get_by_test_id("status")).to_contain_text("Ship 2 of 2")
    assert stored_match(page).actions[-1] == "e8-c8"
    tap(page, "c8")
    expect_count(page, 33)


def test_a_duplicate_on_the_own_board_is_warned_of_first(page):
    open_match(page, played("line", DEAL.replace("deal=2", "deal=1") + " 1@X11 G@W12", Mode="easy"))
    lift_the_cover(page)
    wait_for_turn(page)
    from_menu(page, "Type a move")
    page.get_by_test_id("move-entry").fill("1@y11")
    expect(page.get_by_test_id("aside")).to_have_text("1 on Y11 clashes with your own 1 on X11.")
    for cell in ("hand-0", "X12"):
        tap(page, cell)
    expect(page.get_by_test_id("aside")).to_contain_text("1 on X12 clashes with your own 1 on X11. Tap again")
    assert count_of(page) == 9
    tap(page, "X12")
    expect(page.get_by_test_id("news")).to_contain_text("Numbers lost both the 1 on X12 and the 1 on X11.")
    page.get_by_test_id("hand-over").click()
    expect(page.get_by_test_id("lift-cover")).to_be_visible()


def sight(page):
    expect(page.locator(".shield")).to_have_count(0)  # It lies over a press for a moment.
    return page.content(), picture(page)


def test_two_games_that_differ_only_in_secrets_look_the_same(open_page):
    """The other hand differs, and so does a card that was announced before the previous turn."""
    seen = []
    for deal, early in (("deal=G deal=F deal=C", "G@W12"), ("deal=E deal=F deal=D", "E@W12")):
        page = open_page(reduced_motion="reduce")
        said = []
        page.on("console", lambda message, said=said: said.append(message.text))
        actions = f"deal=1 deal=2 deal=3 {deal} first=numbers 1@X11 {early} 2@X12 F@W13 draw deal=4 draw {deal[:6]}"
        open_match(page, played("line", actions, Mode="easy", Id="twin"))
        expect(page.get_by_test_id("lift-cover")).to_be_enabled()
        sights = [sight(page)]
        lift_the_cover(page)
        wait_for_turn(page)
        for _ in range(2):
            sights.append(sight(page))
            before = page.get_by_test_id("news").inner_text()
            button(page, "Step back").click()
            expect(page.get_by_test_id("news")).not_to_have_text(before)
        expect(button(page, "Step back")).to_be_disabled()
        sights.append(sight(page))
        go(page, "#/")
        sights.append(page.get_by_test_id("in-progress").locator("canvas").evaluate("(canvas) => canvas.toDataURL()"))
        seen.append((sights, said))
    assert seen[0] == seen[1]
    assert "Card 3" in seen[0][0][1][0]


def test_undo_while_the_computer_thinks_gives_exactly_one_reply_for_the_new_position(open_page):
    page = open_page("#/play/breakout?computer=5")
    button(page, "Even start (c and b)").click()
    expect_count(page, 2)
    type_moves(page, "L3")
    page.evaluate("""async () => {
      const list = document.querySelector("[data-testid=moves]");
      document.querySelector("[data-part=undo]").click();
      while (list.dataset.count !== "2") await new Promise((resolve) => setTimeout(resolve));
      document.querySelector("[data-cell=R1]").click();
    }""")
    page.wait_for_selector("[data-testid=moves][data-count='4'] >> text=R1")
    wait_for_turn(page)
    assert (stored_match(page).actions[2], count_of(page)) == ("R1", 4)

    go_to_game(page, "#/play/breakout?computer=5&side=blue&Variant=easy")
    expect_count(page, 1)
    page.evaluate("""() => {
      const list = document.querySelector("[data-testid=moves]");
      window.counts = [];
      new MutationObserver(() => counts.push(list.dataset.count)).observe(list, { attributeFilter: ["data-count"] });
    }""")
    expect(page.get_by_test_id("aside")).to_contain_text("The computer says")
    button(page, "Undo").click()
    page.wait_for_function("() => counts.join() === '0,1'")


def test_an_address_that_opens_nothing_says_why(page):
    for address, cause in (
        ("#/nowhere", "no such page"),
        ("#/play/chess", "no such game"),
        ("#/play/line?computer=9", "0 to 5"),
        ("#/game/gone", "not saved on this device"),
        ("#/puzzle/breakout/x", "no puzzle"),
        ("#/learn/line/99", "5 steps"),
    ):
        go(page, address)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)


def test_a_long_game_lists_its_latest_turns_until_the_player_steps_back(page):
    match = long_game("breakout", 160)
    open_match(page, match)
    entries = page.get_by_test_id("moves").get_by_role("button")
    expect(entries.first).to_have_text("Earlier…")
    expect(entries.nth(1)).to_contain_text("119.")
    page.keyboard.press("<")
    expect(entries.nth(2)).to_contain_text("1.")
    expect(entries.last).to_have_text("Later…")
