"""The ways a game on this device starts: afresh, from a save, as a rematch, at another level, or from a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.handicap import HANDICAP, NO_HANDICAP, Handicap, seated
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, NOBODY, PERSON, Seating, name_of, named, near_seat, with_computers
from breakroom.core.time_control import TIME_CONTROL
from breakroom.core.words import isolated, say
from breakroom.games import game_named, new, parts_of
from breakroom.table import hints, series, status
from breakroom.table.play.local import WAITING, LocalPlay
from breakroom.table.table import Table

BORROWED = "Borrowed"
"""The tag of a game that began at another game's position. It holds the number of actions that were taken over."""


def local_table(match: Match, seating: Seating, *, covered: bool = False, is_saved: bool = False) -> Table:
    """Set a table. If it opens hidden, or is taken up again, its clock waits until the player is ready."""
    play = LocalPlay(match, seating, is_saved=is_saved)
    table = Table(play, covered=covered)
    if table.clock_runs and (table.hidden or covered):
        play.hold_clock()
    return table


def new_table(
    name: str, *, options: Mapping[str, str], opponent: str, level: int | None, own: Seat, names: Sequence[str]
) -> Table:
    """Start a game. The first name is that of the person in the seat `own`."""
    game = game_named(name)
    presenter = parts_of(game).presenter
    if opponent not in (PERSON, COMPUTER):
        raise ValueError("The opponent is a person or the computer.")
    seating = Seating.against(game, own, opponent, level)
    against_computer = {field.tag: field.against_computer for field in presenter.fields if field.against_computer}
    match = new(
        name, **{**(against_computer if opponent == COMPUTER else {}), **seated(options, own, game.opponent(own))}
    )
    by_seat = dict(zip((own, game.opponent(own)), names, strict=False))
    return local_table(named(match, seating, by_seat, near=own), seating)


def toss_in_words(table: Table, own: Seat) -> str:
    """Say which seat the coin gave, by name where two people share the screen."""
    match, game = table.match, table.match.game
    seat = next((seat for seat in (own, game.opponent(own)) if name_of(match, seat)), None)
    if table.seating.lone_person or seat is None:
        return say("The coin is tossed: you play {seat}.", seat=game.label(own))
    return say("The coin is tossed: {name} plays {seat}.", name=isolated(name_of(match, seat)), seat=game.label(seat))


def rematch(table: Table, handicap: str | None = None) -> Table:
    """Start the same game again with the sides swapped. Any help goes with its person, unless a handicap is given."""
    last, game = table.match, table.match.game
    if table.seating.seats_of(NOBODY):
        raise Refusal(say("Nobody here is playing this game."))
    # A finished game that came from elsewhere has people in both seats, whoever played it.
    levels = {
        game.opponent(seat): level
        for seat in game.seats
        if (level := status.level_in(last, table.seating, seat)) is not None
    }
    sitters = {**table.seating.swapped().sitters, **dict.fromkeys(levels, COMPUTER)}
    seating = Seating(sitters, max(levels.values(), default=None))
    names = {game.opponent(seat): name_of(last, seat) for seat in game.seats}
    near = game.opponent(near_seat(last, table.seating))  # The sides change, and nobody changes chairs.
    helped = (
        Handicap.read(handicap, game.seats) if handicap else last.handicap and last.handicap.for_rematch(game.seats)
    )
    match = named(with_computers(_same_start(table, helped), levels), seating, names, near)
    again = local_table(series.carried_over(last, match), seating)
    if hinted := hints.agreed_seat(table.match, table.seating):
        again.give_hints(game.opponent(hinted))
    return again


def at_level(table: Table, level: int) -> Table:
    """Start the same game again, on the same side, against another of the computer's levels."""
    own = table.seating.lone_person
    if not own or table.seating.level is None:
        raise Refusal(say("This is not a game against the computer."))
    seating = Seating.against(table.match.game, own, COMPUTER, level)
    return local_table(
        named(_same_start(table, table.match.handicap), seating, {own: name_of(table.match, own)}), seating
    )


def _same_start(table: Table, handicap: Handicap | None) -> Match:
    game, tags = table.match.game, table.match.tags
    chosen = game.start_tags if table.clock else game.option_tags
    return new(
        game.name, **{tag: tags[tag] for tag in chosen if tag in tags} | {HANDICAP: str(handicap or NO_HANDICAP)}
    )


def play_on(table: Table, count: int, own: Seat, level: int) -> Table:
    """Start a game against the computer from one of a table's positions."""
    if "review" not in table.abilities():
        raise Refusal(say("Finish the game first: playing on from here would show hidden cards, or help one side."))
    match = table.match.rewound(count)
    if match.outcome:
        raise Refusal(say("The game is over here. Step back to a move to play on from."))
    if any(match.state.conceals_from(seat) for seat in match.game.seats):
        raise Refusal(say("This record hides some cards, so it cannot be played on."))
    seating = Seating.against(match.game, own, COMPUTER, level)
    own_name = name_of(match, table.seating.lone_person) if table.seating.lone_person else ""
    match = match.with_tags(**{BORROWED: str(count), TIME_CONTROL: None, series.WINS_BEFORE: None, WAITING: None})
    return local_table(named(match, seating, {own: own_name}), seating)
