import base64
import tracemalloc
import zlib

import pytest

import breakroom
from breakroom import RecordError
from breakroom.core.errors import Refusal
from breakroom.formats import links, saves
from breakroom.table import sharing
from breakroom.table.table import Table
from tests.engine.support import played, random_game
from tests.engine.table.tables import line_table, table_of

RECORDS = [random_game(game, seed, 9 * seed).text() for game in ("breakout", "breakthru", "line") for seed in range(8)]


def sealed(body):
    return body + f"{zlib.crc32(body.encode()):08x}"


class TestLinks:
    @pytest.mark.parametrize("added", ["", ".", ")", ").", "%29", "_", "!?"])
    def test_what_a_chat_app_adds_is_ignored(self, added):
        for record in RECORDS:
            data = links.pack(record)
            assert data[-1].isalnum()
            assert links.unpack(data + added).decode() == record

    def test_a_link_that_is_cut_or_changed_is_damaged_and_never_another_game(self):
        for data in map(links.pack, RECORDS):
            changed = [data[:at] + ("A" if data[at] != "A" else "B") + data[at + 1 :] for at in range(len(data))]
            for damaged in [data[:-cut] for cut in range(1, len(data) + 1)] + changed:
                with pytest.raises(RecordError, match="This link is damaged"):
                    links.unpack(damaged)

    def test_a_newer_version_says_so(self):
        with pytest.raises(RecordError, match="newer"):
            links.unpack(sealed("2abc"))

    def test_a_link_that_inflates_past_the_limit_is_refused_without_being_inflated_in_full(self):
        bomb = sealed("1" + base64.urlsafe_b64encode(zlib.compress(bytes(60_000_000), wbits=-15)).decode().rstrip("="))
        tracemalloc.start()
        try:
            with pytest.raises(RecordError, match="over the limit"):
                links.unpack(bomb)
            assert tracemalloc.get_traced_memory()[1] < 5_000_000
        finally:
            tracemalloc.stop()


def test_a_file_name_holds_no_path_and_no_markup():
    table = table_of("breakout", Red="../../<b>Zoë</b>", Blue="C:\\con.exe\u202e" + "x" * 99)
    assert sharing.export(table, None)["fileName"] == "breakout-b-Zoë-b-C-con-exe-" + "x" * 29 + ".txt"


def test_a_game_is_shared_up_to_the_move_on_show():
    table = table_of("breakout", "prisoner=c prisoner=b L1 R1")
    table.resign()
    shared = breakroom.load(links.unpack(sharing.export(table, 3)["link"]))
    assert (shared.actions[-1], shared.outcome) == ("L1", None)


def stored(table):
    return {table.match.tags["Id"]: saves.entry(table.match, table.seating)}


class TestReceiving:
    def test_a_variation_of_a_saved_game_never_replaces_it(self):
        table = table_of("breakout", "prisoner=c")
        variation = table.match.play("prisoner=b")
        copy = sharing.receive(variation, stored(table))
        assert copy.match.tags["Id"] != "test"
        again = sharing.receive(variation, stored(table) | stored(copy))
        assert (again.match, again.notice) == (copy.match, "You already have this game, so here it is.")

    def test_an_id_that_is_no_address_is_replaced(self):
        assert saves.is_id(sharing.receive(played("breakout", Id="../x?y"), {}).match.tags["Id"])

    def test_a_record_with_hidden_cards_is_read_only_and_shown_from_the_seat_that_it_knows(self):
        arrival = sharing.receive(line_table("1@X11").match.seen_by("letters"), {})
        table = Table(arrival.match, arrival.seating, 0, resumed=True)
        assert (table.viewer, table.hidden) == ("letters", False)
        with pytest.raises(Refusal, match="not played on"):
            table.act(["G@W12"])


class TestPlayByLink:
    @staticmethod
    def carry(sender, receiver):
        incoming = breakroom.load(links.unpack(sharing.turn_link(sender)))
        arrival = sharing.receive(incoming, stored(receiver) if receiver else {})
        return Table(arrival.match, arrival.seating, 0)

    @pytest.fixture
    def gold(self):
        return table_of("breakthru", "first=gold e8-e9 g8-g9", opponent="link")

    def test_turns_go_back_and_forth_in_one_saved_game(self, gold):
        silver = self.carry(gold, None)
        silver.act(["d10-d9"])
        with pytest.raises(Refusal, match="Finish your turn"):
            sharing.turn_link(silver)
        silver.act(["h10-h9"])
        with pytest.raises(Refusal, match="final"):
            silver.undo()
        gold = self.carry(silver, gold)
        assert (gold.match, gold.actor) == (silver.match, "gold")

    def test_an_old_link_or_ones_own_opens_the_game_as_it_stands(self, gold):
        silver = self.carry(gold, None)
        silver.act(["d10-d9"])
        assert self.carry(gold, silver).match == silver.match
        assert self.carry(gold, gold).seating == gold.seating

    def test_a_resignation_counts_even_if_it_crossed_a_move(self, gold):
        silver = self.carry(gold, None)
        silver.act(["d10-d9"])
        gold.resign()
        assert self.carry(gold, silver).match.outcome == breakroom.Outcome("silver", "resignation")

    @pytest.mark.parametrize(
        ("forge", "fault"),
        [
            (lambda m: m.play_all(["d10-d9", "h10-h9", "f6-f7"]), "plays moves for you"),
            (lambda m: m.rewound(1).play_all(["e8-e7", "g8-g9", "d10-d9", "h10-h9"]), "changes moves"),
            (lambda m: m.play("d10-d9"), "not finished"),
            (lambda m: m.end("resignation", loser="gold"), "did not agree"),
            (lambda m: m.end("agreement"), "did not agree"),
            (
                lambda m: played("breakthru", "first=gold e8-e9 g8-g9 d10-d9 h10-h9", Setup="corners", Id="test"),
                "changes moves",
            ),
        ],
    )
    def test_a_link_that_is_more_than_the_senders_turn_is_refused(self, gold, forge, fault):
        with pytest.raises(RecordError, match=fault):
            sharing.receive(forge(gold.match).with_tags(Sender="silver"), stored(gold))

    def test_a_link_that_claims_the_receivers_seat_is_refused(self, gold):
        with pytest.raises(RecordError, match="your own seat"):
            sharing.receive(gold.match.play_all(["d10-d9", "h10-h9"]).with_tags(Sender="gold"), stored(gold))
