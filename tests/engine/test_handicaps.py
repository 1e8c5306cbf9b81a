"""The option `Handicap` in the rules, in records, for the computer and on two devices."""

from itertools import product
from random import Random

import pytest

import breakroom
from breakroom.bridge.study import as_study
from breakroom.cli.contest import Contest
from breakroom.cli.players import Player
from breakroom.core.handicap import STEPS, Handicap
from breakroom.core.seating import Seating
from breakroom.games import GAMES
from breakroom.games.breakthru import sea
from breakroom.games.breakthru.handicaps import SHIPS_FEWER
from breakroom.peer import intents
from breakroom.peer.audit import audit
from breakroom.peer.terms import Terms
from breakroom.table import fleets, starts
from tests.engine.peer.twins import Pair, PairByLink

STARTS = [
    *(("breakout", {"Variant": variant}) for variant in ("prisoners", "easy")),
    *(("breakthru", {"Setup": setup}) for setup in GAMES["breakthru"].game.options["Setup"]),
    *(("line", {"Mode": mode}) for mode in ("easy", "normal", "hard")),
]
ID = "0123456789ab"


def handicaps_of(game):
    return [Handicap(seat, step) for seat, step in product(GAMES[game].game.seats, STEPS)]


def played(match, level=1, turns=400):
    rng = Random(0)
    while not match.outcome and match.state.turn <= turns:
        is_luck = match.to_act == "chance"
        match = match.play_all([match.roll(rng)] if is_luck else breakroom.choose(match, level, nodes=200))
    return match


def table_for(game, handicap, opponent="person", **options):
    own, level = GAMES[game].game.seats[1], 2 if opponent == "computer" else None
    options["Handicap"] = handicap
    return starts.new_table(game, options=options, opponent=opponent, level=level, own=own, names=("Mia", "Dad"))


class TestRecords:
    @pytest.mark.parametrize(("game", "options"), STARTS)
    def test_every_step_is_played_by_the_computer_and_read_back(self, game, options):
        for handicap in handicaps_of(game):
            match = played(breakroom.new(game, **options, Handicap=str(handicap)), turns=6)
            again = breakroom.load(match.text())
            assert (again.text(), again.states, again.handicap) == (match.text(), match.states, handicap)
            assert match.tags["Format"] == "2"

    @pytest.mark.parametrize("game", GAMES)
    def test_a_shared_game_is_reviewed_and_studied_with_its_handicap(self, game):
        match = played(breakroom.new(game, Handicap=str(handicaps_of(game)[-1])), turns=3).end("agreement")
        shared = breakroom.load_link(breakroom.link(match))
        assert shared.states == match.states
        assert len(breakroom.review(shared, nodes=50)) >= 3
        if game != "line":
            assert breakroom.load(as_study(shared)["record"]).states == match.states

    def test_no_handicap_leaves_no_trace(self):
        text = '[Game "breakthru"]\n[Format "1"]\n[Setup "standard"]\n\n'
        assert breakroom.new("breakthru").text() == breakroom.new("breakthru", Handicap="none").text() == text

    @pytest.mark.parametrize("typed", ["Blue 2", " blue  2 ", "blue+2", "blue-2", "blue2"])
    @pytest.mark.parametrize("version", ["", '[Format "1"]', '[Format "2"]'])
    def test_a_typed_handicap_is_the_same_game(self, typed, version):
        match = breakroom.load(f'[Game "breakout"] {version} [handicap "{typed}"]')
        assert match.text() == breakroom.new("breakout", Handicap="blue 2").text()

    @pytest.mark.parametrize("value", ["", "red", "2", "red 0", "red 4", "red 11", "gold 1", "own 1", "red 1 blue 1"])
    def test_a_bad_value_is_refused_with_an_example(self, value):
        with pytest.raises(ValueError, match='"red 1"'):
            breakroom.new("breakout", Handicap=value)
        with pytest.raises(breakroom.RecordError, match=r'Line 3: .*"red 1"'):
            breakroom.load(f'[Game "breakout"]\n[Format "2"]\n[Handicap "{value}"]')

    def test_a_record_that_has_lost_its_handicap_is_refused(self):
        with pytest.raises(breakroom.RecordError, match="Handicap tag"):
            breakroom.load('[Game "breakout"] [Format "2"]')

    def test_a_remark_under_that_name_in_format_1_is_still_only_a_remark(self):
        match = breakroom.load('[Game "breakout"] [Format "1"] [Id "a"] [Handicap "Dad is blindfolded"]')
        assert (match.handicap, breakroom.load(match.text()).tags["Handicap"]) == (None, "Dad is blindfolded")
        ended = starts.local_table(match.end("agreement"), Seating.against(match.game, "red", "person"))
        assert "Handicap" not in starts.rematch(ended).match.tags

    def test_a_set_position_takes_no_handicap(self):
        with pytest.raises(ValueError, match="set position"):
            breakroom.new("breakout", Position="...../...../...../...../..... red cb", Handicap="red 1")


