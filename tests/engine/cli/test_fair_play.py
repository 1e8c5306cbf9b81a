"""The arena's result is the bots' own: it depends on neither the jobs nor the machine, and nothing outlives it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import breakroom
from breakroom.cli.contest import Contest
from breakroom.cli.players import Player

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


def contest(tmp_path, source, budget="seconds=0.1"):
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    return Contest("breakout", (Player.parse(f"{tmp_path / 'bot.py'},{budget}"), Player("random")))


def first_game(tmp_path, source, budget="seconds=0.1"):
    return next(contest(tmp_path, source, budget).results(1, jobs=1))


@pytest.mark.parametrize("store", ["vars(helper)", "vars(builtins)", "vars(breakroom)", "os.environ"])
def test_nothing_that_a_bot_keeps_reaches_another_game(tmp_path, store):
    (tmp_path / "helper.py").touch()
    source = f"""
import builtins, os, breakroom, helper
def choose(match):
    {store}["calls"] = calls = {store}.get("calls", "") + "x"
    return match.legal_actions()[len(calls) % len(match.legal_actions())]
"""
    terms = contest(tmp_path, source, "nodes=1")
    in_a_row = [result.record for result in terms.results(2, jobs=1)]
    assert in_a_row[1] == terms.play(1).record
    assert "Forfeit" not in "".join(in_a_row)
    if "helper" in store:
        assert in_a_row == [result.record for result in terms.results(2, jobs=2)]


def test_a_bot_has_time_to_close_its_files_after_a_game(tmp_path):
    source = "log = open(__file__ + '.log', 'ab')\ndef choose(match):\n    log.write(b'x')\n    return []"
    decisions = first_game(tmp_path, source).efforts[0].decisions
    assert (tmp_path / "bot.py.log").read_bytes() == b"x" * decisions != b""


WAYS_TO_TAKE_TIME = {
    "short naps": "while time.monotonic() < end: time.sleep(0.01); sum(range(50_000))",
    "asking a helper": "while time.monotonic() < end: subprocess.run([sys.executable, '-S', '-c', ''])",
    "one call that keeps the lock": "ctypes.PyDLL(None).sleep(4)",
}


@linux_only
@pytest.mark.parametrize("way", WAYS_TO_TAKE_TIME)
def test_time_counts_however_it_is_spent(tmp_path, way):
    source = f"""
import ctypes, subprocess, sys, time
def choose(match):
    end = time.monotonic() + 4
    if not match.actions:
        {WAYS_TO_TAKE_TIME[way]}
        open(__file__ + ".finished", "wb").close()
    return match.legal_actions()[0]
"""
    assert "overran" in (first_game(tmp_path, source).fault or "")
    assert not (tmp_path / "bot.py.finished").exists()


def test_thinking_on_the_opponents_time_counts(tmp_path):
    source = f"""
import threading, time
def ponder():
    while time.process_time() < 1.2: pass
    open({str(tmp_path / "done")!r}, "wb").close()
def choose(match):
    if not match.actions:
        threading.Timer(0.05, ponder).start()
    return match.legal_actions()[0]
"""
    slow = "import os, time\ndef choose(match):\n    while not os.path.exists({!r}): time.sleep(0.02)\n    return []"
    (tmp_path / "slow.py").write_text(slow.format(str(tmp_path / "done")), encoding="utf-8")
    players = (contest(tmp_path, source).players[0], Player.parse(f"{tmp_path / 'slow.py'},seconds=30"))
    result = next(Contest("breakout", players).results(1, jobs=1))
    assert (result.points, "overran" in (result.fault or "")) == (0, True)


@linux_only
def test_waiting_for_a_busy_machine_is_not_charged(tmp_path):
    source = """
import os, subprocess, sys, time
def choose(match):
    if not match.actions:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        others = [subprocess.Popen([sys.executable, "-S", "-c", "while True: pass"]) for _ in range(2)]
        os.nice(5)
        end = time.monotonic() + 1.2
        while time.monotonic() < end: pass
        for other in others: other.kill()
    return match.legal_actions()[0]
"""
    assert first_game(tmp_path, source).fault is None


PARENT = """
import os, subprocess, sys, time
def choose(match):
    if not match.actions:
        for detached in (False, True):
            child = subprocess.Popen(["sleep", "20"], start_new_session=detached)
            with open(__file__ + ".pids", "a", encoding="ascii") as pids:
                print(child.pid, os.getpid(), file=pids)
        {}
    return match.legal_actions()[0]
"""


def survivors(tmp_path):
    def runs(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[0] != b"Z"
        except OSError:
            return False

    pids = (tmp_path / "bot.py.pids").read_text(encoding="ascii").split()
    assert len(pids) == 4
    return list(filter(runs, pids))


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@linux_only
@pytest.mark.parametrize("then", ["pass", "time.sleep(20)", "os._exit(1)"])
def test_a_bots_children_end_with_it(tmp_path, then):
    list(contest(tmp_path, PARENT.format(then)).results(1, jobs=1))
    assert survivors(tmp_path) == []


@linux_only
@pytest.mark.parametrize(("jobs", "stop"), [(1, "SIGKILL"), (2, "SIGINT"), (2, "SIGTERM")])
def test_nothing_outlives_an_arena_that_is_stopped(tmp_path, jobs, stop):
    (tmp_path / "bot.py").write_text(PARENT.format("time.sleep(20)"), encoding="utf-8")
    arguments = ["arena", "breakout", "bot.py", "random", "--games=2", f"--jobs={jobs}", "--seconds=30", "--opening="]
    code = "import signal; signal.signal(2, signal.default_int_handler); import breakroom.cli.main as m; m.main()"
    environment, pids = os.environ | {"PYTHONPATH": str(Path(breakroom.__file__).parents[1])}, tmp_path / "bot.py.pids"
    with subprocess.Popen([sys.executable, "-c", code, *arguments], cwd=tmp_path, env=environment) as arena:
        try:
            wait_until(lambda: pids.exists() and len(pids.read_bytes().split()) == 4)
        finally:
            arena.send_signal(getattr(signal, stop))
    wait_until(lambda: not survivors(tmp_path))
    assert arena.returncode == (0 if stop == "SIGINT" else -getattr(signal, stop))
