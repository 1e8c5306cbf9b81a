"""Danger on the board, and the offer of a takeback."""

from random import Random

import pytest

from breakroom.bots.player import finish
from breakroom.bridge import play
from breakroom.core.presenter import History
from breakroom.core.seating import Seating
from breakroom.games import parts_of
from breakroom.table.snapshot import snapshot
from breakroom.table.starts import local_table
from tests.engine.games.breakthru.positions import match_at
from tests.engine.games.line.computer_support import games
from tests.engine.games.test_level_0 import positions, winners
from tests.engine.support import played

BLUE_THREATENS = "...../....B/...BR/....B/R...B red"
LETTERS_THREATENS = (
    "deal=1 deal=2 deal=7 deal=G deal=F deal=C first=letters G@W12 2@X11 F@W13 draw deal=5 C@X13 flip=reshuffle "
    "5@Y11 draw deal=A deal=B deal=D draw deal=4 D@Y13"
)


def against(match, own=None, level=0, opponent="computer"):
    seating = Seating.against(match.game, own or match.to_act, opponent, level)
    table = local_table(match.with_tags(Id="test"), seating)
    table.wants_danger = True
    return table


def wall(position=BLUE_THREATENS, **tags):
    return played("breakout", "", Variant="easy", Position=position, **tags)


def offer_after(table, actions, *, wanted=True):
    for action in actions.split():
        table.act([action])
    return finish(table.computer_turn(wants_takebacks=wanted)).get("offer")


def dangers_of(match, seat=None):
    return parts_of(match.game).presenter.dangers(History(match.states, match.actions, seat))


def test_break_outs_marks_are_the_pushes_that_end_the_game():
    kinds = set()
    for match in positions("breakout", 25):
        found, results = dangers_of(match), winners(match)
        own = [each for each in found if each["kind"] == "gift" or each["seat"] == match.to_act]
        assert {each["cells"][0]: each["seat"] for each in own} == {push: won for push, won in results.items() if won}
        kinds |= {each["kind"] for each in found}
    assert kinds == {"rope", "gift"}


def test_breakthrus_marks_are_the_movers_captures_and_escapes():
    kinds = set()
    for match in positions("breakthru", 4, Setup="even"):
        if match.state.slid is not None:
            continue
        own = [each for each in dangers_of(match) if each["seat"] == match.to_act]
        lanes = {f"{each['cells'][0]}-{each['cells'][-1]}" for each in own if each["kind"] == "lane"}
        takes = {f"{by}x{each['cells'][0]}" for each in own if each["kind"] != "lane" for by in each["cells"][1:]}
        assert takes == {action for action in match.legal_actions() if "x" in action}
        assert lanes == {action for action, won in winners(match).items() if won and "-" in action}
        kinds |= {each["kind"] for each in own}
    assert {"lane", "ship"} <= kinds


def test_a_line_is_marked_only_on_a_board_that_is_on_show():
    shown, hidden = (played("line", LETTERS_THREATENS, Mode="easy", Notepad=on) for on in ("on", "off"))
    assert [(each["seat"], each["cells"]) for each in dangers_of(shown, "numbers")] == [("letters", ["Z13", "Y14"])]
    assert dangers_of(hidden, "numbers") == []
    assert dangers_of(hidden, "letters") == dangers_of(shown, "numbers")


def test_a_line_is_marked_exactly_when_it_is_one_piece_short():
    for match in games()[:6]:
        for count in Random(0).sample(range(len(match.actions)), 15):
            earlier = match.rewound(count)
            short = [seat for seat in match.game.seats if earlier.state.board_of(seat).distance() == 1]
            assert [each["seat"] for each in dangers_of(earlier)] == short


@pytest.mark.parametrize(
    ("opponent", "level", "is_guided"),
    [("computer", 0, True), ("computer", 1, True), ("computer", 2, False), ("person", 0, False), ("remote", 0, False)],
)
def test_danger_is_shown_against_the_gentle_levels_alone(opponent, level, is_guided):
    table = against(wall(), level=level, opponent=opponent)
    assert bool(snapshot(table)["dangers"]) == is_guided


def test_the_screen_is_redrawn_when_the_guide_changes_what_it_shows():
    quiet, tense = (
        play.keep_open(against(wall(each)))["table"] for each in ("...../...../...../...../..... red", BLUE_THREATENS)
    )
    assert play.show_danger(quiet, wanted=False)["snapshot"] is None
    assert play.show_danger(tense, wanted=False)["snapshot"]["dangers"] == []
    assert "from the right would win for Blue" in play.show_danger(tense, wanted=True)["snapshot"]["dangers"][0]["text"]
    for table in (quiet, tense):
        play.close(table)


def test_a_push_that_finishes_the_other_rope_is_warned_of_first():
    match = next(
        each for each in positions("breakout", 25) if each.game.opponent(each.to_act) in winners(each).values()
    )
    table = against(match)
    assert set(snapshot(table)["cautions"]) == {
        push for push, won in winners(match).items() if won not in (None, match.to_act)
    }
    table.wants_danger = False
    assert snapshot(table)["cautions"] == {}


@pytest.mark.parametrize(
    ("match", "slip", "defence"),
    [
        (wall(), "L4", "R3"),
        (match_at("silver", "f6", "", "f10 f2 b6 j9 a1"), "a1-a2 j9-j10", "a1-a2 j9-j6"),
        (match_at("gold", "f6", "d4 h4", "f10 f2 b6 j6 g7"), "d4-d3 h4-h3", "f6xg7"),
        (played("line", LETTERS_THREATENS, Mode="easy", Notepad="on"), "1@X12", "7@W12"),
    ],
)
def test_a_takeback_is_offered_after_a_turn_that_loses_at_once(match, slip, defence):
    table = against(match)
    assert offer_after(table, slip)
    table.undo()
    assert table.match.actions == match.actions
    assert offer_after(table, defence) is None
    assert offer_after(against(match), slip, wanted=False) is None
    assert offer_after(against(match, level=2), slip) is None


def test_no_takeback_is_offered_when_nothing_would_help_or_a_clock_runs():
    assert offer_after(against(match_at("silver", "f6", "", "a1 b2")), "a1-a2 b2-b3") is None
    assert offer_after(against(wall(TimeControl="300+0")), "L4") is None


def test_a_lone_players_turn_is_told_to_them_in_order():
    fleet, rope = against(played("breakthru", "first=gold")), against(wall())
    for table, actions in ((fleet, "e8-e9 g8-g9"), (rope, "L4")):
        for action in actions.split():
            table.act([action])
    assert snapshot(fleet)["news"] == ["You slid e8 to e9.", "You slid g8 to g9."]
    assert snapshot(rope)["news"] == ["You pushed row 4 from the left."]
