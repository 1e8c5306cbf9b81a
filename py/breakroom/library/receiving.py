"""The one function that says what anything from outside does to the saved games."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass

from breakroom.core.errors import Refusal
from breakroom.core.match import Match
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.formats.lineage import identified
from breakroom.library import records, restoring
from breakroom.library.arrival import Arrival
from breakroom.library.reading import Address, Backup, Contents, FromFriend, Games, read
from breakroom.library.shelf import Shelf, prefix_of
from breakroom.migrations.links import turn_in


@dataclass(frozen=True, slots=True)
class Occasion:
    """Who brings something in, and when."""

    name: str = ""
    player: str = ""
    """The player's id."""
    now: int = 0
    choice: str | None = None
    """Their answer, if it has been brought in before and met with a question."""


def contents_of(source: str | bytes, choice: str | None) -> Contents:
    """Read a text or a file. Of several games, give the one that the player has picked."""
    contents = read(source)
    if isinstance(contents, Games) and choice and choice.isdecimal() and 0 < int(choice) <= len(contents.texts):
        contents = read(contents.texts[int(choice) - 1])
    turn = turn_in(contents) if isinstance(contents, Match) else None
    return FromFriend(*links.unseal(turn)) if turn else contents


def prefixes(contents: Contents) -> list[str]:
    """Return what the keys start with of the saved games that `receive` has to see."""
    if isinstance(contents, Match):
        return [prefix_of(identified(contents).tags["Id"])]
    if isinstance(contents, Backup):
        return restoring.prefixes_in(contents.games)
    if not isinstance(contents, FromFriend):
        return []
    from breakroom.library import invitations  # Only now, because the protocol is slow to import.
    from breakroom.peer import by_link
    from breakroom.peer import invitations as codes

    if contents.kind == links.TURN:
        link = by_link.read(contents.packed)
        return [prefix_of(report.message.terms.id) for report in (link.game, link.last_game) if report]
    code = codes.read(contents.kind, contents.packed)
    return invitations.prefixes_of(code) if isinstance(code, codes.Invitation) else []


def receive(contents: Contents, shelf: Shelf, occasion: Occasion) -> Generator[float | None, None, Arrival]:
    """Return what to store and where to go. A long restore yields the share that is done."""
    match contents:
        case Backup():
            return (yield from restoring.restore(contents, shelf))
        case Match():
            return records.receive(contents, shelf)
        case Games():
            return records.choice_among(contents.texts)
        case Address():
            return Arrival(address=contents.text)
        case FromFriend():
            return _from_friend(contents, shelf, occasion)


def _from_friend(contents: FromFriend, shelf: Shelf, occasion: Occasion) -> Arrival:
    from breakroom.library import invitations, turns
    from breakroom.peer import by_link
    from breakroom.peer import invitations as codes
    from breakroom.peer.side import Person

    player = Person.of(occasion.name, occasion.player)
    if contents.kind == links.TURN:
        link = by_link.read(contents.packed)
        return turns.receive(link, contents.address, shelf, player, occasion.now, occasion.choice)
    code = codes.read(contents.kind, contents.packed)
    if isinstance(code, codes.Reply):
        raise Refusal(say("That is a reply. It belongs on the device that made the invitation."))
    return invitations.receive(code, shelf, player)
