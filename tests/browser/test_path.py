"""A new player walks the paths on a phone, by touch."""

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.games import GAMES, parts_of
from breakroom.games.path import stops
from breakroom.table.play.exercise import Exercise, exercises
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.play.small_game import SmallGame
from breakroom.table.table import Table
from tests.browser.harness import wait_for_engine
from tests.browser.peer_support import accessibility_faults
from tests.browser.support import (
    PAUSE_S,
    PHONE,
    button,
    cells_for,
    count_of,
    expect_count,
    expect_count_to_leave,
    go,
    go_to_game,
    stored_match,
    tap,
)
from tests.engine.path_support import play, quick_win, solve


def touch(control):
    """A second tap in the same place too soon would be a double tap."""
    expect(control).to_be_in_viewport(ratio=0.99)
    age = control.page.evaluate("window.lastRelease?.()[2] ?? 1e6")
    control.page.wait_for_timeout(max(0, 1000 * PAUSE_S - age))
    control.tap()


def tap_action(page, match, action):
    presenter = parts_of(match.game).presenter
    page.wait_for_selector(f'datalist option[value="{action}"]', state="attached")
    if cells := cells_for(match, action):
        for cell in cells + cells[-1:] * (action in presenter.cautions(match.state)):
            tap(page, cell, touch=True)
    else:
        touch(button(page, next(each.label for each in presenter.buttons(match.state) if each.actions == (action,))))


def tap_through(page, table, actions):
    """Play on the page and on a table of our own, which must stay in step."""
    expect(page.get_by_test_id("status")).to_contain_text(table.play.status(may_act=True)["detail"])
    for action in actions:
        expect_count(page, len(table.match.actions))
        tap_action(page, table.match, action)
        play(table, [action])
    expect_count(page, len(table.match.actions))


def walk_steps(page, plays_and_actions):
    for number, (step, actions) in enumerate(plays_and_actions):
        if number:
            touch(button(page, "Next"))
            expect(button(page, "Next")).to_have_count(0)
        tap_through(page, Table(step), actions)


def play_to_the_end(page):
    ended, play_on = page.get_by_test_id("onward"), button(page, "Play on")
    while True:
        ended.or_(play_on).or_(page.locator("datalist option")).first.wait_for(state="attached")
        if ended.count():
            return stored_match(page)
        if play_on.count():  # A takeback is offered.
            touch(play_on)
            continue
        match, before = stored_match(page), count_of(page)
        tap_action(page, match, breakroom.choose(match, level=4, nodes=500)[0])
        expect_count_to_leave(page, before)


def walk(page, game, stop):
    """Play the stop that is on show, and return the stars that it should earn."""
    page.wait_for_selector(f".game[data-stop={stop.kind}]:not([data-reached])")
    if stop.kind == "rules":
        walk_steps(page, ((LessonPlay(game, at), step.example.split()) for at, step in enumerate(lesson(game))))
    elif stop.kind == "game":
        tap_through(page, Table(SmallGame(game, stop)), quick_win(game, stop.id))
    elif stop.kind == "opponent":
        match = play_to_the_end(page)
        assert stop.options.items() <= match.tags.items()
        assert match.tags["Computer"].endswith(str(stop.level))
        return 3 if match.outcome.winner == match.game.seats[0] else 1
    else:
        steps = range(len(exercises(game, stop)))
        walk_steps(page, ((Exercise(game, stop, at), solve(Table(Exercise(game, stop, at)))) for at in steps))
    return 3


def expect_stars(page, count):
    expect(page.get_by_test_id("onward")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_test_id("stars").locator(".star.earned")).to_have_count(count)


def open_from_journey(page, stop):
    link = page.get_by_role("link", name=stop.label)
    link.scroll_into_view_if_needed()
    touch(link)


def walk_along(open_page, game, chosen):
    """Go on by the one button wherever it leads to the next chosen stop, and otherwise by the journey."""
    page = open_page(f"#/path/{game}", **PHONE, reduced_motion="reduce")
    path, earned = list(stops(game).values()), {}
    expect(page.locator("[aria-current=step]")).to_contain_text(path[0].label)
    open_from_journey(page, chosen[0])
    for stop, following in zip(chosen, [*chosen[1:], None], strict=True):
        earned[stop.label] = walk(page, game, stop)
        expect_stars(page, earned[stop.label])
        if following and path.index(following) == path.index(stop) + 1:
            touch(button(page, f"Next: {following.label}"))
            continue
        touch(page.get_by_test_id("back-to-path"))
        if following:
            open_from_journey(page, following)
    expect(page.get_by_test_id("star-count")).to_have_text(f"{sum(earned.values())}/{3 * len(path)}")
    page.reload()
    for label, stars in earned.items():
        expect(page.get_by_role("link", name=label).locator(".star.earned")).to_have_count(stars)
    assert page.evaluate("document.querySelector('#screen').scrollWidth") == 360


@pytest.mark.parametrize(
    "game",
    ["breakout", pytest.param("breakthru", marks=pytest.mark.slow), pytest.param("line", marks=pytest.mark.slow)],
)
def test_a_new_player_walks_the_first_stop_of_every_kind(open_page, game):
    path = list(stops(game).values())
    firsts = {stop.kind: stop for stop in reversed(path)}
    walk_along(open_page, game, sorted(firsts.values(), key=path.index))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_new_player_walks_the_whole_path(open_page, game):
    walk_along(open_page, game, list(stops(game).values()))


def test_a_hint_and_a_second_try_each_cost_a_star_even_after_a_reload(open_page):
    game, stop = "breakout", stops("breakout")["finish-the-rope"]
    page = open_page(f"#/path/{game}/{stop.id}", **PHONE, reduced_motion="reduce")
    steps = [(Exercise(game, stop, at), solve(Table(Exercise(game, stop, at)))) for at in range(3)]
    first = steps[0][0].match
    touch(button(page, "Hint"))
    tap_action(page, first, next(action for action in first.legal_actions() if not first.play(action).outcome))
    touch(button(page, "Try again"))
    page.reload()
    wait_for_engine(page)
    walk_steps(page, steps)
    expect_stars(page, 1)
    expect(page.get_by_test_id("stars").locator("li.earned")).to_have_text("Solve them all")
    assert accessibility_faults(page) == []

    go_to_game(page, f"#/learn/{game}/{len(lesson(game))}?then=%23/rules/line")
    tap_through(page, Table(LessonPlay(game, len(lesson(game)) - 1)), [lesson(game)[-1].example])
    touch(button(page, "Back to your game"))
    page.wait_for_url("**/#/rules/line")
    go(page, f"#/path/{game}")
    expect(page.get_by_test_id("star-count")).to_contain_text("4/")
    assert accessibility_faults(page) == []
    go(page, f"#/path/{game}/finish-the")
    expect(page.get_by_test_id("problem")).to_contain_text("There is no such stop on this path.")
