"""A bot's process, seen from the command. Only a process can be stopped whatever it is doing, on every system."""

from __future__ import annotations

import io
import json
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from breakroom.cli.bot_host import PULSE_SECONDS, Reply, Request, Terms
from breakroom.cli.launcher import launch
from breakroom.cli.stopwatch import Stopwatch
from breakroom.cli.terminal import warn
from breakroom.core.match import Match

GRACE_SECONDS = 0.5
"""How far a bot may overrun, since a search looks at the clock only now and then."""
LONGEST_SECONDS = 30.0
"""The time for loading a file, and for a decision that has only a budget of nodes."""
_LEAVING_SECONDS = 0.5
"""After its game, how long a bot has to close its files."""
_LONGEST_LINE = 10_000


class Forfeit(Exception):
    """A bot has lost its game by a fault. The message gives the cause."""


class BotProcess:
    """A bot in one game. No process plays a second, so nothing that a bot keeps in memory can reach another game."""

    def __init__(self, terms: Terms, match: Match) -> None:
        """Load a file, or raise `Forfeit`."""
        self.cpu_seconds = 0.0
        """All that its decisions have taken."""
        self._seconds = terms["seconds"] or LONGEST_SECONDS
        self._pid: int | None = None
        self._host = launch()
        # Windows cannot wait on a pipe for a limited time, but a queue can be waited on everywhere.
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        self._reader = threading.Thread(target=_read, args=(self._host.replies, self._replies), daemon=True)
        self._relay = threading.Thread(target=_relay, args=(self._host.printed,), daemon=True)
        self._reader.start()
        self._relay.start()
        self._ask({"terms": terms, "tags": match.without_notes().rewound(0).text(), "actions": []}, LONGEST_SECONDS)
        self.cpu_seconds = 0.0

    def choose(self, match: Match) -> list[str]:
        """Return the bot's actions, or raise `Forfeit`. What its seat cannot see never enters its process."""
        return self._ask({"actions": list(match.actions_seen_by(match.to_act))}, self._seconds)

    def stop(self, patience: float = _LEAVING_SECONDS) -> None:
        """End the process and all that it has started, if that is still to do."""
        with suppress(OSError):
            self._host.requests.close()
        self._relay.join(patience)
        self._host.kill()
        self._relay.join(_LEAVING_SECONDS)

    def _ask(self, request: Request, seconds: float) -> list[str]:
        try:
            stopwatch = Stopwatch(self._pid)
            with suppress(OSError):  # If the process has ended, the reader tells of it.
                self._host.requests.write(json.dumps(request).encode() + b"\n")
                self._host.requests.flush()
            reply = self._answer(stopwatch, seconds)
            if "fault" in reply:
                raise Forfeit(reply["fault"])
        except BaseException:
            self.stop(patience=0)
            raise
        return reply["actions"]

    def _answer(self, stopwatch: Stopwatch, seconds: float) -> Reply:
        reply: Reply | None
        cpu = 0.0
        while True:
            try:
                reply = self._replies.get(timeout=PULSE_SECONDS)
            except Empty:  # One long call into C keeps the host from sending its pulse.
                reply = {"cpu": cpu}
            if reply is None:
                raise Forfeit("Its process ended.")
            self.cpu_seconds += reply["cpu"] - cpu
            cpu, self._pid = reply["cpu"], reply.get("pid", self._pid)
            if stopwatch.read(cpu) > seconds + GRACE_SECONDS:
                raise Forfeit(f"It overran its time of {seconds:g} s, and was stopped.")
            if "actions" in reply or "fault" in reply:
                return reply


def _read(lines: IO[bytes], replies: SimpleQueue[Reply | None]) -> None:
    with lines, suppress(ValueError):  # A process that is stopped may leave half a line.
        for line in lines:
            replies.put(json.loads(line))
    replies.put(None)


def _relay(printed: IO[bytes]) -> None:
    """Pass on what a bot prints, as plain text."""
    with io.TextIOWrapper(printed, encoding="utf-8", errors="replace") as lines:
        while line := lines.readline(_LONGEST_LINE):
            with suppress(OSError, ValueError):  # Whether or not anyone reads it, the bot must not be held up.
                warn(line, end="")
