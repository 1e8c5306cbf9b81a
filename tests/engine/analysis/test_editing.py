"""Positions that are set up by hand, and a player's own fleets."""

from random import Random

import pytest

import breakroom
from breakroom.analysis.editing import edit, tags_of
from breakroom.core.errors import Refusal
from breakroom.games import advice, game_named
from breakroom.peer.terms import Terms
from breakroom.table import fleets
from tests.engine.peer.twins import Pair
from tests.engine.table.tables import table_of
from tests.shipped.long_games import long_game

WALL = "...../..R../..R../B.R.B/B.R.."
GOLD_FLEET = "@d4 @e4 @f4 @g4 @h4 @d8 @e8 @f8 @g8 @h8 @d6 @h6"


def edited(game, *changes, **tags):
    draft = edit(game_named(game), tags, {})
    for change in changes:
        draft = edit(game_named(game), draft["tags"], change)
    return draft


class TestBreakOutPosition:
    def test_it_replaces_the_placing_and_who_starts(self):
        match = breakroom.new("breakout", Position=f"{WALL.lower()}  Blue CB")
        assert (match.to_act, match.tags["Position"], "First" in match.tags) == ("blue", f"{WALL} blue cb", False)
        assert len(match.legal_actions()) == 10
        assert breakroom.load(match.play("L1").text()) == match.play("L1")

    @pytest.mark.parametrize(
        ("position", "cause"),
        [
            (f"{WALL} cb", "seat to push"),
            (f"{WALL}. red cb", "5 rows"),
            (f"{WALL} red", "both prisoners"),
            (f"{WALL} red cc", "different columns"),
            ("..R../..R../..R../..R../..R.. blue cb", "finished rope for Red"),
            ("BBBBB/BBBBB/BBBB./...../..... red cb", "Blue more than 13"),
        ],
    )
    def test_a_bad_one_says_what_is_wrong(self, position, cause):
        with pytest.raises(ValueError, match=cause):
            breakroom.new("breakout", Position=position)
        with pytest.raises(breakroom.RecordError, match=f"Line 2: .*{cause}"):
            breakroom.load(f'[Game "breakout"]\n[Position "{position}"]')

    def test_the_easier_game_has_no_columns(self):
        with pytest.raises(ValueError, match="easier game has no prisoners"):
            breakroom.new("breakout", Variant="easy", Position=f"{WALL} red cb")

    def test_the_computer_does_not_boast_of_a_start_that_was_never_played(self):
        assert advice.boast(breakroom.new("breakout").play_all(["prisoner=a", "prisoner=c"]), "red")
        assert not advice.boast(breakroom.new("breakout", Position=f"{WALL} red ac"), "red")

    def test_the_computer_finds_a_win_in_one_on_walls_that_no_game_could_reach(self):
        rng, found = Random(0), 0
        while found < 20:
            wall = "/".join("".join(rng.choices(".RB", k=5)) for _ in range(5))
            if edited("breakout", Position=f"{wall} red cb")["problem"]:
                continue
            match = breakroom.new("breakout", Position=f"{wall} red cb")
            wins = {push for push in match.legal_actions() if (end := match.play(push).outcome) and end.winner == "red"}
            if wins:
                found += 1
                assert breakroom.choose(match, level=5, nodes=2000)[0] in wins


class TestEditor:
    def test_pieces_are_put_moved_and_taken(self):
        changes = [{"piece": "red", "put": "a1"}, {"piece": "blue", "put": "b1"}, {"take": "a1", "put": "e5"}]
        draft = edited("breakout", *changes, {"take": "b1"}, {"mover": "blue"})
        assert (draft["position"], draft["problem"]) == ("...../...../...../...../....R blue cb", None)

    def test_putting_the_same_piece_again_takes_it_off(self):
        assert "e8" not in edited("breakthru", {"piece": "escort", "put": "e8"})["pieces"]

    def test_there_is_only_ever_one_flagship(self):
        pieces = edited("breakthru", {"piece": "flagship", "put": "c3"})["pieces"]
        assert [cell for cell, piece in pieces.items() if piece == "flagship"] == ["c3"]

    def test_a_knot_cannot_stand_on_the_battlement(self):
        with pytest.raises(Refusal, match="cannot stand there"):
            edited("breakout", {"piece": "red", "put": "top-a"})

    def test_a_wall_with_no_prisoners_is_the_easier_game_and_one_with_one_is_unfinished(self):
        assert "both prisoners" in edited("breakout", {"take": "top-c"})["problem"]
        draft = edited("breakout", {"clear": True}, Joins="straight")
        assert (draft["problem"], draft["tags"]["Variant"], draft["tags"]["Joins"]) == (None, "easy", "straight")

    def test_a_position_that_cannot_be_played_can_still_be_edited(self):
        assert "one flagship" in edited("breakthru", {"clear": True})["problem"]
        assert edited("breakthru", {"clear": True}, {"reset": True}) == edited("breakthru")

    @pytest.mark.parametrize("game", ["breakout", "breakthru"])
    def test_two_devices_can_play_from_it(self, game):
        tags = edited(game, {"mover": game_named(game).seats[1]})["tags"]
        pair = Pair(game, **tags)
        assert Terms.read(pair.host.side.notes.terms.code()) == pair.host.side.notes.terms
        assert (pair.mover, pair.guest.match.tags["Position"]) == (pair.guest, tags["Position"])

    def test_only_a_fleet_that_could_be_placed_is_offered_for_saving(self):
        assert len(edited("breakthru")["fleets"]) == 2
        strayed = edited("breakthru", {"take": "e8", "put": "a1"})
        assert [fleet["label"] for fleet in strayed["fleets"]] == ["Save the Silver fleet"]


