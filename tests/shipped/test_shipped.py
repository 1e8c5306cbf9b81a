from tests.shipped.launch import run_shipped


def test_the_start_leaves_slow_modules_until_they_are_used(site):
    assert "The start is lean" in run_shipped(site, "tests.shipped.lean_start")


def test_the_shipped_files_replay_the_cases_and_answer_every_command(site):
    output = run_shipped(site, "tests.shipped.checks")
    assert "ok check_all_144_games_replay" in output
    assert "Drove all" in output
