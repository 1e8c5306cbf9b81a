from pathlib import Path

from tools.install import node
from tools.project import run


def test_the_shipped_files_replay_the_cases_and_answer_every_command(site):
    output = run("pass the checks", node(), Path(__file__).with_name("run.mjs"), site, "tests.shipped.checks")
    assert "ok check_all_144_games_replay" in output
    assert "Drove all" in output
