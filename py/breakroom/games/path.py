"""Each game's path: the stops of its `path.json`, in the order in which a newcomer meets them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Literal, TypeAlias

from breakroom.core.errors import Refusal
from breakroom.core.seating import level_name
from breakroom.core.words import say
from breakroom.games import game_named, parts_of

Kind: TypeAlias = Literal["rules", "idea", "puzzles", "game", "opponent"]


@dataclass(frozen=True, slots=True)
class Stop:
    """One entry of a `path.json`."""

    id: str
    """Stars are stored under it. For an idea, it is the idea's key."""
    kind: Kind
    title: str = ""
    """An opponent's stop has none, since it is called after the opponent."""
    say: str = ""
    """What to do in a small game."""
    ideas: list[str] = field(default_factory=list)
    """One for each of a stop's mixed puzzles."""
    level: int = 0
    options: dict[str, str] = field(default_factory=dict)
    actions: str = ""
    """What leads to a small game's position, separated by spaces."""
    turns: int = 0
    """A small game that is won in so many turns earns a star for it."""

    @property
    def label(self) -> str:
        """What a player reads."""
        return say("Play {name}", name=level_name(self.level)) if self.kind == "opponent" else say(self.title)


@cache
def stops(game: str) -> dict[str, Stop]:
    """Return a game's stops by id."""
    return {stop["id"]: Stop(**stop) for stop in parts_of(game_named(game)).data("path.json")}


def stop_named(game: str, name: str) -> Stop:
    """Return a stop that an address names, or raise `Refusal`."""
    if name not in stops(game):
        raise Refusal(say("There is no such stop on this path. The link may have been cut short."))
    return stops(game)[name]


def stop_for(game: str, idea: str) -> Stop:
    """Return the stop that teaches an idea. Every idea has one."""
    return stops(game)[idea]
