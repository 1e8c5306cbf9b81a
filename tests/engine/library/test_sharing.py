"""Links and exports, and telling what a pasted text or a file holds."""

import base64
import re
import textwrap
import tracemalloc
import zlib
from random import Random
from urllib.parse import quote

import pytest

import breakroom
from breakroom import RecordError
from breakroom.formats import links
from breakroom.library import exports
from breakroom.library.reading import read
from tests.engine.support import random_game
from tests.engine.table.tables import table_of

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

    def test_a_link_has_nothing_that_a_chat_app_reads_as_formatting_and_no_long_unbroken_run(self):
        for length in [*range(260), 5000]:
            for contents in (Random(length).randbytes(length), bytes(length), b"\xff" * length):
                data = links.seal(links.TURN, contents)
                assert re.fullmatch("[A-Za-z0-9]{1,200}(-[A-Za-z0-9]{1,200})*", data)
                assert links.unseal(data) == (links.TURN, contents)

    def test_a_newer_version_says_so(self):
        with pytest.raises(RecordError, match="newer"):
            links.unpack(sealed("9abc"))

    def test_a_link_that_inflates_past_the_limit_is_refused_without_being_inflated_in_full(self):
        bomb = links.seal(links.RECORD, zlib.compress(bytes(60_000_000), wbits=-15))
        tracemalloc.start()
        try:
            with pytest.raises(RecordError, match="over the limit"):
                links.unpack(bomb)
            assert tracemalloc.get_traced_memory()[1] < 5_000_000
        finally:
            tracemalloc.stop()


def test_a_file_name_holds_no_path_and_no_markup():
    table = table_of("breakout", Red="../../<b>Zoë</b>", Blue="C:\\con.exe\u202e" + "x" * 99)
    assert exports.export(table, None)["fileName"] == "breakout-b-Zoë-b-C-con-exe-" + "x" * 29 + ".txt"


def test_a_game_is_shared_up_to_the_move_on_show():
    table = table_of("breakout", "prisoner=c prisoner=b L1 R1")
    table.resign()
    shared = breakroom.load(links.unpack(exports.export(table, 3)["link"]))
    assert (shared.actions[-1], shared.outcome) == ("L1", None)


class TestTheReader:
    RECORD = RECORDS[5]
    LINK = f"https://example.org/games/#/open/{links.pack(RECORD)}"

    @pytest.mark.parametrize(
        "text",
        [
            f"{LINK} [sent from my phone]",
            f"[10:32] Ann: {LINK}Sent from my phone",
            textwrap.fill(LINK, 40),
            textwrap.indent(textwrap.fill(LINK, 40), "> ").replace("\n", "\r\n") + "\nBye",
            f"<{LINK}>".replace("#", "%23"),
            f"[{LINK}]({LINK})",
            f"[InternetShortcut]\r\nURL={LINK}\r\n",
            f"{RECORD}\nOr open {LINK}",
            links.pack(RECORD),
            f"https://filter.example/?url={quote(LINK, safe='')}&data=05",
            quote(quote(LINK, safe=""), safe=""),
            "#/open/" + sealed("1" + base64.urlsafe_b64encode(links.deflate(RECORD.encode())).decode().rstrip("=")),
        ],
        ids=range(12),
    )
    def test_a_link_opens_however_it_was_forwarded(self, text):
        assert read(text).text() == self.RECORD
        assert read(text.encode("utf-16")).text() == self.RECORD

    def test_a_link_inside_a_tag_is_part_of_the_record(self):
        record = breakroom.new("breakout").with_tags(Site=self.LINK).text()
        assert read(record).text() == record

    def test_of_several_links_the_latest_turn_opens_and_different_games_are_refused(self):
        earlier = f"#/open/{links.pack(breakroom.load(self.RECORD).rewound(3).text())}"
        assert read(f"{earlier}\n{self.LINK}\n> {earlier}").text() == self.RECORD
        with pytest.raises(RecordError, match="different games"):
            read(f"{self.LINK} #/open/{links.pack(RECORDS[9])}")

    @pytest.mark.parametrize(
        ("text", "kind"),
        [
            (f"Join me: https://example.org/#/join/{links.seal(links.INVITATION, bytes(40))}.", "FromFriend"),
            (f"https://example.org/#/reply/{links.seal(links.REPLY, bytes(40))}", "FromFriend"),
            (links.seal(links.INVITATION, bytes(40)), "FromFriend"),
            ("https://example.org/#%2Fplay%2Fbreakout", "Address"),
            ("(https://example.org/#/game/abc)", "Address"),
            ('{"kind": "breakroom-backup", "version": 1, "games": [], "title": "[Game "}', "Backup"),
            ('{a comment} [Game "breakout"]', "Match"),
        ],
    )
    def test_each_thing_is_known_by_its_content(self, text, kind):
        assert type(read(text)).__name__ == kind

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("", "not a Breakroom record, link, invitation or backup"),
            ('{"kind": "breakroom-bac', "backup is cut short or damaged"),
            ('[Red "Ann"] L3', "does not say which game"),
            (LINK[:-3], "link is damaged"),
        ],
        ids=range(4),
    )
    def test_anything_else_is_refused_in_a_players_words(self, text, cause):
        with pytest.raises(RecordError, match=cause):
            read(text)
