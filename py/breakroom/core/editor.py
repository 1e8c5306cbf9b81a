"""What a game offers to the position editor."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from breakroom.core.game import Seat, State

POSITION = "Position"


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that can be put on the board."""

    name: str
    label: str
    seat: Seat
    cells: Collection[str]
    """Where it can stand."""
    is_unique: bool = False
    """Putting it down takes it from wherever it stood."""


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Pieces on cells, and the seat to move. It need not be a legal position."""

    pieces: Mapping[str, str]
    mover: Seat
    restriction: str = ""
    """What the last action forbids the mover, in the game's own notation: a closed end, or a ship that has slid."""


@dataclass(frozen=True, slots=True)
class Restrictions:
    """Those that fit an arrangement, for the player to choose from."""

    label: str
    choices: Mapping[str, str]
    """Each with its label."""


class Editor(ABC):
    """Turns arrangements into a game's `Position` tag and back. Whether a position is legal is for the rules to say."""

    start: ClassVar[Arrangement]
    kept_options: ClassVar[tuple[str, ...]] = ()
    """The options that a position does not decide."""

    @abstractmethod
    def pieces(self) -> tuple[Piece, ...]:
        """Return what can be put on the board."""

    @abstractmethod
    def restrictions(self, arrangement: Arrangement) -> Restrictions:
        """Return the restrictions that the pieces allow."""

    @abstractmethod
    def read(self, position: str) -> Arrangement:
        """Return the arrangement of a `Position` value, or raise `ValueError` if the text is not of that form."""

    @abstractmethod
    def position_of(self, state: Any) -> str:
        """Return a state of the game as a value for `read`."""

    @abstractmethod
    def tags(self, arrangement: Arrangement) -> dict[str, str]:
        """Return `Position`, and any option that follows from the arrangement."""

    @abstractmethod
    def unchecked_state(self, arrangement: Arrangement, options: Mapping[str, str]) -> State:
        """Return a state that is only fit to be shown."""

    def fleets(self, arrangement: Arrangement) -> dict[Seat, list[str]]:
        """Return the actions that place a seat's pieces as they stand here, for each seat that could place them so."""
        return {}
