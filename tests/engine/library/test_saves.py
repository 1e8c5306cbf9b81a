import json
from random import Random

import pytest

import breakroom
from breakroom import RecordError
from breakroom.core.seating import Seating
from breakroom.formats import backups, links, saves
from breakroom.library import exports
from breakroom.library.shelf import SavedGame
from tests.engine.library.devices import Device, two_device_game
from tests.engine.support import DATA, played, random_game
from tests.engine.table.tables import line_table, table_of

SAMPLE = DATA / "stored-v1.json"


def entry(actions, **extra):
    table = table_of("breakout", actions)
    return {**saves.entry(table.match, table.seating), "title": "", "updated": 1, "fromBackup": False, **extra}


def restore(games, present=()):
    return Device(*present).restore(backups.write(games, {})[0])


def test_every_game_that_version_1_stored_opens_whole():
    """The sample is what a release really wrote. It must never be edited."""
    games = json.loads(SAMPLE.read_bytes())["games"]
    assert {game["summary"]["game"] for game in games} == {"breakout", "breakthru", "line"}
    for game in games:
        match, seating = (read := SavedGame.read(game)).match, read.seating
        game["seating"]["sitters"] = {
            seat: sitter.replace("link", "remote") for seat, sitter in game["seating"]["sitters"].items()
        }
        assert (len(match.actions), bool(match.outcome)) == (game["summary"]["count"], game["summary"]["over"])
        assert (seating.to_json(), int(match.tags.get("Elapsed", 0))) == (game["seating"], game["elapsed"])


def test_a_backup_that_version_1_wrote_restores_whole():
    stored = json.loads(SAMPLE.read_bytes())
    restored = Device().restore((DATA / "backup-v1.json").read_bytes())

    def essence(games):
        read = map(SavedGame.read, games)
        return {game.key: (game.title, game.stored["elapsed"], game.side or game.match, game.seating) for game in read}

    assert essence(restored["games"]) == essence(stored["games"])
    assert (restored["notice"], restored["preferences"]) == (
        [f"Restored {len(stored['games'])} games."],
        stored["preferences"],
    )


def test_a_backup_round_trips():
    games = [entry("prisoner=c", title="<i>Sunday</i>"), {**entry(""), **two_device_game(), "fromBackup": True}]
    assert restore(games)["games"] == games
    assert backups.read(backups.write(games, {"theme": "dark"})[0].encode())[1] == {"theme": "dark"}


def test_restoring_never_loses_a_move_on_either_side():
    short, long, other = entry("prisoner=c"), entry("prisoner=c prisoner=b"), entry("prisoner=a")
    assert restore([short], present=[long])["games"] == restore([long], present=[long])["games"] == []
    assert restore([long], present=[short])["games"] == [long]
    for backed_up, here in ((long, other), (other, long)):
        [kept_beside] = restore([backed_up], present=[here])["games"]
        assert (kept_beside["id"] != here["id"], kept_beside["fromBackup"]) == (True, True)
        assert breakroom.load(kept_beside["record"]).actions == breakroom.load(backed_up["record"]).actions


def test_a_backup_too_large_to_restore_is_written_in_parts(monkeypatch):
    monkeypatch.setattr(backups, "MAX_BYTES", 2000)
    games = [entry("prisoner=c", id=f"g{number}", title="é" * number) for number in range(30)]
    parts, device = backups.write(games, {"theme": "dark"}), Device()
    assert [len(device.restore(part)["notice"]) for part in parts] == [1] * len(parts)
    assert (len(parts) > 1, list(device.saved)) == (True, [game["id"] for game in games])


def test_a_record_just_under_the_limit_can_be_played_on_reopened_exported_and_restored():
    empty = played("breakout", Id="big", Red="Ann").with_tags(Note="")
    device = Device()
    table = device.open(empty.with_tags(Note="x" * (999_999 - len(empty.text()))).text())
    device.play(table, "prisoner=c prisoner=b")
    assert len(device.table("big").match.actions) == 2
    assert len(restore(device.saved.values())["games"]) == 1
    exported = exports.export(table, None)
    assert (breakroom.load(exported["text"]).actions, "left out" in exported["notes"][0]) == (table.match.actions, True)
    assert breakroom.load(links.unpack(exported["link"])).tags["Red"] == "Ann"


