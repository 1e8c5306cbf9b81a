"""How a game that arrives by file, link or backup meets the saved ones."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakroom.analysis.study import StudyPlay
from breakroom.core.errors import Refusal
from breakroom.core.seating import Seating
from breakroom.formats import backups, saves
from breakroom.formats.lineage import continues
from breakroom.library import exports
from breakroom.table import starts
from breakroom.table.table import Table
from tests.engine.library.devices import Device
from tests.engine.peer.browsers import Browser, under_way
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
        assert device.received["notice"] == ["You already have this game, so here it is."]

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
            assert (opened.match, opened.hidden, device.received["address"]) == (match, False, "#/game/test?replay=8")
        assert len(device.saved) == 1

    def test_an_earlier_position_that_version_1_shared_with_a_spent_timer_has_time(self):
        match = line_table("1@X11", Timer="on").match.with_tags(Elapsed="600000")
        assert Device().open(match.text()).recorded().tags["Elapsed"] == "0"

    @pytest.mark.parametrize("is_version_1", [False, True])
    def test_the_computer_plays_on_in_a_shared_game_which_does_not_count(self, is_version_1):
        table = table_of("breakout", f"{START} L1", opponent="computer", Blue="Computer, level 1" * is_version_1)
        link, device = table.match.text() if is_version_1 else shared(table), Device()
        opened = device.open(link)
        assert (opened.seating, opened.awaits_computer, opened.match.actions) == (
            table.seating,
            False,
            table.match.actions,
        )
        opened.start()
        assert opened.awaits_computer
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
        assert [len(device.restore(backup)["games"]) for _ in range(3)] == [1, 0, 0]
        assert [game.get("fromBackup") for game in device.saved.values()] == [None, True]

    def test_the_real_game_comes_in_beside_its_shared_record(self):
        table, device = table_of("breakout", f"{START} L1", opponent="computer"), Device()
        device.open(table.match.text())
        [real] = device.restore(device_with(table).backup())["games"]
        assert (device.table(real["id"]).seating, len(device.saved)) == (table.seating, 2)

    def test_a_game_on_two_devices_comes_in_once_beside_its_shared_record_and_the_friends_link_finds_it(self):
        ann, bob = under_way("breakout")
        other = Browser("Ann").open(ann.store[ann.page.id]["record"])
        link = bob.open(ann.play_turn().send()).play_turn().send()
        assert [len(other.open(ann.backup()).reception["games"]) for _ in range(2)] == [1, 0]
        assert (other.open(link).count, len(other.store)) == (bob.count, 2)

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


class TestSharing:
    def test_twins_are_numbered(self):
        link, device = shared(table_of("breakout", START)), Device()
        device.play(device.open(link), "L1")
        device.open(link)
        assert [(game["summary"]["copy"], game["summary"]["turn"]) for game in device.saved.values()] == [
            (0, 2),
            (1, 1),
        ]

    def test_a_study_keeps_its_name_and_its_place_with_no_notes_and_is_brought_up_to_date(self):
        study, device = Table(StudyPlay(played("breakout", f"{START} L1 R1", Id="s"))), Device()
        study.play.go(3)
        exported = exports.export(study, None, "Sunday's trap")
        assert exported["fileName"] == "breakout-Sunday-s-trap.txt"
        assert device.bring(exported["text"])["address"] == "#/game/s?entry=3"
        assert (device.saved["s"]["study"], device.saved["s"]["title"]) == (True, "Sunday's trap")
        device.bring(exported["text"].replace("L1", "L1 {Good.}"))
        device.bring(exported["text"])
        assert (list(device.saved), "Good." in device.saved["s"]["record"]) == (["s"], True)

    def test_an_earlier_position_has_the_clocks_of_that_moment_and_waits(self):
        table = table_of("breakout", Variant="easy", TimeControl="60+0")
        for second, push in ((0, "L1"), (5, "R1"), (12, "L2")):
            table.pass_time(1000 * second)
            table.act([push])
        table.pass_time(100_000)
        opened = Device().open(shared(table, 2))
        opened.pass_time(0)
        opened.pass_time(100_000)
        assert (table.match.outcome.reason, opened.match.outcome, opened.hidden) == ("time", None, False)
        assert [opened.clock.left(seat) for seat in ("red", "blue")] == [60_000, 55_000]

    def test_a_file_of_many_games_offers_a_choice(self):
        text = "\n".join(played("breakout", START, Red=name).text() for name in ("Ann", "Bob"))
        device = Device()
        labels = [answer["label"] for answer in device.bring(text)["question"]["answers"]]
        assert (labels, device.saved) == (["1. Break Out: Ann v Blue", "2. Break Out: Bob v Blue"], {})
        assert device.open(text, "2").match.tags["Red"] == "Bob"


@st.composite
def games(draw):
    """Few lines of play and few ids, so that games often meet."""
    name = draw(st.sampled_from(["breakout", "breakout", "breakout", "line"]))
    match = random_game(name, draw(st.integers(0, 1)), draw(st.integers(2, 6)))
    match = match.with_tags(Id=draw(st.sampled_from(["a", "a", "a", "ab", "a_copy-1"])))
    own = draw(st.sampled_from(match.game.seats))
    if draw(st.integers(0, 5)) == 0:
        match = match.end("resignation", loser=own)
    opponent = draw(st.sampled_from(["person", "computer"]))
    return match, Seating.against(match.game, own, opponent, level=1)


def entries_of(found):
    return [{**saves.entry(*game), "title": f"Game {number}"} for number, game in enumerate(found)]


@given(
    here=st.lists(games(), max_size=4),
    arrivals=st.lists(st.tuples(st.sampled_from(["record", "backup"]), st.lists(games(), min_size=1, max_size=3))),
)
@settings(max_examples=150, deadline=None, derandomize=True)
def test_anything_brought_in_twice_adds_nothing_and_a_saved_game_is_only_ever_taken_further(here, arrivals):
    device = Device(*entries_of(here))
    for way, found in arrivals[:5]:
        text = backups.write(entries_of(found), {})[0] if way == "backup" else found[0][0].text()
        bring = device.restore if way == "backup" else device.receive
        before = copy.deepcopy(device.saved)
        bring(text)
        once = copy.deepcopy(device.saved)
        bring(text)
        assert device.saved == once
        for key in (key for key in before if once[key] != before[key]):
            (old, seated), (new, still_seated) = saves.read_entry(before[key]), saves.read_entry(once[key])
            assert (way, still_seated) == ("backup", seated)
            assert (continues(new, old), once[key]["title"]) == (True, before[key].get("title") or once[key]["title"])
        kept = [saves.read_entry(game)[0] for game in once.values()]
        assert all(any(continues(each, game) for each in kept) for game, _ in found[: 3 if way == "backup" else 1])
