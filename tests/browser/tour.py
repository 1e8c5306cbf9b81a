"""A walk through every screen on one device. A screen added here gets the accessibility and the layout checks."""

from tests.browser.support import (
    DEAL,
    button,
    expect_count,
    from_menu,
    go,
    go_to_game,
    lift_the_cover,
    open_match,
    shortest_playout,
    tap,
    type_moves,
    wait_for_turn,
)
from tests.engine.support import played

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Maxx"


def face_to_face(page):
    size, tablet = page.viewport_size, {"width": 768, "height": 1024}
    page.set_viewport_size(tablet)
    open_match(page, played("breakout", "L1", Variant="easy", Red=LONG_NAME))
    from_menu(page, "Sit face to face")
    yield "face to face"
    page.set_viewport_size(tablet)
    from_menu(page, "Sit side by side")
    page.set_viewport_size(size)


def tour(page):
    """Yield the name of each screen while it is on show."""

    def dialog(name):
        page.wait_for_selector("dialog[open]")
        yield name
        page.keyboard.press("Escape")

    for name in ("Play the computer", "Play a friend", "Settings", "Paste a game"):
        button(page, name).last.click()
        yield from dialog(name)
    button(page, "Play a friend").last.click()
    page.get_by_test_id("place-here").click()
    page.get_by_label("Your friend's name").wait_for()
    yield from dialog("new game for two")
    for game in ("breakout", "breakthru", "line"):
        go(page, f"#/rules/{game}")
        page.get_by_role("link", name="Try it").and_(page.locator(f"[href='#/learn/{game}']")).first.wait_for()
        yield f"rules of {game}"
    go_to_game(page, "#/play/breakthru?Setup=free")
    tap(page, "a1")
    page.wait_for_selector("[data-tone=refusal]")
    yield "placing, with a refusal"
    for name in ("More", "Rules"):
        button(page, name).click()
        yield from dialog(name)
    for name in ("Share or export", "Resign"):
        from_menu(page, name)
        yield from dialog(name)
    page.keyboard.press("?")
    yield from dialog("Keyboard shortcuts")
    open_match(page, played("line", f"{DEAL} 1@X11 G@W12", Mode="easy", Timer="on", Numbers=LONG_NAME))
    yield "cover"
    lift_the_cover(page)
    wait_for_turn(page)
    yield "line"
    button(page, "Cheat Sheet").click()
    yield from dialog("Cheat Sheet")
    tap(page, "deck")
    page.get_by_test_id("hand-over").wait_for()
    yield "handing over"
    open_match(page, played("breakthru", "first=gold e8-e9", Gold=LONG_NAME, Silver=LONG_NAME))
    yield "breakthru"
    go_to_game(page, "#/play/breakout?computer=1")
    yield "breakout, against the computer"
    open_match(page, played("line", DEAL, Mode="easy", Numbers=LONG_NAME).end("resignation", loser="letters"))
    yield "ending of line"
    go_to_game(page, "#/play/breakout?link&side=blue")
    button(page, "Send the link").click()
    yield from dialog("turn link")
    open_match(page, shortest_playout("breakout", "rope"))
    yield "ending"
    button(page, "Review").click()
    page.get_by_test_id("accuracy").wait_for()
    yield "lessons of a game"
    button(page, "Analyse").click()
    page.wait_for_selector("[data-part=marks] button")
    yield "review"
    go_to_game(page, "#/analyse/breakthru")
    type_moves(page, "first=gold e8-e9 g8-g9")
    button(page, "Step back").click()
    expect_count(page, 1)
    type_moves(page, "f6-f7")
    page.wait_for_selector("[data-testid=evaluation][data-score]")
    yield "analysis"
    button(page, "Notes").click()
    yield from dialog("notes")
    yield from face_to_face(page)
    for game in ("breakout", "breakthru"):
        go(page, f"#/edit/{game}")
        page.wait_for_selector(f".editor[data-game={game}]")
        yield f"editor of {game}"
    button(page, "My fleets").click()
    yield from dialog("fleets")
    go_to_game(page, f"#/play/breakout?TimeControl=10800+2&name={LONG_NAME}")
    yield "clocks"
    go_to_game(page, "#/learn/breakout")
    yield "lesson"
    go_to_game(page, "#/puzzle/breakout")
    yield "puzzle"
    button(page, "All puzzles").click()
    page.wait_for_selector(".puzzle-tiles")
    yield "puzzles"
    go(page, "#/open/1cut")
    page.get_by_test_id("problem").wait_for()
    yield "problem"
    go(page, "#/")
    page.get_by_role("button", name="Options for").first.click()
    yield from dialog("options of a saved game")
    page.get_by_test_id("import-file").set_input_files({"name": "x.txt", "mimeType": "text/plain", "buffer": b"x"})
    page.get_by_test_id("notice").wait_for()
    yield "home, with games and a notice"
