import json
from random import Random

import pytest

import breakroom
from breakroom import RecordError
from breakroom.bots.player import finish
from breakroom.core.seating import Seating
from breakroom.formats import links, saves
from tests.engine.support import DATA, random_game
from tests.engine.table.tables import table_of

SAMPLE = DATA / "stored-v1.json"


def entry(actions, **extra):
    table = table_of("breakout", actions)
    return {**saves.entry(table.match, table.seating), "title": "", "updated": 1, **extra}


def restore(games, present=()):
    backup = saves.write_backup(games, {"theme": "dark"}).encode()
    return finish(saves.read_backup(backup, {game["id"]: game["record"] for game in present}))


def test_every_game_that_version_1_stored_opens_whole():
    """The sample is what a release really wrote. It must never be edited."""
    games = json.loads(SAMPLE.read_bytes())["games"]
    assert {game["summary"]["game"] for game in games} == {"breakout", "breakthru", "line"}
    for game in games:
        match, seating = saves.read_entry(game)
        assert (len(match.actions), bool(match.outcome)) == (game["summary"]["count"], game["summary"]["over"])
        assert (seating.to_json(), int(match.tags.get("Elapsed", 0))) == (game["seating"], game["elapsed"])


def test_a_backup_that_version_1_wrote_restores_whole():
    stored = json.loads(SAMPLE.read_bytes())
    restored = finish(saves.read_backup((DATA / "backup-v1.json").read_bytes(), {}))

    def essence(games):
        return {
            game["id"]: (game["title"], game["elapsed"], game.get("peer"), saves.read_entry(game)) for game in games
        }

    assert essence(restored["games"]) == essence(stored["games"])
    assert (restored["problems"], restored["preferences"]) == ([], stored["preferences"])


def test_a_backup_round_trips():
    game = entry("prisoner=c", title="<i>Sunday</i>", peer="secret")
    assert restore([game]) == {"games": [game], "known": 0, "problems": [], "preferences": {"theme": "dark"}}


def test_restoring_never_loses_a_move_on_either_side():
    short, long, other = entry("prisoner=c"), entry("prisoner=c prisoner=b"), entry("prisoner=a")
    assert restore([short], present=[long])["games"] == restore([long], present=[long])["games"] == []
    assert restore([long], present=[short])["games"] == [long]
    [kept_beside] = restore([other], present=[long])["games"]
    assert kept_beside["id"] != long["id"]
    assert breakroom.load(kept_beside["record"]).actions == ("prisoner=a",)


def test_one_damaged_game_is_named_and_does_not_cost_the_others():
    result = restore([entry("", id="bad", title="Sunday", record='[Game "breakout"] L9'), entry("prisoner=c")])
    assert len(result["games"]) == 1
    assert result["problems"][0].startswith('Game 1 ("Sunday"): Line 1, L9:')


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[" * 8000, "nested more than"),
        (b'{"kind": "breakroom-backup"', "not valid JSON"),
        (b"[1e999]", "not valid JSON"),
        (b"{}", "not a Breakroom backup"),
        (b'{"kind": "breakroom-backup", "version": 2}', "newer Breakroom"),
        (b'{"kind": "breakroom-backup", "version": 1}', "list of games"),
        (bytes(50_000_001), "50 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_backup_says_why(data, cause):
    with pytest.raises(RecordError, match=cause):
        finish(saves.read_backup(data, {}))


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
    record, backup = match.text().encode(), saves.write_backup([saved], {}).encode()
    readers = [
        lambda: breakroom.load(mutated(record, rng)).text(),
        lambda: breakroom.load(mutated(match.text().encode("utf-16"), rng)).text(),
        lambda: breakroom.load(links.unpack(mutated(links.pack(match.text()).encode(), rng).decode("latin-1"))).text(),
        lambda: finish(saves.read_backup(mutated(backup, rng), {"fuzz": saved["record"]})),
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
