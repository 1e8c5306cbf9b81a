"""What a table adds to a player's progress."""

from copy import copy

import pytest

from breakroom.bots.player import finish
from breakroom.bridge import progress as commands
from breakroom.bridge.puzzle import puzzle_list
from breakroom.core.seating import Seating
from breakroom.peer.side import Person
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.play.puzzle import PuzzlePlay, puzzles
from breakroom.table.remote.live import LivePlay
from breakroom.table.starts import local_table
from breakroom.table.table import Table
from tests.engine.peer.twins import Pair
from tests.engine.progress.pages import Page
from tests.engine.table.tables import line_table

PUZZLE = next(puzzle.id for puzzle in puzzles("breakout").values() if puzzle.turns == 2)
DAY = 20_000


def about_to_win(opponent="computer", **tags):
    match = next(step for step in lesson("breakout") if step.id == "rope").start("breakout").with_tags(Id="a", **tags)
    return local_table(match, Seating.against(match.game, "red", opponent, 3))


def win(page, table=None):
    table = table or about_to_win()
    table.act(["L1"])
    return page.report(table)


def move(seat, turn=5):
    return {"turn": turn, "seat": seat, "text": "", "end": turn}


class TestResults:
    def test_a_win_counts_once_and_leads_to_the_next_level(self):
        page = Page()
        assert [win(page)["nextLevel"], win(page)["nextLevel"]] == [4, 4]
        assert (page.score("breakout", 3), page.digest["games"]["breakout"]["level"]) == ({"won": 1}, 4)

    @pytest.mark.parametrize(
        ("seen", "word"),
        [
            ({"help": "hint"}, "hint"),
            ({"help": "analysis"}, "review"),
            ({"help": "warning"}, "warning"),
            ({"undone": [move("red"), move("blue")]}, "Undo"),
        ],
    )
    def test_a_win_with_help_says_so_and_does_not_beat_the_level_even_after_a_reload(self, seen, word):
        page = Page()
        page.report(about_to_win(), **seen)
        standing = win(page)
        assert (standing["nextLevel"], word in standing["remarks"][0]) == (None, True)
        assert (page.score("breakout", 3), page.digest["games"]["breakout"]["level"]) == ({"helped": 1}, 0)

    @pytest.mark.parametrize("undone", [[move("red")], [move("red", 0), move("blue", 0)]])
    def test_taking_back_an_unanswered_slip_or_a_set_up_is_no_help(self, undone):
        page = Page()
        page.report(about_to_win(), undone=undone)
        assert win(page)["nextLevel"] == 4

    def test_help_after_a_win_does_not_spoil_it(self):
        page = Page()
        win(page)
        page.report(about_to_win(), help="hint")
        assert page.score("breakout", 3) == {"won": 1}

    def test_undoing_a_loss_does_not_unmake_it(self):
        page, table = Page(), about_to_win()
        table.resign()
        page.report(table)
        table.undo()
        assert "first ending, a loss" in win(page, table)["remarks"][0]
        assert page.score("breakout", 3) == {"lost": 1}

    def test_a_borrowed_position_a_game_between_people_and_one_that_ended_elsewhere_are_no_results(self):
        page, elsewhere = Page(), about_to_win()
        assert "not part of your results" in win(page, about_to_win(Borrowed="3"))["remarks"][0]
        win(page, about_to_win("person"))
        elsewhere.act(["L1"])
        page.report(elsewhere, endedHere=False)
        assert page.player.results == {}


def test_the_next_game_is_offered_with_the_options_of_the_last():
    page, table = Page(), line_table(opponent="computer", Notepad="off")
    assert page.digest["games"]["line"]["options"] == {"Mode": "easy", "Notepad": "on"}
    table.resign()
    page.report(table)
    assert {"Mode": "easy", "Notepad": "off"}.items() <= page.digest["games"]["line"]["options"].items()


def test_only_its_last_step_finishes_a_lesson():
    page, done = Page(), []
    for number, step in enumerate(lesson("breakout")):
        table = Table(LessonPlay("breakout", number))
        for action in step.example.split():
            table.act([action])
        page.report(table)
        done.append(page.digest["games"]["breakout"]["lessonDone"])
    assert done == [False] * (len(done) - 1) + [True]


def right_push(table):
    return finish(copy(table.play).hint())["actions"][0]


