"""The program that runs a bot, in a process of its own. `bot_process` talks to it in lines of JSON."""

from __future__ import annotations

import inspect
import json
import os
import random
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NotRequired, TypedDict

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.cli.keeper import become_bot
from breakroom.core.game import quote
from breakroom.core.match import Match
from breakroom.formats.record import load
from breakroom.games import GAMES, new

PULSE_SECONDS = 0.1
_EXIT_SECONDS = 1.0
_OFFERED = ("seconds", "nodes", "level", "seed")


class Terms(TypedDict):
    """A bot's file, and what it plays one game with."""

    path: str
    seconds: float | None
    nodes: int | None
    level: int
    seed: int


class Request(TypedDict):
    """With `terms`, the start of a game, given by its tags. Without them, a call for a decision."""

    terms: NotRequired[Terms]
    tags: NotRequired[str]
    actions: list[str]
    """The whole game, as the bot's seat knows it."""


class Reply(TypedDict):
    """An answer, a fault, or with neither a pulse, which tells that the work goes on."""

    cpu: float
    """The seconds spent on this request so far, and by any thread since the last answer."""
    pid: NotRequired[int]
    actions: NotRequired[list[str]]
    fault: NotRequired[str]


class Unfit(Exception):
    """A bot's mistake that a traceback would not explain."""


class Seated:
    """A bot's file, run for one game."""

    def __init__(self, terms: Terms, view: Match) -> None:
        self._terms, self.view = terms, view
        random.seed(terms["seed"])  # A bot that uses the module's functions then repeats its games too.
        path = Path(terms["path"])
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # Last, so that a bot named random.py hides nothing.
        module = sys.modules["breakroom_bot"] = ModuleType("breakroom_bot")  # Dataclasses look their module up.
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
        self._ask = self._entry_of(module)

    def catch_up(self, actions: list[str]) -> None:
        """Bring the view up to date, or back after an undo."""
        known = len(self.view.actions)
        if tuple(actions[:known]) != self.view.actions:
            known = 0
        self.view = self.view.rewound(known).play_all(actions[known:])

    def decide(self) -> list[str]:
        """Return the bot's answer as a list."""
        answer = self._ask()
        actions = [answer] if isinstance(answer, str) else answer
        if not isinstance(actions, list | tuple) or not all(isinstance(action, str) for action in actions):
            raise Unfit(f"It returned {quote(repr(answer), 80)}, which is not an action or a list of actions.")
        return list(actions)

    def _entry_of(self, module: ModuleType) -> Callable[[], object]:
        if hasattr(module, "think"):
            return lambda: self._think(module.think)
        if not callable(getattr(module, "choose", None)):
            raise Unfit("It has no function choose(match).")
        named = inspect.signature(module.choose).parameters
        wanted = {name: value for name, value in self._terms.items() if name in _OFFERED and name in named}
        return lambda: module.choose(self.view, **wanted)

    def _think(self, think: Any) -> object:
        terms = self._terms
        budget = Budget(seconds=terms["seconds"], nodes=terms["nodes"], clock=time.process_time)
        rng = random.Random(f"{terms['seed']} {len(self.view.actions)}")
        return finish(think(self.view.states, terms["level"], budget, rng))


def _explain(error: BaseException) -> str:
    """Return the cause of a fault, with the bot's own part of the traceback."""
    if isinstance(error, Unfit):
        return str(error)
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__][-8:]
    lines = "".join([*report.stack.format(), *report.format_exception_only()])
    return f"It raised an error.\n{lines.rstrip()[:4000]}"


def _cpu_seconds() -> float:
    """Count the children that have ended too, or a bot could hand its work to them."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


class Host:
    """Serves requests until its pipe closes."""

    def __init__(self) -> None:
        # The pipes move aside, so that a bot's print goes to standard error and its input finds nothing.
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._printed = sys.stdout = sys.stderr
        self._inbox: SimpleQueue[Request | None] = SimpleQueue()
        self._writing = threading.Lock()
        self._working = threading.Event()
        self._charged = _cpu_seconds()
        """The CPU time up to the last answer."""

    def serve(self) -> None:
        """Answer each request in turn."""
        for chore in (self._listen, self._pulse):
            threading.Thread(target=chore, daemon=True).start()
        while request := self._inbox.get():
            reply: Reply = {"cpu": 0, "actions": [], "pid": os.getpid()}
            self._working.set()
            try:
                if "terms" in request:
                    bot = Seated(request["terms"], load(request["tags"]))
                else:
                    started = time.thread_time()
                    bot.catch_up(request["actions"])
                    self._charged += time.thread_time() - started  # That work is ours.
                    reply["actions"] = bot.decide()
            except BaseException as error:  # noqa: BLE001 - Whatever a bot raises, even SystemExit, is its fault.
                reply = {"cpu": 0, "fault": _explain(error)}
            with suppress(OSError, ValueError):
                self._printed.flush()
            with self._writing:
                self._working.clear()
                reply["cpu"] = _cpu_seconds() - self._charged
                self._charged += reply["cpu"]
                self._send(reply)

    def _listen(self) -> None:
        for line in self._requests:
            self._inbox.put(json.loads(line))
        self._inbox.put(None)  # An ordinary exit closes the bot's own files.
        time.sleep(_EXIT_SECONDS)
        os._exit(0)  # The command has gone, and a bot in an endless loop must not outlive it.

    def _pulse(self) -> None:
        while self._working.wait():
            time.sleep(PULSE_SECONDS)
            with self._writing:
                if self._working.is_set():
                    self._send({"cpu": _cpu_seconds() - self._charged})

    def _send(self, reply: Reply) -> None:
        try:
            self._replies.write(json.dumps(reply).encode() + b"\n")
            self._replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which then ends this process.
    for name in GAMES:  # Done before any fork, this loading is done once.
        load(new(name).text())
    become_bot()
    Host().serve()
