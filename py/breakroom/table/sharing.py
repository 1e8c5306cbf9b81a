"""Records that leave this device, and records that arrive: exports, shared games and play by link."""

from __future__ import annotations

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from breakroom.core.errors import Refusal
from breakroom.core.game import Json, RecordError, Seat
from breakroom.core.match import Match
from breakroom.core.seating import LINK, NOBODY, PERSON, Seating, name_of, new_id
from breakroom.formats import links, saves
from breakroom.games import parts_of
from breakroom.table.table import Table

_SENDER = "Sender"


def export(table: Table, count: int | None) -> Json:
    """Return the game up to an action as a file and as a link, without what the viewer may not know."""
    match, note = table.recorded(), None
    if table.presenter.has_secrets and not match.outcome:
        seat = None if table.hidden else table.viewer
        match = match.seen_by(seat)
        hands = (
            f"only what {seat.title()} may know: the other hand is" if seat else "only what is public: both hands are"
        )
        note = f"The game is still going, so this holds {hands} hidden, and it opens read-only."
    if count is not None and count < len(match.actions):
        match = match.rewound(count)
    names = (name_of(match, seat) for seat in match.game.seats)
    words = re.findall(r"[^\W_]+", " ".join((match.game.name, *names)))  # Nothing that a file system could misread.
    text = match.text()
    return {"text": text, "link": links.pack(text), "fileName": "-".join(words)[:60] + ".txt", "note": note}


def turn_link(table: Table) -> str:
    """Return the data of the link that carries a person's turn to a friend."""
    if not table.awaits_link:
        raise Refusal("Finish your turn before you send it.")
    return links.pack(table.match.with_tags(Sender=table.seating.lone_person).text())


@dataclass(frozen=True, slots=True)
class Arrival:
    """Where a record from outside belongs among the saved games."""

    match: Match
    seating: Seating
    notice: str | None = None


def possible_ids(incoming: Match) -> list[str]:
    """Return the ids that a record may be saved under: its own, and for a variation one made from its text."""
    own = incoming.tags.get("Id", "")
    return [*filter(saves.is_id, [own]), f"copy-{zlib.crc32(incoming.text().encode()):08x}"]


def receive(incoming: Match, saved: Mapping[str, Json]) -> Arrival:
    """Place a record, given the saved games among its `possible_ids`. Only a checked turn ever changes one of them."""
    ids, game = possible_ids(incoming), incoming.game
    sender = incoming.tags.get(_SENDER)
    if sender in game.seats and not parts_of(game).presenter.has_secrets:
        incoming = incoming.with_tags(Sender=None, Id=ids[0])
        if ids[0] not in saved:
            return Arrival(incoming, Seating.against(game, game.opponent(sender), LINK))
        return _receive_turn(incoming, sender, *saves.read_entry(saved[ids[0]]))
    for match, seating in (saves.read_entry(saved[known]) for known in ids if known in saved):
        if saves.continues(match, incoming) and saves.continues(incoming, match):
            return Arrival(match, seating, "You already have this game, so here it is.")
    hides_cards = any(state.conceals_from(seat) for state in incoming.states for seat in game.seats)
    free_id = next((unused for unused in ids if unused not in saved), new_id())
    return Arrival(
        incoming.with_tags(Id=free_id), Seating(dict.fromkeys(game.seats, NOBODY if hides_cards else PERSON))
    )


def _receive_turn(incoming: Match, sender: Seat, here: Match, seating: Seating) -> Arrival:
    if not seating.seats_of(LINK):
        raise RecordError("This turn is for a game that is saved here, but not as one played by link.")
    if saves.continues(here, incoming):
        whose = (
            "your own link, for your friend to open" if seating.sitters[sender] == PERSON else "a turn you have seen"
        )
        return Arrival(here, seating, f"That is {whose}. Here is the game as it stands.")
    if fault := _fault_of_turn(incoming, sender, here, seating):
        raise RecordError(f"This link was not accepted: {fault}. Your saved game is unchanged.")
    match = here.play_all(incoming.actions[len(here.actions) :])
    return Arrival(match.end("resignation", loser=sender) if "Termination" in incoming.tags else match, seating)


def _fault_of_turn(incoming: Match, sender: Seat, here: Match, seating: Seating) -> str | None:
    """Return why a record is not the saved one grown by the sender's turn alone."""
    if here.outcome:
        return "the game is already over"
    if seating.sitters[sender] != LINK:
        return "it was sent from your own seat"
    ended = incoming.tags.get("Termination")
    if ended and incoming.tags.get("Loser") != sender:
        return "it ends the game in a way that you did not agree to"
    played = incoming.rewound(len(incoming.actions))
    resigned_meanwhile = ended and saves.continues(here, played)
    if not saves.continues(played, here) and not resigned_meanwhile:
        return "it changes moves that were already played"
    if any(state.to_act != sender for state in played.states[len(here.actions) : -1]):
        return "it plays moves for you"
    return "its turn is not finished" if incoming.to_act == sender else None
