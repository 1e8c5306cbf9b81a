import json
from pathlib import Path

from tests.shipped.launch import run_shipped
from tools.install import node
from tools.project import run


def test_the_start_leaves_slow_modules_until_they_are_used(site):
    assert "The start is lean" in run_shipped(site, "tests.shipped.lean_start")


def test_the_shipped_files_replay_the_cases_and_answer_every_command(site):
    output = run_shipped(site, "tests.shipped.checks")
    assert "ok check_all_144_games_replay" in output
    assert "Drove all" in output


def test_twenty_starts_from_one_memory_image_share_no_secret_id_or_deal(site):
    printed = run("start from a memory image", node(), Path(__file__).with_name("restarts.mjs"), site, "20")
    starts = [json.loads(line) for line in printed.splitlines()]
    assert [start["tables"] for start in starts] == [0] * 20
    for fact in ("salt", "id", "friendId", "deal", "tosses", "random"):
        assert len({start[fact] for start in starts}) == 20, fact
