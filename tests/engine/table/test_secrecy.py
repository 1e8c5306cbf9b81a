"""What a snapshot of Don't Break the Line may hold."""

import json
from dataclasses import replace
from random import Random

import pytest

from breakroom.core.errors import Refusal
from breakroom.formats import saves
from breakroom.games.line import view as views
from breakroom.games.line.board import Board
from breakroom.games.line.cards import SYMBOLS
from breakroom.games.line.presenter import LinePresenter
from breakroom.games.line.rules import Line
from breakroom.library import exports
from breakroom.table.snapshot import Sent, display, snapshot, story
from tests.engine.games.line.stories import STORIES
from tests.engine.table.tables import line_table, table_of

LONG = "1@X11 G@W12 2@X12 F@W13 draw deal=4 draw deal=A"


def on_screen(table, since=None):
    """Return all that can reach the screen. The record goes to storage alone, and the position is only a checksum."""
    shown = snapshot(table, since)
    earlier = [display(table, count) for count in range(shown["earliest"], shown["count"])]
    return {
        **shown,
        "position": None,
        "summary": saves.summary(table.match, table.seating),
        "earlier": earlier,
        "replay": story(table),
    }


def with_other_secrets(match, viewer):
    """Change every card that is dealt to or held by a seat that is not looking, and its board's face-down hazards."""
    others = [index for index, seat in enumerate(match.game.seats) if seat != viewer]
    stand_ins = {
        card: SYMBOLS[match.game.seats[index]][0] for index in others for card in SYMBOLS[match.game.seats[index]]
    }

    def changed(state):
        cards, boards = list(state.cards), list(state.boards)
        for index in others:
            cards[index] = replace(cards[index], hand=tuple(stand_ins[card] for card in cards[index].hand))
            boards[index] = replace(boards[index], face_down=Board.fresh(state.mode).face_down)
        return replace(state, cards=tuple(cards), boards=tuple(boards))

    actions = (
        f"deal={stand_ins.get(action[5:], action[5:])}" if action.startswith("deal=") else action
        for action in match.actions
    )
    return replace(match, actions=tuple(actions), states=tuple(map(changed, match.states)))


def with_another_past(match, viewer):
    """Change all that the viewer has to remember: old announcements, and the pieces that are out of sight."""
    states, other = match.states, match.game.opponent(viewer)
    chosen = [
        at
        for at, state in enumerate(states)
        if (state.phase, state.mover) == ("turn", viewer)
        and state.turn < match.state.turn
        and any("@" in action for action in state.legal_actions())
    ]
    start = max(chosen, default=0)
    swaps = [at for at in range(start + 1, len(states)) if "swapped" in [event.kind for event in states[at].events]]
    seated = max(swaps, default=start)
    events = [event for state in states[seated + 1 :] for event in state.events if event.seat == other]
    announced = {cell for event in events for cell in (event.cell, event.other_cell)}

    def scrambled(board, kept=()):
        cells = ("10" if card and at not in kept else card for at, card in enumerate(board.cells))
        return replace(board, cells=tuple(cells))

    def changed(at, state):
        boards = tuple(
            scrambled(board) if at < seated else scrambled(board, announced) if seat == other else board
            for seat, board in zip(match.game.seats, state.boards, strict=True)
        )
        return replace(state, boards=boards, events=state.events if at > start else ())

    actions = ("10@Z13",) * start + match.actions[start:]
    return replace(match, actions=actions, states=tuple(changed(*each) for each in enumerate(states)))


def check_that_the_past_changes_nothing(table, before=None):
    real, honest = table.match, on_screen(table, before)
    table.play.match = altered = with_another_past(real, table.viewer)
    assert on_screen(table, before and replace(before, actions=altered.actions[: len(before.actions)])) == honest
    table.play.match = real


def check_that_secrets_change_nothing(seed):
    rng, table = Random(seed), table_of("line", Mode="easy")
    while len(table.match.actions) < 90:
        before = Sent.of(table)
        if table.hidden or table.handing_over:
            (table.lift_cover if table.hidden else table.lower_cover)()
        else:
            table.act([rng.choice(table.match.legal_actions())])
        real = table.match
        if real.outcome:
            return
        honest = on_screen(table, before)
        table.play.match = altered = with_other_secrets(real, None if table.hidden else table.viewer)
        assert on_screen(table, replace(before, actions=altered.actions[: len(before.actions)])) == honest
        table.play.match = real
        if not table.hidden:
            check_that_the_past_changes_nothing(table, before)


@pytest.mark.parametrize("seed", range(6))
def test_the_other_hand_and_the_other_boards_hazards_never_reach_the_screen(seed):
    check_that_secrets_change_nothing(seed)


def leaking(function, leak):
    return lambda *arguments: leak(function(*arguments), *arguments)


