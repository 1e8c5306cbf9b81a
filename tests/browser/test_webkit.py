"""Safari's engine runs the page."""

from tests.browser.harness import wait_for_engine, wait_until_cached
from tests.browser.support import go, go_to_game, stored_games, stored_match
from tests.browser.webkit import WATCH_ERRORS, count_of, play_any_action, tap, wait_for_count_to_leave


def test_webkit_plays_each_game_and_resumes_one_offline(webkit, start_server, site):
    server = start_server(site)
    webkit.goto(server.url)
    webkit.evaluate(WATCH_ERRORS)
    wait_for_engine(webkit)
    wait_until_cached(webkit)
    for game in ("line", "breakthru", "breakout"):
        go_to_game(webkit, f"#/play/{game}?computer=1")
        for _ in range(4):  # Four actions of the person's take every game past a reply of the computer's.
            play_any_action(webkit)
        match = stored_match(webkit)
        assert (match.game.name, len(match.actions) > 4) == (game, True)

    go_to_game(webkit, "#/play/breakout")
    for _ in range(2):
        play_any_action(webkit)
    webkit.wait_for_selector("datalist option[value=L1]", state="attached")
    webkit.wait_for_function("() => document.getAnimations().length === 0")
    tap(webkit, "L1")
    wait_for_count_to_leave(webkit, 2)
    before = stored_match(webkit)
    assert before.actions[-1] == "L1"
    assert webkit.evaluate("getComputedStyle(document.querySelector('[data-testid=board]')).webkitUserSelect") == "none"
    assert webkit.evaluate("errors") == []

    server.stop()
    webkit.reload()
    webkit.evaluate(WATCH_ERRORS)
    wait_for_engine(webkit)
    assert count_of(webkit) == 3
    play_any_action(webkit)
    assert stored_match(webkit).actions[:-1] == before.actions
    go(webkit, "#/")
    webkit.wait_for_selector("[data-testid=in-progress] li")
    assert len(stored_games(webkit)) == 4
    assert webkit.evaluate("errors") == []
