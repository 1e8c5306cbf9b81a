"""Starting a new process for a bot. `keeper` is the other side of this, inside that process."""

from __future__ import annotations

import atexit
import os
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import IO, NamedTuple

_COMMAND = (sys.executable, "-P", "-m", "breakroom.cli.bot_host")
_CLEARING_SECONDS = 5.0


class Launched(NamedTuple):
    """A bot's host: its standard streams, and a function that returns once it and all its children have ended."""

    requests: IO[bytes]
    replies: IO[bytes]
    printed: IO[bytes]
    kill: Callable[[], None]


def _environment() -> dict[str, str]:
    # A fixed hash seed gives a bot's sets the same order on every run.
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


if sys.platform == "win32":

    def launch() -> Launched:
        """Start a host."""
        pipe = subprocess.PIPE
        process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, env=_environment())
        assert process.stdin
        assert process.stdout
        assert process.stderr

        def kill() -> None:
            process.kill()
            process.wait()

        return Launched(process.stdin, process.stdout, process.stderr, kill)

else:

    def launch() -> Launched:
        """Have a host forked from one that has never run a bot. Starting Python would add 0.15 s to every game."""
        (stdin, requests), (replies, stdout), (printed, stderr) = os.pipe(), os.pipe(), os.pipe()
        lifeline, far_end = socket.socketpair()
        with far_end, suppress(OSError):  # If nothing is forked, the pipes are found closed.
            socket.send_fds(_fork_server(), [b"+"], [stdin, stdout, stderr, far_end.fileno()])
        for theirs in (stdin, stdout, stderr):
            os.close(theirs)

        def kill() -> None:
            with suppress(OSError):  # It was killed before.
                lifeline.shutdown(socket.SHUT_WR)
                lifeline.settimeout(_CLEARING_SECONDS)
                lifeline.recv(1)  # The keeper's end closes when it has cleared up.
            lifeline.close()

        return Launched(os.fdopen(requests, "wb"), os.fdopen(replies, "rb"), os.fdopen(printed, "rb"), kill)

    @cache
    def _fork_server() -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs:
            server = subprocess.Popen(
                _COMMAND, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, env=_environment(), start_new_session=True
            )
        atexit.register(server.wait)
        atexit.register(ours.close)  # It runs first, and the server then ends.
        return ours
