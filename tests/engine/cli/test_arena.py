"""The arena: fair pairs of games, outside opponents, scores and refusals."""

from contextlib import closing

import pytest

import breakroom
from breakroom.cli.bot_process import BotProcess, Forfeit
from breakroom.cli.contest import Contest
from breakroom.cli.main import main
from breakroom.cli.players import Player
from breakroom.cli.scores import interval
from tests.engine.support import DATA

RANDOM = Player("random")


def records(contest, games, jobs=1):
    return [breakroom.load(result.record) for result in contest.results(games, jobs)]


def opponent_file(tmp_path, source):
    path = tmp_path / "opponent.py"
    path.write_text(source, encoding="utf-8")
    return str(path)


@pytest.mark.parametrize(
    ("points", "games", "expected"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_the_interval_is_wilsons(points, games, expected):
    assert interval(points, games) == pytest.approx(expected, abs=5e-5)


def test_a_pair_shares_its_opening_and_swaps_sides():
    contest = Contest("breakout", (RANDOM, RANDOM), options={"Joins": ("diagonal", "straight")}, opening_turns=3)
    results = list(contest.results(4, jobs=1))
    matches = [breakroom.load(result.record) for result in results]
    assert [result.seat for result in results] == ["red", "blue", "red", "blue"]
    assert [match.tags["Joins"] for match in matches] == ["diagonal", "diagonal", "straight", "straight"]
    assert matches[0].actions[:5] == matches[1].actions[:5] != matches[2].actions[:5]
    for result, match in zip(results, matches, strict=True):
        assert result.points == {result.seat: 1, None: 0.5}.get(match.outcome.winner, 0)


def test_a_pair_shares_its_deal():
    first, second, third = records(Contest("line", (Player.parse("1"),) * 2, options={"Mode": ("easy",)}), 3)
    assert first.actions[:7] == second.actions[:7] != third.actions[:7]


def test_the_seed_and_not_the_number_of_jobs_decides_the_games():
    contest, reseeded = (Contest("breakout", (RANDOM, RANDOM), seed) for seed in (1, 2))
    assert records(contest, 4) == records(contest, 4, jobs=2) != records(reseeded, 4)


def test_a_game_without_a_winner_scores_half(tmp_path, capsys):
    path = opponent_file(tmp_path, "def choose(match):\n    return ['L1']")
    main(["arena", "breakout", path, path, "--games", "2", "--jobs", "1", "--option", "Variant=easy", "--opening", ""])
    report = capsys.readouterr().out
    assert "Score: 50.0% (9.5-90.5%) of 2 games, +0 =2 -0" in report
    assert "2 no winner by repetition" in report


def test_the_baseline_plays_unchanged_and_has_its_set_up_played_for_it(tmp_path, capsys):
    saved = tmp_path / "games.txt"
    baseline = f"{DATA / 'breakthru_baseline.py'},seconds=0.01"
    options = ["--games=2", "--jobs=1", "--option=Setup=free", "--opening-turns=0", f"--records={saved}"]
    main(["arena", "breakthru", baseline, "random", *options])
    report = capsys.readouterr().out
    assert "as gold: 100.0%" in report
    assert "longest overrun" in report
    gold = [breakroom.load(text).tags["Gold"] for text in saved.read_text(encoding="utf-8").split("\f")]
    assert gold == ["breakthru_baseline (0.01 s)", "random"]


def test_an_outside_function_gets_its_budget_and_only_its_seats_knowledge(tmp_path):
    source = "def choose(match, seconds, level):\n    return [*match.actions, repr(seconds), repr(level)]"
    match = breakroom.load('[Game "line"]\n\ndeal=1 deal=2 deal=3 deal=A deal=B deal=C first=letters')
    with closing(Player.parse(f"{opponent_file(tmp_path, source)},seconds=0.25,level=2").sit_down(match, 0)) as bot:
        given = bot.choose(match)
    assert given == [*["deal=?"] * 3, "deal=A", "deal=B", "deal=C", "first=letters", "0.25", "2"]


def test_changing_what_a_seat_cannot_see_changes_nothing_that_its_bot_is_given(tmp_path):
    source = "import pickle\ndef choose(match, seed):\n    return [pickle.dumps((match, seed)).hex(), str(match)]"
    player = Player.parse(opponent_file(tmp_path, source))

    def given(numbers, drawn, letters="deal=A deal=B deal=C"):
        actions = f"deal=1 {numbers} {letters} first=numbers 1@W11 A@V12 draw {drawn}"
        match = breakroom.load(f'[Game "line"] {{Numbers is dealt {numbers}.}} {actions}')
        with closing(player.sit_down(match, 0)) as bot:
            return bot.choose(match)

    seen = given("deal=2 deal=3", "deal=4")
    assert seen == given("deal=9 deal=9", "deal=1")
    assert seen != given("deal=2 deal=3", "deal=4", letters="deal=A deal=B deal=D")


def test_a_copy_of_a_computer_module_plays_as_its_level_does(tmp_path):
    path = opponent_file(tmp_path, "from breakroom.games.line.computer.player import think")
    copy, level = (records(Contest("line", (Player.parse(name),) * 2), 1)[0] for name in (f"{path},level=1", "1"))
    assert copy.actions == level.actions


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("6 random", "not a level from 0 to 5"),
        ("1,seconds=nan random", "not a number of seconds"),
        ("1,depth=3 random", "Cannot read"),
        ("1 random --nodes=0", "not a whole number from 1"),
        ("1 random --games=3", "must be even"),
        ("1 random --option=Joins", "TAG=VALUE"),
        ("1 random --option=Joins=curly", "Joins cannot be"),
        ("1 random --option=Joins=straight,curly --games=2", "Joins cannot be"),
        ("1 random --opening=L1", "prisoner"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["arena", "breakout", *arguments.split(), "--jobs=1"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "has no function choose"),
        ("def choose(match)\n    pass", r"(?s)opponent.py\", line 1.*SyntaxError"),
    ],
)
def test_a_file_that_cannot_play_stops_the_match_before_it_replaces_any_records(tmp_path, source, cause):
    saved = tmp_path / "games.txt"
    saved.write_text("earlier", encoding="utf-8")
    with pytest.raises(SystemExit, match=cause):
        main(["arena", "breakout", opponent_file(tmp_path, source), "random", f"--records={saved}", "--overwrite"])
    assert saved.read_text(encoding="utf-8") == "earlier"


FAULTY_AS_RED = """
import os, sys, time
def choose(match):
    print("thinking aloud")
    if match.to_act == "blue":
        return match.legal_actions()[0]
    {}
"""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("return ['L9']", 'It chose "L9", which is illegal. "L9" is not a push'),
        ("return ['L1', 'L2']", "not this seat's to play"),
        ("pass", 'It returned "None", which is not an action'),
        ("return 1 / 0", "line 7, in choose\n    return 1 / 0"),
        ("sys.exit()", "SystemExit"),
        ("input()", "EOFError"),
        ("os._exit(3)", "Its process ended."),
        ("time.sleep(600)", "It overran its time of 0.05 s"),
        ("while True: pass", "It overran its time of 0.05 s"),
    ],
)
def test_a_faulty_bot_loses_that_game_and_the_match_goes_on(tmp_path, capsys, fault, cause):
    path, saved = opponent_file(tmp_path, FAULTY_AS_RED.format(fault)), tmp_path / "games.txt"
    saved.write_text("earlier", encoding="utf-8")
    options = ["--games=2", "--jobs=1", "--seconds=0.05", f"--records={saved}", "--overwrite"]
    main(["arena", "breakout", path, "random", *options])
    output = capsys.readouterr().out
    lost, played_out = map(breakroom.load, saved.read_text(encoding="utf-8").split("\f"))
    assert output.startswith("opponent (0.05 s) forfeits game 1. ")
    assert cause in output
    assert lost.text() in output
    assert "1 lost by forfeit" in output
    assert "bot_host" not in output
    assert (lost.outcome.winner, "Forfeit" in lost.tags) == ("blue", True)
    assert played_out.outcome.reason in ("rope", "repetition")
    assert "earlier" not in saved.read_text(encoding="utf-8")


def test_a_bot_that_is_stuck_inside_c_is_stopped_too(tmp_path):
    source = "def choose(match):\n    sum(range(10**15))"
    match = breakroom.new("breakout")
    bot = BotProcess(
        {"path": opponent_file(tmp_path, source), "seconds": 0.05, "nodes": None, "level": 5, "seed": 0}, match
    )
    with pytest.raises(Forfeit, match="overran"):
        bot.choose(match)
    bot._reader.join(5)
    assert not bot._reader.is_alive()  # It reads for as long as the process lives.


def test_a_bot_repeats_its_games_in_spawned_workers_and_remembers_none_of_them(tmp_path):
    source = """
import random
seats = set()
def choose(match):
    seats.add(match.to_act)
    assert len(seats) == 1
    return random.choice(list(set(match.legal_actions())))
"""
    contest = Contest("breakout", (Player.parse(opponent_file(tmp_path, source)),) * 2)
    matches = records(contest, 4)
    assert matches == records(contest, 4, jobs=2)
    assert [match.tags.get("Forfeit") for match in matches] == [None] * 4
