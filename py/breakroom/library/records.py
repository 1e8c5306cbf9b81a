"""How a shared record meets the saved games.

If a saved game already holds it, nothing is stored. Otherwise it takes its own id, if that is free or holds a damaged
save that it can replace. Otherwise it is kept beside the others, as a copy. No move or note is ever overwritten.
"""

from __future__ import annotations

from contextlib import suppress

from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, Seating, name_of
from breakroom.core.words import isolated, say
from breakroom.formats import saves
from breakroom.formats.lineage import continues, family_of, identified
from breakroom.formats.record import parse
from breakroom.formats.record_reader import Reader
from breakroom.library import exports
from breakroom.library.arrival import Arrival, choosing
from breakroom.library.shelf import SavedGame, Shelf
from breakroom.migrations.saves import upgraded_record


def receive(record: Match, shelf: Shelf) -> Arrival:
    """Place a shared record."""
    shared = exports.opened(upgraded_record(identified(record)))
    match, seating, own = shared.match, shared.seating, shared.match.tags["Id"]
    family = [game for game in shelf.near(own) if family_of(game.key) == family_of(own)]
    family.sort(key=lambda game: game.key != own)
    if here := next((game for game in family if _is_unplayed(game, match)), None):
        notice = (
            say("You already have this study, so here it is.")
            if match.tree
            else say("You already have this game, so here it is.")
        )
        return Arrival(address=shared.address(here.key), notice=[notice])
    if match.tree and (behind := next((game for game in family if _is_earlier_study(game, match)), None)):
        key, notices = behind.key, [say("Your copy of this study is brought up to date. None of its notes is lost.")]
    else:
        key, notices = shelf.claim(own, (match, seating)), _introduction(match, seating)
        if damaged := shelf.stored.get(key):
            notices = [say("The saved game was damaged, and this copy has repaired it.")]
            with suppress(ValueError):
                seated = Seating.from_json(match.game, damaged.get("seating"))
                seating = seated if seated.is_local else seating
    entry = saves.entry(match.with_tags(Id=key), seating)
    if shared.title and not shelf.stored.get(key, {}).get("title"):
        entry["title"] = shared.title
    return Arrival([entry], shared.address(key), notice=notices)


def _is_unplayed(here: SavedGame, arriving: Match) -> bool:
    """Tell whether a saved game is the arriving one, but for what happens by itself once a game is open."""
    match = here.match
    if bool(match.tree) != bool(arriving.tree) or not continues(match, arriving):
        return False
    if arriving.tree:
        return True
    if match.tags.get("Loser") and not arriving.outcome:
        return False
    since, sitters = match.states[len(arriving.actions) : -1], here.seating.sitters
    return all(sitters.get(state.to_act or "") in (None, COMPUTER) or state.forced_action() for state in since)


def _is_earlier_study(here: SavedGame, arriving: Match) -> bool:
    return bool(here.match.tree) and continues(arriving, here.match)


def _introduction(match: Match, seating: Seating) -> list[str]:
    if not (seating.seats_of(COMPUTER) and seating.lone_person):
        return []
    facts = {"level": seating.level, "seat": match.game.label(seating.lone_person)}
    return [say("This game is against the computer, at level {level}. You play {seat}.", **facts)]


def choice_among(texts: tuple[str, ...]) -> Arrival:
    """Ask which of a file's games to open. Only the chosen one is replayed."""
    answers = [choosing(_label(number, text), str(number)) for number, text in enumerate(texts, 1)]
    text = [say("This holds {count} games. Choose the one to open.", count=len(texts))]
    return Arrival(
        question={"title": say("Which game?"), "text": text, "about": None, "answers": answers, "link": None}
    )


def _label(number: int, text: str) -> str:
    try:
        tags = (tag for tag in Reader(text).tags() if tag.name.lower() not in ("termination", "loser"))
        start = parse("".join(f'[{tag.name} "{_escaped(tag.text)}"]' for tag in tags))
    except RecordError:
        return say("Game {number}", number=number)
    first, second = (isolated(name_of(start, seat)) or start.game.label(seat) for seat in start.game.seats)
    return say("{number}. {game}: {first} v {second}", number=number, game=start.game.title, first=first, second=second)


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