LEAKS = {
    "move list": (Line, "seen_as", lambda _, state, action, seat: action),
    "announcements": (LinePresenter, "narrate", lambda said, self, before, action, after: [*said, action]),
    "view": (
        LinePresenter,
        "view",
        lambda view, self, history: {**view, "hands": [each.hand for each in history.state.cards]},
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_that_check_fails_when_the_masking_is_switched_off(leak, monkeypatch):
    owner, name, instead = LEAKS[leak]
    monkeypatch.setattr(owner, name, leaking(getattr(owner, name), instead))
    with pytest.raises(AssertionError):
        check_that_secrets_change_nothing(0)


@pytest.mark.parametrize("name", STORIES)
def test_a_story_and_its_replay_show_nothing_that_has_to_be_remembered(name):
    table = table_of("line", STORIES[name], Mode="easy")
    assert story(table)
    check_that_the_past_changes_nothing(table)


LONG_MEMORIES = {
    "the old board in the replay": (LinePresenter, "earliest_shown", lambda self, history: self.forgotten(history)),
    "old turns in the story": (views, "start_of_previous_turn", lambda history: 0),
    "the other board": (views, "is_open", lambda history: True),
}


@pytest.mark.parametrize("leak", LONG_MEMORIES)
def test_that_check_fails_when_the_page_remembers_for_the_player(leak, monkeypatch):
    monkeypatch.setattr(*LONG_MEMORIES[leak])
    with pytest.raises(AssertionError):
        check_that_the_past_changes_nothing(table_of("line", STORIES["swap-boards"], Mode="easy"))


# Numbers holds a 7 and a 6. The G on W12 is two turns old, and the F on W13 has just been announced.
REMEMBERED = "deal=1 deal=7 deal=6 deal=G deal=F deal=C first=numbers 1@X11 G@W12 draw deal=2 F@W13 2@X12 C@X11"


def clashes_marked(actions, **options):
    marks = snapshot(table_of("line", actions, Mode="easy", **options))["view"]["marks"]
    return {(card, cell): mark["theirs"] for card in marks for cell, mark in marks[card].items() if mark["theirs"]}


def test_a_clash_is_marked_only_with_a_piece_that_is_on_show():
    just_heard = REMEMBERED.removesuffix(" 2@X12 C@X11")
    assert clashes_marked(just_heard) == {("6", "W12"): ["W13"]}
    assert clashes_marked(REMEMBERED) == {}
    assert clashes_marked(REMEMBERED, Notepad="on") == {
        ("7", "W12"): ["W12"],
        ("7", "Y12"): ["W12"],
        ("6", "W12"): ["W13"],
        ("6", "X13"): ["W13"],
    }


def test_that_check_fails_when_the_marks_read_the_hidden_board(monkeypatch):
    honest = views.marks_of

    def peeking(state, _):
        return honest(state, {state.mode.names[cell]: card for cell, card in state.board_of("letters").pieces()})

    table = table_of("line", REMEMBERED, Mode="easy")
    check_that_the_past_changes_nothing(table)
    monkeypatch.setattr(views, "marks_of", peeking)
    with pytest.raises(AssertionError):
        check_that_the_past_changes_nothing(table)


def test_the_marks_tell_a_help_from_a_detour_and_from_a_duplicate():
    table = table_of("line", "deal=1 deal=1 deal=3 deal=G deal=F deal=C first=numbers 1@X11 G@W12", Mode="easy")
    shown = snapshot(table)
    marks = shown["view"]["marks"]
    assert {cell: mark["helps"] for cell, mark in marks["3"].items()} == {"Y11": True, "W12": False, "X12": True}
    assert marks["1"]["X12"] == {"helps": False, "own": ["X11"], "theirs": []}
    assert "The 1 would clash on Y11 and X12. The 3 would help the line on Y11 and X12." in shown["description"]
    table.act(["3@X12"])
    assert (table.handing_over, snapshot(table)["view"]["marks"]) == (True, {})


def test_only_the_announcements_since_the_previous_turn_stay_on_show():
    table = line_table(LONG)
    shown = on_screen(table)
    assert shown["news"] == ["Letters drew a card."]
    assert [move["text"] for move in shown["moves"]] == ["drew the 4", "draw"]
    sent = json.dumps(shown).replace(json.dumps(snapshot(line_table())["view"]["twins"]), "")  # The same in every game.
    for trace in ('"F"', '"G"', "F on", "F@", "card F", "board F"):
        assert trace not in sent
    with pytest.raises(Refusal, match="no longer on show"):
        display(table, shown["earliest"] - 1)


def test_a_piece_that_was_just_announced_is_on_show_and_an_older_one_is_not():
    view = snapshot(line_table("1@X11 G@W12 2@X12 F@W13"))["view"]
    assert (view["heard"], view["far"]["board"], view["far"]["hand"]) == ({"W13": "F"}, None, ["?"])


def test_a_lost_turn_does_not_cost_a_player_the_announcements():
    table = line_table(f"{LONG} 3@Y12 flip=lose-turn draw deal=A skip C@X11")
    assert snapshot(table)["news"] == [
        "Letters played C on X11.",
        "Lose a Turn! Numbers flipped it on Y12, and misses a turn.",
        "Letters drew a card.",
        "Numbers missed a turn.",
    ]


def test_after_swap_boards_the_old_board_cannot_be_stepped_back_to():
    table = line_table(f"{LONG} 3@Y12 flip=swap-boards draw deal=A")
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
    table.lower_cover()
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
    exported = exports.export(table, None)
    assert "deal=1 deal=2 deal=3 deal=? deal=? deal=?" in exported["text"]
    assert "only what Numbers may know" in exported["notes"][0]
    assert "deal=G" not in exports.export(table, 8)["text"]
    table.lower_cover()
    assert "deal=1" not in exports.export(table, None)["text"]
    table.lift_cover()
    table.resign()
    assert ("?" in exports.export(table, None)["text"], exports.export(table, None)["notes"]) == (False, [])
