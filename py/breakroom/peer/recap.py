"""What a message leaves out because the receiver knows it. A link adds it for a browser that has not seen the game."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from breakroom.core.game import State
from breakroom.core.match import Match
from breakroom.formats.typed_json import Count
from breakroom.peer.message import Message, Name, Word
from breakroom.peer.side import Side

MAX_EARLIER = 1_000


@dataclass(frozen=True, slots=True)
class Recap:
    """The start of a game with no cards, and the receiver's own part in it."""

    earlier: Annotated[str, re.compile(f"(?s).{{0,{MAX_EARLIER}}}")]
    """A character for each action before those of the message: its place among the legal ones, sorted."""
    seat: Word
    name: Name
    revision: Count
    elapsed: Count
    draw_offer: Count | None

    def replayed(self, start: Match) -> Match:
        """Return the match after the earlier actions, or raise `ValueError`."""
        match = start
        for place in map(ord, self.earlier):
            if place >= len(legal := sorted(match.legal_actions())):
                raise ValueError(f"action {len(match.actions) + 1} is not legal.")
            match = match.play(legal[place])
        return match


def recap_of(side: Side, message: Message) -> Recap | None:
    """Return the recap that goes with a side's message, if its game can have one."""
    theirs, seat, count = side.notes.opponent, side.their_seat, side.count - len(message.actions)
    if side.deals or not (theirs and seat) or count > MAX_EARLIER:
        return None
    earlier = "".join(map(_character, side.record.states[:count], side.public))
    draw_offer = theirs.offer.number if theirs.offer and theirs.offer.kind == "draw" else None
    return Recap(earlier, seat, theirs.name, theirs.revision, theirs.elapsed or 0, draw_offer)


@lru_cache(maxsize=MAX_EARLIER)  # The link is written anew at every tap.
def _character(state: State, action: str) -> str:
    return chr(sorted(state.legal_actions()).index(action))
