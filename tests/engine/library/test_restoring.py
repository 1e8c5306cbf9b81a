"""Playing, backing up and restoring between two browsers."""

import copy
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakroom.formats import backups, saves
from breakroom.formats.lineage import continues, family_of
from breakroom.library.shelf import SavedGame
from tests.engine.library.devices import Device
from tests.engine.peer.browsers import Browser, under_way
from tests.engine.table.tables import table_of

START = "prisoner=c prisoner=b"


def entry(actions, **fields):
    table = table_of("breakout", f"{START} {actions}")
    return {**saves.entry(table.match, table.seating), **fields}


def test_a_game_that_only_went_further_takes_the_place_of_the_shorter_and_keeps_its_name():
    device = Device(entry("", title="New"))
    assert device.restore(Device(entry("L1", title="Old")).backup())["notice"] == [
        "Restored 1 game.",
        "1 had gone further than the game here.",
    ]
    assert [(game["title"], game["record"]) for game in device.saved.values()] == [("New", entry("L1")["record"])]


def test_a_name_that_only_the_backup_has_is_kept():
    device = Device(entry("L1 R1"))
    device.restore(Device(entry("L1", title="Sunday")).backup())
    assert [(game["title"], game["record"]) for game in device.saved.values()] == [("Sunday", entry("L1 R1")["record"])]


def test_a_game_that_is_only_held_in_memory_is_stored_again():
    assert Device(entry("L1", unsaved=True)).restore(Device(entry("L1")).backup())["notice"] == ["Restored 1 game."]


@pytest.mark.parametrize("game", ["breakout", "line"])
def test_a_newer_backup_moves_a_game_with_a_friend_on_and_an_older_one_never_back(game):
    bob, ann = under_way(game)
    second = Browser(bob.name).open(older := bob.backup())
    for _ in range(3):
        bob.open(ann.open(bob.play_turn().send()).play_turn().send())
    for backup in (bob.backup(), older):
        assert (second.open(backup).resume(bob.page.id).side, len(second.store)) == (bob.side, 1)
    assert ann.open(second.play_turn().send()).question is None


def test_games_that_share_one_id_are_each_read_a_fixed_number_of_times(monkeypatch):
    pushes = [f"{side}{row}" for side in "LR" for row in "1234"]
    backup = backups.write([entry(f"{one} L5 {other}") for one in pushes for other in pushes], {})[0]
    read, readings = SavedGame.read, []
    monkeypatch.setattr(SavedGame, "read", lambda stored: readings.append(stored) or read(stored))
    device = Device()
    assert ([len(device.restore(backup)["games"]) for _ in range(2)], len(readings)) == ([64, 0], 3 * 64)


STEPS = st.tuples(st.sampled_from(["play", "play", "back up", "restore"]), st.integers(0, 1), st.integers(0, 7))


def matches(device):
    return [saves.read_entry(game)[0] for game in device.saved.values()]


@given(steps=st.lists(STEPS, min_size=12, max_size=30))
@settings(max_examples=80, deadline=None, derandomize=True)
def test_no_turn_is_lost_no_game_is_doubled_unless_it_branched_and_restoring_again_changes_nothing(steps):
    first = Device(entry(""))
    devices, files = (first, Device()), [(first.backup(), matches(first))]
    for deed, which, pick in steps:
        device = devices[which]
        if deed == "play" and device.saved:
            table = device.table(list(device.saved)[pick // 2 % len(device.saved)])
            device.play(table, " ".join(table.match.legal_actions()[pick % 2 :][:1]))
        elif deed == "back up":
            files.append((device.backup(), matches(device)))
        elif deed == "restore":
            (backup, backed_up), before = files[-1 - pick % len(files)], matches(device)
            device.restore(backup)
            once, kept = copy.deepcopy(device.saved), matches(device)
            assert all(any(continues(each, match) for each in kept) for match in [*before, *backed_up])
            assert not any(continues(one, other) or continues(other, one) for one, other in combinations(kept, 2))
            assert {family_of(key) for key in once} <= {"test"}
            assert (device.restore(backup)["games"], device.saved) == ([], once)
