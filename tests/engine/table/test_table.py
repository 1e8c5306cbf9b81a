from contextlib import suppress
from random import Random

import pytest

from breakroom import Outcome
from breakroom.bots.player import finish
from breakroom.bridge import advice
from breakroom.bridge.tables import keep_open
from breakroom.core.errors import Refusal, Stale
from breakroom.core.seating import Seating
from breakroom.formats import saves
from breakroom.games import GAMES
from breakroom.games.line.modes import HAZARDS
from breakroom.table import starts
from breakroom.table.snapshot import Sent, snapshot
from breakroom.table.table import Table
from breakroom.table.update import update
from tests.engine.table.tables import line_table, start, table_of

EVEN = "prisoner=c prisoner=b"


class TestUndo:
    def test_two_people_take_back_one_turn_at_a_time(self):
        table = table_of("breakthru", "first=gold e8-e9 g8-g9 d10-d9")
        for left in (3, 1, 0):
            table.undo()
            assert len(table.match.actions) == left
        with pytest.raises(Refusal, match="nothing to undo"):
            table.undo()

    def test_against_the_computer_its_reply_goes_too(self):
        table = table_of("breakout", f"{EVEN} L1 R1 L2 R2", opponent="computer")
        table.undo()
        assert table.match.actions[2:] == ("L1", "R1")

    def test_the_computers_opening_can_be_undone_and_it_is_then_to_move_again(self):
        table = table_of("breakout", "L3", opponent="computer", own="blue", Variant="easy")
        table.undo()
        assert (table.match.actions, table.awaits_computer) == ((), True)

    def test_a_resignation_goes_before_any_move(self):
        table = table_of("breakout", f"{EVEN} L1")
        table.resign()
        assert table.match.outcome == Outcome("red", "resignation")
        table.undo()
        assert (table.match.outcome, len(table.match.actions)) == (None, 3)

    def test_a_plain_card_can_be_taken_back_until_the_opponent_looks(self):
        table = line_table()
        table.act(["1@X11"])
        table.undo()
        assert (len(table.match.actions), table.actor) == (7, "numbers")
        table.act(["1@X11"])
        table.lower_cover()
        table.lift_cover()
        with pytest.raises(Refusal, match="opponent has shown"):
            table.undo()

    @pytest.mark.parametrize(
        ("before", "action", "reason"),
        [
            ("1@X11 G@W12", "draw", "draw cannot be taken back"),
            ("1@W12 C@X11", "3@X12", "clash cannot be taken back"),
        ],
    )
    def test_nothing_that_showed_something_can_be_taken_back(self, before, action, reason):
        table = line_table(before)
        table.act([action])
        played = table.match
        with pytest.raises(Refusal, match=reason):
            table.undo()
        assert table.match == played

    @pytest.mark.parametrize("hazard", HAZARDS)
    def test_no_hazard_can_be_taken_back(self, hazard):
        table = line_table(f"1@X11 G@W12 2@X12 F@W13 draw deal=4 draw deal=A 3@X13 flip={hazard}")
        played = table.match
        with pytest.raises(Refusal, match="hazard cannot be taken back"):
            table.undo()
        assert table.match == played

    def test_a_revealed_game_stays_ended(self):
        table = line_table()
        table.resign()
        with pytest.raises(Refusal, match="revealed"):
            table.undo()

    def test_one_ship_of_a_set_up_can_be_lifted_but_not_the_other_sides(self):
        table = table_of("breakthru", "@d4 @e4 @f4", Setup="free")
        table.retract("@e4")
        assert table.match.actions == ("@d4", "@f4")
        table.act(table.buttons()[0].actions)
        assert table.match.to_act == "silver"
        with pytest.raises(Refusal, match="no longer"):
            table.retract("@d4")


