"""Who plays in the arena: a level, random play, or an outside opponent from a file."""

from __future__ import annotations

import inspect
import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, TypeAlias

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.core.game import quote
from breakroom.core.match import Match
from breakroom.core.seating import LEVELS
from breakroom.games import choice as computer
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import write_position

RANDOM = "random"
PAGE_SECONDS = 2.0

Chooser: TypeAlias = Callable[[Match], list[str]]
"""Plays one seat of one game. With no actions to offer, it has a legal turn played for it."""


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
        name, *settings = text.split(",")
        if name in map(str, LEVELS):
            player = cls(name, level=int(name))
        elif name == RANDOM or Path(name).is_file():
            player = cls(name)
        else:
            raise ValueError(f"The player {quote(name, 200)} is not a level from 1 to 5, {RANDOM}, or a file.")
        for setting in settings:
            match setting.partition("="):
                case "seconds", _, value:
                    player = replace(player, seconds=read_seconds(value))
                case "nodes", _, value:
                    player = replace(player, nodes=read_count(value))
                case "level", _, value if player.is_file and value in map(str, LEVELS):
                    player = replace(player, level=int(value))
                case _:
                    raise ValueError(f"Cannot read {quote(setting)}: use seconds=S, nodes=N or, on a file, level=1-5.")
        return player

    def __str__(self) -> str:
        if self.name == RANDOM:
            return RANDOM
        limits = [f"{limit:g} {unit}" for limit, unit in ((self.seconds, "s"), (self.nodes, "nodes")) if limit]
        return f"{Path(self.name).stem if self.is_file else f'level {self.level}'} ({', '.join(limits)})"

    @property
    def is_file(self) -> bool:
        """Tell whether this is an outside opponent."""
        return self.name not in (RANDOM, *map(str, LEVELS))

    def or_budget(self, seconds: float | None, nodes: int | None) -> Player:
        """Return the player with its own budget, or else the given one, or else the page's."""
        if self.seconds or self.nodes:
            return self
        return replace(self, seconds=seconds if seconds or nodes else PAGE_SECONDS, nodes=nodes)

    def sit_down(self, seed: int) -> Chooser:
        """Return this player, fresh for one game."""
        if self.name == RANDOM:
            return lambda _: []
        if not self.is_file:
            return lambda match: finish(computer.think(match, self.level, self._budget(), seed))
        module = _load(self.name)
        if hasattr(module, "Baseline"):
            return partial(self._ask_baseline, module.Baseline())
        if hasattr(module, "think"):
            return partial(self._ask_think, module.think, seed)
        if hasattr(module, "choose"):
            return self._bind_choose(module.choose, seed)
        raise ValueError(f"{self.name} has no function choose, function think or class Baseline.")

    def _budget(self) -> Budget:
        # CPU time, so that a loaded machine is fair to both players.
        return Budget(seconds=self.seconds, nodes=self.nodes, clock=time.process_time)

    def _ask_baseline(self, baseline: Any, match: Match) -> list[str]:
        state = match.state
        if not isinstance(state, Breakthru):
            raise ValueError(f"{self.name} has a class Baseline, which plays only Breakthru.")
        if self.seconds is None:
            raise ValueError(f"{self.name} cannot count nodes: write {self.name},seconds=S.")
        if state.turn == 0 or state.slid is not None:  # A Position tag can say neither.
            return []
        return list(baseline.choose(write_position(state.sea, state.mover), self.seconds))

    def _ask_think(self, think: Any, seed: int, match: Match) -> list[str]:
        budget, rng = self._budget(), Random(f"{seed} {len(match.actions)}")
        return list(finish(think(computer.known_to_mover(match).states, self.level, budget, rng)))

    def _bind_choose(self, choose: Any, seed: int) -> Chooser:
        offered = {"seconds": self.seconds, "nodes": self.nodes, "level": self.level, "seed": seed}
        wanted = {name: value for name, value in offered.items() if name in inspect.signature(choose).parameters}
        return lambda match: list(choose(computer.known_to_mover(match), **wanted) or ())


def read_seconds(text: str) -> float:
    """Return a time above 0, or raise `ValueError`."""
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ValueError(f"{quote(text)} is not a number of seconds above 0.")
    return seconds


def read_count(text: str, least: int = 1) -> int:
    """Return a whole number, or raise `ValueError`."""
    if not text.isdecimal() or int(text) < least:
        raise ValueError(f"{quote(text)} is not a whole number from {least} up.")
    return int(text)


@cache
def _load(path: str) -> ModuleType:
    spec = spec_from_file_location(f"arena_player_{len(sys.modules)}", path)
    if spec is None or spec.loader is None:
        raise ValueError(f"{path} is not a Python file.")
    module = sys.modules[spec.name] = module_from_spec(spec)  # Dataclasses look their module up by name.
    spec.loader.exec_module(module)
    return module
