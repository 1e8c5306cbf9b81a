"""The audit: with both salts known, replay the game with every card face up."""

from dataclasses import dataclass
from typing import Literal

from breakroom.core.game import CHANCE, IllegalAction, quote
from breakroom.peer.dealing import pick_from_deck
from breakroom.peer.side import Side
from breakroom.peer.terms import TOSS


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the audit found."""

    result: Literal["fair", "unfair", "unverified"]
    text: str


def audit(side: Side) -> Verdict | None:
    """Return the verdict on a finished game, or None while it goes on."""
    if not side.is_over:
        return None
    states = side.record.states[:-1]
    if not any(state.deck_owner == side.their_seat for state in states):
        return Verdict("fair", "Verified fair: this device checked every move as it was played.")
    salt = side.opponent.salt
    if salt is None:
        return Verdict("unverified", "Unverified so far: the other device has yet to reveal its secret.")
    if not side.opponent.commitment.is_kept_by(salt):
        return Verdict("unfair", "Not fair: the other device revealed a secret that is not the one it promised.")
    if fault := _first_fault(side, salt):
        return Verdict("unfair", f"Not fair: {fault}")
    return Verdict("fair", "Verified fair: every card was dealt by chance, and every card played was held.")


def _first_fault(side: Side, salt: str) -> str | None:
    """Public steps and this seat's own were picked here, so only the other seat's cards are in question."""
    state, step = side.record.states[0], int(side.notes.terms.host_seat == TOSS)
    for number, recorded in enumerate(side.record.actions, 1):
        action, named = recorded, f"action {number}, {quote(recorded)},"
        step += state.to_act == CHANCE
        if state.deck_owner == side.their_seat:
            action = pick_from_deck(state.chances(), side.notes.secrets.link(step), salt)
            if state.seen_as(action, side.notes.seat) != recorded:
                return f"{named} is not what chance gave, which was {quote(action)}."
        try:
            state = state.play(action)
        except IllegalAction:
            return f"{named} used a card that your opponent did not hold."
    return None
