"""The review that teaches, as a table."""

import pytest

from breakroom.analysis.coaching import CoachingPlay
from breakroom.bots.player import finish
from breakroom.core.errors import Refusal
from breakroom.core.seating import COMPUTER, NOBODY, PERSON, REMOTE, Seating
from breakroom.games.path import stop_for
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table
from tests.engine.analysis.test_moments import OPTIONS, beginners_game
from tests.engine.support import played


def reviewing(match, *sitters, seat=None):
    level = 1 if COMPUTER in sitters else None
    play = CoachingPlay(match, Seating(dict(zip(match.game.seats, sitters, strict=True)), level), seat)
    finish(play.look())
    play.go(0)
    return play


@pytest.mark.parametrize("game", OPTIONS)
def test_every_page_plays_out_and_the_turn_that_is_shown_is_accepted(game):
    solved = 0
    for seed in range(3):
        match = beginners_game(game, seed, **OPTIONS[game][0])
        match = match if match.outcome else match.end("agreement")
        play = reviewing(match, PERSON, PERSON)
        table = Table(play)
        for step, page in enumerate(play.place()["steps"]):
            play.go(step)
            while snapshot(table)["coaching"]["isPlaying"]:
                play.advance()
            if page["kind"] != "mistake":
                with pytest.raises(Refusal):
                    play.try_again()
                continue
            with pytest.raises(Refusal, match="Try again"):
                table.act(["pass"])
            play.try_again(is_shown=True)
            while (now := snapshot(table))["coaching"]["stage"] == "trying":
                assert game != "line" or set(now["view"]["far"]["hand"]) <= {"?"}
                table.act([now["coaching"]["arrows"][0]["action"]])
            finish(play.judge())
            assert play.place()["steps"][step]["isSolved"]
            solved += 1
        assert table.key is None
        assert not match.outcome.winner or stop_for(game, play.idea_to_practise())
    assert solved


@pytest.mark.parametrize(
    ("sitters", "asked", "seat", "other"),
    [
        ((PERSON, COMPUTER), "blue", "red", None),
        ((PERSON, REMOTE), None, "red", None),
        ((PERSON, PERSON), None, "blue", "red"),
        ((PERSON, PERSON), "red", "red", "blue"),
        ((NOBODY, NOBODY), "nonsense", "blue", "red"),
    ],
)
def test_whose_turns_are_reviewed(sitters, asked, seat, other):
    place = reviewing(played("breakout", "L5 R5 L4 R4 L3 R3 L2 R2 L1", Variant="easy"), *sitters, seat=asked).place()
    assert (place["seat"], place["other"] and place["other"]["seat"]) == (seat, other)


@pytest.mark.parametrize("game", OPTIONS)
def test_a_game_resigned_at_once_has_one_page_and_no_accuracy(game):
    match = played(game)
    play = reviewing(match.end("resignation", loser=match.game.seats[0]), PERSON, PERSON)
    play.go(99)
    now = snapshot(Table(play))
    assert (now["coaching"]["stage"], now["coaching"]["accuracy"]) == ("end", None)
    assert "too short" in now["status"]["detail"]
