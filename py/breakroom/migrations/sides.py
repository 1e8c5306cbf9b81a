"""Games on two devices: versions 1 and 2 of a stored side, and the games by link whose links were whole records."""

import json
import re
from typing import Any

from breakroom.core.game import RecordError, Seat
from breakroom.core.match import Match
from breakroom.core.seating import PERSON, REMOTE, Seating, name_of
from breakroom.core.takeback import retractable
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.lineage import family_of
from breakroom.formats.typed_json import tidied
from breakroom.peer import by_link
from breakroom.peer.dealing import Secrets, digest
from breakroom.peer.message import Ending
from breakroom.peer.saving import read_stored, write_side
from breakroom.peer.side import Person, Side
from breakroom.peer.taking_up import known_by_tag
from breakroom.peer.terms import ID_LENGTH, Terms

Json = dict[str, Any]


def upgraded(saved: dict[str, object]) -> dict[str, object]:
    """Return a stored game on two devices in today's format."""
    if "peer" not in saved:
        return _from_records_by_link(saved)
    stored = read_stored(saved["peer"] if isinstance(saved["peer"], str) else "")
    if not isinstance(stored, dict) or stored.get("version") not in (1, 2):
        return saved
    try:
        notes = _notes_from_2(_notes_from_1(stored["notes"]) if stored["version"] == 1 else stored["notes"])
    except (KeyError, TypeError, AttributeError):
        raise RecordError(say("This saved game is damaged: a part of it is missing.")) from None
    return saved | {"peer": json.dumps(stored | {"version": 3, "notes": notes})}


def _notes_from_1(notes: Json) -> Json:
    """Version 1 knew no links, and numbered the chance steps without gaps."""
    opponent = notes["opponent"] and notes["opponent"] | {"revision": 0, "has_our_salt": False}
    return notes | {"opponent": opponent, "revision": 0, "consecutive": True, "by_link": False, "was_by_link": False}


def _notes_from_2(notes: Json) -> Json:
    """Version 2 knew players by name alone, and by link revealed the hashes for the friend's coming turn."""
    opponent, last_game = notes["opponent"], notes.get("last_game")
    return notes | {
        "player": {"name": notes["name"], "id": ""},
        "friend": {"name": (opponent and opponent["name"]) or notes.get("invited") or "", "id": ""},
        "secrets": {"salt": notes["secrets"]["salt"], "last_hash": notes["secrets"]["last_link"]},
        "opponent": opponent and opponent | _hashes_from_2(opponent) | {"proofs": []},
        "dealt_ahead": bool(notes["was_by_link"] and opponent),
        "last_game": last_game and {"message": message_from_2(last_game)},
        "resend": False,
        "followed": False,
    }


def message_from_2(message: Json) -> Json:
    """Return the fields of a message of version 2 as today's."""
    dealt_ahead = bool(message["was_by_link"] and message["to"])
    return message | _hashes_from_2(message) | {"player": "", "proof": None, "dealt_ahead": dealt_ahead}


def _hashes_from_2(holder: Json) -> Json:
    commitment = holder["commitment"]
    return {"commitment": commitment | {"first_hash": commitment["first_link"]}, "revealed": holder["link"]}


def _from_records_by_link(saved: dict[str, object]) -> dict[str, object]:
    seating: Any = saved["seating"]
    sitters = {seat: REMOTE if sitter == "link" else sitter for seat, sitter in seating["sitters"].items()}
    saved = saved | {"seating": seating | {"sitters": sitters}}
    match, seated = saves.read_entry(saved)
    if (
        seated != Seating.against(match.game, seated.lone_person or match.game.seats[0], REMOTE)
        or PERSON not in sitters.values()
    ):
        raise RecordError(say("This saved game is damaged: a part of it is missing."))
    return saved | {"peer": write_side(side_of_record(match, seated.seats_of(PERSON)[0]))}


def side_of_record(match: Match, seat: Seat) -> Side:
    """Return one seat's side of a game whose links were whole records.

    The two devices each work it out alone, and must agree. Such a game has no cards, so its secrets need not be secret.
    """
    game, family = match.game, family_of(match.tags["Id"])
    game_id = family[:ID_LENGTH] if re.match(f"[0-9a-f]{{{ID_LENGTH}}}", family) else digest("id", family)[:ID_LENGTH]
    try:
        terms = Terms.of(
            game.name, {tag: match.tags[tag] for tag in game.option_tags if tag in match.tags}, None, game_id
        )
    except ValueError as error:
        raise RecordError(str(error)) from None
    other, outcome = game.opponent(seat), match.outcome
    player, friend = (Person(tidied(name_of(match, each))) for each in (seat, other))
    secrets = Secrets(digest("salt", game_id, seat), digest("hash", game_id, seat))
    draft = retractable(match) if match.to_act == seat else ()
    count = len(match.actions) - len(draft)
    ending = None
    if outcome and not match.state.outcome:
        ending = Ending("resignation", game.opponent(outcome.winner)) if outcome.winner else Ending("agreement")
    # A revision counts the actions, so that it is the same on both devices and lower than any that follows the clock.
    side = Side.fresh(terms, player, secrets, host=seat == game.seats[0]).playing(match.actions[:count])
    side = side.with_notes(friend=friend, took_over=seat, draft=draft, ending=ending, revision=count + bool(ending))
    heard = max((at + 1 for at in range(count) if match.states[at].to_act == other), default=0)
    if ending and ending.loser == other:
        side = side.with_notes(opponent=known_by_tag(other, count, count + 1)).with_opponent(
            finished=True, ending=ending
        )
    elif heard:
        side = side.with_notes(opponent=known_by_tag(other, heard, heard))
        side = side.with_opponent(finished=bool(match.state.outcome) and heard == count)
    return by_link.mark_sent(by_link.carry_on(side))
