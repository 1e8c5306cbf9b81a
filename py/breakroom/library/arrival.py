"""What the page is told to do about something that has arrived."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypedDict

from breakroom.formats.saves import Save
from breakroom.table.remote.shapes import About

if TYPE_CHECKING:
    from breakroom.peer.invitations import Invitation
    from breakroom.table.table import Table


class Answer(TypedDict):
    """A button. It leads to an address, or else brings the same thing in again with a choice."""

    label: str
    choice: str | None
    address: str | None


class Question(TypedDict):
    """Something that only the player can say."""

    title: str
    text: list[str]
    about: About | None
    answers: list[Answer]
    link: str | None
    """An address to copy, for opening in another browser."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """The games to store, and then one of an address, a question and a table to show."""

    games: list[Save] = field(default_factory=list)
    address: str | None = None
    question: Question | None = None
    table: Table | None = None
    last_seen: Table | None = None
    """The table as it stood before, so that the friend's turn can be shown being played."""
    invitation: Invitation | None = None
    """To be answered, if the table is to be played live."""
    remark: str | None = None
    """To stand beside the board."""
    notice: list[str] = field(default_factory=list)
    """Sentences for a banner."""
    notice_if_unsaved: list[str] | None = None
    offer: Answer | None = None
    """The banner's button."""
    preferences: dict[str, object] | None = None
    removed: list[str] = field(default_factory=list)
    """The keys of games to delete, in which the player has done nothing."""


def choosing(label: str, choice: str) -> Answer:
    """Return a button that brings the same thing in again."""
    return {"label": label, "choice": choice, "address": None}


def leading_to(label: str, address: str) -> Answer:
    """Return a button that opens an address."""
    return {"label": label, "choice": None, "address": address}
