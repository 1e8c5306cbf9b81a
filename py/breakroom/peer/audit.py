"""The audit: with both salts known, replay the game with every card face up."""

from dataclasses import dataclass
from typing import Literal

from breakroom.core.game import IllegalAction, quote
from breakroom.core.match import Match
from breakroom.core.words import say
from breakroom.peer.dealing import pick_from_deck
from breakroom.peer.side import Side
from breakroom.peer.steps import step_at


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the audit found."""

    result: Literal["fair", "by-link", "unfair", "unverified"]
    text: str
    record: Match | None = None
    """The game with the other seat's cards face up, if it was fair."""


def audit(side: Side) -> Verdict | None:
    """Return the verdict on a finished game, or None while it goes on."""
    if not side.is_over:
        return None
    states = side.record.states[:-1]
    if not any(state.deck_owner == side.their_seat for state in states):
        return Verdict("fair", say("Verified fair: this device checked every move as it was played."))
    salt = side.opponent.salt
    if salt is None:
        return Verdict("unverified", say("Unverified so far: the other device has yet to reveal its secret."))
    if not side.opponent.commitment.is_kept_by(salt):
        return Verdict("unfair", say("Not fair: the other device revealed a secret that is not the one it promised."))
    return _replay(side, salt)


def _replay(side: Side, salt: str) -> Verdict:
    """Public steps and this seat's own were picked here, so only the other seat's cards are in question."""
    record = side.record.rewound(0)
    for number, recorded in enumerate(side.record.actions, 1):
        action, state = recorded, record.state
        if state.deck_owner == side.their_seat:
            action = pick_from_deck(state.chances(), side.notes.secrets.hash(step_at(side, number - 1)), salt)
            if state.seen_as(action, side.notes.seat) != recorded:
                return Verdict(
                    "unfair",
                    say(
                        "Not fair: action {number}, {action}, is not what chance gave, which was {dealt}.",
                        number=number,
                        action=quote(recorded),
                        dealt=quote(action),
                    ),
                )
        try:
            record = record.play(action)
        except IllegalAction:
            return Verdict(
                "unfair",
                say(
                    "Not fair: action {number}, {action}, used a card that your opponent did not hold.",
                    number=number,
                    action=quote(recorded),
                ),
            )
    if side.notes.dealt_ahead:
        text = say(
            "Checked, by link: chance dealt every card, and every card played was held. "
            "A peek at one's own turn cannot be ruled out."
        )
        return Verdict("by-link", text, record)
    return Verdict(
        "fair", say("Verified fair: every card was dealt by chance, and every card played was held."), record
    )