def solve(page, name=PUZZLE, day=DAY):
    table = Table(PuzzlePlay("breakout", name))
    while not table.play.result:
        if table.awaits_computer:
            table.act_for_computer(finish(table.computer_turn())["actions"])
        else:
            table.act([right_push(table)])
        standing = page.report(table, day=day)
    return standing["remarks"]


def after_wrong_push():
    for push in PuzzlePlay("breakout", PUZZLE).match.legal_actions():
        table = Table(PuzzlePlay("breakout", PUZZLE))
        table.act([push])
        if finish(table.play.has_gone_wrong()):
            return table
    raise AssertionError("Every push wins.")


def rating(page):
    return puzzle_list(page.copies(), "breakout", 0)["rating"]


class TestPuzzles:
    def test_a_right_move_and_a_reload_leave_the_puzzle_to_be_won(self):
        page, table = Page(), Table(PuzzlePlay("breakout", PUZZLE))
        table.act([right_push(table)])
        page.report(table, day=DAY)
        assert rating(page) == 400
        assert solve(page) == [f"Your rating goes from 400 to {rating(page)}."]
        assert rating(page) > 400

    @pytest.mark.parametrize("slip", ["hint", "wrong move"])
    def test_a_hint_or_a_wrong_move_is_rated_at_once_and_no_later_try_is(self, slip):
        page = Page()
        if slip == "hint":
            page.report(Table(PuzzlePlay("breakout", PUZZLE)), help="hint", day=DAY)
        else:
            page.report(after_wrong_push(), day=DAY)
        dropped, page.now = rating(page), 5
        page.report(after_wrong_push(), day=DAY)
        assert solve(page) == ["Only your first try at a puzzle changes your rating."]
        assert rating(page) == dropped < 400
        assert page.player.puzzles["breakout"].solved == (PUZZLE,)

    def test_only_the_puzzle_of_the_day_counts_a_day_and_days_off_take_nothing_away(self):
        page = Page()
        assert len(solve(page)) == 1
        for day, said in ((DAY, "You have solved 1 daily puzzle."), (DAY + 9, "You have solved 2 daily puzzles.")):
            daily = puzzle_list(page.copies(), "breakout", day)["daily"]
            assert solve(page, daily, day=day)[-1] == said
            listed = puzzle_list(page.copies(), "breakout", day)
            assert (listed["daily"], listed["dailySolved"]) == (daily, True)

    def test_a_solution_that_was_shown_is_not_solved(self):
        page, table = Page(), Table(PuzzlePlay("breakout", next(iter(puzzles("breakout"))), shows_solution=True))
        table.act(table.play.puzzle()["due"]["actions"])
        page.report(table, day=DAY)
        assert (table.play.result, page.player.puzzles["breakout"].solved) == ("shown", ())
        assert rating(page) < 400


class TestFriends:
    @staticmethod
    def table_of(pair):
        return Table(LivePlay(pair.host.peer))

    def test_a_result_counts_once_and_a_forgotten_friend_is_not_brought_back_by_looking_at_it(self):
        page, pair = Page(), Pair("breakout")
        page.report(self.table_of(pair))
        [(name, friend)] = page.friends().items()
        assert (name, friend["game"], friend["again"]["side"]) == (pair.host.side.friend, "breakout", "blue")
        table = self.table_of(pair)
        table.resign()
        assert [page.report(table)["wins"] for _ in range(2)] == [{"red": 0, "blue": 1}] * 2
        backup = page.back_up()
        page.call(commands.progress_forget_friend, friend["key"])
        page.report(table)
        page.restore(backup)
        assert page.friends() == {}

    def test_a_game_that_both_lose_is_no_win_for_either(self):
        page, pair = Page(), Pair("line", Timer="on")
        pair.wait(610)
        table = self.table_of(pair)
        assert set(page.report(table)["wins"].values()) == {0}
        assert page.digest["friends"][0]["score"] == {"won": 0, "lost": 0, "drawn": 0, "bothLost": 1}

    def test_friends_are_told_apart_by_id_and_the_first_of_a_name_takes_over_its_old_score(self):
        page = Page({"version": 1, "friends": {"Sam": "5 line "}, "scores": {"old": "won Sam"}})
        for friend in (Person("Sam", "a" * 16), Person("Sam", "b" * 16), Person("Samuel", "a" * 16)):
            pair = Pair("breakout")
            pair.host.do(lambda side, friend=friend: side.with_notes(friend=friend))
            page.report(self.table_of(pair))
        assert [(each["name"], each["score"]["won"]) for each in page.digest["friends"]] == [("Samuel", 1), ("Sam", 0)]
