"""Whose turn it is, or how the game ended, in words."""

from __future__ import annotations

from breakroom.core.game import CHANCE, Json, Seat
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, LINK, PERSON, Seating, name_of
from breakroom.games import parts_of


def who(match: Match, seating: Seating, seat: Seat) -> str:
    """Return "Ann (Red)", or "Red" for a player with no name."""
    name = "The computer" if seating.sitters[seat] == COMPUTER else name_of(match, seat)
    return f"{name} ({seat.title()})" if name else seat.title()


def headline(match: Match, seating: Seating) -> str:
    """Return whose turn it is, or who won."""
    if outcome := match.outcome:
        if not outcome.winner:
            return "Drawn" if outcome.drawn else "Both players lose"
        if outcome.winner == seating.lone_person:
            return f"You win as {outcome.winner.title()}!"
        return f"{who(match, seating, outcome.winner)} wins"
    seat = match.to_act
    if seat is None or seat == CHANCE:
        return "A card or a coin is due"
    if seat == seating.lone_person:
        return f"Your turn ({seat.title()})"
    return f"{who(match, seating, seat)} {'is thinking…' if seating.sitters[seat] == COMPUTER else 'to play'}"


def why_it_ended(match: Match) -> str:
    """Return the cause of a finished game's ending."""
    if outcome := match.state.outcome:
        return parts_of(match.game).presenter.ending(match.state, outcome)
    if loser := match.tags.get("Loser"):
        return f"{loser.title()} resigned."
    return "The timer ran out." if match.tags["Termination"] == "time" else "The players agreed to a draw."


def status(match: Match, seating: Seating, *, may_act: bool) -> Json:
    """Return the headline, and under it what to do now or why the game ended."""
    detail = ""
    if match.outcome:
        detail = why_it_ended(match)
    elif may_act:
        detail = parts_of(match.game).presenter.prompt(match.state)
    elif seating.sitters.get(match.to_act or "") == LINK:
        detail = "Send the link, and open the one that comes back."
    elif not seating.seats_of(PERSON):
        detail = "This record hides some cards, so it is read-only."
    winner = (match.outcome.winner or "none") if match.outcome else None
    return {"headline": headline(match, seating), "detail": detail, "winner": winner}
