"""Preferences of version 1, as two releases wrote them, become settings and progress."""

import json

import pytest

from breakroom.bridge import progress as commands
from breakroom.bridge.puzzle import puzzle_list
from breakroom.progress.player import key_of
from tests.engine.progress.pages import Page
from tests.engine.support import DATA

WRITTEN = json.loads((DATA / "preferences-91cc2bf.json").read_text(encoding="utf-8"))
DAY = int(next(iter(WRITTEN["days"])).split()[1])


def restored_from(backup):
    page = Page()
    assert page.restore(backup) is None
    return page


@pytest.mark.parametrize("take", [Page, restored_from])
def test_all_that_the_page_of_91cc2bf_stored_is_there(take):
    page = take(WRITTEN)
    assert page.preferences == {"version": 2, "theme": "dark", "sheet": {"other": ""}}
    assert (page.digest["name"], page.score("breakout", 1), page.score("breakout", 3)) == (
        "Ann",
        {"lost": 1},
        {"won": 1},
    )
    breakout, line = page.digest["games"]["breakout"], page.digest["games"]["line"]
    assert (breakout["level"], breakout["lessonDone"], line["level"], line["lessonDone"]) == (4, True, 0, False)
    listed = puzzle_list(page.copies(), "breakout", DAY)
    assert (listed["rating"], listed["days"], listed["dailySolved"]) == (928, "You have solved 1 daily puzzle.", True)
    assert sum(puzzle["solved"] for puzzle in listed["puzzles"]) == 2
    [fleet] = page.digest["games"]["breakthru"]["fleets"]
    assert (fleet["label"], fleet["actions"]) == ("Wide net", WRITTEN["fleets"]["breakthru Wide net"])
    assert page.digest["friends"] == [
        {
            "key": key_of("Bob Lee"),
            "id": "",
            "name": "Bob Lee",
            "game": "breakout",
            "again": {"Variant": "easy", "Joins": "diagonal", "First": "red", "side": "blue"},
            "byLink": True,
            "score": {"won": 1, "lost": 0, "drawn": 0, "bothLost": 0},
        }
    ]


def test_all_that_the_page_of_805f0aa_stored_is_there():
    page = Page(json.loads((DATA / "stored-v1.json").read_text(encoding="utf-8"))["preferences"])
    assert (page.preferences["theme"], page.score("breakthru", 2)) == ("dark", {"lost": 1})
    assert page.player.lessons == ("breakthru",)


@pytest.mark.parametrize("comes_from", ["a backup", "an old tab"])
def test_the_same_preferences_coming_again_roll_nothing_back(comes_from):
    page = Page(WRITTEN)
    page.call(commands.progress_delete_fleet, page.fleets()["Wide net"])
    page.call(commands.progress_forget_friend, page.friends()["Bob Lee"]["key"])
    page.call(commands.progress_rename, "Annie")
    before, again = page.stored, WRITTEN | {"results": WRITTEN["results"] | {"mine": "breakout 3 lost"}}
    if comes_from == "a backup":
        page.restore(again)
    else:
        page.preferences = again
        page.call(commands.progress_merge)
    assert (page.stored, page.fleets(), page.friends()) == (before, {}, {})
    assert "Bob" not in page.stored + json.dumps(page.preferences)


def test_an_old_backup_neither_revives_nor_deletes_a_fleet_of_this_device():
    page = Page(WRITTEN)
    page.restore({"version": 1, "fleets": {"breakthru Old one": "@a1", "breakthru Wide net": "", "breakthru X": "@a2"}})
    assert set(page.fleets()) == {"Wide net", "X"}


def test_entries_of_no_known_shape_cost_only_themselves():
    junk = {"tries": {"x": 3, "breakout a": "soon won"}, "days": [], "fleets": None, "sheet": "x"}
    page = Page({"version": 1, "results": {"a": "line 2 won", "b": "line two"}, **junk})
    assert page.score("line", 2) == {"won": 1}


def test_a_friend_with_a_right_to_left_name_is_the_one_met_again():
    page = Page({"version": 1, "friends": {"\u2068נועה\u2069": "5 line "}, "scores": {"a": "lost \u2068נועה\u2069"}})
    assert (page.friends()["נועה"]["key"], page.friends()["נועה"]["score"]["lost"]) == (key_of("נועה"), 1)
