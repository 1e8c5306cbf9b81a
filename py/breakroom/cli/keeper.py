"""Making sure that every process which a bot starts ends with the bot, and that the bot ends with the command."""

from __future__ import annotations

import ctypes
import gc
import os
import signal
import socket
import struct
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    _EXTENDED_LIMITS = 9
    _LIMIT_FLAGS_AT = 16
    _KILL_ON_JOB_CLOSE = 0x2000

    def become_bot() -> None:
        """Join a job, as this process's children then do. Windows ends them all when its last handle closes."""
        kernel = ctypes.windll.kernel32
        limits = ctypes.create_string_buffer(144 if struct.calcsize("P") == 8 else 112)
        struct.pack_into("I", limits, _LIMIT_FLAGS_AT, _KILL_ON_JOB_CLOSE)
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 stands for this process.

else:
    _SET_CHILD_SUBREAPER = 36

    def become_bot() -> None:
        """Fork a keeper and its bot for each set of streams that `launcher` sends. Only in a bot does this return."""
        orders = socket.socket(fileno=os.dup(0))
        gc.freeze()  # A collection in a child would otherwise copy every page.
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Keepers that have ended then need no waiting for.
        while received := socket.recv_fds(orders, 1, 4)[1]:
            if not os.fork():
                orders.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                os.setsid()
                *streams, lifeline = received
                for number, stream in enumerate(streams):
                    os.dup2(stream, number)
                    os.close(stream)
                _keep(lifeline)
                return
            for each in received:
                os.close(each)
        os._exit(0)

    def _keep(lifeline: int) -> None:
        """Fork, and return in the child, which runs the bot. The parent runs none of its code, so it can clear up.

        It stops the bot when the command closes its end of `lifeline`, or dies.
        """
        if sys.platform == "linux":  # Orphans then become our children, even those that have left the group.
            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        if not (bot := os.fork()):
            os.close(lifeline)
            return
        try:
            threading.Thread(target=_stop_when_cut, args=(lifeline, bot), daemon=True).start()
            while os.wait()[0] != bot:
                pass
            with suppress(ChildProcessError):  # None is left.
                while True:
                    if not os.waitpid(-1, os.WNOHANG)[0]:
                        for child in _children():
                            os.kill(child, signal.SIGKILL)
        finally:
            os.killpg(os.getpid(), signal.SIGKILL)

    def _stop_when_cut(lifeline: int, bot: int) -> None:
        os.read(lifeline, 1)
        with suppress(ProcessLookupError):
            os.kill(bot, signal.SIGKILL)

    def _children() -> Iterator[int]:
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has just ended.
                parent = (process / "stat").read_bytes().rpartition(b")")[2].split()[1]
                if int(parent) == os.getpid():
                    yield int(process.name)