class TestTimer:
    def test_it_subtracts_timestamps_and_never_runs_backwards(self):
        table = line_table(Timer="on", now=5000)
        for now, left in ((95_000, 510_000), (1000, 510_000), (2000, 509_000)):
            table.play.pass_time(now)
            assert table.play.clock.left(None) == left

    def test_both_lose_once_when_it_runs_out(self):
        table = line_table(Timer="on")
        table.play.pass_time(700_000)
        ended = table.position
        table.play.pass_time(800_000)
        assert (table.match.outcome, table.position) == (Outcome(None, "time"), ended)
        assert table.recorded().tags["Elapsed"] == "600000"

    def test_pause_stops_it_and_covers_the_board(self):
        table = line_table(Timer="on")
        table.play.pass_time(1000)
        table.pause()
        table.play.pass_time(900_000)
        assert (snapshot(table)["cover"]["title"], snapshot(table)["legal"]) == ("Paused", [])
        table.lift_cover()
        table.play.pass_time(901_000)
        assert (table.play.clock.elapsed, table.actor) == (2000, "numbers")

    def test_it_stands_still_while_the_game_is_closed(self):
        table = line_table(Timer="on")
        saved = {**update(table)["save"][0], "elapsed": 90_000}
        reopened = starts.local_table(*saves.read_entry(saved), covered=True)
        for now in (10**9, 2 * 10**9):
            reopened.play.pass_time(now)
        assert (reopened.play.clock.left(None), reopened.hidden) == (510_000, True)

    def test_the_time_before_the_page_first_reads_it_is_not_counted(self):
        table = start("line", opponent="computer", level=1, options={"Timer": "on"})
        for now in (50_000, 51_000):
            table.play.pass_time(now)
        assert table.play.clock.elapsed == 1000

    def test_a_pause_does_not_say_that_the_computer_is_thinking(self):
        table = line_table("1@X11", opponent="computer", Timer="on")
        table.pause()
        assert (snapshot(table)["status"]["headline"], table.awaits_computer) == ("Paused", False)


@pytest.mark.parametrize("deed", [Table.undo, Table.resign, Table.hint, lambda table: table.retract("1@X11")])
def test_nothing_acts_through_the_cover(deed):
    table = line_table()
    table.act(["1@X11"])
    table.lower_cover()
    covered = table.match
    with pytest.raises(Refusal, match="Lift the cover"):
        deed(table)
    assert table.match == covered
    assert not any(snapshot(table)["can"][ability] for ability in ("undo", "resign", "hint"))


def test_whoever_still_holds_the_device_is_the_one_who_resigns():
    table = line_table()
    table.act(["1@X11"])
    table.resign()
    assert table.match.outcome == Outcome("letters", "resignation")


def test_taking_a_snapshot_changes_nothing():
    table = table_of("breakout", EVEN)
    before = Sent.of(table)
    table.act(["L1"])
    assert snapshot(table, before) == snapshot(table, before)
    assert len(snapshot(table, before)["frames"]) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_new_moves_of_each_snapshot_add_up_to_the_whole_list(game):
    rng, table = Random(1), table_of(game, **({"Notepad": "on"} if game == "line" else {}))
    moves, steady_steps = snapshot(table)["moves"], 0
    for _ in range(60):
        before, listed = Sent.of(table), len(moves)
        with suppress(Refusal):
            if table.hidden or table.handing_over:
                (table.lift_cover if table.hidden else table.lower_cover)()
            elif table.match.outcome or rng.random() < 0.2:
                table.undo()
            else:
                table.act([rng.choice(table.match.legal_actions())])
        shown = snapshot(table, before)
        moves = [move for move in moves if move["end"] <= shown["movesFrom"]] + shown["moves"]
        assert moves == snapshot(table)["moves"]
        if before.secrecy == Sent.of(table).secrecy:  # Each player's list of a game with secrets is their own.
            assert len(shown["moves"]) <= max(len(moves) - listed, 0) + 1
            steady_steps += len(moves) > 4
    assert steady_steps >= 10


def test_a_request_for_an_earlier_position_is_stale_even_if_the_count_is_the_same():
    table = table_of("breakout", f"{EVEN} L1")
    asked_at = table.position
    table.undo()
    table.act(["L2"])
    with pytest.raises(Stale):
        table.check_position(asked_at)


def test_chance_steps_lone_choices_and_lost_turns_play_themselves():
    table = line_table("1@X11 G@W12 2@X12 F@W13 3@Y12 flip=swap-h")
    assert table.match.actions[-1] == "swap=X12"
    table = line_table("1@X11 G@W12 2@X12 F@W13 3@Y12 flip=lose-turn")
    table.act(["draw"])
    assert (table.match.actions[-1], table.actor) == ("skip", "letters")


def test_a_person_cannot_play_for_the_computer_except_by_the_even_start():
    table = table_of("breakout", opponent="computer")
    with pytest.raises(Refusal, match="one action"):
        table.act(["prisoner=a", "prisoner=b"])
    table.act(EVEN.split())
    table.act(["L1"])
    with pytest.raises(Refusal, match="not your turn"):
        table.act(["L1"])
    table.act_for_computer(finish(table.computer_turn())["actions"])
    assert table.actor == "red"
    assert table_of("breakout", opponent="remote").buttons() == []


