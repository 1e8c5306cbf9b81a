"""A bot's process, seen from the command. Only a process can be stopped whatever it is doing, on every system."""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from breakroom.cli.bot_host import PULSE_SECONDS, Reply, Request, Terms
from breakroom.core.match import Match

GRACE_SECONDS = 0.5
"""How far a bot may overrun, since a search looks at the clock only now and then."""
LONGEST_SECONDS = 30.0
"""The time for loading a file, and for a decision that has only a budget of nodes."""
_SILENT_SECONDS = 10.0
"""Added to its time, how long a process may send no pulse, as when one long call into C keeps its threads still."""
_IDLE_SHARE = 0.02
"""A process that uses less than this share of the time between two pulses is waiting, and is charged for all of it."""


class Forfeit(Exception):
    """A bot has lost its game by a fault. The message gives the cause."""


class BotProcess:
    """Plays game after game, and starts again after it had to be stopped."""

    def __init__(self) -> None:
        self.cpu_seconds = 0.0
        """All that its decisions have taken."""
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        self._seconds = LONGEST_SECONDS

    def sit_down(self, terms: Terms, match: Match) -> None:
        """Load a file for a game, or raise `Forfeit`."""
        self._seconds = terms["seconds"] or LONGEST_SECONDS
        self._ask({"terms": terms, "tags": match.rewound(0).text(), "actions": []}, LONGEST_SECONDS)

    def choose(self, match: Match) -> list[str]:
        """Return the bot's actions, or raise `Forfeit`. What its seat cannot see never enters its process."""
        return self._ask({"actions": list(match.actions_seen_by(match.to_act))}, self._seconds)

    def stop(self) -> None:
        """End the process, if it runs."""
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> subprocess.Popen[bytes]:
        # A fixed hash seed gives a bot's sets the same order on every run.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        command = (sys.executable, "-P", "-m", "breakroom.cli.bot_host")
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._replies = SimpleQueue()
        # Windows cannot wait on a pipe for a limited time, but a queue can be waited on everywhere.
        threading.Thread(target=_read, args=(process, self._replies), daemon=True).start()
        return process

    def _ask(self, request: Request, seconds: float) -> list[str]:
        process = self._process = self._process or self._start()
        assert process.stdin
        with suppress(OSError):  # If the process has ended, the reader tells of it.
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
        try:
            reply = self._answer(seconds, is_decision="terms" not in request)
        except BaseException:
            self.stop()
            raise
        if "fault" in reply:
            raise Forfeit(reply["fault"])
        return reply["actions"]

    def _answer(self, seconds: float, *, is_decision: bool) -> Reply:
        """Wait for the answer. A bot is charged for working and for sleeping, but not for a busy machine."""
        cpu = idle = 0.0
        with suppress(Empty):
            while reply := self._replies.get(timeout=seconds + _SILENT_SECONDS):
                worked, cpu = reply["cpu"] - cpu, reply["cpu"]
                self.cpu_seconds += worked * is_decision
                is_pulse = reply.keys() == {"cpu"}
                idle += PULSE_SECONDS * (is_pulse and worked < PULSE_SECONDS * _IDLE_SHARE)
                if cpu + idle > seconds + GRACE_SECONDS:
                    break
                if not is_pulse:
                    return reply
            else:
                raise Forfeit("Its process ended.")
        raise Forfeit(f"It overran its time of {seconds:g} s, and was stopped.")


def _read(process: subprocess.Popen[bytes], replies: SimpleQueue[Reply | None]) -> None:
    assert process.stdout
    with process.stdout as lines, suppress(ValueError):  # A process that is stopped may leave half a line.
        for line in lines:
            replies.put(json.loads(line))
    replies.put(None)


_RUNNING: dict[tuple[str, int], BotProcess] = {}


def process_for(path: str, chair: int) -> BotProcess:
    """Return the process of a file. One that plays against itself has two, so that its seats share no secret."""
    return _RUNNING.setdefault((path, chair), BotProcess())


@atexit.register
def stop_all() -> None:
    """End every bot's process."""
    while _RUNNING:
        _RUNNING.popitem()[1].stop()
