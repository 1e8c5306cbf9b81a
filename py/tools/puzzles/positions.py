"""Endless small positions of each game, as options and the actions that lead to them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import Any, TypeAlias

from breakroom.core.game import CHANCE
from breakroom.games import game_named, new
from breakroom.games.breakout.position_tag import PositionTag
from breakroom.games.breakout.rules import RED
from breakroom.games.breakthru import sea
from breakroom.games.line.board import clashes
from breakroom.games.line.cards import LETTERS, NUMBERS, VALUE
from breakroom.games.line.modes import HAZARDS
from breakroom.games.line.rules import OPPONENT, Line

Found: TypeAlias = tuple[int, dict[str, str], str, Any]
"""The number of the game that it arose in, the options, the actions and the state."""
_REDEALS = 12


def _breakout(rng: Random) -> Iterator[Found]:
    """Walls from itertools import count, islice
    from random games, so that they look like real ones."""
    for number in count():
        variant = "easy" if rng.random() < 0.8 else "prisoners"
        state: Any = new("breakout", Variant=variant, First=rng.choice(game_named("breakout").seats)).state
        while not state.outcome and state.turn < 18:
            if state.turn > 6 and state.mover == RED:
                position = PositionTag(state.wall, RED, state.prisoners, state.closed)
                options = {"Variant": variant, "Position": str(position)}
                yield number, options, "", new("breakout", **options).state
            state = state.play(rng.choice(state.legal_actions()))


def _breakthru(rng: Random) -> Iterator[Found]:
    """A few ships, most of them close to the flagship or in its lanes."""
    for number in count():
        flagship = rng.choice(sorted(sea.CENTRE))
        water = sea.put(sea.WATER * len(sea.NAMES), flagship, sea.FLAGSHIP)
        mover = rng.choice(sea.SEATS)
        destroyers, escorts = (
            (rng.randint(2, 6), rng.choice((0, 1, 1, 2)))
            if mover == sea.GOLD
            else (rng.randint(1, 3), rng.randint(1, 4))
        )
        ships = [sea.DESTROYER] * destroyers + [sea.ESCORT] * escorts
        reach = rng.choice((1, 2, 4))
        if mover == sea.SILVER and escorts == len(sea.RAYS[flagship]):
            ships, reach = ships[::-1], 1  # Its own escorts hem the flagship in.
        else:
            rng.shuffle(ships)
        lanes = [ray[:reach] for ray in sea.RAYS[flagship] if rng.random() < 0.9]
        near = [other for corner in sea.DIAGONALS[flagship] for other in (corner, *sea.DIAGONALS[corner])]
        for ship in ships:
            squares = lanes.pop() if lanes else near if rng.random() < 0.5 else range(len(water))
            if water[square := rng.choice(squares)] == sea.WATER:
                water = sea.put(water, square, ship)
        options = {"Position": sea.write_position(water, mover)}
        yield number, options, "", new("breakthru", **options).state


def _line(rng: Random) -> Iterator[Found]:
    """Games between two hasty builders, as Numbers saw them."""
    options = {"Mode": "easy", "Notepad": "on"}
    for number in count():
        start: Any = new("line", **options).state
        for seen, state, view in _played_on((), start, start, rng):
            if _is_tense(state):
                yield number, options, " ".join(seen), view
            elif (state.own_board.distance(), state.own_cards.hand, len(state.cards_of(LETTERS).hand)) == (2, (), 1):
                for _ in range(_REDEALS):  # A win in two is near, and those are rare.
                    for longer, later, later_view in islice(_played_on(seen, state, view, rng), 1, 2):
                        if _is_tense(later):
                            yield number, options, " ".join(longer), later_view


def _played_on(
    seen: tuple[str, ...], state: Line, view: Line, rng: Random
) -> Iterator[tuple[tuple[str, ...], Line, Line]]:
    """At each turn of Numbers, yield the actions as that seat saw them, the state, and that seat's view of it."""
    while not state.outcome and state.turn < 24:
        if state.to_act == NUMBERS and state.phase == "turn":
            yield seen, state, view
        action = _gentle_luck(state, rng) if state.to_act == CHANCE else _hasty(state, rng)
        seen = (*seen, state.seen_as(action, NUMBERS))
        state, view = state.play(action), view.play(seen[-1])


def _is_tense(state: Line) -> bool:
    """A line is a card from home, or two cards from it while the opponent has none to play."""
    (own, other), held = (board.distance() for board in state.boards), len(state.cards_of(LETTERS).hand)
    # While Play Bottom Card is in the pile, a lucky opponent could mend nearly any break.
    can_defend = other == 1 and held and not state.pile[list(HAZARDS).index("bottom")]
    is_close = can_defend or (own + bool(held) <= 2 and (other > 1 or not held))
    return bool(is_close and held < 3 and not state.forced_action())


def _gentle_luck(state: Line, rng: Random) -> str:
    """Swapped boards are hard for a beginner to read, and defence needs Play Bottom Card out of the way."""
    if "flip=bottom" in state.legal_actions() and rng.random() < 0.8:
        return "flip=bottom"
    actions = [action for action in state.legal_actions() if action != "flip=swap-boards"]
    # Cards that match those of Letters make for clashes worth thinking about.
    values = {VALUE[card] for _, card in state.board_of(LETTERS).pieces()}
    matching = [action for action in actions if VALUE.get(action.partition("=")[2]) in values]
    return rng.choice(matching if matching and rng.random() < 0.5 else actions)


def _hasty(state: Line, rng: Random) -> str:
    """Play on a cell that brings the line nearer, with a card that does not clash."""
    board, actions = state.own_board, state.legal_actions()
    if state.mover == LETTERS and "draw" in actions and rng.random() < 0.2:
        return "draw"  # Or the two hands would always run out together.
    distance = board.distance()
    other = state.board_of(OPPONENT[state.mover])
    cells = board.open_cells() if "@" in actions[0] else []
    for cell in rng.sample(cells, len(cells)):
        if board.put(cell, "1").distance() < distance:
            cards = [state.held] if state.held else state.own_cards.playable()
            plays = [
                f"{card}@{state.mode.names[cell]}" for card in cards if not clashes((board.put(cell, card), other))
            ]
            if plays:
                return rng.choice(plays)
    return "draw" if "draw" in actions else rng.choice(actions)


POSITIONS: dict[str, Callable[[Random], Iterator[Found]]] = {
    "breakout": _breakout,
    "breakthru": _breakthru,
    "line": _line,
}


def pieces(game: str, state: Any) -> int:
    """Return how much there is to look at."""
    if game == "line":
        return sum(len(board.pieces()) for board in state.boards) + 2 * len(set(state.own_cards.hand))
    if game == "breakout":
        return len(state.wall.replace(".", "")) + 4 * (None not in state.prisoners)
    return len(state.sea.replace(sea.WATER, ""))
