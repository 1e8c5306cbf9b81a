"""The ways a table is set: a new game, a rematch, another level, or playing on from a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.seating import COMPUTER, LINK, PERSON, Seating, name_of, named
from breakroom.games import GAMES, game_named, new
from breakroom.table.table import Table

_MIDDLE_LEVEL = 3


def new_table(
    name: str,
    now: int,
    *,
    options: Mapping[str, str],
    opponent: str,
    level: int | None,
    own: Seat,
    names: Sequence[str],
) -> Table:
    """Start a game. The first name is that of the person in the seat `own`."""
    game, presenter = game_named(name), GAMES[name].presenter
    if opponent not in (PERSON, COMPUTER, LINK):
        raise ValueError("The opponent is a person, the computer or a friend by link.")
    if opponent == LINK and presenter.has_secrets:
        raise Refusal(f"{game.title} has hidden cards, so it cannot be played by link.")
    seating = Seating.against(game, own, opponent, level)
    against_computer = {field.tag: field.against_computer for field in presenter.fields if field.against_computer}
    match = new(name, **{**(against_computer if opponent == COMPUTER else {}), **options})
    return Table(named(match, seating, dict(zip((own, game.opponent(own)), names, strict=False))), seating, now)


def rematch(table: Table, now: int) -> Table:
    """Start the same game again with the sides swapped."""
    if not table.seating.seats_of(PERSON):
        raise Refusal("Nobody here is playing this game.")
    game = table.match.game
    names = {game.opponent(seat): name_of(table.match, seat) for seat in game.seats}
    return _again(table, table.seating.swapped(), names, now)


def at_level(table: Table, level: int, now: int) -> Table:
    """Start the same game again, on the same side, against another of the computer's levels."""
    own = table.seating.lone_person
    if not own or not table.seating.level:
        raise Refusal("This is not a game against the computer.")
    seating = Seating.against(table.match.game, own, COMPUTER, level)
    return _again(table, seating, {own: name_of(table.match, own)}, now)


def _again(table: Table, seating: Seating, names: Mapping[Seat, str], now: int) -> Table:
    game, tags = table.match.game, table.match.tags
    match = new(game.name, **{tag: tags[tag] for tag in game.option_tags if tag in tags})
    return Table(named(match, seating, names), seating, now)


def play_on(table: Table, count: int, now: int) -> Table:
    """Start a game against the computer from a position, with the person in the seat that is to act."""
    if table.presenter.has_secrets and not table.match.outcome:
        raise Refusal("Finish the game first: playing on from here would show hidden cards.")
    match = table.match.rewound(count)
    seat: Seat | None = next(
        (state.to_act for state in table.match.states[count:] if state.to_act in match.game.seats), None
    )
    if seat is None:
        raise Refusal("The game is over here. Step back to a move to play on from.")
    if any(match.state.conceals_from(other) for other in match.game.seats):
        raise Refusal("This record hides some cards, so it cannot be played on.")
    seating = Seating.against(match.game, seat, COMPUTER, table.seating.level or _MIDDLE_LEVEL)
    own_name = name_of(match, table.seating.lone_person) if table.seating.lone_person else ""
    return Table(named(match, seating, {seat: own_name}), seating, now)
