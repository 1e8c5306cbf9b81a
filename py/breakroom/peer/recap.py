"""What a message leaves out because the receiver knows it. A link adds it for a browser that has missed some of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from breakroom.core.game import State
from breakroom.core.match import Match
from breakroom.core.words import say
from breakroom.formats.typed_json import Count
from breakroom.peer.message import Message, Name, PlayerId, Word

MAX_EARLIER = 1_000


@dataclass(frozen=True, slots=True)
class Recap:
    """The start of the public record, and the receiver's own part in the game."""

    earlier: Annotated[str, re.compile(f"(?s).{{0,{MAX_EARLIER}}}")]
    """A character for each action before those of the message: its place among those that could be seen, sorted."""
    seat: Word
    name: Name
    player: PlayerId
    revision: Count
    elapsed: Count
    draw_offer: Count | None


@dataclass(frozen=True, slots=True)
class Report:
    """What a link says of one game."""

    message: Message
    recap: Recap | None = None

    def public_record(self) -> Match:
        """Return the game as anybody may know it, or raise `ValueError`."""
        match = self.message.terms.start()
        actions: list[str] = []
        state = match.state
        for place in map(ord, self.recap.earlier if self.recap else ""):
            if place >= len(choices := _choices(state)):
                raise ValueError(say("Action {number} is not legal.", number=len(actions) + 1))
            actions.append(choices[place])
            state = state.play(choices[place])
        match = match.play_all([*actions, *self.message.actions])
        if len(match.actions) != self.message.count:
            raise ValueError(say("Some actions are missing."))
        return match


def in_characters(state: State, public: Sequence[str]) -> str:
    """Return a recap's `earlier`."""
    characters = []
    for action in public:
        character, state = _step(state, action)
        characters.append(character)
    return "".join(characters)


@lru_cache(maxsize=MAX_EARLIER)  # The link is written anew at every tap.
def _step(state: State, action: str) -> tuple[str, State]:
    return chr(_choices(state).index(action)), state.play(action)


def _choices(state: State) -> list[str]:
    return [] if state.outcome else sorted({state.seen_as(action, None) for action in state.legal_actions()})
