"""Two copies of progress merge without rolling anything back, and one that cannot be read is never passed over."""

import json
from random import Random

import pytest

from breakroom.bridge import progress as commands
from breakroom.core.errors import Refusal
from breakroom.progress import player as facts
from breakroom.progress.merging import merge
from breakroom.progress.stored import read_progress, write_progress
from tests.engine.progress.pages import Page

ENDINGS = ("won", "lost", "drawn", "both_lost")


def random_progress(rng):
    """With so few keys and times, copies often clash and often tie."""

    def at():
        return rng.randrange(3)

    def word():
        return rng.choice(("", "a", "b"))

    def some(values):
        return tuple(sorted(rng.sample(values, rng.randrange(3))))

    def by_key(make):
        return {key: make() for key in rng.sample("xyz", rng.randrange(4))}

    def history():
        return facts.PuzzleHistory(
            by_key(lambda: facts.Try(at(), rng.random() < 0.5, word())), some("xyz"), some([9, 10, 11])
        )

    def player():
        return facts.Player(
            identity=rng.choice((None, facts.Identity(at(), word()))),
            name=rng.choice((None, facts.PlayerName(at(), word()))),
            ids=some("xyz"),
            face=rng.choice((None, facts.Choice(at(), word()))),
            guides={guide: facts.Choice(at(), word()) for guide in some(["danger", "takebacks"])},
            games=some("xyz"),
            stars=by_key(lambda: by_key(at)),
            bouts=by_key(lambda: facts.Bout(at(), word(), "line", at(), rng.choice(ENDINGS))),
            results=by_key(lambda: facts.Result(at(), "line", 1, rng.choice(ENDINGS))),
            help=by_key(lambda: some(["hint", "takeback", "warning"])),
            lessons=some("xyz"),
            last_played=by_key(lambda: facts.LastPlayed(at(), by_key(word))),
            puzzles=by_key(history),
            fleets=by_key(lambda: facts.SavedFleet(at(), word(), word(), word())),
            friends=by_key(lambda: facts.Friend(at(), word(), word(), by_key(word))),
            friend_results=by_key(lambda: facts.FriendResult(at(), word(), rng.choice((None, *ENDINGS)))),
        )

    removed = rng.choice(((), (), ("x",)))
    return facts.Progress({key: each for key, each in by_key(player).items() if key not in removed}, removed)


def test_merging_is_commutative_associative_and_idempotent_down_to_the_stored_text():
    for seed in range(300):
        rng = Random(seed)
        one, two, three = (random_progress(rng) for _ in range(3))
        both = merge(one, two)
        assert write_progress(both) == write_progress(merge(two, one)), seed
        assert merge(both, three) == merge(one, merge(two, three)), seed
        assert (merge(one, one), merge(both, one), merge(one, facts.Progress())) == (one, both, one), seed
        assert read_progress(write_progress(both)) == both, seed


def test_whatever_backups_two_devices_swap_a_fleet_is_there_unless_it_was_deleted():
    for seed in range(20):
        rng, backups, alive = Random(seed), [], set()
        pages = [Page(now=10**6), Page(now=5)]
        pages[1].restore(pages[0].back_up())
        for number in range(25):
            page, step = rng.choice(pages), rng.choice(("save", "delete", "back up", "restore", "set clock back"))
            if step == "save":
                page.call(commands.progress_save_fleet, "breakthru", str(number), "@a1")
                alive.add(str(number))
            elif step == "delete" and page.fleets():
                name = rng.choice(list(page.fleets()))
                page.call(commands.progress_delete_fleet, page.fleets()[name])
                alive.discard(name)
            elif step == "back up":
                backups.append(page.back_up())
            elif step == "restore" and backups:
                page.restore(rng.choice(backups))
            elif step == "set clock back":
                page.now //= 2
        backups += [page.back_up() for page in pages]
        for page in pages:
            for backup in rng.sample(backups, len(backups)):
                assert page.restore(backup) is None
        assert (set(pages[0].fleets()), pages[0].stored) == (alive, pages[1].stored), seed


def test_two_devices_fleets_of_one_name_are_both_kept_and_told_apart():
    one, other = Page(), Page(now=2_000)
    other.restore(one.back_up())
    one.call(commands.progress_save_fleet, "breakthru", "Box", "@a1")
    other.call(commands.progress_save_fleet, "breakthru", " Box ", "@a2")
    with pytest.raises(Refusal, match="that name already"):
        one.call(commands.progress_save_fleet, "breakthru", "Box", "@a3")
    one.restore(other.back_up())
    assert list(one.fleets()) == ["Box", "Box (2)"]


def test_a_restore_brings_the_player_to_a_new_device_and_keeps_its_settings():
    old = Page({"version": 2, "theme": "dark", "sound": "off", "sheet": {"stun": "", "other": "Bob"}})
    old.call(commands.progress_rename, "Ann")
    new = Page({"version": 2, "theme": "light", "sheet": {"other": "Cat"}}, now=9_000)
    new.restore(old.back_up())
    assert (new.digest["id"], new.digest["name"]) == (old.digest["id"], "Ann")
    assert new.preferences == {"version": 2, "theme": "light", "sound": "off", "sheet": {"stun": "", "other": "Cat"}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":2,"players":[]}', "newer"),
        ('{"version":1,"players":{"first":{"results":7}}}', "damaged"),
        ('{"version":1,"play', "damaged"),
        ("[" * 9000, "damaged"),
        ("", "damaged"),
    ],
    ids=["newer", "wrong shape", "cut short", "deep", "empty"],
)
def test_stored_progress_that_cannot_be_read_is_reported(text, cause):
    assert commands.progress_merge(Page().copies() | {"stored": text})["unreadable"] == cause


@pytest.mark.parametrize(("progress", "word"), [({"version": 2}, "newer"), ({"version": 1}, "damaged")])
def test_a_backup_whose_progress_cannot_be_read_says_so_and_changes_nothing(progress, word):
    page = Page()
    before = json.dumps([page.stored, page.preferences])
    assert word in page.restore({"version": 2, "theme": "dark", "progress": progress})
    assert json.dumps([page.stored, page.preferences]) == before


def test_an_entry_from_the_end_of_time_does_not_spoil_the_next_change():
    page, backup = Page(), Page().back_up()
    backup["progress"]["players"]["first"]["name"] = {"at": 2**53 - 1, "text": "Ann"}
    assert page.restore(backup) is None
    page.call(commands.progress_rename, "Bob")
    assert page.call(commands.progress_merge)["unreadable"] is None
