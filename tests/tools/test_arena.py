"""The arena: fair pairs of games, outside opponents, scores and refusals."""

import pytest

import breakroom
from tests.engine.support import DATA
from tools.arena.__main__ import main
from tools.arena.contest import Contest
from tools.arena.players import Player
from tools.arena.scores import interval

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
    main(["breakout", path, path, "--games", "2", "--jobs", "1", "--option", "Variant=easy", "--opening", ""])
    report = capsys.readouterr().out
    assert "Score: 50.0% (9.5-90.5%) of 2 games, +0 =2 -0" in report
    assert "2 no winner by repetition" in report


def test_the_baseline_plays_unchanged_and_has_its_set_up_played_for_it(tmp_path, capsys):
    saved = tmp_path / "games.txt"
    baseline = f"{DATA / 'breakthru_baseline.py'},seconds=0.01"
    options = ["--games=2", "--jobs=1", "--option=Setup=free", "--opening-turns=0", f"--records={saved}"]
    main(["breakthru", baseline, "random", *options])
    report = capsys.readouterr().out
    assert "as gold: 100.0%" in report
    assert "longest overrun" in report
    gold = [breakroom.load(text).tags["Gold"] for text in saved.read_text(encoding="utf-8").split("\f")]
    assert gold == ["breakthru_baseline (0.01 s)", "random"]


def test_an_outside_function_gets_its_budget_and_only_its_seats_knowledge(tmp_path):
    source = "def choose(match, seconds, level):\n    return [*match.actions, seconds, level]"
    choose = Player.parse(f"{opponent_file(tmp_path, source)},seconds=0.25,level=2").sit_down(0)
    match = breakroom.load('[Game "line"]\n\ndeal=1 deal=2 deal=3 deal=A deal=B deal=C first=letters')
    assert choose(match) == [*["deal=?"] * 3, "deal=A", "deal=B", "deal=C", "first=letters", 0.25, 2]


def test_a_copy_of_a_computer_module_plays_as_its_level_does(tmp_path):
    path = opponent_file(tmp_path, "from breakroom.games.line.computer.player import think")
    copy, level = (records(Contest("line", (Player.parse(name),) * 2), 1)[0] for name in (f"{path},level=1", "1"))
    assert copy.actions == level.actions


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("6 random", "not a level from 1 to 5"),
        ("1,seconds=nan random", "not a number of seconds"),
        ("1,depth=3 random", "Cannot read"),
        ("1 random --nodes=0", "not a whole number from 1"),
        ("1 random --games=3", "must be even"),
        ("1 random --option=Joins", "TAG=VALUE"),
        ("1 random --option=Joins=curly", "Joins cannot be"),
        ("1 random --opening=L1", "prisoner"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["breakout", *arguments.split(), "--jobs=1"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "has no function choose"),
        ("class Baseline: pass", "plays only Breakthru"),
        ("def choose(match):\n    return ['L9']", r"(?s)chose \['L9'\].*\[Game \"breakout\"\]"),
        ("def choose(match):\n    return ['L1', 'L2']", "not this seat's to play"),
    ],
)
def test_a_faulty_opponent_stops_the_match(tmp_path, source, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["breakout", opponent_file(tmp_path, source), "random", "--jobs=1"])
