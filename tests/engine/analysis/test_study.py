"""The analysis board, through the page's commands."""

import pytest

import breakroom
from breakroom.core.seating import Seating
from breakroom.core.variations import MAX_NESTING
from breakroom.formats import saves
from tests.engine.analysis.boards import START, Board, board_of
from tests.engine.library.devices import Device
from tests.engine.support import played
from tests.shipped.door import at, call, change, finish, refusal, send
from tests.shipped.long_games import long_game

LONG = long_game("breakout", 2 * MAX_NESTING)


def game_of(actions, game="breakout", **arguments):
    now = call("new", game=game, now=0, **arguments)
    for action in actions.split():
        now = change("act", now, actions=[action])
    return now


def test_a_different_move_starts_a_variation_and_the_same_move_follows_the_line():
    board = board_of().play("L1 R2 L3").back(2).play("R4 L5")
    assert board.text == "1. L1 2. R2 (2. R4 3. L5) 3. L3"
    before = board.saved
    assert board.back(2).play("R2").depth == 0
    assert board.saved is before
    assert board.do("study_switch", offset=1).depth == 1


def test_a_variation_is_commented_promoted_and_deleted_and_each_change_is_undone():
    board = board_of().play("L1 R2").back().play("R4")
    texts = [board.text]
    texts.append(board.annotate(comment=" Better {really} ", mark="!").text)
    texts.append(board.promote().text)
    assert breakroom.load(board.saved["record"]).actions[-1] == "R4"
    assert texts[-1] == "1. L1 2. R4! {Better &#123;really&#125;} (2. R2)"
    assert board.delete().text == "1. L1 2. R2"
    assert [board.do("undo").text for _ in texts] == texts[::-1]


def test_half_a_turn_of_breakthru_is_not_a_variation_until_it_is_finished():
    board = board_of("breakthru", "first=gold e8-e9 g8-g9").back().play("e8-e9")
    assert len(board.now["study"]["entries"]) == 2
    assert board.play("f8-f9").text == "first=gold 1. e8-e9 g8-g9 (1. e8-e9 f8-f9)"


def test_a_study_opens_again_from_its_save_its_export_its_link_and_a_backup():
    board = board_of().play("L1 R2").back().play("R4").annotate(comment="Zoë's idea", mark="!?")
    export = call("export", table=board.now["table"])
    device, restored = Device(), Device()
    key = device.receive(f"#/open/{export['link']}")
    assert device.receive(export["text"]) == key
    restored.restore(Device(board.saved).backup())
    for saved in (board.saved, device.saved[key], *restored.saved.values()):
        assert saved["study"]
        assert call("open", saved=saved)["study"]["entries"] == board.now["study"]["entries"]


def test_studying_a_game_leaves_the_game_as_it_was():
    game = game_of(f"{START} L1 R2")
    board = Board(call("study_of", table=game["table"]), count=3)
    assert (board.now["count"], board.now["save"]) == (3, None)
    assert board.play("R5").saved["id"] != game["id"]
    assert saves.read_entry(board.saved)[0].actions == saves.read_entry(game["save"])[0].actions


def test_no_board_is_offered_for_hidden_cards_or_for_a_game_with_a_friend_that_is_still_going():
    assert "hidden cards" in refusal("refused", "study_new", game="line", options={})
    for friendly in (call("peer_host", game="breakout"), call("peer_host_by_link", game="breakout")):
        assert "once it is over" in refusal("refused", "study_of", table=friendly["table"])


def test_a_variation_past_the_limit_of_nesting_is_refused_and_the_study_stays_whole():
    board = Board(call("study_new", game="breakout", options={"Joins": "straight"})).play(" ".join(LONG.actions[:2]))
    for push in LONG.actions[2:]:
        if others := [other for other in board.now["legal"] if other != push]:
            board.play(others[0]).back()
            if board.depth == MAX_NESTING:
                break
        board.play(push)
    assert f"{MAX_NESTING} levels" in refusal("refused", "act", **at(board.now), now=0, actions=[push])
    assert board.do("study_step", turns=1).depth == MAX_NESTING


@pytest.mark.parametrize(("comment", "mark", "cause"), [("x" * 5001, "", "5,000"), ("", "!!!", "cannot be put")])
def test_a_bad_note_is_refused(comment, mark, cause):
    board = board_of()
    assert cause in refusal(
        "refused", "study_annotate", **at(board.now), was=board.notes()["note"], comment=comment, mark=mark
    )


def test_the_review_keeps_to_the_game_that_it_judged():
    board = board_of().play("L1 R2")
    assert finish(send("study_review", table=board.now["table"]))["progress"]
    assert not board.back().play("R4").promote().now["study"]["isInGame"]
    assert board.do("study_go_in_game", count=4).now["study"]["isInGame"]


def test_the_computer_keeps_its_name_in_a_review():
    game = call("new", game="breakout", opponent="computer", level=3, now=0)
    board = Board(call("study_of", table=game["table"])).play(f"{START} L1")
    for now in (board.now, Board(board.saved).now):
        assert (now["players"][1]["name"], now["status"]["headline"]) == ("Juno", "Juno (Blue) to play")


def test_playing_on_is_offered_only_where_a_game_can_start():
    won = game_of("L5 R5 L4 R4 L3 R3 L2 R2 L1", options={"Variant": "easy"})
    assert [call("review_side_to_play_on", table=won["table"], count=count) for count in (7, 9)] == ["blue", None]
    board = Board(call("study_of", table=won["table"]))
    assert (board.place["canPlayOn"], board.back().place["canPlayOn"]) == (False, True)
    hidden = played("line", "deal=? deal=? deal=? deal=G deal=F deal=C first=numbers 1@X11", Mode="easy", Id="x")
    seating = Seating(dict.fromkeys(hidden.game.seats, "nobody"))
    table = call("open", saved=saves.entry(hidden.end("agreement"), seating))["table"]
    assert call("review_side_to_play_on", table=table, count=7) is None


def test_a_place_half_way_through_a_turn_opens_there():
    saved = board_of("breakthru", "first=gold e8-e9 g8-g9").saved
    assert [Board(saved, count=count).now["count"] for count in (0, 2, 3, 99)] == [0, 2, 3, 3]
    assert Board(saved, count=2).place["isInGame"]
