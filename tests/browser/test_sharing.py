"""Records that come in and go out, and play by link."""

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.formats import links
from tests.browser.support import (
    DEAL,
    EVEN_START,
    button,
    expect_count,
    from_menu,
    go,
    go_to_game,
    lift_the_cover,
    offered,
    open_match,
    stored_games,
    stored_match,
    type_moves,
    wait_for_turn,
)
from tests.engine.support import played

FLAGSHIP_THEN_ESCORT = '[Game "breakthru"]\n\nfirst=gold\n1. f6-f7 e8-e9\n'
TRANSFER = """([type, text]) => {
  const data = new DataTransfer();
  if (type === "drop") data.items.add(new File([text], "dropped.txt"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
}"""


def choose_file(page, data, name="game.txt"):
    page.get_by_test_id("import-file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def go_home(page):
    go(page, "#/")
    page.wait_for_selector(".home")


def test_an_export_that_an_editor_has_mangled_opens_as_the_same_game_by_file_drop_and_paste(open_page):
    page = open_page("#/play/breakout?name=../Zoë")
    type_moves(page, f"{EVEN_START} L1 R2")
    original = stored_match(page)
    from_menu(page, "Share or export")
    with page.expect_download() as download:
        button(page, "Save as a file").click()
    assert download.value.suggested_filename == "breakout-Zoë.txt"
    mangled = "\ufeff" + download.value.path().read_text(encoding="utf-8").replace("\n", "\r\n").replace(
        "1. ", "1.\xa0"
    )

    other_device = open_page()
    for bring in (
        lambda: choose_file(other_device, mangled.encode()),
        lambda: choose_file(other_device, mangled.encode("utf-16-le")),
        lambda: other_device.evaluate(TRANSFER, ["drop", mangled]),
        lambda: other_device.evaluate(TRANSFER, ["paste", mangled]),
    ):
        go_home(other_device)
        bring()
        expect_count(other_device, 4)
        assert (stored_match(other_device), len(stored_games(other_device))) == (original, 1)


def test_a_bad_record_is_named_by_paste_file_and_link_and_the_current_game_is_untouched(open_page):
    page = open_page("#/play/breakout")
    type_moves(page, EVEN_START)
    before = stored_games(page)
    page.evaluate(TRANSFER, ["drop", FLAGSHIP_THEN_ESCORT])
    expect(page.get_by_test_id("notice")).to_contain_text("Line 4, e8-e9")
    expect_count(page, 2)
    go_home(page)
    button(page, "Paste a game").click()
    page.get_by_role("textbox").fill(FLAGSHIP_THEN_ESCORT)
    button(page, "Open").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 4, e8-e9")
    page.keyboard.press("Escape")
    choose_file(page, FLAGSHIP_THEN_ESCORT.encode(), name="<b>bad.txt")
    expect(page.get_by_test_id("notice")).to_contain_text("<b>bad.txt: Line 4, e8-e9")
    choose_file(page, bytes(3_000_000))
    expect(page.get_by_test_id("notice")).to_contain_text("over the limit of 1 MB")
    go(page, f"#/open/{links.pack(FLAGSHIP_THEN_ESCORT)}")
    expect(page.get_by_test_id("problem")).to_contain_text("Line 4, e8-e9")
    assert stored_games(page) == before


def test_a_link_to_any_move_survives_a_chat_app_and_a_cut_one_is_damaged(open_page):
    page = open_page("#/play/breakout")
    type_moves(page, f"{EVEN_START} L1 R2")
    button(page, "Step back").click()
    expect(button(page, "Back to the latest")).to_be_visible()
    from_menu(page, "Share or export")
    link = page.get_by_test_id("share-link").input_value()
    assert link[-1].isalnum()

    friend = open_page(f"{link}.")
    expect_count(friend, 3)
    address = link[link.index("#") :]
    go_to_game(friend, f"{address})")
    expect_count(friend, 3)
    for cut in range(1, 6):
        go_home(friend)
        go(friend, address[:-cut])
        expect(friend.get_by_test_id("problem")).to_contain_text("This link is damaged")


def test_a_shared_game_with_hidden_cards_says_so_and_opens_read_only(open_page):
    page = open_page()
    open_match(page, played("line", DEAL, Mode="easy"))
    lift_the_cover(page)
    wait_for_turn(page)
    from_menu(page, "Share or export")
    expect(page.get_by_role("dialog")).to_contain_text("only what Numbers may know")
    assert breakroom.load(page.get_by_label("The record").input_value()).actions[3:6] == ("deal=?",) * 3
    go_to_game(page, "#" + page.get_by_test_id("share-link").input_value().partition("#")[2])
    expect(page.get_by_test_id("status")).to_contain_text("read-only")
    assert offered(page) == []


@pytest.mark.slow
def test_two_devices_play_a_game_to_its_end_by_link(open_page):
    ann, bob = open_page(), open_page()
    button(ann.get_by_role("article", name="Break Out"), "Play a friend").click()
    ann.get_by_test_id("place-link").click()
    ann.get_by_label("Easier game").check()
    button(ann, "Start").click()
    sender, receiver = ann, bob
    for push in ["L1", "R1", "L2", "R2", "L3", "R3", "L4", "R4", "L5"]:
        type_moves(sender, push)
        assert offered(sender) == []
        button(sender, "Send the link").click()
        link = sender.get_by_test_id("turn-link").input_value()
        go_to_game(receiver, link[link.index("#") :])
        sender, receiver = receiver, sender
    expect(bob.get_by_test_id("status")).to_have_attribute("data-winner", "red")
    assert (stored_match(ann).actions, len(stored_games(ann)), len(stored_games(bob))) == (
        stored_match(bob).actions,
        1,
        1,
    )
