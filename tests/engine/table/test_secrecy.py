"""What a snapshot of Don't Break the Line may hold."""

import json
from dataclasses import replace
from random import Random

import pytest

from breakroom.core.errors import Refusal
from breakroom.games.line.board import Board
from breakroom.games.line.cards import SYMBOLS
from breakroom.table import sharing
from breakroom.table.snapshot import look, snapshot
from tests.engine.table.tables import line_table, table_of

LONG = "1@X11 G@W12 2@X12 F@W13 draw deal=4 draw deal=A"


def on_screen(table):
    """The save goes to storage and is never drawn, but its picture and its summary are."""
    shown = snapshot(table)
    earlier = [look(table, count) for count in range(shown["earliest"], shown["count"])]
    return {
        **shown,
        "save": shown["save"]["summary"],
        "earlier": earlier,
        "position": None,
        "frames": None,
        "spoken": None,
    }


def with_other_secrets(state, other):
    """Change every card in the other hand, and turn the other board's hazards face down again."""
    index = other == "letters"
    cards, boards = list(state.cards), list(state.boards)
    cards[index] = replace(cards[index], hand=(SYMBOLS[other][0],) * len(cards[index].hand))
    boards[index] = replace(boards[index], face_down=Board.fresh(state.mode).face_down)
    return replace(state, cards=tuple(cards), boards=tuple(boards))


@pytest.mark.parametrize("seed", range(6))
def test_the_other_hand_and_the_other_boards_hazards_never_reach_the_screen(seed):
    rng, table = Random(seed), table_of("line", Mode="easy")
    while not table.match.outcome and len(table.match.actions) < 90:
        real = table.match
        other = real.game.opponent(table.viewer)
        honest = on_screen(table)
        table.match = replace(real, states=tuple(with_other_secrets(state, other) for state in real.states))
        assert on_screen(table) == honest
        assert not any(f"deal={card}" in json.dumps(honest) for card in SYMBOLS[other])
        table.match = real
        if table.handing_over:
            table.cover()
            table.lift_cover()
        else:
            table.act([rng.choice(real.legal_actions())])


def test_only_the_announcements_since_the_previous_turn_stay_on_show():
    table = line_table(LONG)
    shown = on_screen(table)
    assert shown["news"] == ["Numbers drew 1 card.", "Letters drew 1 card."]
    assert [move["text"] for move in shown["moves"]] == ["draw 4", "draw"]
    for trace in ('"F"', '"G"', "F on", "F@", "card F", "board F"):
        assert trace not in json.dumps(shown)
    with pytest.raises(Refusal, match="no longer on show"):
        look(table, shown["earliest"] - 1)


def test_a_piece_that_was_just_announced_is_on_show_and_an_older_one_is_not():
    view = snapshot(line_table("1@X11 G@W12 2@X12 F@W13"))["view"]
    assert (view["heard"], view["far"]["board"], view["far"]["hand"]) == ({"W13": "F"}, None, ["?"])


def test_a_lost_turn_does_not_cost_a_player_the_announcements():
    table = line_table("1@X11 G@W12 2@X12 F@W13 3@Y12 flip=lose-turn draw deal=A skip draw deal=B")
    assert snapshot(table)["news"][0] == "Numbers played 3 on Y12."


def test_after_swap_boards_the_old_board_cannot_be_stepped_back_to():
    table = line_table("1@X11 G@W12 2@X12 F@W13 3@Y12 flip=swap-boards draw deal=A")
    shown = on_screen(table)
    assert all(
        sight["view"]["near"]["board"]["pieces"] == {"W12": "G", "W13": "F"} for sight in [shown, *shown["earlier"]]
    )
    assert shown["view"]["heard"] == {}


def test_notepad_shows_the_other_board_and_the_whole_log_but_not_the_hand():
    shown = snapshot(line_table(LONG, Notepad="on"))
    assert shown["view"]["far"]["board"]["pieces"] == {"W12": "G", "W13": "F"}
    assert (shown["view"]["far"]["hand"], shown["earliest"], len(shown["moves"])) == (["?", "?"], 0, 7)


def test_the_cover_hides_everything():
    table = line_table(LONG, Notepad="on")
    table.cover()
    shown = snapshot(table)
    for side in (shown["view"]["near"], shown["view"]["far"]):
        assert (side["hand"], side["board"]["pieces"], side["deck"]) == ([], {}, 21)
    assert (
        shown["moves"] == shown["news"] == shown["legal"] == shown["grid"] == shown["frames"] == shown["spoken"] == []
    )


def test_the_next_player_cannot_act_or_see_before_lifting_the_cover():
    table = line_table()
    table.act(["1@X11"])
    shown = snapshot(table)
    assert (shown["handingOver"], shown["legal"], shown["view"]["near"]["seat"]) == (True, [], "numbers")
    with pytest.raises(Refusal):
        table.act(["G@W12"])


def test_the_end_reveals_both_sides():
    table = line_table(LONG)
    table.resign()
    far = snapshot(table)["view"]["far"]
    assert (far["hand"], far["board"]["distance"]) == (["C", "A"], 3)


def test_only_a_duplicate_on_the_own_board_is_warned_of():
    table = table_of("line", "deal=1 deal=1 deal=3 deal=G deal=F deal=C first=numbers 1@X11 C@W12", Mode="easy")
    assert sorted(snapshot(table)["cautions"]) == ["1@X12", "1@Y11"]


def test_an_export_in_progress_holds_what_the_viewer_may_know_and_says_so():
    table = line_table(LONG)
    exported = sharing.export(table, None)
    assert "deal=1 deal=2 deal=3 deal=? deal=? deal=?" in exported["text"]
    assert "only what Numbers may know" in exported["note"]
    assert "deal=G" not in sharing.export(table, 8)["text"]
    table.cover()
    assert "deal=1" not in sharing.export(table, None)["text"]
    table.resign()
    assert ("?" in sharing.export(table, None)["text"], sharing.export(table, None)["note"]) == (False, None)
