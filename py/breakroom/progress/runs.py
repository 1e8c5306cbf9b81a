"""Runs of one-sided games between the same two, and the step of handicap that would make the next one closer."""

from __future__ import annotations

from itertools import takewhile
from typing import TypedDict

from breakroom.core.game import Seat
from breakroom.core.handicap import HANDICAP, NO_HANDICAP, STEPS, Handicap
from breakroom.core.seating import LEVELS, NOBODY, REMOTE, name_of, near_seat
from breakroom.core.words import say
from breakroom.progress import friends, ladder
from breakroom.progress.player import Bout, Player, after, ending_for, key_of
from breakroom.table import handicaps, status
from breakroom.table.table import Table

RUN = 3
"""An offer comes after so many wins in a row. If it is passed over, it comes again only after as many more."""


class HandicapOffer(TypedDict):
    """A rematch with one step of help more or less."""

    question: str
    terms: str
    side: Seat
    """The seat that the person here would have."""
    options: dict[str, str]
    """All of the next game's, with `Handicap` among them."""


def _rivals(player: Player, table: Table) -> tuple[str, Seat] | None:
    """Return a key for the two who play, and the seat of the one from whose side their games are noted."""
    match, seating = table.match, table.seating
    if "rematch" not in table.abilities() or seating.seats_of(NOBODY) or ladder.is_from_position(table):
        return None
    own = near_seat(match, seating)
    if seating.seats_of(REMOTE):
        friend = friends.key_at(player, table)
        return (friend, own) if friend else None
    if seating.level is not None:
        return (key_of("computer", str(seating.level)), own) if seating.lone_person else None
    # Two people are known by their names, whichever of them starts the game, or else by their chairs.
    seats = sorted((own, match.game.opponent(own)), key=lambda seat: name_of(match, seat).casefold())
    return key_of("here", *(name_of(match, seat).casefold() for seat in seats)), seats[0]


def news(player: Player, table: Table, now: int) -> Player:
    """Note a game that has just ended, once."""
    match, key = table.match, table.key
    if not (key and match.outcome and key not in player.bouts and (found := _rivals(player, table))):
        return Player()
    (rivals, seat), handicap = found, match.handicap
    step = 0 if not handicap else handicap.step if handicap.seat == seat else -handicap.step
    at = after(now, max(player.bouts.values(), key=lambda bout: bout.at, default=None))
    return Player(bouts={key: Bout(at, rivals, match.game.name, step, ending_for(seat, match.outcome))})


def _ends_a_run(player: Player, last: Bout) -> bool:
    theirs = (bout for bout in player.bouts.values() if (bout.rivals, bout.game) == (last.rivals, last.game))
    latest_first = sorted(theirs, key=lambda bout: -bout.at)
    run = list(takewhile(lambda bout: (bout.step, bout.ending) == (last.step, last.ending), latest_first))
    return last.ending in ("won", "lost") and latest_first[0] is last and len(run) % RUN == 0


def offer(player: Player, table: Table) -> HandicapOffer | None:
    """Return the next step, if this game has ended a run and there is a step left to take."""
    match, seating, game = table.match, table.seating, table.match.game
    last = player.bouts.get(table.key or "")
    if not (last and match.outcome and (found := _rivals(player, table)) and _ends_a_run(player, last)):
        return None
    seat, step = found[1], last.step + (1 if last.ending == "lost" else -1)
    has_stronger_level = seating.level is not None and seating.level < LEVELS[-1]
    if last.ending != ending_for(seat, match.outcome) or abs(step) > STEPS[-1]:
        return None
    if step < last.step <= 0 and has_stronger_level:  # The next level is the better offer.
        return None
    helped = seat if step > 0 else game.opponent(seat)
    handicap = Handicap(helped, abs(step)) if step else None
    name = status.player_name(match, seating, helped)
    chosen = game.start_tags if table.clock else game.option_tags
    options = {tag: match.tags[tag] for tag in chosen if tag in match.tags}
    side = game.opponent(near_seat(match, seating))
    handicap = handicap and handicap.for_rematch(game.seats)
    return {
        "question": say("Try a closer game?") if abs(step) > abs(last.step) else say("Ready for less help?"),
        "terms": handicaps.in_words(game, handicap, seating.lone_person and side, name)
        if handicap
        else say("No handicap"),
        "side": side,
        "options": options | {HANDICAP: str(handicap or NO_HANDICAP)},
    }
