"""Who plays for the command: a level, random play, or a bot from a file."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.cli.arguments import read_count, read_seconds
from breakroom.cli.bot_process import BotProcess, Forfeit
from breakroom.core.game import IllegalAction, Seat, quote
from breakroom.core.match import Match
from breakroom.core.seating import LEVELS
from breakroom.games import choice as computer

RANDOM = "random"
PAGE_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Chooser:
    """A player in one game."""

    choose: Callable[[Match], list[str]]
    """Returns the next actions, or raises `Forfeit`."""
    clock: Callable[[], float] = time.process_time
    """Counts the CPU time of its decisions."""
    close: Callable[[], None] = lambda: None
    """Must be called when the game is over."""


@dataclass(frozen=True, slots=True)
class Player:
    """A player and its budget for each decision."""

    name: str
    """A level, `RANDOM`, or the path of a Python file."""
    seconds: float | None = None
    nodes: int | None = None
    level: int = LEVELS[-1]

    @classmethod
    def parse(cls, text: str) -> Player:
        """Read a player such as `5`, `4,nodes=2000` or `mine.py,seconds=0.5`."""
        parts = text.split(",")
        # A file's name may hold commas.
        cut = next((cut for cut in range(len(parts), 1, -1) if _is_file(",".join(parts[:cut]))), 1)
        name, settings = ",".join(parts[:cut]), parts[cut:]
        if name in map(str, LEVELS):
            player = cls(name, level=int(name))
        elif name == RANDOM or _is_file(name):
            player = cls(name)
        else:
            raise ValueError(f"The player {quote(name, 200)} is not a level from 0 to 5, {RANDOM}, or a file.")
        for setting in settings:
            match setting.partition("="):
                case "seconds", _, value:
                    player = replace(player, seconds=read_seconds(value))
                case "nodes", _, value:
                    player = replace(player, nodes=read_count(value))
                case "level", _, value if player.is_file and value in map(str, LEVELS):
                    player = replace(player, level=int(value))
                case _:
                    raise ValueError(f"Cannot read {quote(setting)}: use seconds=S, nodes=N or, on a file, level=0-5.")
        return player

    def __str__(self) -> str:
        if self.name == RANDOM:
            return RANDOM
        limits = [f"{limit:g} {unit}" for limit, unit in ((self.seconds, "s"), (self.nodes, "nodes")) if limit]
        name = _printable(Path(self.name).stem) if self.is_file else f"level {self.level}"
        return f"{name} ({', '.join(limits)})"

    @property
    def is_file(self) -> bool:
        """Tell whether this is a bot."""
        return self.name not in (RANDOM, *map(str, LEVELS))

    def or_budget(self, seconds: float | None, nodes: int | None) -> Player:
        """Return the player with its own budget, or else the given one, or else the page's."""
        if self.seconds or self.nodes:
            return self
        return replace(self, seconds=seconds if seconds or nodes else PAGE_SECONDS, nodes=nodes)

    def sit_down(self, match: Match, seed: int) -> Chooser:
        """Return this player, fresh for one game, or raise `Forfeit`."""
        if self.name == RANDOM:
            return Chooser(lambda _: [])
        if not self.is_file:
            return Chooser(lambda view: finish(computer.think(view, self.level, self._budget(), seed)))
        path = str(Path(self.name).resolve())
        bot = BotProcess(
            {"path": path, "seconds": self.seconds, "nodes": self.nodes, "level": self.level, "seed": seed}, match
        )
        return Chooser(bot.choose, lambda: bot.cpu_seconds, bot.stop)

    def admit(self, match: Match, seed: int) -> Chooser:
        """Sit down for the first time, when a file that fails is bad input and raises `ValueError`."""
        try:
            return self.sit_down(match, seed)
        except Forfeit as fault:
            raise ValueError(f"{self.name} cannot play. {fault}") from None

    def _budget(self) -> Budget:
        # CPU time, so that a loaded machine is fair to both players.
        return Budget(seconds=self.seconds, nodes=self.nodes, clock=time.process_time)


def answered(match: Match, actions: list[str], rng: Random) -> Match:
    """Return the match after a player's answer, or raise `Forfeit`. For an empty one, a random action is played."""
    seat = match.to_act
    for action in actions or [rng.choice(match.legal_actions())]:
        try:
            if match.to_act != seat:
                raise IllegalAction("That is not this seat's to play.")
            match = match.play(action)
        except IllegalAction as error:
            raise Forfeit(f"It chose {quote(action)}, which is illegal. {error}") from None
    return match


def forfeited(match: Match, seat: Seat, fault: Forfeit) -> Match:
    """Return the match as lost by a seat's bot. The record gives the cause in brief."""
    lines = str(fault).splitlines()
    cause = " ".join(dict.fromkeys((lines[0], lines[-1])))[:200]
    return match.end("resignation", loser=seat).with_tags(Forfeit=_printable(cause))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _is_file(name: str) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 - Path's own raises an error if the name is too long.
