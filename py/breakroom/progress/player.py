"""What is known of each player of a device. These are facts, from which ratings, levels and scores are worked out.

Times are the page's, in milliseconds. Nothing is ever removed: a deletion is a later entry that is blank, so that
merging with an older copy cannot undo it.
"""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Annotated, Literal, TypeAlias

from breakroom.core.game import Outcome, Seat
from breakroom.core.handicap import STEPS
from breakroom.formats.typed_json import Count

FIRST_PLAYER = "first"
"""The key of the player whom every device starts with."""
_LAST_TIME = 2**53 - 1  # A later one could be written, but not read again.

Ending: TypeAlias = Literal["won", "lost", "drawn", "both_lost"]
Help: TypeAlias = Literal["hint", "takeback", "analysis", "warning"]
Guide: TypeAlias = Literal["danger", "takebacks"]


@dataclass(frozen=True, slots=True)
class Identity:
    """What a player is known by on other devices."""

    at: Count
    id: str


@dataclass(frozen=True, slots=True)
class PlayerName:
    """What a player is called."""

    at: Count
    text: str


@dataclass(frozen=True, slots=True)
class Choice:
    """Something that a player has picked."""

    at: Count
    value: str


@dataclass(frozen=True, slots=True)
class Result:
    """How a game against the computer first ended."""

    at: Count
    game: str
    level: Count
    ending: Ending


@dataclass(frozen=True, slots=True)
class Bout:
    """How a game between two rivals first ended, for the first of them."""

    at: Count
    rivals: str
    game: str
    step: Annotated[int, range(-STEPS[-1], STEPS[-1] + 1)]
    """The step of handicap. Below 0, it was the second who had the help."""
    ending: Ending


@dataclass(frozen=True, slots=True)
class LastPlayed:
    """The options of the last game of its kind that was finished."""

    at: Count
    options: dict[str, str]


@dataclass(frozen=True, slots=True)
class Try:
    """The first try at a puzzle. One that took a hint is not won."""

    at: Count
    won: bool
    table: str
    """Tells this try from later ones."""
    day: Count = 0
    """The day of the try, counted from 1970. Older tries have none."""


@dataclass(frozen=True, slots=True)
class PuzzleHistory:
    """What a player has done with one game's puzzles."""

    tries: dict[str, Try] = field(default_factory=dict)
    solved: tuple[str, ...] = ()
    days: tuple[Count, ...] = ()
    """Those whose puzzle was solved, counted from 1970."""


@dataclass(frozen=True, slots=True)
class SavedFleet:
    """A fleet of the player's own. One with no actions was deleted."""

    at: Count
    game: str = ""
    name: str = ""
    actions: str = ""


@dataclass(frozen=True, slots=True)
class Friend:
    """Somebody on another device, with what was last played. One with no name was forgotten."""

    at: Count
    name: str = ""
    game: str = ""
    again: dict[str, str] = field(default_factory=dict)
    """The side and the options for the next game."""
    by_link: bool = False
    id: str = ""


@dataclass(frozen=True, slots=True)
class FriendResult:
    """How a game with a friend ended. One with no ending was forgotten with its friend."""

    at: Count
    friend: str = ""
    ending: Ending | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """One person's progress. Whatever is about one game played is kept under its id, so that it counts once."""

    identity: Identity | None = None
    ids: tuple[str, ...] = ()
    """All that the player has been known by, if copies from several devices were found to be one person."""
    name: PlayerName | None = None
    face: Choice | None = None
    guides: dict[Guide, Choice] = field(default_factory=dict)
    games: tuple[str, ...] = ()
    """The ids of the saved games that are this player's."""
    stars: dict[str, dict[str, Count]] = field(default_factory=dict)
    """By game, and by the stop of its path."""
    results: dict[str, Result] = field(default_factory=dict)
    help: dict[str, tuple[Help, ...]] = field(default_factory=dict)
    """What the player was helped by, before each game first ended."""
    lessons: tuple[str, ...] = ()
    """The games whose lesson is done."""
    last_played: dict[str, LastPlayed] = field(default_factory=dict)
    puzzles: dict[str, PuzzleHistory] = field(default_factory=dict)
    fleets: dict[str, SavedFleet] = field(default_factory=dict)
    friends: dict[str, Friend] = field(default_factory=dict)
    friend_results: dict[str, FriendResult] = field(default_factory=dict)
    bouts: dict[str, Bout] = field(default_factory=dict)

    @property
    def called(self) -> str:
        """The name, or ""."""
        return self.name.text if self.name else ""

    @property
    def is_blank(self) -> bool:
        """Whether this could be anybody. A visit, a setting or a game that was only begun says nothing of who it is."""
        return not self.called and replace(self, identity=None, ids=(), name=None, guides={}, games=()) == Player()

    def wants(self, guide: Guide) -> bool:
        """Tell whether the player has a guide on, for games against the gentlest opponents."""
        return guide not in self.guides or self.guides[guide].value != "off"


@dataclass(frozen=True, slots=True)
class Progress:
    """The players of a device."""

    players: dict[str, Player] = field(default_factory=dict)
    """By a key that means something on this device alone."""
    removed: tuple[str, ...] = ()
    """Keys that are never used again, so that a tab which is behind cannot bring a player back."""


def ending_for(seat: Seat | None, outcome: Outcome) -> Ending:
    """Return what an outcome is to one seat."""
    if outcome.winner is None:
        return "drawn" if outcome.drawn else "both_lost"
    return "won" if outcome.winner == seat else "lost"


def key_of(*facts: str) -> str:
    """Return a key that is the same on every device, and that keeps no name after its entry is deleted."""
    return sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:16]


def after(
    now: int, last: Identity | PlayerName | Choice | LastPlayed | Try | SavedFleet | Friend | FriendResult | Bout | None
) -> int:
    """Return the time for an entry that follows another, even if the device's clock has been set back."""
    return min(max(now, last.at + 1), _LAST_TIME) if last else now
