"""Several people share a device, and what is one's never becomes another's."""

import json
from random import Random

import pytest

from breakroom.bridge import progress as commands
from breakroom.core.errors import Refusal
from breakroom.core.seating import Seating
from breakroom.progress.player import FIRST_PLAYER
from breakroom.progress.stored import read_progress
from breakroom.table.starts import local_table
from tests.engine.progress.pages import Page
from tests.engine.progress.test_reports import about_to_win, win
from tests.engine.support import DATA

OLD = json.loads((DATA / "preferences-91cc2bf.json").read_text(encoding="utf-8"))


def game(key, opponent="computer", **tags):
    match = about_to_win().match.with_tags(Id=key, **tags)
    return local_table(match, Seating.against(match.game, "red", opponent, 3))


def device(name, *wins, now=1_000):
    page = Page(now=now)
    page.call(commands.progress_rename, name)
    for key in wins:
        win(page, game(key))
    return page


def results(page):
    players = read_progress(page.stored).players
    return [(each["name"], set(players[each["key"]].results)) for each in page.players]


class TestOneDevice:
    def test_a_new_player_starts_afresh_and_leaves_the_first_all_that_was_there(self):
        page = Page(OLD)
        before = page.digest
        page.add_player("Ben", saved=["unfinished"])
        assert (page.digest["games"], page.digest["friends"]) == (Page().digest["games"], [])
        assert "unfinished" in page.digest["othersGames"]
        assert page.digest["id"] != before["id"]
        page.call(commands.progress_set_guides, {"danger": False})
        assert (page.digest["guides"], page.players[0]) == ({"danger": False, "takebacks": True}, before)

    def test_a_game_counts_for_whoever_began_it(self):
        page, table = device("Ann"), game("a")
        page.report(table)
        page.add_player("Ben")
        win(page, table)
        assert (results(page), page.key) == ([("Ann", {"a"}), ("Ben", set())], FIRST_PLAYER)

    def test_a_game_between_two_players_is_listed_for_both_and_for_nobody_else(self):
        page = device("Ann")
        page.add_player("Ben")
        page.add_player("Cat")
        win(page, game("a", "person", Red="Cat", Blue="ann"))
        assert [each["othersGames"] for each in page.players] == [[], ["a"], []]
        assert page.call(commands.progress_remove_player, FIRST_PLAYER)["games"] == []

    def test_two_tabs_with_different_players_lose_nothing(self):
        one, other = device("Ann"), Page()
        one.add_player("Ben")
        other.stored = one.stored
        win(one, game("b"))
        win(other, game("a"))
        one.stored = commands.progress_merge(one.copies() | {"others": [other.stored]})["text"]
        assert results(one) == [("Ann", {"a"}), ("Ben", {"b"})]

    def test_a_removed_player_leaves_no_trace_and_a_tab_that_still_plays_as_them_credits_nobody(self):
        page = device("Ann")
        ben = page.add_player("Ben")
        win(page, game("b"))
        behind = page.stored
        assert page.call(commands.progress_remove_player, ben)["games"] == ["b"]
        win(page, game("c"))
        page.stored = commands.progress_merge(page.copies() | {"others": [behind]})["text"]
        assert (results(page), "Ben" in page.stored) == ([("Ann", set())], False)
        with pytest.raises(Refusal, match="only player"):
            page.call(commands.progress_remove_player, FIRST_PLAYER)

    def test_no_name_is_given_twice_and_a_name_typed_for_a_game_renames_nobody(self):
        page = device("Ann")
        with pytest.raises(Refusal, match="plays here already"):
            page.add_player(" ANN ")
        ben = page.add_player("Ben")
        assert page.call(commands.progress_describe_player, ben, "ann", "moon")["namesake"] == "Ann"
        page.call(commands.progress_rename, "A guest")
        assert page.names() == ["Ann", "Ben"]


class TestBackups:
    @pytest.mark.parametrize("names", [("Ann", "Ben"), ("Ann", ""), ("", "Ben"), ("", "")])
    def test_the_first_players_of_two_devices_stay_two_people(self, names):
        here, there = device(names[0], "a"), device(names[1], "b", now=5)
        for _ in range(2):
            here.restore(there.back_up())
        assert (results(here), here.key) == ([(names[0], {"a"}), (names[1], {"b"})], FIRST_PLAYER)
        assert here.players[0]["face"] != here.players[1]["face"]

    def test_one_name_on_two_devices_is_one_person_even_after_either_is_renamed(self):
        here, there = device("Ann", "a"), device("ann", "b", now=2_000)
        here.restore(there.back_up())
        there.call(commands.progress_rename, "Annie")
        here.restore(there.back_up())
        assert results(here) == [("Annie", {"a", "b"})]

    def test_somebody_who_played_before_restoring_can_join_their_two_players_for_good(self):
        old, new = device("Ann", "a"), device("", "b", now=9_000)
        new.restore(old.back_up())
        new.call(commands.progress_describe_player, FIRST_PLAYER, "Ann", "moon", True)
        new.call(commands.progress_describe_player, FIRST_PLAYER, "Annie", "moon")
        new.restore(old.back_up())
        assert results(new) == [("Annie", {"a", "b"})]

    def test_a_new_device_becomes_the_family_with_no_spare_player(self):
        old, new = device("Ann", "a"), Page(now=9_000)
        old.add_player("Ben")
        win(old, game("b"))
        new.restore(old.back_up())
        assert results(new) == results(old)
        assert [each | {"key": ""} for each in new.players] == [each | {"key": ""} for each in old.players]

    def test_a_backup_brings_back_a_player_who_was_removed(self):
        page = device("Ann", "a")
        page.add_player("Ben")
        backup = page.back_up()
        page.call(commands.progress_remove_player, FIRST_PLAYER)
        page.restore(backup)
        assert results(page) == [("Ann", {"a"}), ("Ben", set())]

    def test_an_old_backup_is_its_owners_or_else_a_new_players(self):
        own, other = Page(OLD), device("Ben", "b")
        own.call(commands.progress_rename, "Annie")
        for page in (own, other, own, other):
            page.restore(OLD)
        assert (own.names(), other.names(), results(other)[0]) == (["Annie"], ["Ben", "Ann"], ("Ben", {"b"}))

    def test_however_backups_are_swapped_each_person_is_there_once_with_only_their_own_results(self):
        for seed in range(8):
            rng = Random(seed)
            pages = [device(name, f"{number}-first") for number, name in enumerate(("Ann", "", ""))]
            backups = [page.back_up() for page in pages]
            for step in range(12):
                number = rng.randrange(3)
                pages[number].restore(rng.choice(backups))
                pages[number].call(commands.progress_describe_player, FIRST_PLAYER, f"Name {number} {step}", "sun")
                win(pages[number], game(f"{number}-{step}"))
                backups.append(pages[number].back_up())
            for backup in rng.sample(backups, len(backups)):
                pages[0].restore(backup)
            assert sorted("".join({key[0] for key in won}) for _, won in results(pages[0])) == ["0", "1", "2"], seed
