"""Where an ordinary game stands: whose turn it is or how it ended, and what can be done about it."""

from __future__ import annotations

from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Names
from breakroom.core.seating import COMPUTER, NOBODY, PERSON, Seating, computers_of, level_name, levels_of, name_of
from breakroom.core.voice import Reader
from breakroom.core.words import isolated, say
from breakroom.games import parts_of
from breakroom.table.shapes import Ability, Status


def of_game(match: Match, seating: Seating, *, may_act: bool, paused: bool) -> Status:
    """Return the headline, and under it what to do now or why the game ended."""
    if match.outcome:
        return {
            "headline": _result(match, seating),
            "detail": why_it_ended(match, names_of(match, seating)),
            "winner": match.outcome.winner or "none",
        }
    if paused:
        return {"headline": say("Paused"), "detail": say("The time is stopped."), "winner": None}
    detail = ""
    if may_act:
        detail = parts_of(match.game).presenter.naming(names_of(match, seating)).prompt(match.state)
    elif seating.seats_of(NOBODY):
        detail = say("This record hides some cards, so it is read-only.")
    return {"headline": _whose_turn(match, seating), "detail": detail, "winner": None}


def of_waiting_game(match: Match, seating: Seating) -> Status:
    """Return the status of a position in which the computer or the clock is held back."""
    seat = match.to_act or ""
    is_computers = seating.sitters.get(seat) == COMPUTER
    headline = (
        say("{player} to play", player=who(match, seating, seat)) if is_computers else _whose_turn(match, seating)
    )
    return {"headline": headline, "detail": say("Press Play to go on from here."), "winner": None}


def level_in(match: Match, seating: Seating, seat: Seat) -> int | None:
    """Return the level of the computer that plays or played a seat, unless a person has put a name to that seat."""
    is_persons = seating.sitters[seat] != COMPUTER and name_of(match, seat)
    return None if is_persons else levels_of(match, seating).get(seat)


def player_name(match: Match, seating: Seating, seat: Seat) -> str:
    """Return the name of a seat's player, fit to stand in a sentence, or "" for a person who gave none."""
    level = level_in(match, seating, seat)
    return level_name(level) if level is not None else isolated(name_of(match, seat))


def names_of(match: Match, seating: Seating) -> Names:
    """Return what sentences call each seat: its player's name, or its label if the record does not say who that is."""
    known = [seat for seat in match.game.seats if name_of(match, seat) or seat in computers_of(match)]
    names = {seat: player_name(match, seating, seat) for seat in known}
    names = {seat: names.get(seat) or match.game.label(seat) for seat in match.game.seats}
    return {seat: Reader(name) if seat == seating.lone_person else name for seat, name in names.items()}


def who(match: Match, seating: Seating, seat: Seat) -> str:
    """Return "Ann (Red)", or "Red" for a player with no name."""
    name = player_name(match, seating, seat)
    return say("{name} ({seat})", name=name, seat=match.game.label(seat)) if name else match.game.label(seat)


def _result(match: Match, seating: Seating) -> str:
    outcome = match.outcome
    if not (outcome and outcome.winner):
        return say("Drawn") if outcome and outcome.drawn else say("Both players lose")
    if outcome.winner == seating.lone_person:
        return say("You win as {seat}!", seat=match.game.label(outcome.winner))
    return say("{player} wins", player=who(match, seating, outcome.winner))


def _whose_turn(match: Match, seating: Seating) -> str:
    seat = match.to_act
    if seat is None or seat == CHANCE:
        return say("A card or a coin is due")
    if seat == seating.lone_person:
        return say("Your turn ({seat})", seat=match.game.label(seat))
    if seating.sitters[seat] == COMPUTER:
        return say("{player} is thinking…", player=who(match, seating, seat))
    return say("{player} to play", player=who(match, seating, seat))


def why_it_ended(match: Match, names: Names) -> str:
    """Return the cause of a finished game's ending."""
    if outcome := match.state.outcome:
        return parts_of(match.game).presenter.naming(names).ending(match.state, outcome)
    if loser := match.tags.get("Loser"):
        if isinstance(names[loser], Reader):
            return say("You ran out of time.") if match.tags["Termination"] == "time" else say("You resigned.")
        if match.tags["Termination"] == "time":
            return say("{player} ran out of time.", player=names[loser])
        return say("{player} resigned.", player=names[loser])
    return say("The timer ran out.") if match.tags["Termination"] == "time" else say("The players agreed to a draw.")


def usual_abilities(match: Match, seating: Seating, *, timed: bool) -> set[Ability]:
    """Return what can be done in a saved game besides moving and asking for a hint."""
    plays, over = bool(seating.seats_of(PERSON)), bool(match.outcome)
    is_open = seating.is_local and not parts_of(match.game).presenter.has_secrets
    abilities: dict[Ability, bool] = {
        "undo": plays and (is_open or not over),
        "resign": plays and not over,
        "rematch": (plays or seating.is_local) and over,
        "pause": (plays or seating.is_local) and timed and not over,
        "review": over or is_open,  # Otherwise it would show a secret, or help against a friend.
        "share": True,
    }
    return {ability for ability, is_possible in abilities.items() if is_possible}
