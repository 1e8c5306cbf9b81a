"""What stands beside a game on two devices."""

from __future__ import annotations

from typing import Literal, TypedDict


class ChosenOption(TypedDict):
    """An option of a game, in words."""

    label: str
    value: str


class About(TypedDict):
    """What two devices are to play, in words."""

    game: str
    title: str
    seat: str
    options: list[ChosenOption]


class InvitationTerms(TypedDict):
    """What an invitation says of the game and of its sender."""

    terms: str
    name: str
    host: bool
    resumes: bool


class Finding(TypedDict):
    """The audit's verdict."""

    result: Literal["fair", "by-link", "unfair", "unverified"]
    text: str


class ChatLine(TypedDict):
    """A line of chat."""

    mine: bool
    stamp: int
    text: str


class ByLink(TypedDict):
    """The link of a game that goes on by link."""

    data: str
    due: bool
    """The friend needs it."""
    sent: bool
    title: str
    advice: str
    clock: str | None
    """What has become of the clock, in a timed game."""
    rematch: str
    """The key that the rematch is saved under, once either player has started it."""


class Panel(TypedDict):
    """What stands beside a game on two devices. Names and chat in it are outside text."""

    friend: str
    """The friend's name, or "" if they gave none."""
    begun: bool
    over: bool
    yourTurn: bool
    invitation: InvitationTerms
    about: About
    asked: str | None
    """The friend's offer."""
    askedNumber: int | None
    offered: str | None
    """This player's offer."""
    notice: str | None
    refusal: str | None
    flooded: bool
    verdict: Finding | None
    chat: list[ChatLine]
    byLink: ByLink | None
    result: Literal["won", "lost", "drawn"] | None
    again: dict[str, str]
    """The side and the options with which to play this friend again."""
