from pathlib import Path

from tools.install import node
from tools.project import run


def run_shipped(site, module):
    return run("pass the checks", node(), Path(__file__).with_name("run.mjs"), site, f"tests.shipped.{module}")


def test_the_start_leaves_slow_modules_until_they_are_used(site):
    assert "The start is lean" in run_shipped(site, "lean_start")


def test_the_shipped_files_replay_the_cases_and_answer_every_command(site):
    output = run_shipped(site, "checks")
    assert "ok check_all_144_games_replay" in output
    assert "Drove all" in output