def test_odd_values_in_one_game_of_a_backup_do_not_spoil_the_rest():
    odd_timer = entry("", id="timer", record='[Game "breakout"][Elapsed "\x1c5"]')
    result = restore([odd_timer, entry("", id="junk", peer="junk"), entry("", id="number", peer=5), entry("")])
    assert [game["id"] for game in result["games"]] == ["timer", "test"]
    assert [problem[:35] for problem in result["notice"][2:]] == [
        f"Game {n}: This saved game is damaged:" for n in "23"
    ]


def test_a_summary_holds_facts_and_no_hidden_card():
    table = line_table("1@X11", Numbers="Ann")
    summary = saves.summary(table.match, table.seating)
    assert (summary["names"], summary["toAct"], summary["over"]) == ({"numbers": "Ann", "letters": ""}, "letters", 0)
    assert summary["picture"] == saves.summary(table.match.rewound(0), table.seating)["picture"]


def test_one_damaged_game_is_named_and_does_not_cost_the_others():
    result = restore([entry("", id="bad", title="Sunday", record='[Game "breakout"] L9'), entry("prisoner=c")])
    assert len(result["games"]) == 1
    assert result["notice"][2].startswith('Game 1 ("Sunday"): Line 1, L9:')


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[" * 8000, "cut short or damaged"),
        (b'{"kind": "breakroom-backup"', "cut short or damaged"),
        (b"[1e999]", "cut short or damaged"),
        (b"{}", "not a Breakroom backup"),
        (b'{"kind": "breakroom-backup", "version": 2}', "newer Breakroom"),
        (b'{"kind": "breakroom-backup", "version": 1}', "list of games"),
        (bytes(50_000_001), "50 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_backup_says_why(data, cause):
    with pytest.raises(RecordError, match=cause):
        backups.read(data)


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 5))):
        at, length = rng.randrange(len(data) + 1), rng.choice((0, 1, 1, 4, 40))
        source = rng.randrange(len(data) + 1)
        splinters = [
            b"",
            rng.randbytes(2),
            data[source : source + 12],
            *b'" [ ] { } \\ ? = @ , null 9 -1 \\ud800 \xff\xfe'.split(),
        ]
        data[at : at + length] = rng.choice(splinters)
    return bytes(data)


def with_a_field_changed(game, rng):
    odd = rng.choice(
        [None, 1, -1, 1.5, True, "", "x\ud800", [], {}, [[]], {"sitters": {"red": [], "blue": {}}}, 10**30]
    )
    return {**game, rng.choice(["version", "id", "record", "elapsed", "seating", "title", "updated", "peer"]): odd}


@pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
def test_fuzzed_records_links_and_backups_give_a_game_or_a_clear_error(game):
    rng = Random(game)
    match = random_game(game, 1, 14, Id="fuzz").end("agreement")
    saved = saves.entry(match, Seating.against(match.game, match.game.seats[0], "computer", 2))
    record, backup = match.text().encode(), backups.write([saved], {})[0].encode()
    readers = [
        lambda: breakroom.load(mutated(record, rng)).text(),
        lambda: breakroom.load(mutated(match.text().encode("utf-16"), rng)).text(),
        lambda: breakroom.load(links.unpack(mutated(links.pack(match.text()).encode(), rng).decode("latin-1"))).text(),
        lambda: Device(saved).restore(mutated(backup, rng)),
        lambda: restore([with_a_field_changed(saved, rng)]),
    ]
    results = []
    for reader in readers * 500:
        try:
            results.append(bool(json.dumps(reader())))
        except RecordError as error:
            results.append(str(error))
    errors = [result for result in results if result is not True]
    assert 500 < len(errors) < 2000
    assert all(error.endswith(".") and len(error) < 300 for error in errors)
