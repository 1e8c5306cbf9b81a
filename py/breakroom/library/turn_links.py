"""Play by link: each link carries the whole record, and a `Sender` tag that names the seat that sent it."""

from __future__ import annotations

from dataclasses import replace

from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import LINK, Seating, name_of
from breakroom.core.words import isolated, say
from breakroom.formats import links
from breakroom.formats.lineage import continues, family_of, identified
from breakroom.games import parts_of
from breakroom.library.arrivals import Arrival, Saved, place, relatives
from breakroom.library.exports import within_limit
from breakroom.table.table import Table


def write(table: Table) -> str:
    """Return the data of the link that carries a person's turn to a friend."""
    if not table.awaits_link:
        raise Refusal("Finish your turn before you send it.")
    match = table.match.with_tags(Id=family_of(table.match.tags["Id"]), Sender=table.seating.lone_person)
    return links.pack(within_limit(match).text())


def sender_of(record: Match) -> Seat | None:
    """Return the seat that sent a record as its turn, or None if it is an ordinary record."""
    sender = record.tags.get("Sender")
    return sender if sender in record.game.seats and not parts_of(record.game).presenter.has_secrets else None


def receive(record: Match, sender: Seat, saved: Saved) -> Arrival:
    """Add a checked turn to its saved game, or start that game here. Any other link changes nothing."""
    turn, games = _with_its_games(record, saved)
    game = turn.game
    if not games:
        arrival = place(turn, Seating.against(game, game.opponent(sender), LINK), saved, lambda *_: False)
        return replace(arrival, notice=_introduction(turn, sender), seats=(sender,))
    for here, seating in games:
        if _has_seen(here, turn):
            if seating.lone_person == sender:
                notice = say("That is your own link, for your friend to open. Here is the game as it stands.")
            else:
                notice = say("That is a turn you have seen. Here is the game as it stands.")
            return Arrival(here, seating, is_new=False, notice=notice)
    for here, seating in games:
        if not _fault(turn, sender, here, seating):
            match = here.play_all(turn.actions[len(here.actions) :])
            ended = match.end("resignation", loser=sender) if "Termination" in turn.tags else match
            return Arrival(ended, seating, is_new=True)
    here, seating = games[0]
    own = seating.lone_person or game.opponent(sender)
    # A link from one's own seat is either one's own from elsewhere, or shows that this device took the wrong seat.
    seats = () if turn.to_act == sender else (own, game.opponent(own)) if own == sender else (own,)
    return Arrival(here, seating, is_new=False, notice=_fault(turn, sender, here, seating), seats=seats)


def take_up(record: Match, seat: Seat, saved: Saved) -> Arrival:
    """Go on with a link's game in the seat that the player has chosen. No move that is saved here is lost."""
    turn, games = _with_its_games(record, saved)
    seating = Seating.against(turn.game, seat, LINK)
    arrival = place(turn, seating, saved, lambda here, seated: seated == seating and _has_seen(here, turn))
    behind = next((here for here, _ in games if continues(turn, here)), None)
    if arrival.is_new and behind:
        arrival = Arrival(turn.with_tags(Id=behind.tags["Id"]), seating, is_new=True)
    return replace(arrival, notice=say("You play {seat} in this game.", seat=turn.game.label(seat)))


def _with_its_games(record: Match, saved: Saved) -> tuple[Match, list[tuple[Match, Seating]]]:
    turn = identified(record).with_tags(Sender=None)
    games = [(here, seating) for here, seating in relatives(turn, saved) if seating.seats_of(LINK)]
    return turn, sorted(games, key=lambda game: -len(game[0].actions))


def _introduction(turn: Match, sender: Seat) -> str:
    labels = {"sender": turn.game.label(sender), "seat": turn.game.label(turn.game.opponent(sender))}
    if name := name_of(turn, sender):
        return say("{name} ({sender}) sent this link. You play {seat}.", name=isolated(name), **labels)
    return say("{sender} sent this link. You play {seat}.", **labels)


def _has_seen(here: Match, turn: Match) -> bool:
    """A resignation that crossed a turn is saved after that turn, so it is not the same record as its link."""
    crossed = "Termination" in turn.tags and here.outcome == turn.outcome
    return continues(here, turn.rewound(len(turn.actions)) if crossed else turn)


def _fault(turn: Match, sender: Seat, here: Match, seating: Seating) -> str | None:
    """Return why a record is not the saved one grown by the sender's turn alone."""
    ended, played = turn.tags.get("Termination"), turn.rewound(len(turn.actions))
    if here.outcome:
        return say("This link was not added, because the game is already over here.")
    if seating.sitters.get(sender) != LINK:
        return say("This link was not added, because it was sent from your own seat.")
    if ended and turn.tags.get("Loser") != sender:
        return say("This link was not added, because it ends the game in a way that you did not agree to here.")
    if not continues(played, here) and not (ended and continues(here, played)):
        return say("This link was not added, because it changes moves that were already played here.")
    if any(state.to_act != sender for state in played.states[len(here.actions) : -1]):
        return say("This link was not added, because it plays moves for you that were not made here.")
    if turn.to_act == sender:
        return say("This link was not added, because its turn is not finished.")
    return None