class TestBreakOut:
    def test_each_step_puts_more_of_the_helped_knots_on_the_wall(self):
        walls = [breakroom.new("breakout", Handicap=f"blue {step}").state.wall for step in STEPS]
        assert [(wall.count("b"), wall.count("r")) for wall in walls] == [(2, 0), (3, 0), (4, 0)]

    def test_what_the_book_proves_of_the_usual_start_is_not_claimed(self):
        proven_win = GAMES["breakout"].computer().proven_win
        assert proven_win(breakroom.new("breakout", Variant="easy").state, "red")
        assert not proven_win(breakroom.new("breakout", Variant="easy", Handicap="blue 1").state, "red")

    @pytest.mark.parametrize("step", STEPS)
    def test_no_head_start_wins_with_one_push(self, step):
        match = breakroom.new("breakout", Variant="easy", Handicap=f"red {step}")
        assert not any(match.play(push).outcome for push in match.legal_actions())


class TestBreakthru:
    @staticmethod
    def assert_is_thinned(match, handicap, usual):
        ships = match.state.sea
        for seat in sea.SEATS:
            fewer = 0 if seat == handicap.seat else SHIPS_FEWER[handicap.step]
            assert ships.count(sea.SMALL_SHIP[seat]) == usual.count(sea.SMALL_SHIP[seat]) - fewer
        for lane in sea.RAYS[sea.HOME]:
            assert any(ships[square] != sea.WATER for square in lane)
            assert any(ships[at] == sea.DESTROYER for at in lane) == any(usual[at] == sea.DESTROYER for at in lane)

    @pytest.mark.parametrize("handicap", handicaps_of("breakthru"), ids=str)
    def test_however_the_fleets_are_placed_the_other_side_is_short_and_no_lane_is_opened(self, handicap):
        for setup in (*sea.SETUPS, sea.EVEN):
            self.assert_is_thinned(
                breakroom.new("breakthru", Setup=setup, Handicap=str(handicap)), handicap, sea.suggested_sea(setup)
            )
        by_computer = breakroom.new("breakthru", Setup="free", Handicap=str(handicap))
        while by_computer.state.to_place:
            by_computer = by_computer.play_all(breakroom.choose(by_computer, 3, nodes=100))
        self.assert_is_thinned(by_computer, handicap, sea.suggested_sea("standard"))

    @pytest.mark.parametrize("handicap", handicaps_of("breakthru"), ids=str)
    def test_a_saved_fleet_is_thinned_as_the_ready_made_one_is(self, handicap):
        table = table_for("breakthru", str(handicap), Setup="free")
        saved = {seat: " ".join(f"@{sea.NAMES[at]}" for at in sea.fleet("block", seat)) for seat in sea.SEATS}
        for seat in sea.SEATS:
            table.act(fleets.choices(table, saved)["placeable"][seat])
        assert table.match.state.sea == breakroom.new("breakthru", Setup="block", Handicap=str(handicap)).state.sea
        assert table.match.legal_actions() == ["first=gold", "first=silver"]


