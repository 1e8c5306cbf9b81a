"""How a game that arrives by file, link or backup meets the saved ones."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import breakroom
from breakroom.core.errors import Refusal
from breakroom.core.seating import Seating
from breakroom.formats import backups, saves
from breakroom.formats.lineage import continues
from breakroom.library import exports
from breakroom.table import starts
from tests.engine.library.devices import Device, turn_link, two_device_game
from tests.engine.support import played, random_game
from tests.engine.table.tables import line_table, table_of

START = "prisoner=c prisoner=b"


def shared(table, count=None):
    return f"#/open/{exports.export(table, count)['link']}"


def device_with(table, **fields):
    return Device({**saves.entry(table.recorded(), table.seating), **fields})


class TestRecords:
    def test_a_variation_of_a_saved_game_never_replaces_it(self):
        table = table_of("breakout", "prisoner=c")
        device, variation = device_with(table), table.match.play("prisoner=b").text()
        kept_beside = device.open(variation).match
        assert kept_beside.tags["Id"] != "test"
        assert device.open(variation).match == kept_beside
        assert device.received["notice"] == "You already have this game, so here it is."

    def test_an_id_that_is_no_address_is_replaced(self):
        assert saves.is_id(Device().receive(played("breakout", Id="../x?y").text()))

    def test_a_record_with_hidden_cards_is_read_only_and_shown_from_the_seat_that_it_knows(self):
        table = Device().open(line_table("1@X11").match.seen_by("letters").text())
        assert (table.viewer, table.hidden) == ("letters", False)
        with pytest.raises(Refusal, match="not played on"):
            table.act(["G@W12"])

    def test_a_record_whose_cards_are_dealt_on_opening_is_kept_once(self):
        device = Device()
        assert device.open('[Game "line"]').match == device.open('[Game "line"]').match
        assert len(device.saved) == 1

    @pytest.mark.parametrize("ending", [("agreement",), ("time",)])
    def test_a_finished_card_game_shared_at_an_earlier_move_opens_finished_at_that_move_once(self, ending):
        match = line_table("1@X11 G@W12", Timer="on").match.with_tags(Elapsed="600000").end(*ending)
        table, device = starts.local_table(match, line_table().seating), Device()
        for _ in range(2):
            opened = device.open(shared(table, 8))
            assert (opened.match, opened.hidden, device.received["shown"]) == (match, False, 8)
        assert len(device.saved) == 1

    def test_an_earlier_position_that_the_first_release_shared_with_a_spent_timer_has_time(self):
        match = line_table("1@X11", Timer="on").match.with_tags(Elapsed="600000")
        assert Device().open(match.text()).recorded().tags["Elapsed"] == "0"

    @pytest.mark.parametrize("first_release", [False, True])
    def test_the_computer_plays_on_in_a_shared_game_which_does_not_count(self, first_release):
        table = table_of("breakout", f"{START} L1", opponent="computer", Blue="Computer, level 1" * first_release)
        link, device = table.match.text() if first_release else shared(table), Device()
        opened = device.open(link)
        assert (opened.seating, opened.awaits_computer) == (table.seating, True)
        assert (starts.BORROWED in opened.match.tags, "Borrowed" in exports.export(opened, None)["text"]) == (
            True,
            False,
        )
        opened.act_for_computer(["R1"])
        device.keep(opened)
        assert device.open(link).match == opened.match


class TestBackups:
    def test_a_game_that_went_another_way_is_restored_once_and_labelled(self):
        backup = device_with(table_of("breakout", f"{START} L1")).backup()
        device = device_with(table_of("breakout", f"{START} L2"))
        assert [device.restore(backup)["added"] for _ in range(3)] == [1, 0, 0]
        assert [game.get("fromBackup") for game in device.saved.values()] == [None, True]

    def test_a_new_name_and_an_undone_turn_stay(self):
        backup = device_with(table_of("breakout", f"{START} L1"), title="Old").backup()
        device = device_with(table_of("breakout", START), title="New")
        before = copy.deepcopy(device.saved["test"])
        device.restore(backup)
        assert (device.saved["test"], len(device.saved)) == (before, 2)

    @pytest.mark.parametrize("opponent", ["computer", "link"])
    def test_the_real_game_comes_in_beside_its_shared_record(self, opponent):
        table, device = table_of("breakout", f"{START} L1", opponent=opponent), Device()
        device.open(table.match.text())
        [real] = device.restore(device_with(table).backup())["games"]
        assert (device.table(real["id"]).seating, len(device.saved)) == (table.seating, 2)

    def test_a_game_on_two_devices_takes_its_id_back_from_its_shared_record_and_is_never_copied(self):
        game, device = two_device_game(), Device()
        device.open(game["record"])
        assert [device.restore(Device(game).backup())["added"] for _ in range(2)] == [1, 0]
        assert (device.saved[game["id"]]["peer"], len(device.saved)) == (game["peer"], 2)

    @pytest.mark.parametrize("by_backup", [True, False])
    def test_a_good_copy_rescues_a_save_that_was_cut_short(self, by_backup):
        table = table_of("breakout", f"{START} L1 R1", opponent="computer")
        device = device_with(table, record=table.match.text()[:-2])
        _ = device.restore(device_with(table).backup()) if by_backup else device.receive(table.match.text())
        assert (list(device.saved), saves.read_entry(device.saved["test"])) == (["test"], (table.match, table.seating))

    @pytest.mark.parametrize("damage", [{"version": 2}, {"record": played("breakout", START).text() + "1. L1 2. R"}])
    def test_an_unreadable_save_that_may_hold_more_is_not_replaced(self, damage):
        table = table_of("breakout", START)
        device = device_with(table, **damage)
        assert device.receive(table.match.text()) != "test"
        assert device.saved["test"].items() >= damage.items()


class TestPlayByLink:
    @pytest.fixture
    def gold(self):
        return table_of("breakthru", "first=gold e8-e9 g8-g9", opponent="link", Gold="Ann")

    def test_turns_go_back_and_forth_in_one_saved_game(self, gold):
        silver = Device().open(turn_link(gold))
        silver.act(["d10-d9"])
        with pytest.raises(Refusal, match="Finish your turn"):
            turn_link(silver)
        silver.act(["h10-h9"])
        with pytest.raises(Refusal, match="final"):
            silver.undo()
        gold = device_with(gold).open(turn_link(silver))
        assert (gold.match, gold.actor) == (silver.match, "gold")

    def test_an_old_link_or_ones_own_opens_the_game_as_it_stands(self, gold):
        bob = Device()
        silver = bob.play(bob.open(turn_link(gold)), "d10-d9")
        assert bob.open(turn_link(gold)).match == silver.match
        assert device_with(gold).open(turn_link(gold)).seating == gold.seating

    def test_a_resignation_counts_even_if_it_crossed_a_move_and_can_be_opened_again(self, gold):
        bob = Device()
        bob.play(bob.open(turn_link(gold)), "d10-d9")
        gold.resign()
        for _ in range(2):
            assert bob.open(turn_link(gold)).match.outcome == breakroom.Outcome("silver", "resignation")
        assert "a turn you have seen" in bob.received["notice"]

    def test_a_shared_record_does_not_keep_the_friend_from_the_real_game(self, gold):
        ann, bob = device_with(gold), Device()
        bob.open(shared(gold))
        silver = bob.play(bob.open(turn_link(gold)), "d10-d9 h10-h9")
        gold = ann.play(ann.open(turn_link(silver)), "f6-f7")
        assert (bob.open(turn_link(gold)).match.actions, len(ann.saved), len(bob.saved)) == (gold.match.actions, 1, 2)

    def test_ones_own_link_in_another_browser_names_the_seat_and_offers_the_other(self, gold):
        safari = Device()
        safari.open(turn_link(gold))
        assert safari.received["notice"] == "Ann (Gold) sent this link. You play Silver."
        assert safari.open(turn_link(gold), *safari.received["seats"]).seating == gold.seating
        assert len(safari.saved) == 1

    def test_a_game_that_went_on_elsewhere_is_taken_up_by_choice(self, gold):
        app, safari, bob = device_with(gold), device_with(gold), Device()
        silver = bob.play(bob.open(turn_link(gold)), "d10-d9 h10-h9")
        silver = bob.play(bob.open(turn_link(safari.play(safari.open(turn_link(silver)), "f6-f7"))), "d9-d8 h9-h8")
        assert (app.open(turn_link(silver)).match, app.received["seats"]) == (gold.match, ["gold"])
        assert (app.open(turn_link(silver), "gold").match, len(app.saved)) == (silver.match, 1)

    def test_taking_up_a_game_that_went_another_way_keeps_both(self, gold):
        other, ann = table_of("breakthru", "first=gold e8-e7 g8-g9", opponent="link"), device_with(gold)
        assert ann.open(turn_link(other), "gold").match.actions == other.match.actions
        assert ann.table("test").match == gold.match

    def test_both_friends_press_rematch_and_play_one_game(self, gold):
        silver = Device().open(turn_link(gold))
        anns, bobs = starts.rematch(gold), starts.rematch(silver)
        ann = device_with(anns)
        first = anns if anns.actor else bobs
        first.act(["first=gold"])
        assert (anns.match.tags["Id"], anns.seating) == (bobs.match.tags["Id"], bobs.seating.swapped())
        assert ann.receive(turn_link(anns)) == bobs.match.tags["Id"] != "test"

    def test_the_player_who_ends_a_game_is_told_to_send_the_last_link(self, gold):
        bob = Device()
        bob.open(turn_link(gold))
        gold.resign()
        assert "last link" in gold.play.status(may_act=False)["detail"]
        assert "last link" not in bob.open(turn_link(gold)).play.status(may_act=False)["detail"]

    @pytest.mark.parametrize(
        ("sender", "forge", "fault"),
        [
            ("silver", lambda m: m.play_all(["d10-d9", "h10-h9", "f6-f7"]), "plays moves for you"),
            ("silver", lambda m: m.rewound(1).play_all(["e8-e7", "g8-g9", "d10-d9", "h10-h9"]), "changes moves"),
            ("silver", lambda m: m.play("d10-d9"), "not finished"),
            ("silver", lambda m: m.end("resignation", loser="gold"), "did not agree"),
            ("silver", lambda m: m.end("agreement"), "did not agree"),
            (
                "silver",
                lambda m: played("breakthru", "first=gold e8-e9 g8-g9 d10-d9 h10-h9", Setup="corners", Id="test"),
                "changes moves",
            ),
            ("gold", lambda m: m.play_all(["d10-d9", "h10-h9"]), "your own seat"),
        ],
    )
    def test_a_link_that_is_more_than_the_senders_turn_is_refused(self, gold, sender, forge, fault):
        ann = device_with(gold)
        assert ann.open(forge(gold.match).with_tags(Sender=sender).text()).match == gold.match
        assert (fault in ann.received["notice"], ann.received["isNew"], len(ann.saved)) == (True, False, 1)


@st.composite
def games(draw):
    """Few lines of play and few ids, so that games often meet."""
    name = draw(st.sampled_from(["breakout", "breakout", "breakout", "line"]))
    match = random_game(name, draw(st.integers(0, 1)), draw(st.integers(2, 6)))
    match = match.with_tags(Id=draw(st.sampled_from(["a", "a", "a", "ab", "a_copy-1"])))
    own = draw(st.sampled_from(match.game.seats))
    if draw(st.integers(0, 5)) == 0:
        match = match.end("resignation", loser=own)
    opponent = draw(st.sampled_from(["person", "computer", "link", "link"]))
    return match, Seating.against(match.game, own, opponent, level=1)


def entries_of(found):
    return [{**saves.entry(*game), "title": f"Game {number}"} for number, game in enumerate(found)]


@given(
    here=st.lists(games(), max_size=4),
    arrivals=st.lists(
        st.tuples(st.sampled_from(["record", "turn", "backup"]), st.lists(games(), min_size=1, max_size=3))
    ),
)
@settings(max_examples=150, deadline=None, derandomize=True)
def test_anything_brought_in_twice_adds_nothing_and_only_a_checked_turn_changes_a_saved_game(here, arrivals):
    device = Device(*entries_of(here))
    for way, found in arrivals[:5]:
        match, seating = found[0]
        sender = seating.seats_of("person")[0] if way == "turn" else None
        text = backups.write(entries_of(found), {})[0] if way == "backup" else match.with_tags(Sender=sender).text()
        bring = device.restore if way == "backup" else device.receive
        before = copy.deepcopy(device.saved)
        bring(text)
        once = copy.deepcopy(device.saved)
        bring(text)
        assert device.saved == once
        for key in (key for key in before if once[key] != before[key]):
            (old, seated), (new, still_seated) = saves.read_entry(before[key]), saves.read_entry(once[key])
            assert (way, seated.sitters[sender], still_seated) == ("turn", "link", seated)
            assert (continues(new, old), once[key].get("title")) == (True, before[key].get("title"))
            assert {state.to_act for state in new.states[len(old.actions) : -1]} <= {sender}
        if way != "turn":
            kept = [saves.read_entry(game)[0] for game in once.values()]
            assert all(any(continues(each, game) for each in kept) for game, _ in found[: 3 if way == "backup" else 1])