class TestFleets:
    def test_a_placed_fleet_can_be_saved_and_is_placed_again_in_one_go(self):
        (fleet,) = fleets.choices(table_of("breakthru", GOLD_FLEET, Setup="free"), {})["savable"]
        table = table_of("breakthru", Setup="free", opponent="computer")
        table.act(fleets.choices(table, {"Box": fleet["actions"]})["placeable"]["Box"])
        assert " ".join(table.match.actions) == GOLD_FLEET

    def test_it_makes_up_the_number_and_never_places_for_the_other_side(self):
        table = table_of("breakthru", "@e5 @d4", Setup="free")
        assert len(fleets.choices(table, {"Box": f"{GOLD_FLEET} @a1"})["placeable"]["Box"]) == 10
        with pytest.raises(Refusal, match="one action"):
            table_of("breakthru", Setup="free").act([*GOLD_FLEET.split(), "@a1"])

    def test_a_fleet_of_the_other_side_or_a_damaged_one_is_not_offered(self):
        table = table_of("breakthru", GOLD_FLEET, Setup="free")
        assert fleets.choices(table, {"Box": GOLD_FLEET, "Junk": "first=gold ?"})["placeable"] == {}


class TestNothingIsLost:
    @pytest.mark.parametrize("game", ["breakout", "breakthru"])
    def test_a_games_position_allows_the_same_actions_after_the_editor(self, game):
        match, restricted = long_game(game, 80), 0
        for count in range(2, 81):
            shown = match.rewound(count)
            draft = edited(game, {}, **tags_of(shown))
            again = breakroom.load(breakroom.new(game, **draft["tags"]).text())
            assert (again.position(), again.legal_actions()) == (shown.position(), shown.legal_actions())
            restricted += bool(draft["restriction"])
        assert restricted

    def test_a_closed_end_stays_until_its_row_has_a_gap(self):
        position = "...../...../RBRBR/...../..... blue cb R3"
        assert edited("breakout", {"piece": "red", "put": "a1"}, Position=position)["position"].endswith("cb R3")
        assert edited("breakout", {"restriction": ""}, Position=position)["position"].endswith("cb")
        opened = edited("breakout", {"take": "c3"}, Position=position)
        assert (opened["restriction"], opened["problem"]) == ("", None)
        assert "full" in edited("breakout", {"text": position.replace("R3", "L1")})["problem"]

    def test_two_devices_can_play_from_half_a_turn(self):
        tags = tags_of(breakroom.new("breakthru").play_all(["first=gold", "e8-e9"]))
        assert tags["Position"].endswith(" gold e9")
        assert Pair("breakthru", **tags).guest.match.state.slid is not None
        assert "slid" in edited("breakthru", {"text": tags["Position"].replace("e9", "f6")})["problem"]

    def test_the_computer_finishes_half_a_turn_and_reviews_it(self):
        match = breakroom.new("breakthru", **tags_of(breakroom.new("breakthru").play_all(["first=gold", "e8-e9"])))
        for level in (1, 5):
            after = match.play_all(breakroom.choose(match, level, nodes=200))
            assert (len(after.actions), after.to_act) == (1, "silver")
        assert [len(turn.best) for turn in breakroom.review(after, 100)] == [1]

    def test_moving_a_piece_onto_another_swaps_them(self):
        pieces = edited("breakthru", {"take": "f6", "put": "f10"})["pieces"]
        assert (pieces["f10"], pieces["f6"]) == ("flagship", "destroyer")
        assert edited("breakout", {"take": "top-c", "put": "top-b"})["position"].endswith("red bc")
        assert edited("breakthru", {"take": "e8", "put": "e8"}) == edited("breakthru")

    def test_text_that_is_no_position_is_a_problem_and_leaves_the_board_alone(self):
        draft = edited("breakout", {"piece": "red", "put": "a1"}, {"text": "R../ red"})
        assert ("5 rows" in draft["problem"], draft["pieces"]["a1"]) == (True, "red")