class TestLine:
    @pytest.mark.parametrize(("mode", "step"), list(product(("easy", "normal", "hard"), STEPS)))
    def test_the_cards_come_from_the_deck_shorten_the_way_and_are_announced(self, mode, step):
        plain, match = (breakroom.new("line", Mode=mode, Handicap=each) for each in ("none", f"letters {step}"))
        board, usual = match.state.board_of("letters"), plain.state.board_of("letters")
        assert (board.distance(), match.state.board_of("numbers")) == (usual.distance() - step, usual)
        assert match.state.cards_of("letters").deck_size == plain.state.cards_of("letters").deck_size - step
        assert not board.face_down & dict(board.pieces()).keys()
        heard = played(match, turns=0).seen_by("numbers").state.events
        assert [(event.cell, event.card) for event in heard if event.kind == "placed"] == board.pieces()


class TestOnePersonKeepsTheHelp:
    @pytest.mark.parametrize(("opponent", "person"), list(product(("person", "computer"), ("own", "other"))))
    def test_through_rematches_on_one_device(self, opponent, person):
        table = table_for("breakthru", f"{person} 2", opponent)
        for _ in range(3):
            tags, handicap = table.match.tags, table.match.handicap
            assert (tags.get(handicap.seat.title()) == "Mia", handicap.step) == (person == "own", 2)
            table = starts.rematch(starts.local_table(table.match.end("agreement"), table.seating))

    def test_at_another_level(self):
        assert starts.at_level(table_for("line", "own 1", "computer"), 3).match.handicap == ("letters", 1)

    def test_in_the_arena(self):
        contest = Contest("breakout", (Player.parse("1"), Player.parse("random")), options={"Handicap": ("own 3",)})
        results = [contest.play(number) for number in range(2)]
        assert [breakroom.load(each.record).handicap.seat for each in results] == ["red", "blue"]

    @pytest.mark.parametrize("game_id", [ID, "0123456789ac"])
    def test_through_a_toss_on_two_devices(self, game_id):
        terms = Terms.of("line", {"Handicap": "other 1"}, "toss", game_id)
        assert terms.start().handicap == (terms.seat_of(host=False), 1)
        assert Terms.read(terms.code()) == terms

    def test_through_a_live_rematch(self):
        pair = Pair("breakout", Handicap="other 2", TimeControl="300+3")
        pair.host.do(intents.resign)
        pair.settle()
        pair.agree(pair.guest, "game", intents.rematch_terms(pair.guest.side))
        assert pair.guest.side.notes.seat == "red"
        assert [device.match.handicap for device in pair.devices] == [("red", 2)] * 2

    def test_through_a_rematch_by_link_whoever_asks(self):
        pair = PairByLink("breakout", Variant="easy", Handicap="other 2").play("L1 L2")
        ours, theirs = (intents.rematch_by_link_terms(device.side) for device in pair.devices)
        assert ours == theirs
        assert ours.start().handicap == (ours.seat_of(host=False), 2) == ("red", 2)


@pytest.mark.parametrize(("kind", "game"), list(product((Pair, PairByLink), GAMES)))
def test_two_devices_play_a_handicap_to_the_end_and_the_deal_passes_its_audit(kind, game):
    pair = kind(game, Handicap="other 2", **({"Mode": "easy"} if game == "line" else {}))
    while not pair.host.side.is_over and not pair.guest.side.is_over:
        mover = pair.mover
        mover.act(" ".join(breakroom.choose(mover.match, 1, nodes=100)))
        pair.settle()
    pair.assert_in_step()
    assert pair.host.match.handicap == (pair.guest.side.notes.seat, 2)
    if game == "line":
        assert [audit(device.side).result for device in pair.devices] == ["fair"] * 2
