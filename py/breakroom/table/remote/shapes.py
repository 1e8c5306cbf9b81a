"""What stands beside a game on two devices."""

from __future__ import annotations

from typing import Literal, TypedDict

from breakroom.formats.contact import Contact


class About(TypedDict):
    """What two devices are to play, in words."""

    game: str
    title: str
    seat: str
    options: list[str]


class Invited(TypedDict):
    """An invitation to be answered."""

    contact: Contact
    name: str
    distant: bool
    """Whether the inviter asked a STUN server, as this device then should."""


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

    address: str
    sentence: str
    """It goes out with the link."""
    due: bool
    """The friend needs it."""
    sent: bool
    title: str
    advice: str
    clock: str | None
    """What has become of the clock, in a timed game."""
    prefixes: list[str]
    """Those of the saved games that starting the next one has to see."""
    followed: bool
    """The next game has begun."""
    isInvited: bool
    """This player has only opened the first link, so may be new to the game or may be its sender."""


class Panel(TypedDict):
    """What stands beside a game on two devices. Names and chat in it are outside text."""

    friend: str
    """The friend's name, or "" if they gave none."""
    name: str
    """This player's."""
    begun: bool
    hasMet: bool
    over: bool
    yourTurn: bool
    terms: str
    host: bool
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
