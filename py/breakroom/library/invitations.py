"""What an invitation to play live does to the saved games."""

from __future__ import annotations

from breakroom.core.errors import Refusal
from breakroom.core.words import say
from breakroom.library.arrival import Arrival
from breakroom.library.shelf import Shelf, prefix_of
from breakroom.library.turns import fresh_side, sides_in
from breakroom.peer import intents
from breakroom.peer.invitations import Invitation
from breakroom.peer.side import Person, Side
from breakroom.peer.terms import Terms
from breakroom.table.remote.opening import table_of


def prefixes_of(invitation: Invitation) -> list[str]:
    """Return the prefixes of the saved games that `receive` has to see: the game's, and its rematch's."""
    terms = Terms.read(invitation.terms)
    return [prefix_of(terms.id), prefix_of(intents.rematch_id(terms))]


def receive(invitation: Invitation, shelf: Shelf, player: Person) -> Arrival:
    """Set the table for an invitation, with this device's saved copy of the game if it has one."""
    terms, resumes = Terms.read(invitation.terms), invitation.resumes
    saved = next(iter(sides_in(shelf, terms, host=not invitation.host)), None)
    inviter = next(iter(sides_in(shelf, terms, host=invitation.host)), None)
    # A new invitation may be opened on purpose, for two tabs to play each other.
    if not saved and inviter and (resumes or inviter.count):
        notice = say("This is your own invitation. Send it to your friend, from the tab where you made it.")
        return Arrival(address=f"#/game/{inviter.key}", notice=[notice])
    if saved:
        # The first link of a game may carry a move, so an inviter can be that far on and not have met anybody.
        if saved.count and not resumes and not saved.notes.by_link:
            notice = say("That invitation has been used. If the game is not open in another tab, reconnect from here.")
            return Arrival(address=f"#/game/{saved.key}", notice=[notice])
        return Arrival(table=table_of(_rematch(saved, shelf) or saved, covered=True), invitation=invitation)
    if resumes:
        raise Refusal(
            say(
                "This invitation resumes a game that is not saved here. Open it on the device, and in the browser, "
                "that you played it in. Or ask your friend to choose “Carry on by link”."
            )
        )
    side = fresh_side(shelf, terms, player, host=not invitation.host)
    return Arrival(table=table_of(side, is_saved=False), invitation=invitation)


def _rematch(side: Side, shelf: Shelf) -> Side | None:
    """A rematch by link may have crossed the invitation. Then the connection is for that game."""
    if not side.is_over:
        return None
    begun = sides_in(shelf, intents.rematch_by_link_terms(side), host=side.notes.host)
    return next((each for each in begun if not each.notes.opponent), None)