def test_the_next_level_keeps_the_side_the_name_and_the_options():
    table = start("breakthru", options={"Setup": "block"}, opponent="computer", level=2, own="silver", names=["Ann"])
    tags = starts.at_level(table, 3).match.tags
    assert [tags[tag] for tag in ("Setup", "Computer", "Silver")] == ["block", "gold 3", "Ann"]
    with pytest.raises(Refusal, match="not a game against the computer"):
        starts.at_level(start("breakthru"), 3)


@pytest.mark.parametrize(
    ("table", "captions"),
    [
        (table_of("breakout", f"{EVEN} L1"), ["column c", "column b", "L1"]),
        (table_of("breakthru", "@d4 @d5", Setup="free"), ["2 ships placed"]),
        (table_of("breakthru", "first=silver d10-d9 e10-e9"), ["Silver starts", "d10-d9 e10-e9"]),
        (
            line_table("1@X11 G@W12 2@X12 F@X12 3@Y12 flip=lose-turn draw deal=A skip", Notepad="on"),
            [
                "deal and toss",
                "1 on X11",
                "G on W12",
                "2 on X12",
                "F on X12",
                "3 on Y12 · Lose a Turn",
                "drew the A",
                "lost turn",
            ],
        ),
    ],
)
def test_the_move_list_is_in_a_players_words(table, captions):
    assert [move["text"] for move in snapshot(table)["moves"]] == captions


def test_earlier_turns_are_called_hidden_only_once_there_are_some():
    assert not snapshot(line_table("1@X11 G@W12"))["forgotten"]
    assert snapshot(line_table("1@X11 G@W12 2@X12 F@X12"))["forgotten"]


def test_a_rematch_swaps_the_sides_and_keeps_the_options():
    table = start("breakthru", options={"Setup": "block"}, opponent="computer", level=2, names=["Ann"])
    again = starts.rematch(table)
    assert again.seating.sitters == {"gold": "computer", "silver": "person"}
    assert [again.match.tags[tag] for tag in ("Setup", "Computer", "Silver")] == ["block", "gold 2", "Ann"]
    assert again.match.tags["Id"] != table.match.tags["Id"]


def test_notepad_starts_on_against_the_computer_only():
    assert start("line").match.tags["Notepad"] == "off"
    assert start("line", opponent="computer", level=1).match.tags["Notepad"] == "on"
    assert start("line", opponent="computer", level=1, options={"Notepad": "off"}).match.tags["Notepad"] == "off"


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"opponent": "computer", "level": 9}, "0 to 5"),
        ({"own": "red"}, "numbers and letters"),
        ({"names": ["x" * 41]}, "40 characters"),
        ({"opponent": "remote"}, "a person or the computer"),
    ],
)
def test_a_game_that_cannot_start_says_why(choices, cause):
    with pytest.raises(ValueError, match=cause):
        start("line", **choices)


def test_playing_on_seats_the_person_where_they_choose_in_a_new_game():
    table = table_of("breakout", f"{EVEN} L1 R1 L2", Red="Ann")
    branch = starts.play_on(table, 3, "blue", 3)
    assert (branch.match.actions[-1], branch.actor, branch.seating.level) == ("L1", "blue", 3)
    assert len(table.match.actions) == 5
    assert starts.play_on(table, 3, "red", 5).seating == Seating({"red": "person", "blue": "computer"}, 5)
    with pytest.raises(Refusal, match="Finish the game first"):
        starts.play_on(line_table(), 7, "numbers", 3)


def test_hints_are_legal_and_only_against_the_computer():
    table = table_of("breakout", f"{EVEN} L5 R5 L4 R4 L4 R3 L3 R2 L2 R1 L2 L1 L1 L5", opponent="computer")
    hint = finish(table.hint())
    assert hint["actions"][0] in table.match.legal_actions()
    assert hint["reason"].endswith(".")
    with pytest.raises(Refusal, match="against the computer"):
        finish(table_of("breakout").hint())


def test_a_move_that_is_being_typed_is_warned_of_however_it_is_written():
    table = table_of("line", "deal=1 deal=1 deal=3 deal=G deal=F deal=C first=numbers 1@X11 C@W12", Mode="easy")
    name = keep_open(table)["table"]
    said = [advice.caution(name, table.position, typed) for typed in ("1@X12", " 1@x12 ", "1@", "3@X12")]
    assert said == ["1 on X12 clashes with your own 1 on X11."] * 2 + [None] * 2
